//! Making a lead, and editing one.

use domain::{
    access::Role,
    fault::Code,
    ids::LeadId,
    input::Checked,
    leads::{LeadInput, split_tags},
    own_fields::{FieldKind, OwnField},
    phone::Isdn,
    text,
    version::Version,
};
use leptos::prelude::*;
use store::{
    Error,
    leads::{self, Agent, Lead},
};

use crate::{
    islands::{Acquaintances, KnownPerson, acquaintances},
    ui::{Expects, Input, Once, Screen, Select},
    web::{Failure, Form, Id, Page, Reply, done},
};

/// A form as names and values, because the company's own fields are not known in advance.
pub(super) type Pairs = Vec<(String, String)>;

pub(super) fn value_of(pairs: &Pairs, name: &str) -> Option<String> {
    text::present(pairs.iter().find(|(sent, _)| sent == name).map(|(_, value)| value.as_str()))
}

/// Those named `fields/KEY`.
pub(super) fn own_values(pairs: &Pairs) -> impl Iterator<Item = (String, String)> {
    pairs.iter().filter_map(|(name, value)| Some((name.strip_prefix("fields/")?.to_owned(), value.clone())))
}

fn typed(pairs: &Pairs) -> Checked<LeadInput> {
    Checked::new(LeadInput {
        name: value_of(pairs, "name").map(|name| text::one_line(&name)),
        investor_user_id: value_of(pairs, "investorUserId"),
        visitor_id: value_of(pairs, "visitorId"),
        source: pairs.iter().find(|(name, _)| name == "source").map(|(_, source)| source.clone()),
        phone: value_of(pairs, "phone"),
        email: value_of(pairs, "email"),
        // The form always says who the agent is, so a blank means "nobody" and not "as before".
        agent_email: Some(value_of(pairs, "agentEmail").unwrap_or_default()),
        tags: pairs.iter().find(|(name, _)| name == "tags").map(|(_, tags)| split_tags(tags)),
        fields: Some(own_values(pairs).map(|(key, value)| (key, value.into())).collect()),
    })
}

pub(super) fn as_input(lead: &Lead) -> LeadInput {
    LeadInput {
        name: Some(lead.name.clone()),
        investor_user_id: lead.investor_user_id.map(|id| id.to_string()),
        phone: lead.phone.clone().map(|phone| Isdn::stored(phone).readable()),
        email: lead.email.clone(),
        visitor_id: None,
        source: lead.extras.source.clone(),
        agent_email: lead.agent_email.clone(),
        tags: Some(lead.extras.tags.clone()),
        fields: Some(
            lead.extras.fields.iter().map(|(key, value)| (key.clone(), value.as_str().into())).collect(),
        ),
    }
}

pub async fn new(page: Page) -> Reply {
    let agent_email = (page.actor.role == Role::Agent).then(|| page.actor.email.clone());
    render(&page, None, LeadInput { agent_email, ..LeadInput::default() }, None).await
}

/// A second lead is made only by someone who has been told of the first.
pub async fn create(page: Page, Form(pairs): Form<Pairs>) -> Reply {
    let input = typed(&pairs);
    let known = already_known(&page, input.with_faults().0, None).await?;
    let is_news = !known.people.is_empty() && value_of(&pairs, "toldOf") != Some(known.tag());
    let created = match is_news {
        // A repeat finds the lead that it made, and must lead there.
        true => page.actor.refuse_repeat(&page.db).await.and(Err(Error::Conflict(Code::LeadKnown.fault()))),
        false => leads::create(&page.db, &page.actor, &input).await,
    };
    match created {
        Ok(id) => done(format!("/leads/{id}"), "lead-created"),
        Err(error) => render(&page, None, input.into_typed(), Some(Failure::correctable(error)?)).await,
    }
}

pub async fn edit(page: Page, Id(id): Id<LeadId>) -> Reply {
    let lead = leads::get(&page.db, &page.actor, id).await?;
    if lead.id != id {
        return done(format!("/leads/{}", lead.id), "lead-was-merged");
    }
    render(&page, Some((id, lead.version(&page.actor.tenant.lead_fields))), as_input(&lead), None).await
}

