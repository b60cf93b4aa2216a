//! The rows of a file of leads: each makes a lead, or is about someone who has one.

use domain::{
    fault::Code,
    ids::LeadId,
    input::Checked,
    leads::{HistoryKind, ImportedRow, LeadDetails, LeadInput, NoteInput, OnKnown, search_text},
};
use sqlx::PgConnection;

use super::{
    RowState, repeats,
    rows::{Batch, Outcome},
};
use crate::{
    Actor, Error, Result,
    db::lock_name,
    leads::{
        Agent, HistoryDetail,
        assign::agents_in,
        authorise,
        create::{self, NewLead},
        do_not_contact, edit, history, lock,
    },
    person::{self, Known},
};

struct Valid<'a> {
    line: i64,
    lead: NewLead<'a>,
    note: Option<String>,
}

fn validate<'a>(actor: &Actor, agents: &'a [Agent], line: i64, row: &ImportedRow) -> Result<Valid<'a>> {
    let lead = create::validate(actor, agents, &Checked::new(row.lead.clone()))?;
    if row.note.is_some() {
        Checked::new(NoteInput { text: row.note.clone() }).valid()?;
    }
    Ok(Valid { line, lead: NewLead { do_not_contact: row.do_not_contact, ..lead }, note: row.note.clone() })
}

pub async fn check_or_create(tx: &mut PgConnection, batch: &Batch<'_>) -> Result<Vec<Outcome>> {
    let actor = batch.actor();
    let agents = agents_in(tx, actor).await?;
    let mut outcomes = Vec::new();
    let mut rows = Vec::new();
    for (line, row) in &batch.rows {
        match validate(actor, &agents, *line, row) {
            Ok(row) => rows.push(row),
            Err(error) => outcomes.push(Outcome::rejected(*line, error)?),
        }
    }
    if batch.applies() {
        // Two people may be importing the same file.
        lock_name(tx, &format!("import {}", actor.tenant.id)).await?;
    } else {
        reject_repeats(tx, batch, &mut rows, &mut outcomes).await?;
    }
    let known = known_among(tx, actor, &rows).await?;
    let confined_to = authorise(actor)?;
    rows.retain(|row| {
        let lead = lead_of(&known, &row.lead.details, confined_to);
        outcomes.extend(lead.map(|lead| matched(row.line, lead, confined_to, RowState::Known)));
        lead.is_none()
    });
    if !batch.applies() {
        outcomes.extend(rows.iter().map(|row| Outcome::new(row.line, RowState::Accepted)));
        return Ok(outcomes);
    }
    let leads: Vec<&NewLead<'_>> = rows.iter().map(|row| &row.lead).collect();
    let ids = create::insert_all(batch.db, tx, &actor.tenant, Some(actor), &leads, &[]).await?;
    for (row, id) in rows.iter().zip(ids) {
        add_note(tx, actor, id, row).await?;
        outcomes.push(Outcome { lead: Some(id), ..Outcome::new(row.line, RowState::Applied) });
    }
    Ok(outcomes)
}

/// A wish not to be contacted holds whatever was chosen for known people, and whoever has their lead.
pub async fn add_to_known(
    tx: &mut PgConnection,
    actor: &Actor,
    line: i64,
    row: &ImportedRow,
    on_known: OnKnown,
) -> Result<Outcome> {
    let row = ImportedRow { lead: LeadInput { agent_email: None, ..row.lead.clone() }, ..row.clone() };
    let agents = agents_in(tx, actor).await?;
    let rows = [validate(actor, &agents, line, &row)?];
    let known = known_among(tx, actor, &rows).await?;
    let [row] = rows;
    let confined_to = authorise(actor)?;
    let Some(known) = lead_of(&known, &row.lead.details, confined_to) else {
        return Ok(Outcome::new(line, RowState::Accepted));
    };
    if on_known == OnKnown::Fill && known.is_within_reach(confined_to) {
        fill(tx, actor, known.lead, &row).await?;
    }
    if row.lead.do_not_contact {
        do_not_contact::mark(tx, actor, known.lead).await?;
    }
    Ok(matched(line, known, confined_to, RowState::Matched))
}

