//! Who changed what.

mod details;

use leptos::prelude::*;
use store::{Paging, audit::AuditEntry};

use crate::{
    i18n::reader,
    ui::{Pager, Screen, Table, Time, label},
    web::{Page, Query, Reply},
};

const COLUMNS: [(&str, &str); 2] = [("audit-who", "byline"), ("audit-what", "")];

pub async fn show(page: Page, Query(paging): Query<Paging>) -> Reply {
    let entries = store::audit::list(&page.db, &page.actor, &paging).await?;
    page.show(None, || {
        let body = view! {
            <Table headings=&COLUMNS rows=entries.items.iter().map(row) />
            <Pager
                address="/audit"
                cursor=paging.cursor.as_deref()
                next_cursor=entries.next_cursor.as_deref()
            />
        };
        Screen::new(t!("nav-audit"), body)
    })
}

fn row(entry: &AuditEntry) -> AnyView {
    let section = match entry.action.to_string().split('.').next() {
        Some("lead") => Some("leads"),
        Some("campaign") => Some("campaigns"),
        Some("request") => Some("requests"),
        Some("dead_letter") => Some("dead-letters"),
        _ => None,
    };
    let subject = match section.zip(entry.subject_id) {
        Some((section, id)) => {
            let name = entry.subject_name.clone().unwrap_or_else(|| t!("dead-letter-title"));
            let run = entry.detail["run"].as_str().map(|run| format!("/runs/{run}"));
            let address = run.unwrap_or(format!("/{section}/{id}"));
            Some(
                view! {
                    <a class="in-sentence" href=address>
                        {name}
                    </a>
                }
                .into_any(),
            )
        }
        None => entry.subject_name.clone().map(IntoAny::into_any),
    };
    view! {
        <tr>
            <td>
                {entry.actor_name.clone().unwrap_or_else(|| t!("audit-command-line"))} <div class="muted">
                    <Time at=entry.at text=reader().date_time(entry.at) />
                </div>
            </td>
            <td>
                {label(entry.action)} {subject.map(|subject| (": ", subject))}
                <div class="muted">{details::describe(entry).join(" · ")}</div>
            </td>
        </tr>
    }
    .into_any()
}
