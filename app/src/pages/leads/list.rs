use domain::{
    access::Permission, fault::Code, ids::LeadId, leads::LeadStatus, own_fields::OwnField, phone::Isdn, text,
    time::date_in,
};
use leptos::prelude::*;
use serde::Deserialize;
use store::{
    Listing, Paging,
    leads::{self, Agent, Lead, LeadFilter, LeadSort, LeadStatusFilter},
};

use super::{details, form::agent_options};
use crate::{
    i18n::reader,
    ui::{Ago, Badge, Empty, HiddenField, Input, Notice, Once, Pager, Screen, Select, Time, options},
    web::{Failure, Form, Page, Query, Reply, done, query_string},
};

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Reassignment {
    ids: Vec<LeadId>,
    agent_email: String,
}

pub async fn show(page: Page, Query(filter): Query<LeadFilter>, Query(paging): Query<Paging>) -> Reply {
    render(&page, filter, &paging, &Reassignment::default(), None).await
}

pub async fn reassign(
    page: Page,
    Query(filter): Query<LeadFilter>,
    Query(paging): Query<Paging>,
    Form(form): Form<Reassignment>,
) -> Reply {
    let assigned = match form.agent_email.as_str() {
        "" => Err(Code::Required.at("/agentEmail").into()),
        chosen => {
            leads::assign(&page.db, &page.actor, &form.ids, Some(chosen).filter(|&chosen| chosen != "none"))
                .await
        }
    };
    match assigned {
        Ok(count) => done(format!("/leads?{}&count={count}", query_string(&filter)), "leads-assigned"),
        Err(error) => render(&page, filter, &paging, &form, Some(Failure::correctable(error)?)).await,
    }
}

async fn render(
    page: &Page,
    mut filter: LeadFilter,
    paging: &Paging,
    ticked: &Reassignment,
    failure: Option<Failure>,
) -> Reply {
    let narrowed = [&filter.q, &filter.status, &filter.agent, &filter.tag, &filter.field]
        .iter()
        .any(|value| text::present(value.as_deref()).is_some());
    filter.status.get_or_insert_with(|| LeadStatusFilter::Active.to_string());
    let (found, failure) = match leads::list(&page.db, &page.actor, &filter, paging).await {
        Ok(found) => (found, failure),
        Err(error) => (Listing { items: Vec::new(), next_cursor: None }, Some(Failure::correctable(error)?)),
    };
    let agents = leads::agents(&page.db, &page.actor).await?;
    let query = query_string(&filter);

    page.show(failure, || {
        let results = match (found.items.is_empty(), narrowed) {
            (true, true) => view! {
                <Empty
                    title=t!("leads-no-match")
                    next_step=view! { <a href="/leads?status=all">{t!("leads-show-all")}</a> }
                />
            }
            .into_any(),
            (true, false) => {
                view! { <Empty title=t!("leads-empty") next_step=t!("leads-empty-next") /> }.into_any()
            }
            (false, _) => table(
                &found.items,
                &agents,
                ticked,
                format!("/leads?{query}&{}", query_string([("cursor", &paging.cursor)])),
                page.actor.role.may(Permission::Administer),
            ),
        };
        let body = view! {
            {filters(&filter, &agents, &page.actor.tenant.lead_fields)}
            {filter.import.map(|_| {
                let content = view! { <p>{t!("leads-of-import")} " " <a href="/leads">{t!("leads-show-all")}</a></p> };
                view! { <Notice tone="info" content=content /> }
            })}
            {results}
            <Pager
                address=format!("/leads?{query}")
                cursor=paging.cursor.as_deref()
                next_cursor=found.next_cursor.as_deref()
            />
        };
        Screen::new(t!("nav-leads"), body).actions(view! {
            <a class="button" href="/leads/duplicates">
                {t!("duplicates")}
            </a>
            <a class="button" href="/leads/import">
                {t!("import")}
            </a>
            <a class="button" href=format!("/leads/export?{query}")>
                {t!("action-export")}
            </a>
            <a class="button primary" href="/leads/new">
                {t!("lead-new")}
            </a>
        })
    })
}

