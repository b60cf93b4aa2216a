//! Writes activity into the feeds: a batch that has just arrived, or dead letters again.

use std::time::Instant;

use domain::ids::BatchId;
use store::{Error, Result, activity::Written};

use crate::{Context, telemetry};

pub async fn batch(context: &Context, batch: BatchId) -> Result<()> {
    reported(store::activity::write_batch(&context.db, &context.contract, batch)).await?;
    context.batch_written.notify_waiters();
    Ok(())
}

pub async fn dead_letters(context: &Context) -> Result<()> {
    reported(store::dead_letters::retry_batch(&context.db, &context.contract)).await
}

async fn reported(write: impl Future<Output = Result<Written>>) -> Result<()> {
    let started = Instant::now();
    let written = write.await.inspect_err(|_| telemetry::count_retry())?;
    let took = started.elapsed();
    // A line for each record takes too long for the runtime's own threads.
    tokio::task::spawn_blocking(move || telemetry::report(&written, took)).await.map_err(Error::internal)
}
