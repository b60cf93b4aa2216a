//! What can be put on a queue. Tables hold the truth and a job only wakes a worker, so
//! every job rechecks state and is safe to run twice. `workers::queue` is the other half.

use std::time::Duration;

use apalis::prelude::TaskBuilder;
use apalis_postgres::{Config, PostgresStorage};
use domain::ids::{BatchId, CohortId, RunId};
use serde::{Deserialize, Serialize};
use sqlx::PgConnection;

use crate::{Db, Error, Result};

/// A dead worker's jobs return after this many missed heartbeats, not apalis's five minutes.
const HEARTBEAT: Duration = Duration::from_secs(3);
const MISSED_HEARTBEATS: usize = 4;

/// Each kind of work has its own queue, so that a slow kind cannot starve the others.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Queue {
    Activity,
    Imports,
    Targets,
    Sms,
}

impl Queue {
    pub fn name(self) -> &'static str {
        match self {
            Self::Activity => "activity",
            Self::Imports => "imports",
            Self::Targets => "targets",
            Self::Sms => "sms",
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "job", content = "id", rename_all = "snake_case")]
pub enum Job {
    WriteActivity(BatchId),
    RetryDeadLetters,
    BuildCohort(CohortId),
    PrepareRun(RunId),
    SendRun(RunId),
}

impl Job {
    fn queue(self) -> Queue {
        match self {
            Self::WriteActivity(_) | Self::RetryDeadLetters => Queue::Activity,
            Self::BuildCohort(_) => Queue::Imports,
            Self::PrepareRun(_) => Queue::Targets,
            Self::SendRun(_) => Queue::Sms,
        }
    }
}

pub fn storage(db: &Db, queue: Queue) -> PostgresStorage<Job> {
    // One at a time: a fetched job that waits for a slot stops the worker's heartbeat.
    let config = Config::default()
        .queue(queue.name())
        .batch_size(1)
        .heartbeat_interval(HEARTBEAT)
        .missed_heartbeats(MISSED_HEARTBEATS);
    PostgresStorage::new(&db.pool).with_config(config)
}

/// Enqueues in the caller's transaction.
pub(crate) async fn enqueue(tx: &mut PgConnection, job: Job) -> Result<()> {
    // apalis compares `run_at` with the database's clock but would take it from this node's.
    let now: i64 =
        sqlx::query_scalar("SELECT extract(epoch FROM now())::bigint - 1").fetch_one(&mut *tx).await?;
    let task = TaskBuilder::new(serde_json::to_vec(&job)?).run_at_timestamp(now.unsigned_abs()).build();
    apalis_postgres::queries::push_tasks(tx, job.queue().name(), vec![task]).await.map_err(
        |error| match error {
            apalis_postgres::Error::Database(error) => error.into(),
            other => Error::internal(other),
        },
    )
}

pub(crate) async fn enqueue_unless_live(tx: &mut PgConnection, due: Vec<Job>) -> Result<()> {
    if due.is_empty() {
        return Ok(());
    }
    let live: Vec<Vec<u8>> = sqlx::query_scalar(
        "SELECT DISTINCT job FROM apalis.jobs
         WHERE status IN ('Pending', 'Queued', 'Running') OR (status = 'Failed' AND attempts < max_attempts)",
    )
    .fetch_all(&mut *tx)
    .await?;
    for job in due {
        if !live.contains(&serde_json::to_vec(&job)?) {
            enqueue(tx, job).await?;
        }
    }
    Ok(())
}

/// apalis retries a failed job at once, so its next attempt is moved forward first.
pub async fn back_off(db: &Db, job: Job) -> Result<()> {
    sqlx::query(
        "UPDATE apalis.jobs SET run_at = now() + make_interval(secs => least(2 ^ least(attempts, 6), 60))
         WHERE job = $1 AND status IN ('Queued', 'Running')",
    )
    .bind(serde_json::to_vec(&job)?)
    .execute(&db.pool)
    .await?;
    Ok(())
}

/// Keeps apalis's tables small. Work whose job ran out of attempts gets a new one from the sweep.
pub(crate) async fn prune(db: &Db) -> Result<()> {
    sqlx::raw_sql(
        "DELETE FROM apalis.jobs WHERE status IN ('Done', 'Killed') OR (status = 'Failed' AND attempts >= max_attempts);
         DELETE FROM apalis.workers worker WHERE last_seen < now() - interval '1 hour'
            AND NOT EXISTS (SELECT FROM apalis.jobs WHERE lock_by = worker.id)",
    )
    .execute(&db.pool)
    .await?;
    Ok(())
}
