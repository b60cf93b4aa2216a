//! Delivers one destination's events. A delivery that fails becomes a dead letter by itself.

use async_trait::async_trait;
use sqlx::PgConnection;

use super::{JobKind, jobs_for};
use crate::{Result, queue::Job};

pub struct Dispatch;

#[async_trait]
impl JobKind for Dispatch {
    fn slots(&self) -> usize {
        8
    }

    async fn due(&self, tx: &mut PgConnection, limit: i64) -> Result<Vec<Job>> {
        let due = sqlx::query_scalar!(
            r#"SELECT id AS "id!" FROM destinations destination WHERE may_send AND lease_until < now() AND tenant_id IN (TABLE tenants_that_may_send)
                 AND EXISTS (SELECT FROM due_deliveries WHERE destination_id = destination.id)
             LIMIT $1"#,
            limit
        );
        Ok(jobs_for(due.fetch_all(tx).await?, Job::Dispatch))
    }

    async fn shorten_backoffs(&self, tx: &mut PgConnection, seconds: i64) -> Result<()> {
        sqlx::query!("UPDATE connections SET rests_until = '-infinity', passed_over_until = least(passed_over_until, now())
             WHERE greatest(rests_until, passed_over_until) > now()")
            .execute(&mut *tx)
            .await?;
        sqlx::query!(
            "UPDATE outbox_deliveries SET retry_at = retry_at - make_interval(secs => $1)
             WHERE state = 'pending' AND retry_at > now()",
            seconds as f64
        )
        .execute(tx)
        .await?;
        Ok(())
    }
}
