//! Jobs in apalis's tables, with workarounds for its faults. `workers::queue` is the other half.
//!
//! Tables hold the truth and a job only wakes a worker, so every job checks the state again and is
//! safe to run twice. `jobs` declares when each kind is due.

use std::{collections::HashSet, convert::Infallible, time::Duration};

use apalis::prelude::TaskBuilder;
use apalis_postgres::{Config, PostgresStorage};
use domain::ids::{
    BatchId, CampaignId, CohortId, ConnectionId, ConnectionTestId, ImportId, MessageId, NotificationId,
    ReplayId, RunId,
};
use serde::{Deserialize, Serialize};
use sqlx::{PgConnection, postgres::PgListener};
use uuid::Uuid;

use crate::{Db, Error, Result};

/// A frozen worker's jobs return after this many missed heartbeats, which is before its leases end.
const MISSED_HEARTBEATS: usize = 3;
const HEARTBEATS_PER_LEASE: u64 = 4;

/// Each kind waits in a queue of its own name, so that a slow kind cannot starve another.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::EnumDiscriminants)]
#[serde(tag = "job", content = "id", rename_all = "snake_case")]
#[strum_discriminants(
    name(Queue),
    derive(strum::IntoStaticStr, strum::VariantArray),
    strum(serialize_all = "snake_case")
)]
pub enum Job {
    WriteActivity(BatchId),
    RaiseSignals,
    FollowUp,
    RetryDeadLetters,
    Replay(ReplayId),
    ImportLeads(ImportId),
    Scan(CampaignId),
    CheckConnections(CampaignId),
    BuildCohort(CohortId),
    AdvanceJourney(CampaignId),
    WatchGoal(CampaignId),
    PrepareRun(RunId),
    SendRun(RunId),
    SendMessage(MessageId),
    JoinReplies,
    ApplyReceipts,
    Dispatch(ConnectionId),
    Reconcile(ConnectionId),
    ExportOutcomes(ConnectionId),
    TestConnection(ConnectionTestId),
    Notify(NotificationId),
    Prune,
}

impl Job {
    pub fn queue(self) -> Queue {
        self.into()
    }

    /// The id of what it works on.
    pub fn subject(self) -> Option<Uuid> {
        serde_json::to_value(self).ok()?.get("id")?.as_str()?.parse().ok()
    }
}

impl Queue {
    pub const ALL: &'static [Self] = <Self as strum::VariantArray>::VARIANTS;

    pub fn name(self) -> &'static str {
        self.into()
    }
}

pub fn storage(db: &Db, queue: Queue) -> PostgresStorage<Job> {
    let heartbeat = Duration::from_secs((db.timing.lease.as_secs() / HEARTBEATS_PER_LEASE).max(1));
    // One at a time: a fetched job that waits for a slot stops the worker's heartbeat.
    let config = Config::default()
        .queue(queue.name())
        .batch_size(1)
        .heartbeat_interval(heartbeat)
        .missed_heartbeats(MISSED_HEARTBEATS);
    PostgresStorage::new(&db.pool).with_config(config)
}

/// Calls `arrived` with the queue of each new job, until the connection fails. apalis's own
/// listener takes a connection for each queue, and makes every queue look for work at every job.
pub async fn listen(db: &Db, arrived: impl Fn(&str)) -> Result<Infallible> {
    #[derive(Deserialize)]
    struct Inserted {
        job_type: String,
    }
    let mut listener = PgListener::connect_with(&db.pool).await?;
    listener.listen("apalis::job::insert").await?;
    loop {
        arrived(&serde_json::from_str::<Inserted>(listener.recv().await?.payload())?.job_type);
    }
}

/// The queues in which a job waits for a worker, or is not yet known to have ended.
pub async fn with_unfinished_jobs(db: &Db) -> Result<Vec<String>> {
    let queues = sqlx::query_scalar(
        "SELECT DISTINCT job_type FROM apalis.jobs
         WHERE status IN ('Queued', 'Running')
             OR (status = 'Pending' OR status = 'Failed' AND attempts < max_attempts) AND run_at < now()",
    );
    Ok(queues.fetch_all(&db.pool).await?)
}

/// It starts with the node, by which [`put_back_jobs_of`] finds its jobs. A reused name would keep the heartbeat of a
/// stopped worker's jobs alive, and strand them.
pub fn new_worker_name(db: &Db, queue: Queue) -> String {
    format!("{}-{}-{}", db.node, queue.name(), Uuid::new_v4())
}

pub(crate) async fn put_back_jobs_of(tx: &mut PgConnection, node: Uuid) -> Result<()> {
    let put_back = sqlx::query(
        "UPDATE apalis.jobs SET status = 'Pending', lock_by = NULL, lock_at = NULL, attempts = attempts + 1
         WHERE status IN ('Queued', 'Running') AND starts_with(lock_by, $1::text)",
    );
    put_back.bind(node).execute(tx).await?;
    Ok(())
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
    let encoded = due.iter().map(serde_json::to_vec).collect::<serde_json::Result<Vec<_>>>()?;
    let live = sqlx::query_scalar(
        "SELECT job FROM apalis.jobs
         WHERE job = ANY($1) AND (status IN ('Pending', 'Queued', 'Running')
             OR (status = 'Failed' AND attempts < max_attempts))",
    );
    let live: HashSet<Vec<u8>> = live.bind(&encoded).fetch_all(&mut *tx).await?.into_iter().collect();
    for (job, _) in due.into_iter().zip(encoded).filter(|(_, encoded)| !live.contains(encoded)) {
        enqueue(tx, job).await?;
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
        "DELETE FROM apalis.jobs WHERE status IN ('Done', 'Killed')
             OR (status = 'Failed' AND attempts >= max_attempts);
         DELETE FROM apalis.workers worker WHERE last_seen < now() - interval '1 hour'
             AND NOT EXISTS (SELECT FROM apalis.jobs WHERE lock_by = worker.id)",
    )
    .execute(&db.pool)
    .await?;
    Ok(())
}
