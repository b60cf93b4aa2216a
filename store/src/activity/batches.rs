//! Puts batches of records on the queue.

use std::borrow::Cow;

use domain::{
    access::Permission,
    activity::Record,
    fault::Code,
    ids::{BatchId, ReplayId},
};
use serde_json::json;
use sha2::{Digest, Sha256};
use sqlx::PgConnection;
use uuid::Uuid;

use crate::{
    Actor, Db, Result,
    binary_copy::{Element, Rows},
    queue::{self, Job},
};

pub const MAX_HTTP_BATCH: usize = 1000;

/// Where a batch's records sit in their topic.
#[derive(Debug, Clone)]
pub struct KafkaOrigin {
    pub partition: i32,
    pub offsets: Vec<i64>,
}

/// Records as the queue stores them, which takes half of their memory.
pub struct Batch {
    id: Uuid,
    row: Rows,
}

impl Batch {
    pub fn from_kafka(records: &[Record], origin: &KafkaOrigin) -> Self {
        Self::new(records, Some(origin), None)
    }

    pub(super) fn new(records: &[Record], origin: Option<&KafkaOrigin>, replay: Option<ReplayId>) -> Self {
        let id = Uuid::now_v7();
        let headers: Vec<String> = records.iter().map(|record| json!(record.headers).to_string()).collect();
        let offsets = origin.map_or(&[][..], |origin| &origin.offsets);
        let mut row = Rows::default();
        row.start(7)
            .uuid(id)
            .optional(replay.map(|replay| replay.0), Rows::uuid)
            .optional(origin.map(|origin| origin.partition), Rows::integer)
            .array(Element::Bigint, offsets.iter().map(|offset| offset.to_be_bytes()))
            .array(Element::Text, records.iter().map(|record| without_nul(&record.topic)))
            .array(Element::Text, headers.iter())
            .array(Element::Bytea, records.iter().map(|record| &record.body));
        Self { id, row }
    }

    pub(super) async fn enqueue(&self, tx: &mut PgConnection) -> Result<BatchId> {
        let into =
            "activity_batches (id, replay_id, kafka_partition, kafka_offsets, topics, headers, bodies)";
        self.row.copy(tx, into).await?;
        queue::enqueue(tx, Job::WriteActivity(self.id.into())).await?;
        Ok(self.id.into())
    }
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
    Batch::new(records, None, None).enqueue(&mut tx).await?;
    Ok(tx.commit().await?)
}

pub async fn queue_from_kafka(db: &Db, batch: &Batch) -> Result<BatchId> {
    let mut tx = db.begin_system_work().await?;
    // An earlier try may have committed, and lost only its answer.
    sqlx::query!("DELETE FROM activity_batches WHERE id = $1", batch.id).execute(&mut *tx).await?;
    let id = batch.enqueue(&mut tx).await?;
    tx.commit().await?;
    Ok(id)
}

/// PostgreSQL's text cannot hold one.
fn without_nul(text: &str) -> Cow<'_, [u8]> {
    if text.contains('\0') { text.replace('\0', "").into_bytes().into() } else { text.as_bytes().into() }
}

pub async fn is_pending(db: &Db, batch: BatchId) -> Result<bool> {
    let query = sqlx::query_scalar!(
        r#"SELECT EXISTS (SELECT FROM activity_batches WHERE id = $1) AS "pending!""#,
        batch.0
    );
    Ok(query.fetch_one(&db.pool).await?)
}
