//! Keeps the records that break the contract as dead letters.

use domain::{activity::Outcome, dead_letters::cause_of_record, fault::Code};
use serde_json::json;
use sqlx::PgConnection;
use uuid::Uuid;

use super::Processed;
use crate::{Error, Result};

/// `offsets` has one entry for each record that came by Kafka. One that Kafka delivers again keeps its one letter.
pub(super) async fn move_to_dead_letters(
    tx: &mut PgConnection,
    batch: &[Processed],
    partition: Option<i32>,
    offsets: &[i64],
) -> Result<()> {
    let mut letters = Vec::new();
    let mut originals: Vec<&[u8]> = Vec::new();
    for (index, item) in batch.iter().enumerate() {
        if item.decision.outcome != Outcome::DeadLettered {
            continue;
        }
        let record = item.record.as_ref().ok_or_else(|| Error::internal("an invalid record was not kept"))?;
        originals.push(&record.body);
        letters.push(json!({
            "id": Uuid::now_v7(),
            "tenant": item.decision.lead.as_ref().map(|(_, tenant)| tenant).or(item.customer_event_of.as_ref()),
            "code": if item.customer_event_of.is_some() { Code::CustomerEventInvalid } else { Code::ActivityInvalidPayload },
            "cause": cause_of_record(item.faults()),
            "faults": item.faults(),
            "topic": record.topic,
            "offset": offsets.get(index),
            "headers": serde_json::to_string(&record.headers)?,
        }));
    }
    if letters.is_empty() {
        return Ok(());
    }
    sqlx::query!(
        "INSERT INTO dead_letters
             (id, tenant_id, source, code, cause, faults, origin, kafka_partition, kafka_offset, headers, original)
         SELECT (row ->> 'id')::uuid, row ->> 'tenant', 'activity', row ->> 'code', row ->> 'cause', row -> 'faults',
             row ->> 'topic', $3, (row ->> 'offset')::bigint, row ->> 'headers', original
         FROM unnest($1::jsonb[], $2::bytea[]) AS new (row, original) ON CONFLICT DO NOTHING",
        &letters,
        &originals as &[&[u8]],
        partition
    )
    .execute(tx)
    .await?;
    Ok(())
}
