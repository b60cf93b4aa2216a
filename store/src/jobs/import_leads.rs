//! Reads, checks or applies a file of leads, investor ids or opt-outs.

use std::time::Duration;

use async_trait::async_trait;
use domain::{fault::Code, ids::TenantId, leads::ImportTransition};
use sqlx::PgConnection;
use uuid::Uuid;

use super::{DeadLetterRules, JobKind, LONG_DEADLINE, jobs_for};
use crate::{Result, imports, queue::Job};

pub struct ImportLeads;

#[async_trait]
impl JobKind for ImportLeads {
    fn slots(&self) -> usize {
        2
    }

    fn deadline(&self) -> Duration {
        LONG_DEADLINE
    }

    async fn due(&self, tx: &mut PgConnection, limit: i64) -> Result<Vec<Job>> {
        let due = sqlx::query_scalar!(
            "SELECT id FROM lead_imports
             WHERE status IN ('READING', 'CHECKING', 'APPLYING') AND NOT waits_as_dead_letter(id) ORDER BY id LIMIT $1",
            limit
        );
        Ok(jobs_for(due.fetch_all(tx).await?, Job::ImportLeads))
    }

    fn dead_letter_rules(&self) -> Option<&dyn DeadLetterRules> {
        Some(self)
    }
}

#[async_trait]
impl DeadLetterRules for ImportLeads {
    fn may_kill_its_process(&self) -> bool {
        true
    }

    async fn release_after_failure(&self, tx: &mut PgConnection, subject: Uuid) -> Result<Option<TenantId>> {
        let tenant = sqlx::query_scalar!(
            "SELECT tenant_id FROM users WHERE id = (SELECT user_id FROM lead_imports WHERE id = $1)",
            subject
        );
        Ok(tenant.fetch_optional(tx).await?.map(TenantId))
    }

    async fn cancel(&self, tx: &mut PgConnection, subject: Uuid) -> Result<()> {
        imports::transition(tx, subject.into(), ImportTransition::Fail, Some(&Code::JobDiscarded.fault()))
            .await?;
        Ok(())
    }
}
