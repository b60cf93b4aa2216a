//! Runs apalis workers, and works around what apalis 1.0 gets wrong. `store::queue` is the other half.

use std::{
    collections::HashMap,
    sync::Arc,
    time::{Duration, Instant},
};

use apalis::{layers::WorkerBuilderExt, prelude::*};
use domain::time::backoff;
use futures::{
    Stream, StreamExt,
    future::{ready, try_join_all},
    stream,
};
use store::{
    WithCauses, jobs,
    queue::{self, Job, Queue},
};
use tokio::{sync::Notify, task::JoinError};
use tracing::Instrument;

use crate::{Context, sender::QUERY_DEADLINE};

/// Catches a notification that was missed, and jobs whose backoff has ended.
const POLL_INTERVAL: Duration = Duration::from_secs(1);
const REPEAT_WAKE_UP: Duration = Duration::from_millis(50);
/// Restarts are cheap, and work should resume soon after PostgreSQL is back.
const MAX_RESTART_WAIT: Duration = Duration::from_secs(4);

/// Runs every queue until shutdown.
pub async fn run(context: Arc<Context>) -> Result<(), JoinError> {
    let signals: HashMap<&str, Arc<Notify>> =
        Queue::ALL.iter().map(|queue| (queue.name(), Arc::default())).collect();
    let workers = Queue::ALL
        .iter()
        .map(|&queue| tokio::spawn(supervise(context.clone(), queue, signals[queue.name()].clone())));
    let wake = |queue: &str| {
        if let Some(job_arrived) = signals.get(queue) {
            job_arrived.notify_one();
        }
    };
    // One query for all queues, where apalis would ask once for each. A queue with a running job is woken too:
    // a worker whose heartbeat falls due during a fetch sleeps on, and would never record that the job has ended.
    let polling = async {
        while context.sleep(POLL_INTERVAL).await {
            let due = store::with_deadline(QUERY_DEADLINE, queue::with_unfinished_jobs(&context.db));
            if let Some(Ok(queues)) = context.shutdown.run_until_cancelled(due).await {
                queues.iter().for_each(|queue| wake(queue));
            }
        }
    };
    let listening = async {
        // The workers report an outage, and poll until it is over.
        let listen = || unless_a_connection_goes_silent(queue::listen(&context.db, wake));
        while context.shutdown.run_until_cancelled(listen()).await.is_some() {
            context.sleep(POLL_INTERVAL).await;
        }
    };
    let (stopped, (), ()) = tokio::join!(try_join_all(workers), listening, polling);
    stopped.map(drop)
}

/// A worker that is in the middle of a fetch misses a wake-up, so the last one is repeated.
fn wake_ups(job_arrived: Arc<Notify>) -> impl Stream<Item = ()> {
    let wake_ups = stream::unfold((job_arrived, false), |(job_arrived, must_repeat)| async move {
        let wait = if must_repeat { REPEAT_WAKE_UP } else { Duration::MAX };
        let was_woken = tokio::time::timeout(wait, job_arrived.notified()).await.is_ok();
        Some(((), (job_arrived, was_woken)))
    });
    // apalis needs only to be woken. Given an item as a fetch ends, it would ask for no other, and hear no more.
    wake_ups.filter(|()| ready(false))
}

/// A database error ends an apalis worker, so it is started again until shutdown.
async fn supervise(context: Arc<Context>, queue: Queue, job_arrived: Arc<Notify>) {
    let mut failures = 0;
    loop {
        let started = Instant::now();
        let working = unless_a_connection_goes_silent(work(&context, queue, job_arrived.clone()));
        if let Some(Err(error)) = working.await {
            tracing::warn!(queue = queue.name(), error = %WithCauses(&error), "a queue's worker stopped and will start again");
        }
        failures = if started.elapsed() > MAX_RESTART_WAIT { 1 } else { failures + 1 };
        if !context.sleep(backoff(failures).min(MAX_RESTART_WAIT)).await {
            return;
        }
    }
}

/// apalis has no deadlines, so whatever of it may be waiting on a silent connection starts again.
async fn unless_a_connection_goes_silent<T>(work: impl Future<Output = T>) -> Option<T> {
    tokio::select! {
        done = work => Some(done),
        () = store::connection_went_silent() => None,
    }
}

async fn work(context: &Arc<Context>, queue: Queue, job_arrived: Arc<Notify>) -> Result<(), WorkerError> {
    let backend = queue::storage(&context.db, queue).poll_with_stream(Box::pin(wake_ups(job_arrived)));
    let worker = WorkerBuilder::new(queue::new_worker_name(&context.db, queue))
        .backend(backend)
        .concurrency(jobs::kind(queue).slots())
        .data(context.clone())
        .build(handle);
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
    let subject = job.subject().map(tracing::field::display);
    let span = tracing::info_span!("job", otel.name = job.queue().name(), job = job.queue().name(), subject);
    run_and_record(context, job).instrument(span).await
}

async fn run_and_record(context: Arc<Context>, job: Job) -> Result<(), BoxDynError> {
    // On its own task a job runs beside the others, outlives a worker that stops, and may panic alone.
    let own = Arc::clone(&context);
    let work = async move {
        let Some(attempt) = jobs::record_start(&own.db, job).await? else { return Ok(()) };
        let deadline = jobs::kind(job.queue()).deadline();
        let outcome = store::with_deadline(deadline, Box::pin(crate::jobs::run(&own, job))).await;
        attempt.record_end(&own.db).await.and(outcome)
    };
    let result = tokio::spawn(work.in_current_span()).await;
    context.db.note_change();
    metrics::counter!( "leadline_jobs_total",
        "queue" => job.queue().name(),
        "result" => if matches!(result, Ok(Ok(()))) { "done" } else { "failed" }
    )
    .increment(1);
    match result.unwrap_or_else(|panic| Err(store::Error::internal(panic))) {
        Ok(()) => Ok(jobs::record_success(&context.db, job).await?),
        Err(store::Error::LeaseLost) => Ok(()),
        Err(error) => {
            tracing::warn!(error = %WithCauses(&error), "a job failed");
            queue::back_off(&context.db, job).await?;
            if jobs::record_failure(&context.db, job, &error).await? { Ok(()) } else { Err(error.into()) }
        }
    }
}
