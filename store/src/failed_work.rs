//! The dead letters of outbox deliveries and jobs, as the workers make and close them.

use domain::{
    dead_letters::{AttemptOutcome, DeadLetterSource},
    fault::{Arg, Fault},
    ids::TenantId,
    time::Timestamp,
};
use serde::{Deserialize, Serialize};
use serde_json::json;
use sqlx::PgConnection;
use uuid::Uuid;

use crate::Result;

/// An outbox delivery or a job.
pub(crate) struct Work<'a> {
    pub source: DeadLetterSource,
    pub tenant: Option<&'a TenantId>,
    pub origin: &'a str,
    pub subject: Uuid,
    pub payload: Vec<u8>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct FailedAttempt {
    pub at: Timestamp,
    pub fault: Fault,
}

/// Work that was being retried reopens the letter that it has.
pub(crate) async fn move_to_dead_letters(
    tx: &mut PgConnection,
    work: Work<'_>,
    attempts: &[FailedAttempt],
) -> Result<()> {
    let Some(FailedAttempt { fault, .. }) = attempts.last() else { return Ok(()) };
    tracing::warn!(
        source = %work.source,
        origin = work.origin,
        subject = %work.subject,
        errorCode = %fault.code,
        "work became a dead letter"
    );
    let letter = sqlx::query!(
        "INSERT INTO dead_letters (id, tenant_id, source, origin, subject_id, original, code, cause, faults)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
         ON CONFLICT (subject_id, origin) WHERE subject_id IS NOT NULL AND state IN ('open', 'retrying')
         DO UPDATE SET state = 'open', waiting = false, code = $7, cause = $8, faults = $9
         RETURNING id, handled_by",
        Uuid::now_v7(),
        work.tenant.map(|tenant| &tenant.0),
        work.source.to_string(),
        work.origin,
        work.subject,
        work.payload,
        fault.code.to_string(),
        cause(fault, work.origin),
        json!([fault])
    )
    .fetch_one(&mut *tx)
    .await?;
    sqlx::query!(
        "INSERT INTO dead_letter_attempts (dead_letter_id, actor_id, outcome, faults, at)
         SELECT $1, $2, 'failed', jsonb_build_array(fault), at
         FROM jsonb_to_recordset($3) AS (at timestamptz, fault jsonb) ORDER BY at",
        letter.id,
        letter.handled_by,
        json!(attempts)
    )
    .execute(tx)
    .await?;
    Ok(())
}

/// A wrong secret and a refused event have one code, and only the status tells them apart.
fn cause(fault: &Fault, origin: &str) -> String {
    match fault.args.get("status") {
        Some(Arg::Text(status)) => format!("{}/{origin}/{status}", fault.code),
        _ => format!("{}/{origin}", fault.code),
    }
}

pub(crate) async fn has_open_letter(tx: &mut PgConnection, origin: &str, subject: Uuid) -> Result<bool> {
    let query = sqlx::query!(
        "SELECT id FROM dead_letters WHERE subject_id = $1 AND origin = $2 AND state IN ('open', 'retrying')",
        subject,
        origin
    );
    Ok(query.fetch_optional(tx).await?.is_some())
}

/// Closes the letter of work that has now been done, if it has one.
pub(crate) async fn resolve_letter(
    tx: &mut PgConnection,
    origin: &str,
    subject: Uuid,
    outcome: AttemptOutcome,
) -> Result<()> {
    // One statement, because a job that has succeeded calls this outside a transaction.
    sqlx::query!(
        "WITH resolved AS (
             UPDATE dead_letters SET state = 'resolved', closed_at = business_now()
             WHERE subject_id = $1 AND origin = $2 AND state = 'retrying' AND NOT waiting
             RETURNING id, handled_by
         )
         INSERT INTO dead_letter_attempts (dead_letter_id, actor_id, outcome, faults)
         SELECT id, handled_by, $3, '[]' FROM resolved",
        subject,
        origin,
        outcome.to_string()
    )
    .execute(tx)
    .await?;
    Ok(())
}
