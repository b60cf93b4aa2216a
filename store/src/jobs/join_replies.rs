//! Shows the long replies whose last parts have not come.

use async_trait::async_trait;
use sqlx::PgConnection;

use super::JobKind;
use crate::{Result, conversations::parts::WAIT_SECONDS, queue::Job};

pub struct JoinReplies;

#[async_trait]
impl JobKind for JoinReplies {
    fn slots(&self) -> usize {
        1
    }

    async fn due(&self, tx: &mut PgConnection, _limit: i64) -> Result<Vec<Job>> {
        let overdue = sqlx::query!(
            "SELECT FROM reply_parts WHERE message_id IS NULL AND received_at <= business_now() - make_interval(secs => $1) LIMIT 1",
            WAIT_SECONDS
        );
        Ok(Vec::from_iter(overdue.fetch_optional(tx).await?.map(|_| Job::JoinReplies)))
    }
}