pub async fn update(page: Page, Id(id): Id<LeadId>, Form(pairs): Form<Pairs>) -> Reply {
    let input = typed(&pairs);
    match leads::update(&page.db, &page.actor, id, &input).await {
        Ok(()) => done(format!("/leads/{id}"), "saved"),
        Err(error) => {
            let failure = Failure::correctable(error)?;
            let version =
                leads::get(&page.db, &page.actor, id).await?.version(&page.actor.tenant.lead_fields);
            render(&page, Some((id, version)), input.into_typed(), Some(failure)).await
        }
    }
}

async fn already_known(page: &Page, input: &LeadInput, except: Option<LeadId>) -> Reply<Acquaintances> {
    Ok(acquaintances(
        page.visitor.reader.language,
        leads::already_known(&page.db, &page.actor, input, except).await?,
    ))
}

/// "Unassigned", then each agent.
fn agent_options(agents: &[Agent]) -> Vec<(String, String)> {
    let agents = agents.iter().map(|agent| (agent.email.clone(), agent.name.clone()));
    [(String::new(), t!("lead-unassigned"))].into_iter().chain(agents).collect()
}

/// What is chosen can be kept, even if it is no longer offered.
pub(super) fn with_chosen(
    mut options: Vec<(String, String)>,
    chosen: Option<&String>,
) -> Vec<(String, String)> {
    let former = chosen.filter(|&chosen| options.iter().all(|(offered, _)| offered != chosen));
    options.extend(former.map(|former| (former.clone(), former.clone())));
    options
}

fn own_field(field: &OwnField, input: &LeadInput) -> AnyView {
    let value = input.fields.as_ref().and_then(|values| Some(values.get(&field.key)?.as_str()?.to_owned()));
    let (name, label) = (format!("fields/{}", field.key), field.name.clone());
    let kind = match field.kind {
        FieldKind::Text => "text",
        FieldKind::Number => "decimal",
        FieldKind::Date => "date",
        FieldKind::Choice => {
            let choices = [String::new()]
                .into_iter()
                .chain(field.choices.clone())
                .map(|choice| (choice.clone(), choice));
            let options = with_chosen(choices.collect(), value.as_ref());
            return view! { <Select name=name label=label options=options value=value /> }.into_any();
        }
    };
    view! { <Input name=name kind=kind label=label value=value /> }.into_any()
}

async fn render(
    page: &Page,
    saved: Option<(LeadId, Version)>,
    input: LeadInput,
    failure: Option<Failure>,
) -> Reply {
    let (id, version) = saved.unzip();
    let agents = leads::agents(&page.db, &page.actor).await?;
    let known = already_known(page, &input, id).await?;
    page.show(failure, || {
        let options = with_chosen(agent_options(&agents), input.agent_email.as_ref());
        let own_fields = page.actor.tenant.lead_fields.iter().map(|field| own_field(field, &input)).collect_view();
        let (title, back) = id.map_or_else(|| (t!("lead-new"), "/leads".to_owned()), |id| (t!("lead-edit"), format!("/leads/{id}")));
        let body = view! {
            <form class="card stack narrow" method="post">
                <Expects version=version />
                <Input name="name" label=t!("field-name") value=input.name required=true />
                <Input name="phone" kind="tel" label=t!("field-phone") value=input.phone />
                <Input name="email" label=t!("field-email") value=input.email />
                <Input name="investorUserId" label=t!("lead-investor") hint=t!("lead-investor-hint") value=input.investor_user_id />
                <Input name="visitorId" label=t!("lead-visitor") hint=t!("lead-visitor-hint") value=input.visitor_id />
                <KnownPerson except=id known=known title=t!("known-title") />
                <Select name="agentEmail" label=t!("lead-agent") options=options value=input.agent_email />
                <Input name="source" label=t!("lead-source") hint=t!("lead-source-hint") value=input.source />
                <Input name="tags" label=t!("lead-tags") hint=t!("settings-list-hint") value=input.tags.map(|tags| tags.join(", ")) />
                {own_fields}
                <div class="actions">
                    <button class="primary">{t!("action-save")}</button>
                    <a class="button quiet" href=back>{t!("action-cancel")}</a>
                </div>
                <Once />
            </form>
        };
        Screen::new(title, body).under("/leads", t!("nav-leads"))
    })
}
