//! Sends one message to a test number.

use async_trait::async_trait;
use domain::ids::TenantId;
use sqlx::PgConnection;

use super::{JobKind, jobs_for};
use crate::{Result, queue::Job};

pub struct SendTest;

#[async_trait]
impl JobKind for SendTest {
    fn slots(&self) -> usize {
        2
    }

    async fn due(&self, tx: &mut PgConnection, limit: i64) -> Result<Vec<Job>> {
        due_of(tx, None, limit).await
    }
}

pub(super) async fn due_of(tx: &mut PgConnection, tenant: Option<&TenantId>, limit: i64) -> Result<Vec<Job>> {
    let due = sqlx::query_scalar!(
        "SELECT id FROM test_messages
         WHERE state = 'queued' AND ($1::text IS NULL OR tenant_id = $1) AND tenant_id IN (TABLE tenants_that_may_send) ORDER BY id LIMIT $2",
        tenant.map(|tenant| &tenant.0),
        limit
    );
    Ok(jobs_for(due.fetch_all(tx).await?, Job::SendTest))
}
