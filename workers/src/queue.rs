//! Runs apalis workers, and works around what apalis 1.0 gets wrong. `store::jobs` is the other half.

use std::{
    collections::HashMap,
    sync::Arc,
    time::{Duration, Instant},
};

use apalis::{layers::WorkerBuilderExt, prelude::*};
use domain::time::backoff;
use futures::{Stream, future::try_join_all, stream};
use store::jobs::{self, Job, Queue};
use tokio::{sync::Notify, task::JoinError};
use uuid::Uuid;

use crate::Context;

/// Catches a notification that was missed, and jobs whose backoff has ended.
const POLL_INTERVAL: Duration = Duration::from_secs(1);
const REPEAT_RING: Duration = Duration::from_millis(50);
/// Restarts are cheap, and work should resume soon after PostgreSQL is back.
const MAX_RESTART_WAIT: Duration = Duration::from_secs(4);

/// Runs each queue with so many slots, until shutdown.
pub async fn run(context: Arc<Context>, queues: &[(Queue, usize)]) -> Result<(), JoinError> {
    let bells: HashMap<&str, Arc<Notify>> =
        queues.iter().map(|(queue, _)| (queue.name(), Arc::default())).collect();
    let workers = queues.iter().map(|&(queue, slots)| {
        tokio::spawn(supervise(context.clone(), queue, slots, bells[queue.name()].clone()))
    });
    let ring = |queue: &str| bells.get(queue).into_iter().for_each(|bell| bell.notify_one());
    let listening = async {
        // The workers report an outage, and poll until it is over.
        while context.shutdown.run_until_cancelled(jobs::listen(&context.db, ring)).await.is_some() {
            context.sleep(POLL_INTERVAL).await;
        }
    };
    tokio::join!(try_join_all(workers), listening).0.map(drop)
}

/// A ring is lost on a worker that is in the middle of a fetch, so the last one is repeated.
fn rings(bell: Arc<Notify>) -> impl Stream<Item = ()> {
    stream::unfold((bell, false), |(bell, repeat)| async move {
        let wait = if repeat { REPEAT_RING } else { Duration::MAX };
        let rang = tokio::time::timeout(wait, bell.notified()).await.is_ok();
        Some(((), (bell, rang)))
    })
}

/// A database error ends an apalis worker, so it is started again until shutdown.
async fn supervise(context: Arc<Context>, queue: Queue, slots: usize, bell: Arc<Notify>) {
    let mut failures = 0;
    loop {
        let started = Instant::now();
        if let Err(error) = work(&context, queue, slots, bell.clone()).await {
            tracing::warn!(queue = queue.name(), %error, "a queue's worker stopped and will start again");
        }
        failures = if started.elapsed() > MAX_RESTART_WAIT { 1 } else { failures + 1 };
        if !context.sleep(backoff(failures).min(MAX_RESTART_WAIT)).await {
            return;
        }
    }
}

async fn work(
    context: &Arc<Context>,
    queue: Queue,
    slots: usize,
    bell: Arc<Notify>,
) -> Result<(), WorkerError> {
    // A reused name would keep the heartbeat of a dead worker's jobs alive, and strand them.
    let name = format!("{}-{}", queue.name(), Uuid::new_v4());
    let backend = jobs::storage(&context.db, queue)
        .poll_with_stream(Box::pin(rings(bell)))
        .poll_with_interval(POLL_INTERVAL);
    let worker =
        WorkerBuilder::new(name).backend(backend).concurrency(slots).data(context.clone()).build(handle);
    let shutdown = context.shutdown.clone();
    let stop = async move {
        shutdown.cancelled().await;
        Ok::<(), WorkerError>(())
    };
    worker.run_until(stop).await
}

async fn handle(job: Job, context: Data<Arc<Context>>) -> Result<(), BoxDynError> {
    execute(Arc::clone(&context), job).await
}

pub(crate) async fn execute(context: Arc<Context>, job: Job) -> Result<(), BoxDynError> {
    // On its own task a job runs beside the others, outlives a worker that stops, and may panic alone.
    let own = Arc::clone(&context);
    let result = tokio::spawn(async move { crate::jobs::run(&own, job).await }).await;
    metrics::counter!(
        "leadline_jobs_total",
        "queue" => job.queue().name(),
        "result" => if matches!(result, Ok(Ok(()))) { "done" } else { "failed" }
    )
    .increment(1);
    match result.unwrap_or_else(|panic| Err(store::Error::internal(panic))) {
        Ok(()) => Ok(jobs::record_success(&context.db, job).await?),
        Err(store::Error::LeaseLost) => Ok(()),
        Err(error) => {
            tracing::warn!(?job, %error, "a job failed");
            jobs::back_off(&context.db, job).await?;
            if jobs::record_failure(&context.db, job, &error).await? { Ok(()) } else { Err(error.into()) }
        }
    }
}
