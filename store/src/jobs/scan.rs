//! Starts the cohort of a campaign's next day of sales.

use async_trait::async_trait;
use domain::time::Timestamp;
use sqlx::PgConnection;

use super::{JobKind, jobs_for};
use crate::{Result, queue::Job};

pub struct Scan;

#[async_trait]
impl JobKind for Scan {
    fn slots(&self) -> usize {
        1
    }

    async fn due(&self, tx: &mut PgConnection, limit: i64) -> Result<Vec<Job>> {
        let due = sqlx::query_scalar!(
            r#"SELECT campaign_id AS "id!" FROM live_scans scan WHERE due_at <= business_now()
                 AND NOT EXISTS (SELECT FROM cohorts WHERE campaign_id = scan.campaign_id AND status = 'BUILDING')
             ORDER BY due_at LIMIT $1"#,
            limit
        );
        Ok(jobs_for(due.fetch_all(tx).await?, Job::Scan))
    }

    async fn next_due_at(&self, tx: &mut PgConnection) -> Result<Option<Timestamp>> {
        // The clock does not stop for each retry of a day that cannot be read.
        let next = sqlx::query_scalar!(
            "SELECT min(due_at) FROM live_scans WHERE due_at <= business_now() OR next_day IS NULL"
        );
        Ok(next.fetch_one(tx).await?)
    }
}
