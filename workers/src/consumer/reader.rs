//! The consumer's loop. It has a thread of its own and never waits for PostgreSQL, so it
//! keeps polling, and keeps its place in the group, through any outage.

use std::{
    collections::{HashMap, HashSet},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use anyhow::anyhow;
use rdkafka::{
    ClientContext, Message, Offset, TopicPartitionList,
    consumer::{BaseConsumer, Consumer, ConsumerContext, Rebalance},
    error::{KafkaError, KafkaResult},
};
use tokio::{runtime::Handle, sync::oneshot};

use super::partitions::Partition;
use crate::{Context, kafka::record};

const IDLE_POLL: Duration = Duration::from_millis(200);
const BUSY_POLL: Duration = Duration::from_millis(5);
const RECORDS_PER_ROUND: usize = 2000;
/// Over all partitions, so that a backlog takes the same memory however many there are.
const READ_AHEAD_BYTES: usize = 16 << 20;
/// Rebalances are served in a poll, so one record is read this often even when enough is waiting.
const LONGEST_POLL_GAP: Duration = Duration::from_millis(200);
/// At shutdown: how long batches in flight may take, and then leaving the group.
const DRAIN_DEADLINE: Duration = Duration::from_secs(2);
const STOP_DEADLINE: Duration = Duration::from_secs(5);

pub struct Reader {
    /// It is dropped without a value if the thread panics.
    stopped: oneshot::Receiver<anyhow::Result<()>>,
}

type Partitions = HashMap<(String, i32), Partition>;

/// Shared with the rebalance callbacks, which run inside `poll` on the same thread.
#[derive(Default)]
struct Assignment {
    partitions: Mutex<Partitions>,
    /// librdkafka repeats an error for as long as it lasts.
    reported: Mutex<HashSet<String>>,
}

impl Reader {
    pub fn start(context: &Arc<Context>) -> anyhow::Result<Option<Self>> {
        let Some(settings) = &context.kafka else { return Ok(None) };
        let consumer: BaseConsumer<Assignment> =
            settings.consumer_config().create_with_context(Assignment::default())?;
        consumer.subscribe(&context.contract.topics().collect::<Vec<_>>())?;
        let context = context.clone();
        let runtime = Handle::current();
        let (stop, stopped) = oneshot::channel();
        std::thread::Builder::new().name("kafka-reader".into()).spawn(move || {
            // Should this thread die, the process ends rather than run on without its reader.
            let _guard = context.shutdown.clone().drop_guard();
            let outcome = read(&consumer, &context, &runtime);
            // Closing commits the stored offsets and leaves the group.
            drop(consumer);
            let _process_may_have_stopped_waiting = stop.send(outcome);
        })?;
        Ok(Some(Self { stopped }))
    }

    /// A broker that is down would keep the consumer from closing for a long time.
    pub async fn stop(self) -> anyhow::Result<()> {
        let Ok(outcome) = tokio::time::timeout(STOP_DEADLINE, self.stopped).await else {
            tracing::warn!(
                "Kafka did not answer at shutdown; the last records will come again and be skipped as duplicates"
            );
            return Ok(());
        };
        outcome
            .unwrap_or_else(|_| Err(anyhow!("it panicked")))
            .map_err(|error| error.context("the Kafka reader died"))
    }
}

fn read(consumer: &BaseConsumer<Assignment>, context: &Arc<Context>, runtime: &Handle) -> anyhow::Result<()> {
    let assignment = consumer.context();
    let mut polled = Instant::now();
    while !context.shutdown.is_cancelled() {
        if let Some((_, reason)) = consumer.client().fatal_error() {
            return Err(anyhow!(reason));
        }
        let mut wait = if assignment.is_writing() { BUSY_POLL } else { IDLE_POLL };
        let wanted = if assignment.has_room() {
            RECORDS_PER_ROUND
        } else {
            std::thread::sleep(BUSY_POLL);
            usize::from(polled.elapsed() > LONGEST_POLL_GAP)
        };
        for _ in 0..wanted {
            polled = Instant::now();
            match consumer.poll(std::mem::take(&mut wait)) {
                Some(Ok(message)) => {
                    let key = (message.topic().to_owned(), message.partition());
                    assignment
                        .partitions()
                        .entry(key)
                        .or_default()
                        .push(message.offset(), record(&message, &context.contract));
                }
                Some(Err(error)) => assignment.report(&error),
                None => break,
            }
        }
        assignment.store_offsets(consumer);
        for ((topic, number), partition) in assignment.partitions().iter_mut() {
            partition.start_batch(context, runtime, *number);
            if partition.should_pause() != partition.paused {
                let list = single(topic, *number, Offset::Invalid);
                match list.and_then(|list| {
                    if partition.paused { consumer.resume(&list) } else { consumer.pause(&list) }
                }) {
                    Ok(()) => partition.paused = !partition.paused,
                    Err(error) => assignment.report(&error),
                }
            }
        }
    }
    let deadline = Instant::now() + DRAIN_DEADLINE;
    while assignment.is_writing() && Instant::now() < deadline {
        std::thread::sleep(BUSY_POLL);
        assignment.store_offsets(consumer);
    }
    Ok(())
}

impl Assignment {
    fn partitions(&self) -> MutexGuard<'_, Partitions> {
        self.partitions.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn is_writing(&self) -> bool {
        self.partitions().values().any(Partition::is_writing)
    }

    /// A paused partition takes no room from the others.
    fn has_room(&self) -> bool {
        let partitions = self.partitions();
        let flowing = partitions.values().filter(|partition| !partition.paused);
        flowing.map(Partition::waiting_bytes).sum::<usize>() < READ_AHEAD_BYTES
    }

    /// librdkafka commits what is stored: twice a second, before a rebalance, and on closing.
    fn store_offsets(&self, consumer: &BaseConsumer<Self>) {
        for ((topic, number), partition) in self.partitions().iter_mut() {
            let Some(offset) = partition.take_written() else { continue };
            if let Err(error) =
                single(topic, *number, Offset::Offset(offset)).and_then(|list| consumer.store_offsets(&list))
            {
                self.report(&error);
            }
        }
    }

    fn report(&self, error: &KafkaError) {
        if self.reported.lock().unwrap_or_else(PoisonError::into_inner).insert(error.to_string()) {
            tracing::warn!(%error, "Kafka reported an error; reading goes on");
        }
    }
}

impl ClientContext for Assignment {
    fn error(&self, error: KafkaError, _reason: &str) {
        self.report(&error);
    }
}

impl ConsumerContext for Assignment {
    /// Forgets a revoked partition entirely, so that no stale offset is stored if it comes back.
    fn pre_rebalance(&self, consumer: &BaseConsumer<Self>, rebalance: &Rebalance<'_>) {
        let Rebalance::Revoke(revoked) = rebalance else { return };
        self.store_offsets(consumer);
        self.partitions().retain(|(topic, number), _| revoked.find_partition(topic, *number).is_none());
    }

    /// librdkafka remembers a pause across rebalances.
    fn post_rebalance(&self, consumer: &BaseConsumer<Self>, rebalance: &Rebalance<'_>) {
        let Rebalance::Assign(assigned) = rebalance else { return };
        self.reported.lock().unwrap_or_else(PoisonError::into_inner).clear();
        tracing::info!(partitions = assigned.count(), "Kafka partitions assigned");
        if let Err(error) = consumer.resume(assigned) {
            self.report(&error);
        }
    }
}

fn single(topic: &str, partition: i32, offset: Offset) -> KafkaResult<TopicPartitionList> {
    let mut list = TopicPartitionList::new();
    list.add_partition_offset(topic, partition, offset)?;
    Ok(list)
}
