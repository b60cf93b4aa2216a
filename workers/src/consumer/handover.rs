//! Hands one batch to the activity queue, and waits until a worker has committed it.

use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use domain::ids::BatchId;
use store::{
    Error, WithCauses,
    activity::{self, Batch},
    with_deadline,
};

use crate::{Context, telemetry};

const QUERY_DEADLINE: Duration = Duration::from_secs(20);
/// Another process may write the batch, and it cannot wake this one.
const FIRST_POLL: Duration = Duration::from_millis(20);
const SLOWEST_POLL: Duration = Duration::from_millis(500);

/// Tries for ever: an outage of PostgreSQL is never a reason to skip a record or make it a dead letter.
pub async fn write(
    context: &Context,
    batch: Batch,
    partition: i32,
    on_failure: impl Fn(),
) -> store::Result<()> {
    let for_ever = ExponentialBuilder::new().without_max_times();
    let report = |error: &Error, wait: Duration| {
        tracing::warn!(
            error = %WithCauses(error),
            partition,
            retry_in_s = wait.as_secs(),
            "activity cannot be stored; the partition is paused"
        );
        telemetry::count_retry();
        on_failure();
    };
    let queue = || with_deadline(QUERY_DEADLINE, activity::queue_from_kafka(&context.db, &batch));
    let id = queue.retry(for_ever).notify(&report).await?;
    drop(batch);
    (|| wait_until_written(context, id)).retry(for_ever).notify(&report).await
}

pub async fn wait_until_written(context: &Context, batch: BatchId) -> store::Result<()> {
    let mut poll = FIRST_POLL;
    loop {
        let written = context.batch_written.notified();
        if !with_deadline(QUERY_DEADLINE, activity::is_pending(&context.db, batch)).await? {
            return Ok(());
        }
        let _woken_or_not = tokio::time::timeout(poll, written).await;
        poll = (poll * 2).min(SLOWEST_POLL);
    }
}