/// Gives the lead what it lacks, and changes nothing that it has.
async fn fill(tx: &mut PgConnection, actor: &Actor, id: LeadId, row: &Valid<'_>) -> Result<()> {
    let lead = lock(tx, actor, id).await?;
    let (own, new) = (lead.details.clone(), row.lead.details.clone());
    let details = LeadDetails {
        investor: own.investor.or(new.investor),
        phone: own.phone.or(new.phone),
        email: own.email.or(new.email),
        ..own
    };
    edit::change(tx, actor, &lead, &details, &lead.extras.filled_from(&row.lead.extras), lead.agent).await?;
    let has_note = sqlx::query!(
        "SELECT FROM lead_history WHERE lead_id = $1 AND detail ->> 'text' = $2 LIMIT 1",
        lead.id.0,
        row.note
    );
    if has_note.fetch_optional(&mut *tx).await?.is_none() {
        add_note(tx, actor, lead.id, row).await?;
    }
    Ok(())
}

async fn reject_repeats(
    tx: &mut PgConnection,
    batch: &Batch<'_>,
    rows: &mut Vec<Valid<'_>>,
    outcomes: &mut Vec<Outcome>,
) -> Result<()> {
    let people: Vec<(i64, &LeadDetails)> = rows.iter().map(|row| (row.line, &row.lead.details)).collect();
    let earlier_lines = repeats::earlier_lines(tx, batch.import.id, &people).await?;
    for (row, earlier) in std::mem::take(rows).into_iter().zip(earlier_lines) {
        match earlier {
            Some(line) => outcomes.push(Outcome::rejected(
                row.line,
                Error::from(Code::ImportRowRepeated.fault().text("line", line)),
            )?),
            None => rows.push(row),
        }
    }
    Ok(())
}

fn has_only_a_name(details: &LeadDetails) -> bool {
    details.email.is_none() && details.phone.is_none() && details.investor.is_none()
}

/// A row that has only a name is compared with the leads that have only a name, so that a file can be imported twice.
async fn known_among(tx: &mut PgConnection, actor: &Actor, rows: &[Valid<'_>]) -> Result<Vec<Known>> {
    let (named, reachable): (Vec<&LeadDetails>, Vec<&LeadDetails>) =
        rows.iter().map(|row| &row.lead.details).partition(|details| has_only_a_name(details));
    let mut known = person::known_by(tx, &actor.tenant.id, &reachable).await?;
    if !named.is_empty() {
        let texts: Vec<String> = named.into_iter().map(search_text).collect();
        let namesakes = sqlx::query_scalar!(
            "SELECT lead_id FROM unnest($2::text[]) wanted, LATERAL (
                SELECT lead_id FROM lead_search WHERE email IS NULL AND phone IS NULL AND text = wanted AND tenant_id || '' = $1 LIMIT 5
            ) found",
            actor.tenant.id.0,
            &texts
        );
        let namesakes = namesakes.fetch_all(&mut *tx).await?;
        known.extend(person::details_of(tx, &actor.tenant.id, &namesakes).await?);
    }
    Ok(known)
}

/// One that the actor may open, if there is such a one.
fn lead_of<'a>(
    known: &'a [Known],
    details: &LeadDetails,
    confined_to: Option<uuid::Uuid>,
) -> Option<&'a Known> {
    if has_only_a_name(details) {
        let text = search_text(details);
        return known
            .iter()
            .find(|known| known.is_within_reach(confined_to) && search_text(&known.details) == text);
    }
    person::same_person(known, details).into_iter().min_by_key(|known| !known.is_within_reach(confined_to))
}

fn matched(line: i64, known: &Known, confined_to: Option<uuid::Uuid>, state: RowState) -> Outcome {
    let whose = match known.agent_name.as_ref().filter(|_| !known.is_within_reach(confined_to)) {
        Some(agent) => Code::ImportLeadOfColleague.fault().text("agent", agent),
        None => Code::ImportLeadExists.fault(),
    };
    Outcome { line, state, faults: vec![whose], lead: Some(known.lead) }
}

async fn add_note(tx: &mut PgConnection, actor: &Actor, lead: LeadId, row: &Valid<'_>) -> Result<()> {
    if row.note.is_none() {
        return Ok(());
    }
    history::record(
        tx,
        actor,
        &[lead],
        HistoryKind::Note,
        HistoryDetail { text: row.note.clone(), ..Default::default() },
    )
    .await
}
