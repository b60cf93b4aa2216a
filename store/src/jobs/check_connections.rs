//! Tries a campaign's outside systems, for its approver.

use async_trait::async_trait;
use sqlx::PgConnection;

use super::JobKind;
use crate::{Result, queue::Job};

pub struct CheckConnections;

#[async_trait]
impl JobKind for CheckConnections {
    fn slots(&self) -> usize {
        2
    }

    async fn due(&self, _tx: &mut PgConnection, _limit: i64) -> Result<Vec<Job>> {
        // Only a person asks for it. `workers::watch` does the regular checks.
        Ok(Vec::new())
    }
}
