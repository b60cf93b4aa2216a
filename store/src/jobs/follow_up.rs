//! Does what falls due in an agent's day: tasks, reminders, unanswered requests, digests and fading signals.

use async_trait::async_trait;
use domain::time::Timestamp;
use sqlx::PgConnection;

use super::JobKind;
use crate::{Result, queue::Job};

pub struct FollowUp;

#[async_trait]
impl JobKind for FollowUp {
    fn slots(&self) -> usize {
        1
    }

    async fn due(&self, tx: &mut PgConnection, _limit: i64) -> Result<Vec<Job>> {
        let is_due = sqlx::query_scalar!(
            "SELECT business_now() >= least(
                 (SELECT min(due_at) FROM tasks WHERE done_at IS NULL AND NOT is_due),
                 (SELECT min(remind_at) FROM tasks WHERE done_at IS NULL),
                 (SELECT min(answer_by) FROM interest_requests),
                 (SELECT min(digest_at) FROM users),
                 (SELECT min(fades_at) FROM signals WHERE is_open)
             )"
        );
        Ok(Vec::from_iter((is_due.fetch_one(tx).await? == Some(true)).then_some(Job::FollowUp)))
    }

    /// Only a request has a next step that counts from this one.
    async fn next_due_at(&self, tx: &mut PgConnection) -> Result<Option<Timestamp>> {
        Ok(sqlx::query_scalar!("SELECT min(answer_by) FROM interest_requests").fetch_one(tx).await?)
    }
}
