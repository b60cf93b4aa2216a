//! Reading old records again. Those already in a feed are skipped as duplicates.

use chrono_tz::Tz;
use domain::{
    access::Permission,
    activity::{Contract, OffsetRange, Record, ReplayInput, ReplayScope, ReplayStatus},
    fault::Fault,
    ids::{BatchId, ReplayId},
    time::Timestamp,
};
use serde_json::json;
use sqlx::PgConnection;
use uuid::Uuid;

use super::{KafkaOrigin, batches};
use crate::{
    Actor, Db, Error, Lease, Result,
    audit::{self, Action},
    jobs::{self, Job},
};

const SHOWN: i64 = 5;

pub struct Replay {
    pub id: ReplayId,
    pub status: ReplayStatus,
    pub scope: ReplayScope,
    pub read: i64,
    pub total: i64,
    pub appended: i64,
    pub fault: Option<Fault>,
    pub user_name: Option<String>,
    pub created_at: Timestamp,
}

/// No actor stands for the command line, here and below.
pub async fn start(
    db: &Db,
    actor: Option<&Actor>,
    contract: &Contract,
    input: &ReplayInput,
) -> Result<ReplayId> {
    authorise(actor)?;
    let scope = serde_json::to_value(input.validate(contract, actor.map_or(Tz::UTC, Actor::zone))?)?;
    let id = ReplayId(Uuid::now_v7());
    let mut tx = db.begin().await?;
    sqlx::query!(
        "INSERT INTO replays (id, user_id, scope) VALUES ($1, $2, $3)",
        id.0,
        actor.map(|actor| actor.id.0),
        scope
    )
    .execute(&mut *tx)
    .await?;
    if let Some(actor) = actor {
        audit::record(&mut tx, actor, Action::ReplayStarted, None, scope).await?;
    }
    jobs::enqueue(&mut tx, Job::Replay(id)).await?;
    tx.commit().await?;
    Ok(id)
}

pub async fn cancel(db: &Db, actor: &Actor, id: ReplayId) -> Result<()> {
    authorise(Some(actor))?;
    let mut tx = db.begin().await?;
    let cancelled = sqlx::query!(
        "UPDATE replays SET status = 'CANCELLED', fault = NULL, lease_token = lease_token + 1
         WHERE id = $1 AND status = 'RUNNING'",
        id.0
    );
    if cancelled.execute(&mut *tx).await?.rows_affected() > 0 {
        audit::record(&mut tx, actor, Action::ReplayCancelled, None, json!({})).await?;
    }
    Ok(tx.commit().await?)
}

/// Newest first.
pub async fn latest(db: &Db, actor: Option<&Actor>) -> Result<Vec<Replay>> {
    authorise(actor)?;
    let rows = sqlx::query!(
        r#"SELECT replay.id, status, scope, ranges, appended, fault, replay.created_at,
               person.name AS "user_name?"
           FROM replays replay LEFT JOIN users person ON person.id = user_id ORDER BY replay.id DESC LIMIT $1"#,
        SHOWN
    )
    .fetch_all(&db.pool)
    .await?;
    let replays = rows.into_iter().map(|row| {
        let ranges: Vec<OffsetRange> =
            row.ranges.map(serde_json::from_value).transpose()?.unwrap_or_default();
        Ok(Replay {
            id: row.id.into(),
            status: row.status.parse()?,
            scope: serde_json::from_value(row.scope)?,
            read: ranges.iter().map(|range| range.next - range.first).sum(),
            total: ranges.iter().map(|range| range.end - range.first).sum(),
            appended: row.appended,
            fault: row.fault.map(serde_json::from_value).transpose()?,
            user_name: row.user_name,
            created_at: row.created_at,
        })
    });
    replays.collect()
}

fn authorise(actor: Option<&Actor>) -> Result<()> {
    actor.map_or(Ok(()), |actor| actor.require(Permission::Operate))
}

pub struct ClaimedReplay {
    pub scope: ReplayScope,
    /// Empty until Kafka has been asked.
    pub ranges: Vec<OffsetRange>,
    id: ReplayId,
    token: i64,
    db: Db,
}

pub async fn claim(db: &Db, id: ReplayId) -> Result<Option<ClaimedReplay>> {
    let claimed = sqlx::query!(
        "UPDATE replays SET lease_token = lease_token + 1, lease_until = now() + make_interval(secs => $2)
         WHERE id = $1 AND status = 'RUNNING' AND lease_until < now() RETURNING scope, ranges, lease_token",
        id.0,
        Lease::SECONDS
    );
    let Some(row) = claimed.fetch_optional(&db.pool).await? else { return Ok(None) };
    let ranges = row.ranges.map(serde_json::from_value).transpose()?.unwrap_or_default();
    Ok(Some(ClaimedReplay {
        scope: serde_json::from_value(row.scope)?,
        ranges,
        id,
        token: row.lease_token,
        db: db.clone(),
    }))
}

impl ClaimedReplay {
    /// The batch and the progress in `ranges` commit together, so a restart skips nothing.
    pub async fn queue(&self, records: &[Record], origin: &KafkaOrigin) -> Result<BatchId> {
        let mut tx = self.db.begin().await?;
        self.write(&mut tx, ReplayStatus::Running, None).await?;
        let batch = batches::insert(&mut tx, records, Some(origin), Some(self.id)).await?;
        tx.commit().await?;
        Ok(batch)
    }

    /// One that is still running goes on when its lease ends.
    pub async fn save(&self, status: ReplayStatus, fault: Option<&Fault>) -> Result<()> {
        self.write(&mut *self.db.pool.acquire().await?, status, fault).await
    }

    async fn write(&self, tx: &mut PgConnection, status: ReplayStatus, fault: Option<&Fault>) -> Result<()> {
        let saved = sqlx::query!(
            "UPDATE replays SET status = $3, fault = $4, ranges = $5,
                 lease_until = now() + make_interval(secs => $6) WHERE id = $1 AND lease_token = $2",
            self.id.0,
            self.token,
            status.to_string(),
            fault.map(serde_json::to_value).transpose()?,
            serde_json::to_value(&self.ranges)?,
            Lease::SECONDS
        );
        if saved.execute(tx).await?.rows_affected() == 0 { Err(Error::LeaseLost) } else { Ok(()) }
    }
}
