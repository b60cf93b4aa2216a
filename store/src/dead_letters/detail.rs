//! One letter with its payload and every attempt.

use std::collections::BTreeMap;

use domain::{
    dead_letters::{AttemptOutcome, DeadLetterSource},
    fault::Fault,
    filters::DeadLetterFilter,
    ids::{DeadLetterId, LeadId, RunId},
    time::Timestamp,
};
use serde_json::Value;
use uuid::Uuid;

use super::{DeadLetter, read::select};
use crate::{Actor, Db, Error, Result, queue::Job};

#[derive(Debug, Clone)]
pub struct DeadLetterDetail {
    pub letter: DeadLetter,
    pub(super) subject: Option<Uuid>,
    pub original: Vec<u8>,
    pub headers: BTreeMap<String, String>,
    pub correction: Option<String>,
    pub discard_reason: Option<String>,
    /// Newest first.
    pub attempts: Vec<Attempt>,
}

#[derive(Debug, Clone)]
pub struct Attempt {
    pub at: Timestamp,
    pub actor_name: Option<String>,
    pub outcome: AttemptOutcome,
    pub faults: Vec<Fault>,
    /// The lead whose feed got the event, if the reader may open it.
    pub lead: Option<(LeadId, String)>,
}

impl DeadLetterDetail {
    /// The path of the request, campaign or lead that an outbox letter's event is about.
    pub fn subject_path(&self) -> Option<String> {
        let event: Value = serde_json::from_slice(&self.original).ok()?;
        let id: Uuid = event["aggregateId"].as_str()?.parse().ok()?;
        let section = match event["aggregateType"].as_str()? {
            "campaign" => "campaigns",
            "interest_request" => "requests",
            "lead" => "leads",
            _ => return None,
        };
        (self.letter.source == DeadLetterSource::Outbox).then(|| format!("/{section}/{id}"))
    }

    /// The run that discarding this letter would cancel.
    pub fn run(&self) -> Option<RunId> {
        if self.letter.source != DeadLetterSource::Job {
            return None;
        }
        match serde_json::from_slice(&self.original).ok()? {
            Job::PrepareRun(run) | Job::SendRun(run) => Some(run),
            _ => None,
        }
    }
}

pub async fn get(db: &Db, actor: &Actor, id: DeadLetterId) -> Result<DeadLetterDetail> {
    let letter = select(db, actor, &DeadLetterFilter::default(), id.0..=id.0, 1)
        .await?
        .pop()
        .ok_or(Error::NotFound)?;
    let body = sqlx::query!(
        "SELECT subject_id, original, headers, correction, discard_reason FROM dead_letters WHERE id = $1",
        id.0
    )
    .fetch_one(&db.pool)
    .await?;
    let rows = sqlx::query!(
        r#"SELECT attempt.at, attempt.outcome, attempt.faults, person.name AS "actor_name?",
               lead.id AS "lead_id?", lead.name AS "lead_name?"
           FROM dead_letter_attempts attempt
           LEFT JOIN users person ON person.id = attempt.actor_id AND person.tenant_id = $2
           LEFT JOIN leads lead ON lead.id = attempt.lead_id AND lead.tenant_id = $2
           WHERE dead_letter_id = $1 ORDER BY attempt.id DESC"#,
        id.0,
        actor.tenant.id.0
    )
    .fetch_all(&db.pool)
    .await?;
    let attempts = rows.into_iter().map(|row| {
        Ok(Attempt {
            at: row.at,
            actor_name: row.actor_name,
            outcome: row.outcome.parse()?,
            faults: serde_json::from_value(row.faults)?,
            lead: row.lead_id.map(LeadId).zip(row.lead_name),
        })
    });
    Ok(DeadLetterDetail {
        letter,
        subject: body.subject_id,
        original: body.original,
        headers: serde_json::from_str(&body.headers)?,
        correction: body.correction,
        discard_reason: body.discard_reason,
        attempts: attempts.collect::<Result<_>>()?,
    })
}
