//! The workers' side: making dead letters, and trying them again.

use domain::{
    activity::{Contract, DeadLetterState, Outcome, Record},
    fault::{Code, Fault},
    ids::TenantId,
};
use serde_json::{Value, json};
use sqlx::PgConnection;
use uuid::Uuid;

use crate::{
    Db, Result,
    activity::{Processed, feed},
    jobs::{self, Job},
};

const RETRY_BATCH: i64 = 500;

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
        "INSERT INTO dead_letters (id, tenant_id, source, code, cause, faults, topic, kafka_partition, kafka_offset, headers, original)
        SELECT (row ->> 'id')::uuid, row ->> 'tenant', 'activity', $3, row ->> 'cause', row -> 'faults', row ->> 'topic', $4,
            (row ->> 'offset')::bigint, row ->> 'headers', original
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

fn cause(faults: &[Fault]) -> Option<String> {
    faults.first().map(|fault| format!("{}{}", fault.code, fault.pointer))
}

/// Retries some of the letters that wait for it, and leaves a job for the rest.
pub async fn retry_batch(db: &Db, contract: &Contract) -> Result<Vec<Processed>> {
    let mut tx = db.begin().await?;
    let letters = sqlx::query!(
        r#"SELECT id, tenant_id, topic, headers, coalesce(convert_to(correction, 'UTF8'), original) AS "body!"
        FROM dead_letters WHERE state = 'retrying' ORDER BY id LIMIT $1 FOR UPDATE SKIP LOCKED"#,
        RETRY_BATCH
    )
    .fetch_all(&mut *tx)
    .await?;
    let ids: Vec<Uuid> = letters.iter().map(|letter| letter.id).collect();
    let mut records = Vec::new();
    for letter in letters {
        let record = Record {
            topic: letter.topic,
            headers: serde_json::from_str(&letter.headers)?,
            body: letter.body,
        };
        records.push((record, letter.tenant_id.map(TenantId)));
    }
    let processed = feed::append(&mut tx, contract, records).await?;

    let results: Vec<Value> = processed.iter().map(result).collect();
    sqlx::query!(
        "WITH settled AS (
            UPDATE dead_letters letter SET state = result ->> 'state', cause = coalesce(result ->> 'cause', cause),
                faults = CASE WHEN result ->> 'cause' IS NULL THEN faults ELSE result -> 'faults' END
            FROM unnest($1::uuid[], $2::jsonb[]) AS tried (id, result) WHERE letter.id = tried.id
            RETURNING letter.id, handled_by, result
        )
        INSERT INTO dead_letter_attempts (dead_letter_id, actor_id, outcome, faults, lead_id)
        SELECT id, handled_by, result ->> 'outcome', result -> 'faults', (result ->> 'lead')::uuid FROM settled",
        &ids,
        &results
    )
    .execute(&mut *tx)
    .await?;
    if ids.len() as i64 == RETRY_BATCH {
        jobs::enqueue(&mut tx, Job::RetryDeadLetters).await?;
    }
    tx.commit().await?;
    Ok(processed)
}

fn result(item: &Processed) -> Value {
    let outcome = item.decision.outcome;
    // A correction exists nowhere else, so its letter stays open until a lead can take the event.
    let state = match outcome {
        Outcome::DeadLettered | Outcome::NoActiveLead => DeadLetterState::Open,
        _ => DeadLetterState::Resolved,
    };
    let lead = item.decision.lead.as_ref().filter(|_| outcome == Outcome::Appended).map(|(lead, _)| lead);
    json!({ "state": state, "outcome": outcome, "cause": cause(item.faults()), "faults": item.faults(), "lead": lead })
}
