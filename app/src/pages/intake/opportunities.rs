use domain::{
    access::Role,
    ids::OpportunityId,
    intake::{OpportunityInput, RoutingInput},
};
use leptos::prelude::*;
use store::{
    Paging,
    access::manage::{self, User},
    intake::opportunities::{self, Opportunity},
};

use crate::{
    i18n::reader,
    ui::{Confirm, Empty, Input, Once, Pager, Screen, TextArea},
    web::{CheckedBody, Failure, Id, Page, Query, Reply, done},
};

pub async fn show(page: Page, Query(paging): Query<Paging>) -> Reply {
    render(&page, &paging, OpportunityInput::default(), None).await
}

pub async fn create(page: Page, CheckedBody(input): CheckedBody<OpportunityInput>) -> Reply {
    match opportunities::create(&page.db, &page.actor, &input).await {
        Ok(_) => done("/opportunities", "opportunity-created"),
        Err(error) => {
            render(&page, &Paging::default(), input.into_typed(), Some(Failure::correctable(error)?)).await
        }
    }
}

pub async fn route(
    page: Page,
    Id(id): Id<OpportunityId>,
    CheckedBody(input): CheckedBody<RoutingInput>,
) -> Reply {
    match opportunities::route(&page.db, &page.actor, id, &input).await {
        Ok(()) => done("/opportunities", "saved"),
        Err(error) => {
            render(&page, &Paging::default(), OpportunityInput::default(), Some(Failure::correctable(error)?))
                .await
        }
    }
}

pub async fn withdraw(page: Page, Id(id): Id<OpportunityId>) -> Reply {
    opportunities::withdraw(&page.db, &page.actor, id).await?;
    done("/opportunities", "opportunity-withdrawn")
}

async fn render(page: &Page, paging: &Paging, typed: OpportunityInput, failure: Option<Failure>) -> Reply {
    let found = opportunities::list(&page.db, &page.actor, paging).await?;
    let mut agents = manage::list(&page.db, &page.actor).await?;
    agents.retain(|person| person.role == Role::Agent && !person.disabled);
    let site = &page.visitor.site;
    page.show(failure, || {
        let list = if found.items.is_empty() {
            view! { <Empty title=t!("opportunities-empty") next_step=t!("opportunities-empty-next") /> }
                .into_any()
        } else {
            view! {
                <ul class="card causes">
                    {found.items.iter().map(|opportunity| item(opportunity, site, &agents)).collect_view()}
                </ul>
            }
            .into_any()
        };
        let body = view! {
            <div class="columns">
                <div class="stack">
                    {list}
                    <Pager
                        address="/opportunities"
                        cursor=paging.cursor.as_deref()
                        next_cursor=found.next_cursor.as_deref()
                    />
                </div>
                <form class="card stack" method="post" action="/opportunities">
                    <h2>{t!("opportunity-new")}</h2>
                    <Input name="title" label=t!("opportunity-title") value=typed.title required=true />
                    <TextArea
                        name="description"
                        label=t!("opportunity-description")
                        value=typed.description.unwrap_or_default()
                    />
                    <div class="actions">
                        <button class="primary">{t!("opportunity-create")}</button>
                    </div>
                    <Once />
                </form>
            </div>
        };
        Screen::new(t!("nav-opportunities"), body)
    })
}

fn routing(opportunity: &Opportunity, agents: &[User]) -> AnyView {
    let is_chosen = |agent: &User| opportunity.agent_emails.contains(&agent.email);
    let names: Vec<&str> =
        agents.iter().filter(|agent| is_chosen(agent)).map(|agent| agent.name.as_str()).collect();
    let rule = if names.is_empty() {
        t!("routing-everyone")
    } else {
        t!("routing-agents", names = names.join(", "))
    };
    let choices = agents.iter().map(|agent| {
        view! { <label class="choice"><input type="checkbox" name="agentEmails" value=agent.email.clone() checked=is_chosen(agent) /> {agent.name.clone()}</label> }
    });
    view! {
        <details class="routing">
            <summary>{rule}</summary>
            <form class="stack" method="post" action=format!("/opportunities/{}/routing", opportunity.id)>
                <div>{choices.collect_view()}</div>
                <p class="hint">{t!("routing-hint")}</p>
                <div class="actions"><button>{t!("action-save")}</button></div>
                <Once />
            </form>
        </details>
    }
    .into_any()
}

fn item(opportunity: &Opportunity, site: &str, agents: &[User]) -> AnyView {
    let id = opportunity.id;
    let (status, action) = match opportunity.withdrawn_at {
        Some(at) => (t!("opportunity-withdrawn", time = reader().date_time(at)).into_any(), None),
        None => (
            view! { <a href=format!("{site}/interest/{id}")>{t!("opportunity-form")}</a> }.into_any(),
            Some(
                view! {
                    <Confirm
                        action=format!("/opportunities/{id}/withdraw")
                        text=t!("opportunity-withdraw")
                        question=t!("opportunity-withdraw-question")
                        answer=t!("opportunity-withdraw-answer")
                    />
                }
                .into_any(),
            ),
        ),
    };
    view! {
        <li>
            <div>
                <strong>{opportunity.title.clone()}</strong>
                <p class="muted">{opportunity.description.clone()}</p>
                <p>
                    <a href=format!(
                        "/requests?opportunity={id}",
                    )>{t!("opportunity-requests", count = opportunity.requests)}</a>
                    " · "
                    {status}
                </p>
                {opportunity.withdrawn_at.is_none().then(|| routing(opportunity, agents))}
            </div>
            {action}
        </li>
    }
    .into_any()
}
