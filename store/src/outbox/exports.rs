//! Outcomes of messages that wait for ClickHouse. A trigger adds them, and sending one twice does no harm, so there is no lease.

use std::time::Duration;

use domain::{fault::Fault, ids::ConnectionId, time::doubling};

use crate::{Db, Result};

const BATCH: i64 = 10_000;
const LONGEST_REST: Duration = Duration::from_secs(60);

pub struct Batch {
    /// One JSON object on each line.
    pub lines: String,
    destination: ConnectionId,
    ids: Vec<i64>,
    failures: i32,
}

/// The oldest that wait.
pub async fn next_batch(db: &Db, destination: ConnectionId) -> Result<Option<Batch>> {
    let batch = sqlx::query!(
        r#"SELECT failures AS "failures!", ids AS "ids!", lines AS "lines!" FROM destinations, LATERAL (
               SELECT array_agg(id) AS ids, string_agg(outcome::text, E'\n') AS lines
               FROM (SELECT * FROM outcome_exports WHERE destination_id = $1 ORDER BY id LIMIT $2) oldest
           ) batch
           WHERE id = $1 AND may_send AND tenant_id IN (TABLE tenants_that_may_send) AND ids IS NOT NULL"#,
        destination.0,
        BATCH
    );
    let batch = batch.fetch_optional(&db.pool).await?;
    Ok(batch.map(|row| Batch { lines: row.lines, destination, ids: row.ids, failures: row.failures }))
}

impl Batch {
    /// All rows are alike, so no failure is final for one of them. Returns whether more may wait.
    pub async fn record(self, db: &Db, fault: Option<&Fault>) -> Result<bool> {
        let failures = if fault.is_some() { self.failures + 1 } else { 0 };
        let rest = fault.map_or(Duration::ZERO, |_| doubling(failures.unsigned_abs(), LONGEST_REST));
        if fault.is_none() {
            sqlx::query!(
                "DELETE FROM outcome_exports WHERE destination_id = $1 AND id = ANY($2)",
                self.destination.0,
                &self.ids
            )
            .execute(&db.pool)
            .await?;
        }
        sqlx::query!(
            "UPDATE connections SET failures = $2, fault = $3, checked_at = now(), rests_until = now() + make_interval(secs => $4) WHERE id = $1",
            self.destination.0,
            failures,
            fault.map(serde_json::to_value).transpose()?,
            rest.as_secs_f64()
        )
        .execute(&db.pool)
        .await?;
        Ok(fault.is_none() && self.ids.len() as i64 == BATCH)
    }
}
