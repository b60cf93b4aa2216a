//! What a webhook was sent, and what it answered.

use domain::ids::ConnectionId;
use leptos::prelude::*;
use store::{
    Paging, connections,
    outbox::attempts::{self, LoggedAttempt},
};

use super::name;
use crate::{
    i18n::reader,
    ui::{Empty, Pager, Screen, Table, Time, Why, label},
    web::{Id, Page, Query, Reply},
};

const COLUMNS: [(&str, &str); 2] = [("request-event", ""), ("attempt-reply", "")];

pub async fn show(page: Page, Id(id): Id<ConnectionId>, Query(paging): Query<Paging>) -> Reply {
    let connection = connections::get(&page.db, &page.actor, id).await?;
    let listing = attempts::list(&page.db, &page.actor, id, &paging).await?;
    page.show(None, || {
        let table = match listing.items.is_empty() {
            true => view! { <Empty title=t!("attempts-none") next_step=t!("attempts-none-next") /> }.into_any(),
            false => view! { <Table headings=&COLUMNS rows=listing.items.iter().map(row) /> }.into_any(),
        };
        let body = view! {
            {table}
            <Pager address=format!("/connections/{id}/attempts") cursor=paging.cursor.as_deref() next_cursor=listing.next_cursor.as_deref() />
        };
        Screen::new(t!("dead-letter-attempts"), body).under(format!("/connections/{id}"), name(&connection))
    })
}

fn row(attempt: &LoggedAttempt) -> AnyView {
    let state = if attempt.fault.is_some() { "failed" } else { "ok" };
    view! {
        <tr>
            <td>
                <strong>{label(attempt.kind)}</strong>
                <div class="muted"><Time at=attempt.at text=reader().date_time(attempt.at) /></div>
                <code class="breakable">{attempt.event_id.to_string()}</code>
            </td>
            <td>
                {attempt.status.map(|status| view! { <span class="badge" data-state=state>{status.to_string()}</span> })} " "
                {attempt.reply.clone().map(|reply| view! { <code class="breakable">{reply}</code> })}
                {attempt.fault.as_ref().filter(|_| attempt.status.is_none()).map(|fault| view! { <Why fault=fault /> })}
            </td>
        </tr>
    }
    .into_any()
}