fn filters(filter: &LeadFilter, agents: &[Agent], own_fields: &[OwnField]) -> AnyView {
    let by_field = (!own_fields.is_empty()).then(|| {
        let fields = own_fields.iter().map(|field| (field.key.clone(), field.name.clone()));
        let options = [(String::new(), "—".to_owned())].into_iter().chain(fields).collect();
        view! {
            <Select name="field" label=t!("leads-field") options=options value=filter.field.clone() />
            <Input name="value" label=t!("leads-field-value") placeholder=t!("leads-field-value-hint") value=filter.value.clone() />
        }
    });
    let is_narrowed_further =
        [&filter.tag, &filter.field].iter().any(|value| text::present(value.as_deref()).is_some());
    let mut by_agent = agent_options(agents);
    by_agent[0].0 = "none".to_owned();
    by_agent.insert(0, (String::new(), t!("leads-any-agent")));
    view! {
        <form class="filters" method="get" action="/leads" role="search">
            <Input
                name="q"
                kind="search"
                label=t!("leads-search")
                placeholder=t!("leads-search-hint")
                value=filter.q.clone()
            />
            <Select
                name="status"
                label=t!("lead-status")
                options={options::<LeadStatusFilter>(None)}
                value=filter.status.clone()
            />
            <Select name="agent" label=t!("lead-agent") options=by_agent value=filter.agent.clone() />
            <HiddenField name="import" value=filter.import />
            <Select
                name="sort"
                label=t!("leads-sort")
                options={options::<LeadSort>(None)}
                value=filter.sort.clone()
            />
            <button>{t!("action-apply")}</button>
            <details class="more-filters" open=is_narrowed_further>
                <summary>{t!("leads-more-filters")}</summary>
                <div class="filters">
                    <Input name="tag" label=t!("leads-tag") value=filter.tag.clone() />
                    {by_field}
                </div>
            </details>
        </form>
    }
    .into_any()
}

fn table(
    leads: &[Lead],
    agents: &[Agent],
    ticked: &Reassignment,
    action: String,
    administers: bool,
) -> AnyView {
    let rows = leads.iter().map(|lead| row(lead, ticked.ids.contains(&lead.id))).collect_view();
    let people = agents.iter().map(|agent| (agent.email.clone(), agent.name.clone()));
    let choices = [(String::new(), t!("leads-choose-agent"))].into_iter().chain(people);
    let choices = choices.chain([("none".to_owned(), t!("lead-unassigned"))]).collect();
    // An agent's usual move is to take leads, so they are the first choice.
    let chosen = if administers || !ticked.ids.is_empty() {
        Some(ticked.agent_email.clone())
    } else {
        agents.first().map(|me| me.email.clone())
    };
    view! {
        <form class="selectable" method="post" action=action>
            <div class="card table">
                <table>
                    <thead>
                        <tr>
                            <th class="tick">
                                <span class="visually-hidden">{t!("action-select")}</span>
                            </th>
                            <th>{t!("field-name")}</th>
                            <th class="optional">{t!("lead-contact")}</th>
                            <th class="optional">{t!("lead-agent")}</th>
                            <th>{t!("lead-last-activity")}</th>
                            <th class="optional">{t!("lead-expires")}</th>
                        </tr>
                    </thead>
                    <tbody>{rows}</tbody>
                </table>
            </div>
            <div class="bulk-bar">
                <Select
                    name="agentEmail"
                    label=t!("leads-assign-to")
                    options=choices
                    value=chosen
                />
                <button class="primary">{t!("leads-assign")}</button>
            </div>
            <Once />
        </form>
    }
    .into_any()
}

fn row(lead: &Lead, ticked: bool) -> AnyView {
    let expiry = match lead.status {
        LeadStatus::Expired => view! { <Badge state=lead.status /> }.into_any(),
        LeadStatus::Active => {
            view! { <Time at=lead.expires_at text=reader().date(date_in(lead.expires_at, reader().zone)) /> }
                .into_any()
        }
    };
    view! {
        <tr>
            <td class="tick">
                <input
                    type="checkbox"
                    name="ids"
                    value=lead.id.to_string()
                    checked=ticked
                    aria-label=t!("action-select-one", name = lead.name.as_str())
                />
            </td>
            <td>
                <a class="strong" href=format!("/leads/{}", lead.id)>
                    {lead.name.clone()}
                </a>
                {lead.has_new_activity.then(|| view! { <span class="new">{t!("lead-new-activity")}</span> })}
                {details::contact_marks(lead)}
                {details::tags(lead)}
            </td>
            <td class="optional">
                <div class="nowrap">{lead.phone.clone().map(|phone| Isdn::stored(phone).readable())}</div>
                <div class="muted">{lead.email.clone()}</div>
            </td>
            <td class="optional" class:muted=lead.agent_name.is_none()>
                {lead.agent_name.clone().unwrap_or_else(|| t!("lead-unassigned"))}
            </td>
            <td class="nowrap">
                {lead
                    .last_event_at
                    .max(lead.last_request_at)
                    .map_or_else(
                        || view! { <span class="muted">{t!("lead-no-activity")}</span> }.into_any(),
                        |at| view! { <Ago at=at /> }.into_any(),
                    )}
            </td>
            <td class="optional nowrap" class:soon=lead.expiring_soon>
                {expiry}
            </td>
        </tr>
    }
    .into_any()
}
