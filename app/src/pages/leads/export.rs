//! Leads as CSV.

use std::sync::Arc;

use domain::{leads::LeadInput, time::Timestamp};
use store::{
    Actor,
    leads::{self, Lead, LeadFilter},
};

use super::{form::as_input, lead_file};
use crate::web::{Page, Query, Reply, csv_download, csv_time};

pub async fn leads(Page { db, actor, .. }: Page, Query(filter): Query<LeadFilter>) -> Reply {
    let first = leads::begin_export(&db, &actor, &filter).await?.map(|lead| row(&lead, &actor));
    let reader = Arc::clone(&actor);
    let headings = lead_file::headings(
        &[
            "Status",
            "Created",
            "Last activity",
            "Expires",
            "Last request",
            "Lead stage",
            "Last contact",
            "Next step due",
        ],
        &reader.tenant.lead_fields,
    );
    Ok(csv_download("leads", &headings, first, move |paging| {
        let (db, actor, filter) = (db.clone(), actor.clone(), filter.clone());
        async move { Ok(leads::walk(&db, &actor, &filter, &paging).await?.map(|lead| row(&lead, &actor))) }
    }))
}

fn row(lead: &Lead, actor: &Actor) -> Vec<String> {
    let time = |at: Timestamp| csv_time(at, actor);
    let between = [
        Some(lead.status.to_string()),
        Some(time(lead.created_at)),
        lead.last_event_at.map(time),
        Some(time(lead.expires_at)),
        lead.last_request_at.map(time),
        Some(
            actor
                .tenant
                .stages
                .find(&lead.stage)
                .and_then(|stage| stage.name.clone())
                .unwrap_or_else(|| lead.stage.clone()),
        ),
        lead.last_contact_at.map(time),
        lead.next_task_at.map(time),
    ];
    let input = as_input(lead);
    // A spreadsheet would round bare digits, and take a plus for a formula.
    let phone = input.phone.as_ref().map(|phone| phone.replacen('+', "00", 1));
    lead_file::cells(LeadInput { phone, ..input }, lead.do_not_contact, between, &actor.tenant.lead_fields)
}
