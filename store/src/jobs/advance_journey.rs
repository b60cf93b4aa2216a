//! Lets people into a journey, and makes the steps that are due.

use async_trait::async_trait;
use domain::time::Timestamp;
use sqlx::PgConnection;

use super::{JobKind, jobs_for};
use crate::{Result, queue::Job};

pub struct AdvanceJourney;

#[async_trait]
impl JobKind for AdvanceJourney {
    fn slots(&self) -> usize {
        2
    }

    async fn due(&self, tx: &mut PgConnection, limit: i64) -> Result<Vec<Job>> {
        let due = sqlx::query_scalar!(
            r#"SELECT campaign_id AS "id!" FROM journey_due_times WHERE least(due_at, report_at) <= (SELECT business_now()) LIMIT $1"#,
            limit
        );
        Ok(jobs_for(due.fetch_all(tx).await?, Job::AdvanceJourney))
    }

    async fn next_due_at(&self, tx: &mut PgConnection) -> Result<Option<Timestamp>> {
        Ok(sqlx::query_scalar!("SELECT min(due_at) FROM journey_due_times").fetch_one(tx).await?)
    }
}
