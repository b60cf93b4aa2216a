//! Leads as CSV. The headings are the import's, so an exported file can be read back.

use domain::{ids::ImportId, phone::Isdn, time::Timestamp};
use store::{
    Paging,
    leads::{self, Lead, LeadFilter, import},
};

use crate::{
    i18n::Reader,
    web::{Id, Page, Query, Reply, csv_download},
};

const PERSON: [&str; 5] = ["Name", "Phone", "E-mail", "Investor id", "Agent e-mail"];

pub async fn leads(Page { db, actor, visitor }: Page, Query(filter): Query<LeadFilter>) -> Reply {
    let row = move |lead: Lead| lead_row(lead, visitor.reader);
    let first = leads::begin_export(&db, &actor, &filter).await?.map(row);
    let headings = [&PERSON[..], &["Status", "Created", "Last activity", "Expires"]].concat();
    Ok(csv_download("leads", &headings, first, move |paging| {
        let (db, actor, filter) = (db.clone(), actor.clone(), filter.clone());
        async move { Ok(leads::list(&db, &actor, &filter, &paging).await?.map(row)) }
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
    ];
    cells.map(Option::unwrap_or_default).into()
}

pub async fn rejected_rows(Page { db, actor, visitor }: Page, Id(id): Id<ImportId>) -> Reply {
    import::get(&db, &actor, id).await?;
    let language = visitor.reader.language;
    let page = move |paging: Paging| {
        let (db, actor) = (db.clone(), actor.clone());
        async move {
            Ok(import::rows(&db, &actor, id, true, &paging).await?.map(|row| {
                let (reasons, input): (Vec<String>, _) =
                    (row.faults.iter().map(|fault| language.fault(fault)).collect(), row.input);
                let cells = [
                    input.name,
                    input.phone,
                    input.email,
                    input.investor_user_id,
                    input.agent_email,
                    Some(row.line.to_string()),
                    Some(reasons.join(" ")),
                ];
                cells.map(Option::unwrap_or_default).into()
            }))
        }
    };
    let first: store::Result<_> = page(Paging::default()).await;
    Ok(csv_download("rejected-rows", &[&PERSON[..], &["Line", "Reason"]].concat(), first?, page))
}
