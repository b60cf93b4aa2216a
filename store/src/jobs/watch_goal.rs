//! Asks OCS or the sales database who has reached a journey's goal.

use std::time::Duration;

use async_trait::async_trait;
use domain::time::Timestamp;
use sqlx::PgConnection;

use super::{JobKind, LONG_DEADLINE, jobs_for};
use crate::{Result, queue::Job};

pub struct WatchGoal;

#[async_trait]
impl JobKind for WatchGoal {
    fn slots(&self) -> usize {
        1
    }

    fn deadline(&self) -> Duration {
        LONG_DEADLINE
    }

    async fn due(&self, tx: &mut PgConnection, limit: i64) -> Result<Vec<Job>> {
        let due = sqlx::query_scalar!(
            r#"SELECT campaign_id AS "id!" FROM goal_due_times WHERE due_at <= (SELECT business_now()) AND goal_retry_at <= now() LIMIT $1"#,
            limit
        );
        Ok(jobs_for(due.fetch_all(tx).await?, Job::WatchGoal))
    }

    async fn next_due_at(&self, tx: &mut PgConnection) -> Result<Option<Timestamp>> {
        Ok(sqlx::query_scalar!("SELECT min(due_at) FROM goal_due_times WHERE goal_fault IS NULL")
            .fetch_one(tx)
            .await?)
    }

    async fn shorten_backoffs(&self, tx: &mut PgConnection, _seconds: i64) -> Result<()> {
        sqlx::query!(
            "UPDATE journeys SET goal_retry_at = '-infinity', goal_fault = NULL WHERE goal_fault IS NOT NULL"
        )
        .execute(tx)
        .await?;
        Ok(())
    }
}
