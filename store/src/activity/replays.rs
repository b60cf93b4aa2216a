//! Reading old records again. Those already in a feed are skipped as duplicates.

use chrono_tz::Tz;
use domain::{
    access::Permission,
    activity::{Contract, OffsetRange, Record, ReplayInput, ReplayScope, ReplayStatus, ReplayTransition},
    fault::Fault,
    ids::{BatchId, ReplayId},
    states::Transition,
    time::Timestamp,
};
use serde_json::json;
use sqlx::PgConnection;
use uuid::Uuid;

use super::{Batch, KafkaOrigin};
use crate::{
    Actor, Db, Lease, Result,
    audit::{self, Action},
    lease::LeasedTable,
    queue::{self, Job},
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
    let scope = serde_json::to_value(input.scope(contract, actor.map_or(Tz::UTC, Actor::zone))?)?;
    let id = ReplayId(Uuid::now_v7());
    let mut tx = match actor {
        Some(actor) => actor.begin_change(db).await?,
        None => db.begin_system_work().await?,
    };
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
    queue::enqueue(&mut tx, Job::Replay(id)).await?;
    match actor {
        Some(actor) => actor.commit_with(tx, id).await,
        None => Ok(tx.commit().await.map(|()| id)?),
    }
}

pub async fn cancel(db: &Db, actor: &Actor, id: ReplayId) -> Result<()> {
    authorise(Some(actor))?;
    let mut tx = actor.begin_change(db).await?;
    if end(&mut tx, id, ReplayTransition::Cancel, None).await? {
        audit::record(&mut tx, actor, Action::ReplayCancelled, None, json!({})).await?;
    }
    Ok(tx.commit().await?)
}

/// Returns false if it had ended before. Its worker can write no more.
pub(crate) async fn end(
    tx: &mut PgConnection,
    id: ReplayId,
    transition: ReplayTransition,
    fault: Option<&Fault>,
) -> Result<bool> {
    Lease::end(tx, LeasedTable::Replays, id.0).await?;
    let ended = sqlx::query!(
        "UPDATE replays SET status = $2, fault = $3 WHERE id = $1 AND status = ANY($4)",
        id.0,
        transition.target_name(),
        fault.map(serde_json::to_value).transpose()?,
        &transition.source_names()
    );
    Ok(ended.execute(tx).await?.rows_affected() > 0)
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
    lease: Lease,
    db: Db,
}

pub async fn claim(db: &Db, id: ReplayId) -> Result<Option<ClaimedReplay>> {
    let mut tx = db.begin_system_work().await?;
    let running = sqlx::query!(
        "SELECT scope, ranges FROM replays WHERE id = $1 AND status = 'RUNNING' FOR NO KEY UPDATE",
        id.0
    );
    let Some(row) = running.fetch_optional(&mut *tx).await? else { return Ok(None) };
    let Some(lease) = Lease::claim(&mut tx, db, LeasedTable::Replays, id.0).await? else { return Ok(None) };
    tx.commit().await?;
    let ranges = row.ranges.map(serde_json::from_value).transpose()?.unwrap_or_default();
    Ok(Some(ClaimedReplay { scope: serde_json::from_value(row.scope)?, ranges, id, lease, db: db.clone() }))
}

impl ClaimedReplay {
    /// The batch and the progress in `ranges` commit together, so a restart skips nothing.
    pub async fn queue(&mut self, records: &[Record], origin: &KafkaOrigin) -> Result<BatchId> {
        let mut tx = self.db.begin_system_work().await?;
        self.write_progress(&mut tx, None).await?;
        let batch = Batch::new(records, Some(origin), Some(self.id)).enqueue(&mut tx).await?;
        tx.commit().await?;
        Ok(batch)
    }

    /// `fault` is why it cannot go on now. It is tried again when its lease ends.
    pub async fn save_progress(&mut self, fault: Option<&Fault>) -> Result<()> {
        let mut tx = self.db.begin_system_work().await?;
        self.write_progress(&mut tx, fault).await?;
        Ok(tx.commit().await?)
    }

    pub async fn finish(mut self, transition: ReplayTransition, fault: Option<&Fault>) -> Result<()> {
        let mut tx = self.db.begin_system_work().await?;
        self.write_progress(&mut tx, None).await?;
        end(&mut tx, self.id, transition, fault).await?;
        Ok(tx.commit().await?)
    }

    async fn write_progress(&mut self, tx: &mut PgConnection, fault: Option<&Fault>) -> Result<()> {
        self.lease.renew(tx).await?;
        sqlx::query!(
            "UPDATE replays SET fault = $2, ranges = $3 WHERE id = $1",
            self.id.0,
            fault.map(serde_json::to_value).transpose()?,
            serde_json::to_value(&self.ranges)?
        )
        .execute(tx)
        .await?;
        Ok(())
    }
}
