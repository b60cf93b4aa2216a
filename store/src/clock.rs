//! Business time. Only a sandbox can move it.

use chrono::{DateTime, Utc};
use domain::{access::Permission, fault::Code};
use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

use crate::{
    Actor, Db, Error, Result,
    audit::{self, Action},
};

const MAX_ADVANCE_SECONDS: i64 = 3660 * 86_400;

#[derive(Debug, Serialize, ToSchema)]
pub struct Clock {
    pub now: DateTime<Utc>,
    /// Later than `now` while the clock stops at due work on its way.
    pub target: DateTime<Utc>,
}

pub async fn read(db: &Db) -> Result<Clock> {
    let query = sqlx::query_as!(
        Clock,
        r#"SELECT business_now() AS "now!", now() + make_interval(secs => clock_target) AS "target!"
           FROM installation"#
    );
    Ok(query.fetch_one(&db.pool).await?)
}

pub async fn advance(db: &Db, actor: &Actor, seconds: i64) -> Result<Clock> {
    actor.require(Permission::Operate)?;
    if !actor.sandbox {
        return Err(Error::Forbidden(Code::NotSandbox.fault()));
    }
    domain::text::within(seconds, "/advanceSeconds", 0..=MAX_ADVANCE_SECONDS)?;
    let mut tx = db.begin().await?;
    sqlx::query!("UPDATE installation SET clock_target = clock_target + $1", seconds)
        .execute(&mut *tx)
        .await?;
    // Backoffs count real seconds, but to whoever moves the clock they have passed too.
    sqlx::query!(
        "UPDATE campaign_runs SET retry_at = '-infinity', failures = 0
         WHERE id IN (SELECT id FROM workable_runs WHERE failures > 0)"
    )
    .execute(&mut *tx)
    .await?;
    sqlx::query!(
        "WITH rested AS (UPDATE outbox_destinations SET rests_until = '-infinity'
             WHERE rests_until > now())
         UPDATE outbox_deliveries SET retry_at = retry_at - make_interval(secs => $1)
         WHERE state = 'pending' AND retry_at > now()",
        seconds as f64
    )
    .execute(&mut *tx)
    .await?;
    audit::record(&mut tx, actor, Action::ClockAdvanced, None, json!({ "seconds": seconds })).await?;
    tx.commit().await?;
    step(db).await?;
    read(db).await
}

/// Starts an empty sandbox in the past, so that the demo can live through some days.
pub async fn start_in_the_past(db: &Db, seconds: i64) -> Result<()> {
    sqlx::query!(
        "UPDATE installation SET clock_offset = -$1::bigint, clock_target = -$1::bigint
         WHERE sandbox AND NOT EXISTS (SELECT FROM leads)",
        seconds
    )
    .execute(&db.pool)
    .await?;
    Ok(())
}

/// Brings back a clock that a demo, interrupted while it was being filled, left in the past.
pub async fn leave_the_past(db: &Db) -> Result<()> {
    sqlx::query!("UPDATE installation SET clock_target = 0 WHERE clock_target < 0").execute(&db.pool).await?;
    Ok(())
}

/// Moves toward the target as far as the next due run or scan, once the work that is due now is
/// done or has failed a few times. Returns whether there is further to go.
pub async fn step(db: &Db) -> Result<bool> {
    let moving = sqlx::query_scalar!(
        r#"UPDATE installation SET clock_offset = CASE
               WHEN EXISTS (SELECT FROM workable_runs WHERE wake_at <= business_now() AND failures < 3)
               OR EXISTS (SELECT FROM cohorts WHERE status = 'BUILDING')
               OR EXISTS (SELECT FROM activity_batches)
               OR EXISTS (SELECT FROM live_scans WHERE due_at <= business_now()) THEN clock_offset
               ELSE greatest(clock_offset, least(clock_target, (
                   SELECT ceil(extract(epoch FROM min(wake_at) - now())) FROM (
                       SELECT wake_at FROM workable_runs
                       UNION ALL SELECT due_at FROM live_scans WHERE next_day IS NULL
                   ) due WHERE wake_at > business_now()
               )))
           END
           WHERE clock_offset < clock_target
           RETURNING clock_offset < clock_target AS "moving!""#
    );
    Ok(moving.fetch_optional(&db.pool).await?.unwrap_or(false))
}
