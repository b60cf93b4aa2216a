//! Fixes who gets a run's message. Its clock and failure rules also cover the run while it sends.

use std::time::Duration;

use async_trait::async_trait;
use domain::{fault::Code, ids::TenantId, time::Timestamp};
use sqlx::PgConnection;
use uuid::Uuid;

use super::{DeadLetterRules, JobKind, LONG_DEADLINE, jobs_for};
use crate::{Lease, Result, lease::LeasedTable, queue::Job, runs};

pub struct PrepareRun;

#[async_trait]
impl JobKind for PrepareRun {
    fn slots(&self) -> usize {
        2
    }

    fn deadline(&self) -> Duration {
        LONG_DEADLINE
    }

    async fn due(&self, tx: &mut PgConnection, limit: i64) -> Result<Vec<Job>> {
        let due = sqlx::query_scalar!(
            r#"SELECT id AS "id!" FROM workable_runs
             WHERE status <> 'SENDING' AND wake_at <= business_now() AND retry_at <= now() AND lease_until < now()
                 AND NOT waits_as_dead_letter(id)
             ORDER BY claimed_at LIMIT $1"#,
            limit
        );
        Ok(jobs_for(due.fetch_all(tx).await?, Job::PrepareRun))
    }

    async fn next_due_at(&self, tx: &mut PgConnection) -> Result<Option<Timestamp>> {
        // A run that has failed a few times no longer holds the clock back.
        let next = sqlx::query_scalar!(
            "SELECT min(wake_at) FROM workable_runs WHERE wake_at > business_now() OR failures < 3"
        );
        Ok(next.fetch_one(tx).await?)
    }

    async fn shorten_backoffs(&self, tx: &mut PgConnection, _seconds: i64) -> Result<()> {
        sqlx::query!(
            "UPDATE campaign_runs SET retry_at = '-infinity', failures = 0
             WHERE id IN (SELECT id FROM workable_runs WHERE failures > 0)"
        )
        .execute(tx)
        .await?;
        Ok(())
    }

    fn dead_letter_rules(&self) -> Option<&dyn DeadLetterRules> {
        Some(self)
    }
}

#[async_trait]
impl DeadLetterRules for PrepareRun {
    async fn release_after_failure(&self, tx: &mut PgConnection, subject: Uuid) -> Result<Option<TenantId>> {
        Lease::end(tx, LeasedTable::CampaignRuns, subject).await?;
        let tenant = sqlx::query_scalar!(
            "SELECT tenant_id FROM campaigns WHERE id = (SELECT campaign_id FROM campaign_runs WHERE id = $1)",
            subject
        );
        Ok(tenant.fetch_optional(tx).await?.map(TenantId))
    }

    async fn cancel(&self, tx: &mut PgConnection, subject: Uuid) -> Result<()> {
        runs::cancel_cohort_of(tx, subject.into(), Code::JobDiscarded).await
    }
}
