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
        r#"INSERT INTO kafka_status AS known (partitions, goal, fault)
           VALUES (coalesce($1::jsonb, '[]'), coalesce($1, '[]'), $2)
           ON CONFLICT (only_row) DO UPDATE SET partitions = coalesce($1, known.partitions), fault = $2,
               checked_at = now(), (goal, goal_at) = (
                   SELECT CASE WHEN behind THEN known.goal ELSE $1 END, CASE WHEN behind THEN known.goal_at ELSE now() END
                   FROM (
                       SELECT $1 IS NULL OR coalesce(bool_or(next < "end"), false) AS behind
                       FROM jsonb_to_recordset(known.goal) AS goal (topic text, partition integer, "end" bigint)
                       JOIN jsonb_to_recordset($1) AS reached (topic text, partition integer, next bigint) USING (topic,
                           partition)
                   ) compared
               )"#,
        found.as_ref().ok().map(serde_json::to_value).transpose()?,
        found.as_ref().err().map(serde_json::to_value).transpose()?
    )
    .execute(&db.pool)
    .await?;
    Ok(())
}

/// For a worker that has no Kafka in its settings.
pub async fn forget(db: &Db) -> Result<()> {
    sqlx::query!("DELETE FROM kafka_status").execute(&db.pool).await?;
    Ok(())
}

pub async fn kafka(db: &Db, actor: &Actor) -> Result<Option<KafkaStatus>> {
    actor.require(Permission::Operate)?;
    let query = sqlx::query!(
        r#"SELECT partitions, fault, extract(epoch FROM now() - checked_at)::bigint AS "age!"
           FROM kafka_status"#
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
               sum(count) FILTER (WHERE hour > business_now() - interval '1 day')::bigint AS day,
               sum(count)::bigint AS week
           FROM activity_counts WHERE hour > business_now() - interval '7 days' GROUP BY outcome"#
    )
    .fetch_all(&db.pool)
    .await?;
    rows.into_iter()
        .map(|row| Ok((row.outcome.parse()?, [row.hour, row.day, row.week].map(Option::unwrap_or_default))))
        .collect()
}
