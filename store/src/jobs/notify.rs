//! E-mails a notification.

use async_trait::async_trait;
use domain::ids::TenantId;
use sqlx::PgConnection;
use uuid::Uuid;

use super::{DeadLetterRules, JobKind, jobs_for};
use crate::{Result, notifications, queue::Job};

pub struct Notify;

#[async_trait]
impl JobKind for Notify {
    fn slots(&self) -> usize {
        2
    }

    async fn due(&self, tx: &mut PgConnection, limit: i64) -> Result<Vec<Job>> {
        let due = sqlx::query_scalar!(
            "SELECT id FROM notifications
             WHERE mail = 'pending' AND lease_until < now() AND NOT waits_as_dead_letter(id) ORDER BY id LIMIT $1",
            limit
        );
        Ok(jobs_for(due.fetch_all(tx).await?, Job::Notify))
    }

    fn dead_letter_rules(&self) -> Option<&dyn DeadLetterRules> {
        Some(self)
    }
}

#[async_trait]
impl DeadLetterRules for Notify {
    async fn release_after_failure(&self, tx: &mut PgConnection, subject: Uuid) -> Result<Option<TenantId>> {
        let tenant = sqlx::query_scalar!(
            "UPDATE notifications SET lease_until = '-infinity' FROM users
             WHERE notifications.id = $1 AND users.id = user_id RETURNING tenant_id",
            subject
        );
        Ok(tenant.fetch_optional(tx).await?.map(TenantId))
    }

    async fn cancel(&self, tx: &mut PgConnection, subject: Uuid) -> Result<()> {
        notifications::set_mail_outcome(tx, subject.into(), false).await
    }
}
