//! Compares the CRM with what was delivered to it, once a day.

use std::time::Duration;

use async_trait::async_trait;
use sqlx::PgConnection;

use super::{JobKind, LONG_DEADLINE, jobs_for};
use crate::{Result, queue::Job};

pub struct Reconcile;

#[async_trait]
impl JobKind for Reconcile {
    fn slots(&self) -> usize {
        2
    }

    fn deadline(&self) -> Duration {
        LONG_DEADLINE
    }

    async fn due(&self, tx: &mut PgConnection, limit: i64) -> Result<Vec<Job>> {
        let due = sqlx::query_scalar!(
            r#"SELECT id AS "id!" FROM destinations
             WHERE kind = 'suitecrm' AND may_send AND reconcile_at <= business_now() ORDER BY reconcile_at LIMIT $1"#,
            limit
        );
        Ok(jobs_for(due.fetch_all(tx).await?, Job::Reconcile))
    }
}
