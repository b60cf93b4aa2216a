use std::collections::BTreeMap;

use domain::{
    access::Permission,
    activity::{Contract, Outcome, Record},
    fault::Code,
    ids::{BatchId, ReplayId},
    named::Named,
};
use sha2::{Digest, Sha256};
use sqlx::PgConnection;
use uuid::Uuid;

use super::{Written, feed, invalid};
use crate::{
    Actor, Db, Result,
    queue::{self, Job},
};

pub const MAX_HTTP_BATCH: usize = 1000;

/// Where a batch's records sit in their topic.
#[derive(Debug, Clone)]
pub struct KafkaOrigin {
    pub partition: i32,
    pub offsets: Vec<i64>,
}

/// Stores records that came by HTTP; a worker then treats them like Kafka's.
pub async fn receive(db: &Db, actor: &Actor, records: &[Record]) -> Result<()> {
    actor.require(Permission::Operate)?;
    if records.len() > MAX_HTTP_BATCH {
        return Err(Code::TooMany.fault().number("max", MAX_HTTP_BATCH).into());
    }
    let hash = records
        .iter()
        .fold(Sha256::new(), |hash, record| hash.chain_update(&record.topic).chain_update(&record.body));
    let mut tx = actor.with_content(&hash.finalize().to_vec())?.begin_change(db).await?;
    insert(&mut tx, records, None, None).await?;
    Ok(tx.commit().await?)
}

pub async fn queue_from_kafka(db: &Db, records: &[Record], origin: &KafkaOrigin) -> Result<BatchId> {
    let mut tx = db.begin_system_work().await?;
    let id = insert(&mut tx, records, Some(origin), None).await?;
    tx.commit().await?;
    Ok(id)
}

pub(super) async fn insert(
    tx: &mut PgConnection,
    records: &[Record],
    origin: Option<&KafkaOrigin>,
    replay: Option<ReplayId>,
) -> Result<BatchId> {
    let id = Uuid::now_v7();
    let topics: Vec<String> = records.iter().map(|record| record.topic.replace('\0', "")).collect();
    let headers = records
        .iter()
        .map(|record| serde_json::to_string(&record.headers))
        .collect::<serde_json::Result<Vec<_>>>()?;
    let bodies: Vec<&[u8]> = records.iter().map(|record| record.body.as_slice()).collect();
    sqlx::query!(
        "INSERT INTO activity_batches (id, kafka_partition, kafka_offsets, topics, headers, bodies,
             replay_id)
         VALUES ($1, $2, $3, $4, $5, $6, $7)",
        id,
        origin.map(|origin| origin.partition),
        origin.map_or(&[][..], |origin| &origin.offsets),
        &topics,
        &headers,
        &bodies as &[&[u8]],
        replay.map(|replay| replay.0)
    )
    .execute(&mut *tx)
    .await?;
    queue::enqueue(tx, Job::WriteActivity(id.into())).await?;
    Ok(id.into())
}

pub async fn is_pending(db: &Db, batch: BatchId) -> Result<bool> {
    let query = sqlx::query_scalar!(
        r#"SELECT EXISTS (SELECT FROM activity_batches WHERE id = $1) AS "pending!""#,
        batch.0
    );
    Ok(query.fetch_one(&db.pool).await?)
}

/// Feed rows, dead letters and the batch's removal commit together. Empty if it was written before.
pub async fn write_batch(db: &Db, contract: &Contract, id: BatchId) -> Result<Written> {
    let mut tx = db.begin_system_work().await?;
    let taken = sqlx::query!(
        "DELETE FROM activity_batches WHERE id = $1
         RETURNING kafka_partition, kafka_offsets, topics, headers, bodies, replay_id",
        id.0
    );
    let Some(batch) = taken.fetch_optional(&mut *tx).await? else { return Ok(Written::default()) };

    let mut records = Vec::with_capacity(batch.bodies.len());
    for ((topic, headers), body) in batch.topics.into_iter().zip(&batch.headers).zip(batch.bodies) {
        records.push((Record { topic, headers: serde_json::from_str(headers)?, body }, None));
    }
    let processed = feed::append(&mut tx, contract, records).await?;

    invalid::move_to_dead_letters(&mut tx, &processed, batch.kafka_partition, &batch.kafka_offsets).await?;

    // The counts are written last, because concurrent batches wait for each other on their rows.
    let mut counts: BTreeMap<&str, i64> = BTreeMap::new();
    for item in &processed {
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
    .execute(&mut *tx)
    .await?;
    if let Some(replay) = batch.replay_id {
        let appended = processed.iter().filter(|item| item.decision.outcome == Outcome::Appended).count();
        sqlx::query!("UPDATE replays SET appended = appended + $2 WHERE id = $1", replay, appended as i64)
            .execute(&mut *tx)
            .await?;
    }
    tx.commit().await?;
    Ok(Written { processed, is_fresh: batch.replay_id.is_none() })
}
