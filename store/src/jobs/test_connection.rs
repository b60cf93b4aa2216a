//! Tries a connection while an admin waits.

use async_trait::async_trait;
use sqlx::PgConnection;

use super::JobKind;
use crate::{Result, queue::Job};

pub struct TestConnection;

#[async_trait]
impl JobKind for TestConnection {
    fn slots(&self) -> usize {
        4
    }

    async fn due(&self, _tx: &mut PgConnection, _limit: i64) -> Result<Vec<Job>> {
        // If its worker dies, the person is told so and asks again.
        Ok(Vec::new())
    }
}
