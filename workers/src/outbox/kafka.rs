use std::{
    sync::{Mutex, PoisonError},
    time::Duration,
};

use domain::{
    fault::Fault,
    ids::TenantId,
    outbox::{Envelope, Settled, Undelivered},
};
use rdkafka::{
    ClientConfig,
    error::{KafkaError, KafkaResult, RDKafkaErrorCode},
    message::{Header, OwnedHeaders},
    producer::{FutureProducer, FutureRecord, Producer},
};
use serde_json::json;

use super::Sent;
use crate::kafka::{KafkaSettings, unavailable};

const CHECK_TIMEOUT: Duration = Duration::from_secs(5);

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

    /// Whether the brokers answer, and have the topic.
    pub(crate) async fn check(&self) -> Result<(), Fault> {
        let producer = self.working_producer().map_err(unavailable)?;
        let topic = self.topic.clone();
        let asking = tokio::task::spawn_blocking(move || {
            let metadata =
                producer.client().fetch_metadata(Some(&topic), CHECK_TIMEOUT).map_err(unavailable)?;
            let refusal = metadata.topics().iter().find_map(|topic| topic.error());
            refusal.map_or(Ok(()), |refusal| Err(unavailable(RDKafkaErrorCode::from(refusal))))
        });
        asking.await.map_err(unavailable)?
    }

    /// As a CloudEvent in binary mode. All events are small and alike, so no error is final for one of them.
    pub(super) async fn deliver(&self, tenant: &TenantId, event: &Envelope) -> Sent<Settled> {
        let key = event.aggregate_id.to_string();
        let value = json!(event).to_string();
        let attributes = event.attributes(tenant).map(|(name, value)| (format!("ce_{name}"), value));
        let parent = store::trace::current();
        let headers = attributes
            .iter()
            .map(|(name, value)| (name.as_str(), value.as_str()))
            .chain([("content-type", "application/json")])
            .chain(parent.as_deref().map(|parent| ("traceparent", parent)))
            .fold(OwnedHeaders::new(), |all, (key, value)| all.insert(Header { key, value: Some(value) }));
        let failed = |error: KafkaError| Undelivered::Retryable(unavailable(error));
        let record = FutureRecord::to(&self.topic).key(&key).payload(&value).headers(headers);
        let sent = self.working_producer().map_err(failed)?.send(record, Duration::ZERO).await;
        sent.map(|_| Settled::Delivered).map_err(|(error, _)| failed(error))
    }
}
