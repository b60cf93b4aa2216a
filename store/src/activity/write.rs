//! Moves queued batches into the feeds.

use std::collections::BTreeMap;

use domain::{
    activity::{Contract, Outcome, Record},
    ids::BatchId,
    named::Named,
};
use futures::TryStreamExt;
use sqlx::PgConnection;
use uuid::Uuid;

use super::{Arrival, Processed, Written, feed, invalid};
use crate::{Db, Error, Result, db::lock_name};

/// A request brings few events for each of many leads. Behind a backlog, so many bytes of such batches are
/// written together, and each lead is then rewritten once for them all.
const GATHERED_BYTES: usize = 24 << 20;

/// Feed rows, dead letters and the batch's removal commit together. Empty if another job has or had the batch.
pub async fn write_batch(db: &Db, contract: &Contract, id: BatchId) -> Result<Written> {
    match write(db, contract, id, GATHERED_BYTES).await {
        // A batch that cannot be written must not hold up the others.
        Err(Error::Internal(_)) => write(db, contract, id, 0).await,
        written => written,
    }
}

async fn write(db: &Db, contract: &Contract, id: BatchId, gathered_bytes: usize) -> Result<Written> {
    let mut tx = db.begin_system_work().await?;
    let by_http = sqlx::query!(
        "SELECT FROM activity_batches WHERE id = $1 AND kafka_partition IS NULL AND replay_id IS NULL",
        id.0
    );
    let came_by_http = by_http.fetch_optional(&mut *tx).await?.is_some();
    // One writer at a time takes the whole backlog. Several would split it, and wait for each other's leads.
    if came_by_http {
        lock_name(&mut tx, "activity by HTTP").await?;
    }
    let locked = sqlx::query!(
        "SELECT kafka_partition, kafka_offsets, replay_id FROM activity_batches WHERE id = $1 FOR UPDATE SKIP LOCKED",
        id.0
    );
    let Some(batch) = locked.fetch_optional(&mut *tx).await? else { return Ok(Written::default()) };

    let mut arrivals = Vec::with_capacity(batch.kafka_offsets.len());
    let mut bytes = take(&mut tx, contract, id.0, &mut arrivals).await?;
    while came_by_http
        && bytes < gathered_bytes
        && let Some(other) = lock_oldest_by_http(&mut tx).await?
    {
        bytes += take(&mut tx, contract, other, &mut arrivals).await?;
    }
    let processed = feed::append(&mut tx, contract, arrivals).await?;
    invalid::move_to_dead_letters(&mut tx, &processed, batch.kafka_partition, &batch.kafka_offsets).await?;

    // The counts are written last, because concurrent batches wait for each other on their rows.
    add_to_counts(&mut tx, &processed).await?;
    if let Some(replay) = batch.replay_id {
        let appended = processed.iter().filter(|item| item.decision.outcome == Outcome::Appended).count();
        sqlx::query!("UPDATE replays SET appended = appended + $2 WHERE id = $1", replay, appended as i64)
            .execute(&mut *tx)
            .await?;
    }
    tx.commit().await?;
    Ok(Written { processed, is_fresh: batch.replay_id.is_none() })
}

async fn lock_oldest_by_http(tx: &mut PgConnection) -> Result<Option<Uuid>> {
    let oldest = sqlx::query_scalar!(
        "SELECT id FROM activity_batches WHERE kafka_partition IS NULL AND replay_id IS NULL
         ORDER BY id LIMIT 1 FOR UPDATE SKIP LOCKED"
    );
    Ok(oldest.fetch_optional(tx).await?)
}

/// Removes the batch, and reads each record as it comes, so that the batch is never in memory whole.
/// Returns the records' bytes.
async fn take(
    tx: &mut PgConnection,
    contract: &Contract,
    batch: Uuid,
    arrivals: &mut Vec<Arrival>,
) -> Result<usize> {
    let mut rows = sqlx::query!(
        r#"WITH taken AS (DELETE FROM activity_batches WHERE id = $1 RETURNING topics, headers, bodies)
           SELECT unnest(topics) AS "topic!", unnest(headers) AS "headers!", unnest(bodies) AS "body!" FROM taken"#,
        batch
    )
    .fetch(tx);
    let mut bytes = 0;
    while let Some(row) = rows.try_next().await? {
        bytes += row.topic.len() + row.headers.len() + row.body.len();
        let record =
            Record { topic: row.topic, headers: serde_json::from_str(&row.headers)?, body: row.body };
        arrivals.push(Arrival::read(contract, record, None));
    }
    Ok(bytes)
}

async fn add_to_counts(tx: &mut PgConnection, processed: &[Processed]) -> Result<()> {
    let mut counts: BTreeMap<&str, i64> = BTreeMap::new();
    for item in processed {
        *counts.entry(item.decision.outcome.as_str()).or_default() += 1;
    }
    let (outcomes, counts): (Vec<&str>, Vec<i64>) = counts.into_iter().unzip();
    sqlx::query!(
        "INSERT INTO activity_counts (hour, outcome, count)
         SELECT date_trunc('hour', business_now()), * FROM unnest($1::text[], $2::bigint[])
         ON CONFLICT (hour, outcome) DO UPDATE SET count = activity_counts.count + excluded.count",
        &outcomes as &[&str],
        &counts
    )
    .execute(tx)
    .await?;
    Ok(())
}
