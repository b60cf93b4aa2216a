//! Reads a file, or a day of the sales database, into a cohort.

use std::time::Duration;

use async_trait::async_trait;
use domain::{fault::Code, ids::TenantId, time::Timestamp};
use sqlx::PgConnection;
use uuid::Uuid;

use super::{DeadLetterRules, JobKind, LONG_DEADLINE, jobs_for};
use crate::{Lease, Result, cohorts, lease::LeasedTable, queue::Job};

pub struct BuildCohort;

#[async_trait]
impl JobKind for BuildCohort {
    fn slots(&self) -> usize {
        3
    }

    fn deadline(&self) -> Duration {
        LONG_DEADLINE
    }

    async fn due(&self, tx: &mut PgConnection, limit: i64) -> Result<Vec<Job>> {
        let due = sqlx::query_scalar!(
            "SELECT id FROM cohorts
             WHERE status = 'BUILDING' AND lease_until < now() AND NOT waits_as_dead_letter(id) ORDER BY id LIMIT $1",
            limit
        );
        Ok(jobs_for(due.fetch_all(tx).await?, Job::BuildCohort))
    }

    async fn next_due_at(&self, tx: &mut PgConnection) -> Result<Option<Timestamp>> {
        let next = sqlx::query_scalar!(
            "SELECT business_now() - interval '1 s' FROM cohorts WHERE status = 'BUILDING' LIMIT 1"
        );
        Ok(next.fetch_optional(tx).await?.flatten())
    }

    fn dead_letter_rules(&self) -> Option<&dyn DeadLetterRules> {
        Some(self)
    }
}

#[async_trait]
impl DeadLetterRules for BuildCohort {
    fn may_kill_its_process(&self) -> bool {
        true
    }

    async fn release_after_failure(&self, tx: &mut PgConnection, subject: Uuid) -> Result<Option<TenantId>> {
        Lease::end(tx, LeasedTable::Cohorts, subject).await?;
        let tenant = sqlx::query_scalar!(
            "SELECT tenant_id FROM campaigns WHERE id = (SELECT campaign_id FROM cohorts WHERE id = $1)",
            subject
        );
        Ok(tenant.fetch_optional(tx).await?.map(TenantId))
    }

    async fn cancel(&self, tx: &mut PgConnection, subject: Uuid) -> Result<()> {
        cohorts::mark_failed(tx, subject.into(), &Code::JobDiscarded.fault()).await
    }
}
