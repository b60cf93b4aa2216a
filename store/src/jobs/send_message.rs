//! Sends one single message. It has a queue of its own, so it never waits behind a run.

use std::time::Duration;

use async_trait::async_trait;
use domain::{ids::TenantId, time::Timestamp};
use sqlx::PgConnection;

use super::{JobKind, LONG_DEADLINE, jobs_for};
use crate::{Result, queue::Job};

pub struct SendMessage;

#[async_trait]
impl JobKind for SendMessage {
    fn slots(&self) -> usize {
        4
    }

    fn deadline(&self) -> Duration {
        LONG_DEADLINE
    }

    async fn due(&self, tx: &mut PgConnection, limit: i64) -> Result<Vec<Job>> {
        due_of(tx, None, limit).await
    }

    /// A gateway that is down does not hold the clock.
    async fn next_due_at(&self, tx: &mut PgConnection) -> Result<Option<Timestamp>> {
        let next = sqlx::query_scalar!(
            "SELECT min(send_at) FROM messages WHERE state IN ('queued', 'sending') AND tenant_id IN (
                 TABLE tenants_that_may_send EXCEPT SELECT tenant_id FROM messages WHERE state IN ('queued', 'sending') AND failures > 0
             )"
        );
        Ok(next.fetch_one(tx).await?)
    }
}

/// With those that a lost worker has left in flight.
pub(super) async fn due_of(tx: &mut PgConnection, tenant: Option<&TenantId>, limit: i64) -> Result<Vec<Job>> {
    let due = sqlx::query_scalar!(
        r#"SELECT id AS "id!" FROM (
               SELECT id, tenant_id, send_at FROM due_messages
               UNION ALL SELECT id, tenant_id, send_at FROM messages WHERE state = 'sending' AND lease_until < now()
           ) due
           WHERE $1::text IS NULL OR tenant_id = $1 ORDER BY send_at LIMIT $2"#,
        tenant.map(|tenant| &tenant.0),
        limit
    );
    Ok(jobs_for(due.fetch_all(tx).await?, Job::SendMessage))
}
