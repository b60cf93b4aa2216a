//! Hands one batch to the activity queue, and waits until a worker has committed it.

use std::time::Duration;

use domain::{activity::Record, ids::BatchId, time::backoff};
use store::activity::{self, KafkaOrigin};

use crate::{Context, telemetry};

/// Another process may write the batch, and it cannot wake this one.
const FIRST_POLL: Duration = Duration::from_millis(20);
const SLOWEST_POLL: Duration = Duration::from_millis(500);

/// Tries for ever: an outage of PostgreSQL is never a reason to skip a record or bury it.
pub async fn write(context: &Context, records: &[Record], origin: &KafkaOrigin, on_failure: impl Fn()) {
    let mut queued = None;
    for failures in 1.. {
        let Err(error) = attempt(context, records, origin, &mut queued).await else { return };
        let wait = backoff(failures);
        tracing::warn!(
            %error,
            partition = origin.partition,
            retry_in_s = wait.as_secs(),
            "activity cannot be stored; the partition is paused"
        );
        telemetry::count_retry();
        on_failure();
        tokio::time::sleep(wait).await;
    }
}

async fn attempt(
    context: &Context,
    records: &[Record],
    origin: &KafkaOrigin,
    queued: &mut Option<BatchId>,
) -> store::Result<()> {
    let batch = match *queued {
        Some(batch) => batch,
        None => *queued.insert(activity::queue_from_kafka(&context.db, records, origin).await?),
    };
    wait_until_written(context, batch).await
}

pub async fn wait_until_written(context: &Context, batch: BatchId) -> store::Result<()> {
    let mut poll = FIRST_POLL;
    loop {
        let written = context.batch_written.notified();
        if !activity::is_pending(&context.db, batch).await? {
            return Ok(());
        }
        let _woken_or_not = tokio::time::timeout(poll, written).await;
        poll = (poll * 2).min(SLOWEST_POLL);
    }
}
