use std::{
    sync::{Mutex, PoisonError},
    time::Duration,
};

use chrono::SecondsFormat;
use domain::{
    fault::Code,
    ids::TenantId,
    named::Named,
    outbox::{Envelope, Settled, Undelivered},
};
use rdkafka::{
    ClientConfig,
    error::{KafkaError, KafkaResult},
    message::{Header, OwnedHeaders},
    producer::{FutureProducer, FutureRecord, Producer},
};
use serde_json::json;

use super::Sent;
use crate::kafka::KafkaSettings;

pub struct Publisher {
    producer: Mutex<FutureProducer>,
    config: ClientConfig,
    topic: String,
}

impl Publisher {
    /// `None` without an `events_topic`.
    pub fn new(settings: &KafkaSettings) -> anyhow::Result<Option<Self>> {
        let Some(topic) = settings.events_topic.clone() else { return Ok(None) };
        let config = settings.producer_config();
        Ok(Some(Self { producer: Mutex::new(config.create()?), config, topic }))
    }

    /// After a fatal error a producer refuses everything, so a new one takes its place.
    fn working_producer(&self) -> KafkaResult<FutureProducer> {
        let mut producer = self.producer.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, reason)) = producer.client().fatal_error() {
            tracing::warn!(reason, "the Kafka producer met a fatal error, and is replaced");
            *producer = self.config.create()?;
        }
        Ok(producer.clone())
    }

    /// As a CloudEvent in binary mode. All events are small and alike, so no error is final for one of them.
    pub(super) async fn deliver(&self, tenant: &TenantId, event: &Envelope) -> Sent<Settled> {
        let key = event.aggregate_id.to_string();
        let value = json!(event).to_string();
        let attributes = [
            ("ce_specversion", "1.0"),
            ("ce_id", &event.event_id.to_string()),
            ("ce_source", &format!("/leadline/{tenant}")),
            ("ce_type", event.kind.as_str()),
            ("ce_subject", &key),
            ("ce_time", &event.occurred_at.to_rfc3339_opts(SecondsFormat::AutoSi, true)),
            ("content-type", "application/json"),
        ];
        let parent = store::trace::current();
        let headers = attributes
            .into_iter()
            .chain(parent.as_deref().map(|parent| ("traceparent", parent)))
            .fold(OwnedHeaders::new(), |all, (key, value)| all.insert(Header { key, value: Some(value) }));
        let failed =
            |error: KafkaError| Undelivered::Retryable(Code::KafkaUnavailable.fault().text("detail", error));
        let record = FutureRecord::to(&self.topic).key(&key).payload(&value).headers(headers);
        let sent = self.working_producer().map_err(failed)?.send(record, Duration::ZERO).await;
        sent.map(|_| Settled::Delivered).map_err(|(error, _)| failed(error))
    }
}
