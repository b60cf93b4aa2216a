//! Making dead letters.

use domain::{
    dead_letters::{AttemptOutcome, DeadLetterSource},
    fault::{Code, Fault},
    ids::TenantId,
    time::Timestamp,
};
use serde::{Deserialize, Serialize};
use serde_json::json;
use sqlx::PgConnection;
use uuid::Uuid;

use crate::{Result, activity::Processed};

pub(crate) struct Buried<'a> {
    pub item: &'a Processed,
    pub offset: Option<i64>,
}

/// A record that Kafka delivers again keeps its one letter.
pub(crate) async fn bury(tx: &mut PgConnection, partition: Option<i32>, dead: &[Buried<'_>]) -> Result<()> {
    if dead.is_empty() {
        return Ok(());
    }
    let mut rows = Vec::new();
    for Buried { item, offset } in dead {
        rows.push(json!({
            "id": Uuid::now_v7(),
            "tenant": item.decision.lead.as_ref().map(|(_, tenant)| tenant),
            "cause": cause(item.faults()),
            "faults": item.faults(),
            "topic": item.record.topic,
            "offset": offset,
            "headers": serde_json::to_string(&item.record.headers)?,
        }));
    }
    let originals: Vec<&[u8]> = dead.iter().map(|letter| letter.item.record.body.as_slice()).collect();
    sqlx::query!(
        "INSERT INTO dead_letters (id, tenant_id, source, code, cause, faults, origin, kafka_partition,
             kafka_offset, headers, original)
         SELECT (row ->> 'id')::uuid, row ->> 'tenant', 'activity', $3, row ->> 'cause', row -> 'faults',
             row ->> 'topic', $4, (row ->> 'offset')::bigint, row ->> 'headers', original
         FROM unnest($1::jsonb[], $2::bytea[]) AS new (row, original) ON CONFLICT DO NOTHING",
        &rows,
        &originals as &[&[u8]],
        Code::ActivityInvalidPayload.to_string(),
        partition
    )
    .execute(tx)
    .await?;
    Ok(())
}

pub(super) fn cause(faults: &[Fault]) -> Option<String> {
    faults.first().map(|fault| format!("{}{}", fault.code, fault.pointer))
}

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

/// Work that was being retried returns to the letter that it has.
pub(crate) async fn bury_work(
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
    sqlx::query!(
        "WITH letter AS (
             INSERT INTO dead_letters (id, tenant_id, source, origin, subject_id, original, code, cause, faults)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $7 || '/' || $4, $8)
             ON CONFLICT (subject_id, origin) WHERE subject_id IS NOT NULL AND state IN ('open', 'retrying')
                 DO UPDATE SET state = 'open', waiting = false, code = excluded.code, cause = excluded.cause,
                 faults = excluded.faults
             RETURNING id, handled_by
         )
         INSERT INTO dead_letter_attempts (dead_letter_id, actor_id, outcome, faults, at)
         SELECT id, handled_by, 'failed', jsonb_build_array(fault), at
         FROM letter, jsonb_to_recordset($9) AS (at timestamptz, fault jsonb) ORDER BY at",
        Uuid::now_v7(),
        work.tenant.map(|tenant| &tenant.0),
        work.source.to_string(),
        work.origin,
        work.subject,
        work.payload,
        fault.code.to_string(),
        json!([fault]),
        json!(attempts)
    )
    .execute(tx)
    .await?;
    Ok(())
}

/// Closes the letters of work that has now been done.
pub(crate) async fn resolve_work(
    tx: &mut PgConnection,
    origin: &str,
    subjects: &[Uuid],
    outcome: AttemptOutcome,
) -> Result<()> {
    sqlx::query!(
        "WITH resolved AS (
             UPDATE dead_letters SET state = 'resolved'
             WHERE subject_id = ANY($1) AND origin = $2 AND state = 'retrying' AND NOT waiting
             RETURNING id, handled_by
         )
         INSERT INTO dead_letter_attempts (dead_letter_id, actor_id, outcome, faults) SELECT id, handled_by, $3, '[]'
         FROM resolved",
        subjects, origin, outcome.to_string()
    )
    .execute(tx)
    .await?;
    Ok(())
}
