//! Making a lead, and editing one.

use domain::{access::Role, ids::LeadId, input::Checked, leads::LeadInput, phone::Isdn, version::Version};
use leptos::prelude::*;
use store::leads::{self, Agent};

use crate::{
    ui::{Expects, Input, Once, Screen, Select},
    web::{CheckedBody, Failure, Id, Page, Reply, done},
};

pub async fn new(page: Page) -> Reply {
    let agent_email = (page.actor.role == Role::Agent).then(|| page.actor.email.clone());
    render(&page, None, LeadInput { agent_email, ..LeadInput::default() }, None).await
}

pub async fn create(page: Page, CheckedBody(input): CheckedBody<LeadInput>) -> Reply {
    let input = with_agent_stated(input.into_typed());
    match leads::create(&page.db, &page.actor, &input).await {
        Ok(id) => done(format!("/leads/{id}"), "lead-created"),
        Err(error) => render(&page, None, input.into_typed(), Some(Failure::correctable(error)?)).await,
    }
}

pub async fn edit(page: Page, Id(id): Id<LeadId>) -> Reply {
    let lead = leads::get(&page.db, &page.actor, id).await?;
    let saved = (id, lead.version());
    let input = LeadInput {
        name: Some(lead.name),
        investor_user_id: lead.investor_user_id.map(|id| id.to_string()),
        phone: lead.phone.map(|phone| Isdn::stored(phone).readable()),
        email: lead.email,
        agent_email: lead.agent_email,
    };
    render(&page, Some(saved), input, None).await
}

pub async fn update(page: Page, Id(id): Id<LeadId>, CheckedBody(input): CheckedBody<LeadInput>) -> Reply {
    let input = with_agent_stated(input.into_typed());
    match leads::update(&page.db, &page.actor, id, &input).await {
        Ok(()) => done(format!("/leads/{id}"), "saved"),
        Err(error) => {
            let failure = Failure::correctable(error)?;
            let version = leads::get(&page.db, &page.actor, id).await?.version();
            render(&page, Some((id, version)), input.into_typed(), Some(failure)).await
        }
    }
}

/// The form always says who the agent is, so a blank means "nobody" and not "as before".
fn with_agent_stated(input: LeadInput) -> Checked<LeadInput> {
    Checked::new(LeadInput { agent_email: Some(input.agent_email.unwrap_or_default()), ..input })
}

/// "Unassigned", then each agent.
pub(super) fn agent_options(agents: &[Agent]) -> Vec<(String, String)> {
    let agents = agents.iter().map(|agent| (agent.email.clone(), agent.name.clone()));
    [(String::new(), t!("lead-unassigned"))].into_iter().chain(agents).collect()
}

async fn render(
    page: &Page,
    saved: Option<(LeadId, Version)>,
    input: LeadInput,
    failure: Option<Failure>,
) -> Reply {
    let (id, version) = saved.unzip();
    let agents = leads::agents(&page.db, &page.actor).await?;
    page.show(failure, || {
        let mut options = agent_options(&agents);
        let has_left = |email: &String| options.iter().all(|(offered, _)| offered != email);
        let former = input.agent_email.clone().filter(has_left);
        options.extend(former.map(|email| (email.clone(), email)));
        let (title, back) = id.map_or_else(
            || (t!("lead-new"), "/leads".to_owned()),
            |id| (t!("lead-edit"), format!("/leads/{id}")),
        );
        let body = view! {
            <form class="card stack narrow" method="post">
                <Expects version=version />
                <Input name="name" label=t!("field-name") value=input.name required=true />
                <Input name="phone" kind="tel" label=t!("field-phone") value=input.phone />
                <Input name="email" label=t!("field-email") value=input.email />
                <Input
                    name="investorUserId"
                    label=t!("lead-investor")
                    hint=t!("lead-investor-hint")
                    value=input.investor_user_id
                />
                <Select name="agentEmail" label=t!("lead-agent") options=options value=input.agent_email />
                <div class="actions">
                    <button class="primary">{t!("action-save")}</button>
                    <a class="button quiet" href=back>
                        {t!("action-cancel")}
                    </a>
                </div>
                <Once />
            </form>
        };
        Screen::new(title, body).under("/leads", t!("nav-leads"))
    })
}
