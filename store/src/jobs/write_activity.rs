//! Writes one batch of activity into the feeds.

use async_trait::async_trait;
use domain::time::Timestamp;
use sqlx::PgConnection;

use super::{JobKind, jobs_for};
use crate::{Result, queue::Job};

pub struct WriteActivity;

#[async_trait]
impl JobKind for WriteActivity {
    fn slots(&self) -> usize {
        3
    }

    async fn due(&self, tx: &mut PgConnection, limit: i64) -> Result<Vec<Job>> {
        // A younger batch still has the job that was enqueued with it.
        let due = sqlx::query_scalar!(
            "SELECT id FROM activity_batches WHERE received_at < now() - interval '5 s' ORDER BY id LIMIT $1",
            limit
        );
        Ok(jobs_for(due.fetch_all(tx).await?, Job::WriteActivity))
    }

    async fn next_due_at(&self, tx: &mut PgConnection) -> Result<Option<Timestamp>> {
        let next =
            sqlx::query_scalar!("SELECT business_now() - interval '1 s' FROM activity_batches LIMIT 1");
        Ok(next.fetch_optional(tx).await?.flatten())
    }
}
