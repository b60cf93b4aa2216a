//! Kafka's settings, and what its clients share.

mod inspector;

use std::{
    collections::BTreeMap,
    panic::{AssertUnwindSafe, catch_unwind},
};

use domain::{
    activity::{Contract, RECORD_TIME_HEADER, Record},
    outbox::EventKind,
    time::Timestamp,
};

pub use inspector::Inspector;
pub(crate) use inspector::unavailable;
use rdkafka::{ClientConfig, Message, error::KafkaError, message::Headers};
use serde::Deserialize;

/// Reached only behind a backlog. Each batch rewrites its leads, so a large one does that less often.
pub(crate) const BATCH_RECORDS: usize = 10_000;
pub(crate) const BATCH_BYTES: usize = 6 << 20;

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KafkaSettings {
    pub brokers: String,
    /// [`KafkaSettings::choose_group`] fills it in when it is absent.
    #[serde(default)]
    group: String,
    /// The outbox publishes only when this is set.
    pub events_topic: Option<String>,
    pub event_types: Option<Vec<EventKind>>,
    /// Passed to librdkafka: TLS, SASL and the like.
    #[serde(default)]
    pub client: BTreeMap<String, String>,
}

const DEFAULT_GROUP: &str = "crm-user-activity-actions";

impl KafkaSettings {
    /// A sandbox in production's group would take half of its records away.
    pub fn choose_group(&mut self, is_sandbox: bool) {
        if self.group.is_empty() {
            self.group = format!("{DEFAULT_GROUP}{}", if is_sandbox { "-sandbox" } else { "" });
        }
    }

    fn has_option(&self, key: &str, value: &str) -> bool {
        self.client.get(key).is_some_and(|given| given.eq_ignore_ascii_case(value))
    }
    pub(crate) fn consumer_config(&self) -> ClientConfig {
        let mut config = ClientConfig::new();
        config
            .set("bootstrap.servers", &self.brokers)
            .set("group.id", &self.group)
            .set("client.id", "leadline")
            .set("auto.offset.reset", "earliest")
            .set("auto.commit.interval.ms", "500")
            // Also how soon a topic that was missing is picked up.
            .set("topic.metadata.refresh.interval.ms", "15000")
            // The defaults would prefetch 64 MB, and wait a second whenever that is full.
            .set("queued.max.messages.kbytes", "4096")
            .set("fetch.queue.backoff.ms", "20");
        // A frozen node gives up its partitions within this time. Under the newer protocol the broker sets it.
        if !self.has_option("group.protocol", "consumer") {
            config.set("session.timeout.ms", "10000");
        }
        for (key, value) in &self.client {
            config.set(key, value);
        }
        // Not for the settings to change: only offsets of committed batches are ever stored.
        config.set("enable.auto.offset.store", "false").set("enable.auto.commit", "true");
        config
    }

    pub(crate) fn producer_config(&self) -> ClientConfig {
        let mut config = ClientConfig::new();
        config.set("bootstrap.servers", &self.brokers).set("client.id", "leadline");
        // The partitioner of the Java client, so that other producers agree on where a key goes.
        config.set("partitioner", "murmur2_random");
        for (key, value) in &self.client {
            config.set(key, value);
        }
        // The outbox retries by itself, and needs an answer within its lease.
        config.set("enable.idempotence", "true").set("message.timeout.ms", "10000");
        config
    }

    /// Checks `client` without connecting. The error names the key and never quotes its value.
    pub fn check(&self) -> Result<(), (String, String)> {
        // It would wait for ever for a token that nothing here fetches.
        if let Some(key) =
            ["sasl.mechanism", "sasl.mechanisms"].into_iter().find(|key| self.has_option(key, "OAUTHBEARER"))
        {
            return Err((
                key.to_owned(),
                "OAUTHBEARER is not built in; use SCRAM, PLAIN or a client certificate".into(),
            ));
        }
        match self.consumer_config().create_native_config() {
            Err(KafkaError::ClientConfig(_, problem, key, value)) if !value.is_empty() => {
                Err((key, problem.replace(&format!("\"{value}\""), "given")))
            }
            Err(KafkaError::ClientConfig(_, problem, key, _)) => Err((key, problem)),
            _ => Ok(()),
        }
    }
}

pub(crate) fn record(message: &impl Message, contract: &Contract) -> Record {
    let is_customer_event = contract.customer_topics.contains_key(message.topic());
    let time = message
        .timestamp()
        .to_millis()
        .filter(|_| is_customer_event)
        .and_then(Timestamp::from_timestamp_millis);
    // rdkafka panics on a header name that is not UTF-8, and such a record must not stop the reader.
    let headers = message.headers().into_iter().flat_map(|headers| {
        (0..headers.count())
            .filter_map(move |index| catch_unwind(AssertUnwindSafe(|| headers.get(index))).ok())
    });
    let headers = headers.filter_map(|header| {
        Some((header.key.to_owned(), String::from_utf8_lossy(header.value?).into_owned()))
    });
    Record {
        topic: message.topic().to_owned(),
        headers: headers.chain(time.map(|time| (RECORD_TIME_HEADER.to_owned(), time.to_rfc3339()))).collect(),
        body: message.payload().unwrap_or_default().to_vec(),
    }
}
