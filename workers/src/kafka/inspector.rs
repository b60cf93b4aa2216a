//! A client that never joins the group or commits: it measures lag, and reads old records. Its calls block.

use std::time::Duration;

use domain::{
    activity::{Contract, OffsetRange, Record, ReplayScope, ReplayStart},
    fault::{Code, Fault},
};
use rdkafka::{
    Message, Offset, TopicPartitionList,
    consumer::{BaseConsumer, Consumer},
    error::KafkaError,
};

use super::{BATCH_BYTES, BATCH_RECORDS, KafkaSettings, record};

const TIMEOUT: Duration = Duration::from_secs(5);

pub struct Inspector(BaseConsumer);

type Asked<T> = Result<T, Fault>;

pub(crate) fn unavailable(cause: impl std::fmt::Display) -> Fault {
    Code::KafkaUnavailable.fault().text("detail", cause)
}

impl Inspector {
    pub fn new(settings: &KafkaSettings) -> Asked<Self> {
        let mut config = settings.consumer_config();
        config
            .set("enable.auto.commit", "false")
            .set("enable.partition.eof", "true")
            .set("auto.offset.reset", "earliest");
        config.create().map(Self).map_err(unavailable)
    }

    /// Every partition of the contract's topics that exist, from its first record to its end.
    pub fn partitions(&self, contract: &Contract) -> Asked<Vec<OffsetRange>> {
        let metadata = self.0.fetch_metadata(None, TIMEOUT).map_err(unavailable)?;
        let topics =
            metadata.topics().iter().filter(|topic| contract.topics().any(|name| name == topic.name()));
        let mut ranges = Vec::new();
        for (topic, partition) in
            topics.flat_map(|topic| topic.partitions().iter().map(|partition| (topic.name(), partition.id())))
        {
            let (first, end) = self.0.fetch_watermarks(topic, partition, TIMEOUT).map_err(unavailable)?;
            ranges.push(OffsetRange { topic: topic.to_owned(), partition, first, next: first, end });
        }
        ranges.sort_by(|a, b| (&a.topic, a.partition).cmp(&(&b.topic, b.partition)));
        Ok(ranges)
    }

    /// With `next` at the group's committed offset.
    pub(crate) fn lag(&self, contract: &Contract) -> Asked<Vec<OffsetRange>> {
        // Errors queue up for a client that is never polled.
        while self.0.poll(Duration::ZERO).is_some() {}
        let mut ranges = self.partitions(contract)?;
        if !ranges.is_empty() {
            let committed = self
                .0
                .committed_offsets(list(&ranges, |_| Offset::Invalid)?, TIMEOUT)
                .map_err(unavailable)?;
            for range in &mut ranges {
                range.next = offset_in(&committed, range).unwrap_or(range.first).max(range.first);
                if range.remaining() == 1 && self.has_no_record(contract, range.clone()) {
                    range.next = range.end;
                }
            }
        }
        Ok(ranges)
    }

    /// A transaction's marker takes an offset, which no consumer ever commits past.
    fn has_no_record(&self, contract: &Contract, mut range: OffsetRange) -> bool {
        let read = self.seek(&range).and_then(|()| self.read(contract, &mut range));
        self.0.unassign().is_ok() && read.is_ok_and(|(offsets, _)| offsets.is_empty())
    }

    pub(crate) fn replay_ranges(&self, contract: &Contract, scope: &ReplayScope) -> Asked<Vec<OffsetRange>> {
        let mut ranges = self.partitions(contract)?;
        ranges.retain(|range| {
            scope.topic.as_ref().is_none_or(|topic| *topic == range.topic)
                && scope.partition.is_none_or(|partition| partition == range.partition)
        });
        if ranges.is_empty() {
            return Err(Code::ReplayNoPartitions.fault());
        }
        let starts = match scope.start {
            ReplayStart::Offset(offset) => list(&ranges, |_| Offset::Offset(offset))?,
            ReplayStart::Time(at) => self
                .0
                .offsets_for_times(list(&ranges, |_| Offset::Offset(at.timestamp_millis().max(0)))?, TIMEOUT)
                .map_err(unavailable)?,
        };
        for range in &mut ranges {
            range.first = offset_in(&starts, range).unwrap_or(range.end).max(range.first).min(range.end);
            range.next = range.first;
        }
        Ok(ranges)
    }

    pub(crate) fn seek(&self, range: &OffsetRange) -> Asked<()> {
        self.0
            .assign(&list(std::slice::from_ref(range), |range| Offset::Offset(range.next))?)
            .map_err(unavailable)
    }

    /// The next batch with its offsets. It moves `range` on.
    pub(crate) fn read(
        &self,
        contract: &Contract,
        range: &mut OffsetRange,
    ) -> Asked<(Vec<i64>, Vec<Record>)> {
        let mut offsets = Vec::new();
        let mut records = Vec::new();
        let mut bytes = 0;
        while range.remaining() > 0 && records.len() < BATCH_RECORDS && bytes < BATCH_BYTES {
            match self.0.poll(TIMEOUT) {
                Some(Ok(message)) if message.offset() < range.end => {
                    range.next = message.offset() + 1;
                    bytes += message.payload_len();
                    offsets.push(message.offset());
                    records.push(record(&message, contract));
                }
                // Compaction and transaction markers leave offsets without a record.
                Some(Ok(_) | Err(KafkaError::PartitionEOF(_))) => range.next = range.end,
                _ if !records.is_empty() => break,
                Some(Err(error)) => return Err(unavailable(error)),
                None => return Err(unavailable("timed out")),
            }
        }
        Ok((offsets, records))
    }
}

fn list(ranges: &[OffsetRange], offset: impl Fn(&OffsetRange) -> Offset) -> Asked<TopicPartitionList> {
    let mut list = TopicPartitionList::new();
    for range in ranges {
        list.add_partition_offset(&range.topic, range.partition, offset(range)).map_err(unavailable)?;
    }
    Ok(list)
}

fn offset_in(list: &TopicPartitionList, range: &OffsetRange) -> Option<i64> {
    list.find_partition(&range.topic, range.partition)?.offset().to_raw().filter(|&offset| offset >= 0)
}
