//! Leads as CSV. The headings are the import's, so an exported file can be read back.

use domain::{phone::Isdn, time::Timestamp};
use store::leads::{self, Lead, LeadFilter};

use crate::{
    i18n::Reader,
    pages::imports::PERSON,
    web::{Page, Query, Reply, csv_download},
};

pub async fn leads(Page { db, actor, visitor }: Page, Query(filter): Query<LeadFilter>) -> Reply {
    let first = leads::begin_export(&db, &actor, &filter).await?;
    let row = move |lead: Lead| lead_row(lead, visitor.reader);
    let headings = [&PERSON[..], &["Status", "Created", "Last activity", "Expires", "Last request"]].concat();
    Ok(csv_download("leads", &headings, first.map(row), move |paging| {
        let db = db.clone();
        let actor = actor.clone();
        let filter = filter.clone();
        async move { Ok(leads::walk(&db, &actor, &filter, &paging).await?.map(row)) }
    }))
}

fn lead_row(lead: Lead, reader: Reader) -> Vec<String> {
    let time = |at: Timestamp| at.with_timezone(&reader.zone).format("%Y-%m-%d %H:%M:%S").to_string();
    // A spreadsheet would round bare digits, and take a plus for a formula.
    let phone = lead.phone.map(|digits| Isdn::stored(digits).readable().replacen('+', "00", 1));
    let cells = [
        Some(lead.name),
        phone,
        lead.email,
        lead.investor_user_id.map(|id| id.to_string()),
        lead.agent_email,
        Some(lead.status.to_string()),
        Some(time(lead.created_at)),
        lead.last_event_at.map(time),
        Some(time(lead.expires_at)),
        lead.last_request_at.map(time),
    ];
    cells.map(Option::unwrap_or_default).into()
}
