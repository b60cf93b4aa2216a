use leptos::prelude::*;
use serde_json::Value;
use store::{Paging, audit::AuditEntry};

use crate::{
    i18n::reader,
    ui::{Screen, label, pager, table, when},
    web::{Page, Query, Reply},
};

const COLUMNS: [(&str, &str); 5] = [
    ("audit-when", ""),
    ("audit-who", ""),
    ("audit-what", ""),
    ("audit-subject", ""),
    ("audit-detail", "optional"),
];

pub async fn show(page: Page, Query(paging): Query<Paging>) -> Reply {
    let entries = store::audit::list(&page.db, &page.actor, &paging).await?;
    page.show(None, || {
        let body = view! {
            {table(&COLUMNS, entries.items.iter().map(row))}
            {pager("/audit", paging.cursor.as_deref(), entries.next_cursor.as_deref())}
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
            view! { <a href=format!("/{section}/{id}")>{name}</a> }.into_any()
        }
        None => entry.subject_name.clone().into_any(),
    };
    let details = entry.detail.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null());
    let details: Vec<String> = details.map(|(name, value)| format!("{name}: {}", plain(value))).collect();
    view! {
        <tr>
            <td class="roomy">{when(entry.at, reader().date_time(entry.at))}</td>
            <td class="roomy">{entry.actor_name.clone().unwrap_or_else(|| t!("audit-command-line"))}</td>
            <td class="roomy">{label(entry.action)}</td>
            <td>{subject}</td>
            <td class="optional muted">{details.join(" · ")}</td>
        </tr>
    }
    .into_any()
}

fn plain(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}
