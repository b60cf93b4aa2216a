//! Takes the dead letters that a person has ordered to be reprocessed.

use async_trait::async_trait;
use sqlx::PgConnection;

use super::JobKind;
use crate::{Result, queue::Job};

pub struct RetryDeadLetters;

#[async_trait]
impl JobKind for RetryDeadLetters {
    fn slots(&self) -> usize {
        2
    }

    async fn due(&self, tx: &mut PgConnection, _limit: i64) -> Result<Vec<Job>> {
        let is_due =
            sqlx::query_scalar!(r#"SELECT EXISTS (SELECT FROM dead_letters WHERE waiting) AS "is_due!""#);
        Ok(Vec::from_iter(is_due.fetch_one(tx).await?.then_some(Job::RetryDeadLetters)))
    }
}
