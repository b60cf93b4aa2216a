//! Hands a run's messages to the gateway.

use std::time::Duration;

use async_trait::async_trait;
use domain::ids::TenantId;
use sqlx::PgConnection;

use super::{DeadLetterRules, JobKind, LONG_DEADLINE, jobs_for, prepare_run::PrepareRun};
use crate::{Result, queue::Job};

pub struct SendRun;

#[async_trait]
impl JobKind for SendRun {
    fn slots(&self) -> usize {
        4
    }

    fn deadline(&self) -> Duration {
        LONG_DEADLINE
    }

    async fn due(&self, tx: &mut PgConnection, limit: i64) -> Result<Vec<Job>> {
        due_of(tx, None, limit).await
    }

    fn dead_letter_rules(&self) -> Option<&dyn DeadLetterRules> {
        Some(&PrepareRun)
    }
}

pub(super) async fn due_of(tx: &mut PgConnection, tenant: Option<&TenantId>, limit: i64) -> Result<Vec<Job>> {
    let due = sqlx::query_scalar!(
        r#"SELECT id AS "id!" FROM workable_runs
         WHERE status = 'SENDING' AND wake_at <= business_now() AND retry_at <= now() AND lease_until < now()
             AND ($1::text IS NULL OR tenant_id = $1) AND NOT waits_as_dead_letter(id)
         ORDER BY claimed_at LIMIT $2"#,
        tenant.map(|tenant| &tenant.0),
        limit
    );
    Ok(jobs_for(due.fetch_all(tx).await?, Job::SendRun))
}
