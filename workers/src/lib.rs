//! Background work: one file for each job, one module for each outside system.

pub mod alerting;
pub mod connections;
mod consumer;
mod context;
mod files;
mod jobs;
pub mod kafka;
pub mod mail;
pub mod ocs;
pub mod outbox;
mod presence;
mod probe;
mod queue;
pub mod sales;
mod sender;
pub mod signature;
mod smpp_binds;
pub mod sms;
mod sweeper;
mod telemetry;
mod traced;
mod watch;

use std::sync::Arc;

pub use context::Context;
pub use telemetry::register_metrics;
use tokio_util::sync::CancellationToken;

/// Works until `context.shutdown` is cancelled and the jobs in hand are done.
pub async fn run(context: Context) -> anyhow::Result<()> {
    let context = Arc::new(context);
    tokio::select! {
        done = work(context.clone()) => done,
        never = presence::keep(&context) => match never {},
    }
}

async fn work(context: Arc<Context>) -> anyhow::Result<()> {
    let reader = consumer::Reader::start(&context)?;
    let queues = tokio::spawn(queue::run(context.clone()));
    let jobs_are_done = CancellationToken::new();
    let binds = tokio::spawn(smpp_binds::run(context.clone(), jobs_are_done.clone()));
    tokio::join!(sweeper::run(&context), consumer::watch_lag(&context), watch::run(&context));
    let reading = match reader {
        Some(reader) => reader.stop().await,
        None => Ok(()),
    };
    queues.await??;
    jobs_are_done.cancel();
    binds.await?;
    reading
}
