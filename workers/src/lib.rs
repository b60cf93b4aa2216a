//! Background work: one file for each job, one module for each outside system.

mod context;
mod files;
mod jobs;
pub mod kafka;
pub mod mail;
pub mod ocs;
pub mod outbox;
pub mod probe;
mod queue;
pub mod sales;
pub mod signature;
pub mod sms;
mod sweeper;
mod telemetry;
mod traced;
mod watch;

use std::sync::Arc;

pub use context::{Connections, Context};
use store::jobs::Queue;
pub use telemetry::register_metrics;
pub use watch::Alerting;

/// How many jobs of each queue one process runs at once.
const SLOTS: [(Queue, usize); 6] = [
    (Queue::Activity, 4),
    (Queue::Imports, 3),
    (Queue::Targets, 2),
    (Queue::Sms, 4),
    (Queue::Outbox, 8),
    (Queue::Mail, 2),
];

/// Works until `context.shutdown` is cancelled and the jobs in hand are done.
pub async fn run(context: Context) -> anyhow::Result<()> {
    let context = Arc::new(context);
    let reader = kafka::Reader::start(&context)?;
    let queues = tokio::spawn(queue::run(context.clone(), &SLOTS));
    let links = sms::Links::start(&context);
    tokio::join!(sweeper::run(&context), kafka::watch_lag(&context), watch::run(&context));
    if let Some(reader) = reader {
        reader.stop().await;
    }
    queues.await??;
    links.stop().await;
    Ok(())
}
