use domain::{
    access::{Permission, Role},
    outbox::DeliveryState,
};
use leptos::prelude::*;
use store::{
    Paging,
    intake::{self, Request, RequestFilter},
};

use super::request::answers;
use crate::{
    pages::connections::title_or_kind,
    ui::{Ago, Badge, Empty, HiddenField, Input, Pager, Screen, Select, Table, label},
    web::{Page, Query, Reply, query_string},
};

pub async fn show(page: Page, Query(filter): Query<RequestFilter>, Query(paging): Query<Paging>) -> Reply {
    let found = intake::list(&page.db, &page.actor, &filter, &paging).await?;
    let query = query_string(&filter);
    page.show(None, || {
        let show_all = (!query.is_empty()).then(|| {
            view! {
                <a class="button quiet" href="/requests">
                    {t!("requests-show-all")}
                </a>
            }
        });
        let role = page.actor.role;
        let columns = [
            Some(("field-name", "")),
            Some(("request-opportunity", "optional")),
            role.may(Permission::ManageLeads).then_some(("lead-agent", "optional")),
            role.may(Permission::Administer).then_some(("request-delivery", "optional")),
            Some(("dead-letter-received", "optional")),
        ];
        let columns: Vec<(&str, &str)> = columns.into_iter().flatten().collect();
        let back = format!("/requests?{query}");
        let list = match (found.items.is_empty(), query.is_empty()) {
            (true, true) => {
                view! { <Empty title=t!("requests-empty") next_step=t!("requests-empty-next") /> }.into_any()
            }
            (true, false) => view! { <Empty title=t!("timeline-no-match") next_step=() /> }.into_any(),
            (false, _) => view! { <Table headings=&columns rows=found.items.iter().map(|request| row(request, role, &back)) /> }.into_any(),
        };
        let shown = [(String::new(), t!("timeline-everything")), (true.to_string(), t!("request-waiting"))];
        let body = view! {
            <form class="filters" method="get" action="/requests" role="search">
                <HiddenField name="opportunity" value=filter.opportunity />
                <HiddenField name="findings" value=filter.findings />
                <Input
                    name="q"
                    kind="search"
                    label=t!("leads-search")
                    placeholder=t!("requests-search-hint")
                    value=filter.q
                />
                <Select name="waiting" label=t!("timeline-kind") options=shown.into() value=filter.waiting.map(|only| only.to_string()) />
                <button>{t!("action-apply")}</button>
                {show_all}
            </form>
            {list}
            <Pager
                address=format!("/requests?{query}")
                cursor=paging.cursor.as_deref()
                next_cursor=found.next_cursor.as_deref()
            />
        };
        Screen::new(t!("nav-requests"), body)
    })
}

fn row(request: &Request, role: Role, back: &str) -> AnyView {
    let agent = request.agent_name.clone().unwrap_or_else(|| t!("lead-unassigned"));
    view! {
        <tr>
            <td>
                <a class="strong" href=format!("/requests/{}", request.id)>{request.name.clone().unwrap_or_else(|| t!("request-erased"))}</a>
                " "
                {marks(request)}
                <div class="muted latest">{request.message.clone()}</div>
                {request.is_waiting().then(|| view! { <div class="actions answers">{answers(request, back)}</div> })}
            </td>
            <td class="optional">{request.opportunity_title.clone()}</td>
            {role.may(Permission::ManageLeads).then(|| view! { <td class="optional">{agent}</td> })}
            {role.may(Permission::Administer).then(|| view! { <td class="optional">{delivery(request)}</td> })}
            <td class="optional nowrap"><Ago at=request.created_at /></td>
        </tr>
    }
    .into_any()
}

fn delivery(request: &Request) -> AnyView {
    // Of each destination that is on, the latest event.
    let mut latest: Vec<_> =
        request.deliveries.iter().rev().filter(|delivery| delivery.destination_enabled).collect();
    latest.sort_by_key(|delivery| (delivery.destination, delivery.destination_title.as_deref()));
    latest.dedup_by_key(|delivery| (delivery.destination, delivery.destination_title.as_deref()));
    let states = latest.iter().map(|delivery| {
        view! {
            <span class="badge" data-state=delivery.state.to_string()>
                {format!("{}: {}", title_or_kind(delivery.destination_title.as_deref(), delivery.destination), label(delivery.state))}
            </span>
        }
    });
    view! {
        <div class="title">
            {states.collect_view()}
            {latest.is_empty().then(|| view! { <Badge state=DeliveryState::Pending /> })}
            {request.crm_finding.map(|state| view! { <Badge state=state /> })}
        </div>
    }
    .into_any()
}

pub fn marks(request: &Request) -> AnyView {
    view! {
        {request.is_waiting().then(|| view! { <span class="badge" data-tone="warn">{t!("request-waiting")}</span> })}
        {(!request.may_be_contacted()).then(|| view! { <span class="badge" data-state="failed">{t!("request-do-not-contact")}</span> })}
    }
    .into_any()
}
