//! How the consumer is doing, for the operator. Workers report it, so the web side needs no Kafka.

use std::collections::BTreeMap;

use domain::{
    access::Permission,
    activity::{OffsetRange, Outcome},
    fault::Fault,
};

use crate::{Actor, Db, Result};

pub struct KafkaStatus {
    /// `next` is the group's committed offset.
    pub partitions: Vec<OffsetRange>,
    pub fault: Option<Fault>,
    pub age_seconds: i64,
}

/// After a failure the last known partitions stay.
pub async fn report(db: &Db, found: std::result::Result<Vec<OffsetRange>, Fault>) -> Result<()> {
    sqlx::query!(
        "INSERT INTO kafka_status (partitions, fault) VALUES (coalesce($1::jsonb, '[]'), $2)
         ON CONFLICT (only_row) DO UPDATE SET partitions = coalesce($1, kafka_status.partitions), fault = $2, checked_at = now()",
        found.as_ref().ok().map(serde_json::to_value).transpose()?,
        found.as_ref().err().map(serde_json::to_value).transpose()?
    ).execute(&db.pool).await?;
    Ok(())
}

pub async fn kafka(db: &Db, actor: &Actor) -> Result<Option<KafkaStatus>> {
    actor.require(Permission::Operate)?;
    let query = sqlx::query!(
        r#"SELECT partitions, fault, extract(epoch FROM now() - checked_at)::bigint AS "age!" FROM kafka_status"#
    );
    let Some(row) = query.fetch_optional(&db.pool).await? else { return Ok(None) };
    Ok(Some(KafkaStatus {
        partitions: serde_json::from_value(row.partitions)?,
        fault: row.fault.map(serde_json::from_value).transpose()?,
        age_seconds: row.age,
    }))
}

/// Records by outcome: in this clock hour, the last day and the last week.
pub async fn outcomes(db: &Db, actor: &Actor) -> Result<BTreeMap<Outcome, [i64; 3]>> {
    actor.require(Permission::Operate)?;
    let rows = sqlx::query!(
        r#"SELECT outcome, sum(count) FILTER (WHERE hour > business_now() - interval '1 hour')::bigint AS hour,
               sum(count) FILTER (WHERE hour > business_now() - interval '1 day')::bigint AS day, sum(count)::bigint AS week
           FROM activity_counts WHERE hour > business_now() - interval '7 days' GROUP BY outcome"#
    ).fetch_all(&db.pool).await?;
    rows.into_iter()
        .map(|row| Ok((row.outcome.parse()?, [row.hour, row.day, row.week].map(Option::unwrap_or_default))))
        .collect()
}
