use std::collections::BTreeMap;

use domain::{
    activity::{DeadLetterState, Outcome},
    fault::{Code, Fault},
    ids::{DeadLetterId, LeadId},
    text,
    time::Timestamp,
};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::IntoParams;
use uuid::Uuid;

use super::authorise;
use crate::{Actor, Db, Error, Listing, Paging, Result};

#[derive(Debug, Clone, Default, Serialize, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct DeadLetterFilter {
    /// `open`, `retrying`, `resolved` or `discarded`; all of them when absent.
    pub state: Option<String>,
    pub cause: Option<String>,
}

#[derive(Debug, Clone)]
pub struct DeadLetter {
    pub id: DeadLetterId,
    pub source: String,
    pub code: Code,
    pub cause: String,
    pub faults: Vec<Fault>,
    pub state: DeadLetterState,
    pub topic: String,
    /// Partition and offset; absent for a record that came by HTTP.
    pub position: Option<(i32, i64)>,
    pub has_tenant: bool,
    pub created_at: Timestamp,
}

#[derive(Debug, Clone)]
pub struct DeadLetterDetail {
    pub letter: DeadLetter,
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
    pub outcome: Outcome,
    pub faults: Vec<Fault>,
    /// The lead whose feed got the event, if the reader may open it.
    pub lead: Option<(LeadId, String)>,
}

#[derive(Debug, Clone)]
pub struct CauseGroup {
    pub cause: String,
    /// The first fault of the newest letter.
    pub example: Fault,
    pub count: i64,
    pub first_seen: Timestamp,
    pub last_seen: Timestamp,
}

impl DeadLetterFilter {
    fn parts(&self) -> Result<(Option<String>, Option<String>)> {
        let state =
            text::optional(self.state.as_deref(), |state| text::choice::<DeadLetterState>(state, "/state"))?;
        Ok((state.map(|state| state.to_string()), text::present(self.cause.as_deref())))
    }
}

pub async fn list(
    db: &Db,
    actor: &Actor,
    filter: &DeadLetterFilter,
    paging: &Paging,
) -> Result<Listing<DeadLetter>> {
    let before: Uuid = paging.after()?.unwrap_or(Uuid::max());
    let newest = Uuid::from_u128(before.as_u128().saturating_sub(1));
    let letters = select(db, actor, filter, (Uuid::nil(), newest), paging.rows()?).await?;
    paging.page(letters, |letter| letter.id, Ok)
}

/// Newest first, with ids in a closed range.
async fn select(
    db: &Db,
    actor: &Actor,
    filter: &DeadLetterFilter,
    ids: (Uuid, Uuid),
    limit: i64,
) -> Result<Vec<DeadLetter>> {
    let operator = authorise(actor)?;
    let (state, cause) = filter.parts()?;
    let rows = sqlx::query!(
        "SELECT id, tenant_id, source, code, cause, faults, state, topic, kafka_partition, kafka_offset, created_at FROM dead_letters
        WHERE (tenant_id = $1 OR ($2 AND tenant_id IS NULL)) AND ($3::text IS NULL OR state = $3) AND ($4::text IS NULL OR cause = $4)
            AND id BETWEEN $5 AND $6
        ORDER BY id DESC LIMIT $7",
        actor.tenant.id.0,
        operator,
        state,
        cause,
        ids.0,
        ids.1,
        limit
    )
    .fetch_all(&db.pool)
    .await?;
    let letters = rows.into_iter().map(|row| {
        Ok(DeadLetter {
            id: row.id.into(),
            source: row.source,
            code: row.code.parse()?,
            cause: row.cause,
            faults: serde_json::from_value(row.faults)?,
            state: row.state.parse()?,
            topic: row.topic,
            position: row.kafka_partition.zip(row.kafka_offset),
            has_tenant: row.tenant_id.is_some(),
            created_at: row.created_at,
        })
    });
    letters.collect()
}

pub async fn count(db: &Db, actor: &Actor, filter: &DeadLetterFilter) -> Result<i64> {
    let operator = authorise(actor)?;
    let (state, cause) = filter.parts()?;
    let query = sqlx::query_scalar!(
        r#"SELECT count(*) AS "count!" FROM dead_letters
        WHERE (tenant_id = $1 OR ($2 AND tenant_id IS NULL)) AND ($3::text IS NULL OR state = $3) AND ($4::text IS NULL OR cause = $4)"#,
        actor.tenant.id.0,
        operator,
        state,
        cause
    );
    Ok(query.fetch_one(&db.pool).await?)
}

/// The open letters by cause, the largest group first.
pub async fn groups(db: &Db, actor: &Actor) -> Result<Vec<CauseGroup>> {
    let operator = authorise(actor)?;
    let rows = sqlx::query!(
        r#"WITH visible AS NOT MATERIALIZED (
            SELECT * FROM dead_letters WHERE state = 'open' AND (tenant_id = $1 OR ($2 AND tenant_id IS NULL))
        )
        SELECT cause AS "cause!", count(*) AS "count!", min(created_at) AS "first_seen!", max(created_at) AS "last_seen!",
            (SELECT faults -> 0 FROM visible newest WHERE newest.cause = visible.cause ORDER BY id DESC LIMIT 1) AS "example!: Value"
        FROM visible GROUP BY cause ORDER BY 2 DESC, cause"#,
        actor.tenant.id.0,
        operator
    )
    .fetch_all(&db.pool)
    .await?;
    let groups = rows.into_iter().map(|row| {
        Ok(CauseGroup {
            cause: row.cause,
            example: serde_json::from_value(row.example)?,
            count: row.count,
            first_seen: row.first_seen,
            last_seen: row.last_seen,
        })
    });
    groups.collect()
}

pub async fn get(db: &Db, actor: &Actor, id: DeadLetterId) -> Result<DeadLetterDetail> {
    let letter = select(db, actor, &DeadLetterFilter::default(), (id.0, id.0), 1)
        .await?
        .pop()
        .ok_or(Error::NotFound)?;
    let body = sqlx::query!(
        "SELECT original, headers, correction, discard_reason FROM dead_letters WHERE id = $1",
        id.0
    )
    .fetch_one(&db.pool)
    .await?;
    let rows = sqlx::query!(
        r#"SELECT attempt.at, attempt.outcome, attempt.faults, person.name AS "actor_name?", lead.id AS "lead_id?", lead.name AS "lead_name?"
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
        original: body.original,
        headers: serde_json::from_str(&body.headers)?,
        correction: body.correction,
        discard_reason: body.discard_reason,
        attempts: attempts.collect::<Result<_>>()?,
    })
}
