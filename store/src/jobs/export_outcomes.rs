//! Sends the outcomes of messages to ClickHouse.

use async_trait::async_trait;
use sqlx::PgConnection;

use super::{JobKind, jobs_for};
use crate::{Result, queue::Job};

pub struct ExportOutcomes;

#[async_trait]
impl JobKind for ExportOutcomes {
    fn slots(&self) -> usize {
        2
    }

    /// ClickHouse wants few, large inserts, so the oldest outcome waits a moment for others.
    async fn due(&self, tx: &mut PgConnection, limit: i64) -> Result<Vec<Job>> {
        let due = sqlx::query_scalar!(
            r#"SELECT id AS "id!" FROM destinations destination
               WHERE kind = 'clickhouse' AND may_send AND tenant_id IN (TABLE tenants_that_may_send)
                   AND (SELECT created_at FROM outcome_exports WHERE destination_id = destination.id ORDER BY id LIMIT 1)
                       < business_now() - interval '2 s'
               LIMIT $1"#,
            limit
        );
        Ok(jobs_for(due.fetch_all(tx).await?, Job::ExportOutcomes))
    }
}
