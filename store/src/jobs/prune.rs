//! Removes what is past its retention, once a day.

use std::time::Duration;

use async_trait::async_trait;
use sqlx::PgConnection;

use super::{JobKind, LONG_DEADLINE};
use crate::{Result, queue::Job};

pub struct Prune;

#[async_trait]
impl JobKind for Prune {
    fn slots(&self) -> usize {
        1
    }

    fn deadline(&self) -> Duration {
        LONG_DEADLINE
    }

    async fn due(&self, tx: &mut PgConnection, _limit: i64) -> Result<Vec<Job>> {
        let is_due = sqlx::query_scalar!(
            r#"SELECT EXISTS (SELECT FROM installation WHERE pruned_at < business_now() - interval '1 day') AS "is_due!""#
        );
        Ok(Vec::from_iter(is_due.fetch_one(tx).await?.then_some(Job::Prune)))
    }
}
