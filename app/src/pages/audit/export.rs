//! The entries that a filter finds, as CSV.

use store::{
    Actor,
    audit::{self, AuditEntry, AuditFilter},
};

use crate::{
    i18n::Language,
    web::{Page, Query, Reply, csv_download, csv_time},
};

const HEADINGS: [&str; 7] = ["When", "Who", "What", "Subject", "Details", "Action", "Subject id"];

pub async fn entries(Page { db, actor, .. }: Page, Query(filter): Query<AuditFilter>) -> Reply {
    let first = audit::begin_export(&db, &actor, &filter).await?.map(|entry| row(entry, &actor));
    Ok(csv_download("audit-log", &HEADINGS, first, move |paging| {
        let (db, actor, filter) = (db.clone(), actor.clone(), filter.clone());
        async move { Ok(audit::list(&db, &actor, &filter, &paging).await?.map(|entry| row(entry, &actor))) }
    }))
}

fn row(entry: AuditEntry, actor: &Actor) -> Vec<String> {
    let has_details = entry.detail.as_object().is_some_and(|fields| !fields.is_empty());
    vec![
        csv_time(entry.at, actor),
        entry.actor_name.unwrap_or_else(|| Language::default().text("audit-command-line", &[])),
        Language::default().label(entry.action),
        entry.subject_name.unwrap_or_default(),
        if has_details { entry.detail.to_string() } else { String::new() },
        entry.action.to_string(),
        entry.subject_id.map(|id| id.to_string()).unwrap_or_default(),
    ]
}
