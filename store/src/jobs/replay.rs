//! Reads old activity from Kafka again.

use std::time::Duration;

use async_trait::async_trait;
use domain::{activity::ReplayTransition, fault::Code, ids::TenantId};
use sqlx::PgConnection;
use uuid::Uuid;

use super::{DeadLetterRules, JobKind, LONG_DEADLINE, jobs_for};
use crate::{Lease, Result, activity::replays, lease::LeasedTable, queue::Job};

pub struct Replay;

#[async_trait]
impl JobKind for Replay {
    fn slots(&self) -> usize {
        1
    }

    fn deadline(&self) -> Duration {
        LONG_DEADLINE
    }

    async fn due(&self, tx: &mut PgConnection, limit: i64) -> Result<Vec<Job>> {
        let due = sqlx::query_scalar!(
            "SELECT id FROM replays
             WHERE status = 'RUNNING' AND lease_until < now() AND NOT waits_as_dead_letter(id) LIMIT $1",
            limit
        );
        Ok(jobs_for(due.fetch_all(tx).await?, Job::Replay))
    }

    fn dead_letter_rules(&self) -> Option<&dyn DeadLetterRules> {
        Some(self)
    }
}

#[async_trait]
impl DeadLetterRules for Replay {
    async fn release_after_failure(&self, tx: &mut PgConnection, subject: Uuid) -> Result<Option<TenantId>> {
        Lease::end(tx, LeasedTable::Replays, subject).await?;
        Ok(None)
    }

    async fn cancel(&self, tx: &mut PgConnection, subject: Uuid) -> Result<()> {
        replays::end(tx, subject.into(), ReplayTransition::Fail, Some(&Code::JobDiscarded.fault())).await?;
        Ok(())
    }
}
