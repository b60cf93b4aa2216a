//! Business time. Only a sandbox can move it.

use chrono::{DateTime, Utc};
use domain::{access::Permission, fault::Code, input::Checked};
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;
use validator::Validate;

use crate::{
    Actor, Db, Error, Result,
    audit::{self, Action},
    jobs,
};

#[derive(Deserialize, ToSchema, Validate)]
#[serde(rename_all = "camelCase")]
pub struct Advance {
    // Ten years.
    #[validate(required, range(min = 0, max = 316_224_000))]
    #[schema(value_type = i64, minimum = 0, maximum = 316224000)]
    pub advance_seconds: Option<i64>,
}

impl Advance {
    pub fn by(seconds: i64) -> Checked<Self> {
        Checked::new(Self { advance_seconds: Some(seconds) })
    }
}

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

pub async fn advance(db: &Db, actor: &Actor, input: &Checked<Advance>) -> Result<Clock> {
    actor.require(Permission::Operate)?;
    if !actor.sandbox {
        return Err(Error::Forbidden(Code::NotSandbox.fault()));
    }
    let seconds = input.valid()?.advance_seconds.unwrap_or_default();
    let mut tx = actor.begin_change(db).await?;
    sqlx::query!("UPDATE installation SET clock_target = clock_target + $1", seconds)
        .execute(&mut *tx)
        .await?;
    for kind in jobs::all() {
        kind.shorten_backoffs(&mut tx, seconds).await?;
    }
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

/// Moves toward the target, as far as the next due work of any kind. Returns whether there is further to go.
pub async fn step(db: &Db) -> Result<bool> {
    let moving =
        sqlx::query_scalar!("SELECT clock_offset FROM installation WHERE clock_offset < clock_target");
    let Some(offset) = moving.fetch_optional(&db.pool).await? else { return Ok(false) };
    let next_stop = next_due_at(db).await?;
    let moved = sqlx::query_scalar!(
        r#"UPDATE installation
           SET clock_offset = greatest($1, least(clock_target, ceil(extract(epoch FROM $2::timestamptz - now()))))
           WHERE clock_offset = $1 RETURNING clock_offset < clock_target AS "is_moving!""#,
        offset,
        next_stop
    );
    // If another process moved the clock meanwhile, the next step starts from there.
    Ok(moved.fetch_optional(&db.pool).await?.unwrap_or(true))
}

async fn next_due_at(db: &Db) -> Result<Option<DateTime<Utc>>> {
    let mut tx = db.begin_system_work().await?;
    // One snapshot for all kinds, so that work which passes from one kind to another is not missed.
    sqlx::query("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ").execute(&mut *tx).await?;
    let mut times = Vec::new();
    for kind in jobs::all() {
        times.extend(kind.next_due_at(&mut tx).await?);
    }
    tx.commit().await?;
    Ok(times.into_iter().min())
}
