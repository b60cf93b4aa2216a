//! What the reader holds for one assigned partition.

use std::{
    collections::VecDeque,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

use domain::activity::Record;
use store::activity::{Batch, KafkaOrigin};
use tokio::{runtime::Handle, task::JoinHandle};

use super::handover;
use crate::{
    Context,
    kafka::{BATCH_BYTES, BATCH_RECORDS},
};

/// Far longer than a batch takes while all is well.
const STUCK_AFTER: Duration = Duration::from_secs(10);
/// About what a record takes in memory beside its body.
const RECORD_OVERHEAD: usize = 256;

#[derive(Default)]
pub struct Partition {
    waiting: VecDeque<(i64, Record)>,
    waiting_bytes: usize,
    /// One at a time, which keeps the partition's order.
    in_flight: Option<InFlight>,
    pub paused: bool,
}

struct InFlight {
    task: JoinHandle<()>,
    next_offset: i64,
    started: Instant,
    written: Arc<AtomicBool>,
    failing: Arc<AtomicBool>,
}

/// A revoked partition's batch is its next owner's to send again.
impl Drop for InFlight {
    fn drop(&mut self) {
        self.task.abort();
    }
}

impl Partition {
    pub fn push(&mut self, offset: i64, record: Record) {
        self.waiting_bytes += size(&record);
        self.waiting.push_back((offset, record));
    }

    pub fn is_writing(&self) -> bool {
        self.in_flight.is_some()
    }

    /// The offset to commit, once the batch in flight is in the feed.
    pub fn take_written(&mut self) -> Option<i64> {
        self.in_flight.take_if(|batch| batch.written.load(Ordering::Acquire)).map(|batch| batch.next_offset)
    }

    /// A pause throws away what librdkafka has prefetched, so it is only for a partition that gets nowhere.
    pub fn should_pause(&self) -> bool {
        self.in_flight.as_ref().is_some_and(|batch| {
            batch.failing.load(Ordering::Relaxed) || batch.started.elapsed() > STUCK_AFTER
        })
    }

    /// What has been read, and is in no batch yet.
    pub fn waiting_bytes(&self) -> usize {
        self.waiting_bytes
    }

    pub fn start_batch(&mut self, context: &Arc<Context>, runtime: &Handle, partition: i32) {
        if self.is_writing() {
            return;
        }
        let mut records = Vec::new();
        let mut offsets = Vec::new();
        let mut bytes = 0;
        while records.len() < BATCH_RECORDS && bytes < BATCH_BYTES {
            let Some((offset, record)) = self.waiting.pop_front() else { break };
            bytes += size(&record);
            offsets.push(offset);
            records.push(record);
        }
        self.waiting_bytes -= bytes;
        let Some(next_offset) = offsets.last().map(|last| last + 1) else { return };
        let batch = Batch::from_kafka(&records, &KafkaOrigin { partition, offsets });

        let written = Arc::new(AtomicBool::new(false));
        let failing = Arc::new(AtomicBool::new(false));
        let context = context.clone();
        let done = written.clone();
        let failed = failing.clone();
        let task = runtime.spawn(async move {
            let outcome =
                handover::write(&context, batch, partition, || failed.store(true, Ordering::Relaxed)).await;
            done.store(outcome.is_ok(), Ordering::Release);
        });
        self.in_flight = Some(InFlight { task, next_offset, started: Instant::now(), written, failing });
    }
}

fn size(record: &Record) -> usize {
    record.body.len() + RECORD_OVERHEAD
}
