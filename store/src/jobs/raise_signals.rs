//! Looks at the leads that activity has touched, and at the listings that are new or cheaper.

use async_trait::async_trait;
use domain::time::Timestamp;
use sqlx::PgConnection;

use super::JobKind;
use crate::{Result, queue::Job};

/// While more events than this arrive in two seconds, or more bytes wait to be written, the work waits, for at most a minute.
/// A lead is then read once for many batches, and the feeds have the processor.
const FLOOD_EVENTS: i64 = 2000;
const FLOOD_BYTES: i64 = 1 << 19;

pub struct RaiseSignals;

#[async_trait]
impl JobKind for RaiseSignals {
    fn slots(&self) -> usize {
        1
    }

    async fn due(&self, tx: &mut PgConnection, _limit: i64) -> Result<Vec<Job>> {
        let is_due = sqlx::query_scalar!(
            r#"SELECT (count(*) > 0 OR EXISTS (TABLE listing_changes)) AND (
                   coalesce(sum(events) FILTER (WHERE created_at > now() - interval '2 s'), 0) < $1
                       AND (SELECT coalesce(sum(pg_column_size(bodies)), 0) FROM activity_batches) < $2
                   OR min(created_at) < now() - interval '1 minute'
               ) AS "is_due!"
               FROM touched_leads"#,
            FLOOD_EVENTS,
            FLOOD_BYTES
        );
        Ok(Vec::from_iter(is_due.fetch_one(tx).await?.then_some(Job::RaiseSignals)))
    }

    async fn next_due_at(&self, tx: &mut PgConnection) -> Result<Option<Timestamp>> {
        let next = sqlx::query_scalar!(
            "SELECT business_now() - interval '1 s' WHERE EXISTS (TABLE touched_leads) OR EXISTS (TABLE listing_changes)"
        );
        Ok(next.fetch_optional(tx).await?.flatten())
    }
}
