//! Publishes to a topic exchange, with the event's type as the routing key.

use std::{
    io,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use domain::{
    fault::Code,
    ids::TenantId,
    named::Named,
    outbox::{Envelope, EventKind, Settled, Undelivered},
};
use lapin::{
    AsyncTcpStream, BasicProperties, Channel, Confirmation, Connection, ConnectionProperties, ErrorKind,
    ExchangeKind,
    options::{BasicPublishOptions, ConfirmSelectOptions, ExchangeDeclareOptions},
    tcp::TLSConfig,
    types::{AMQPValue, FieldTable},
    uri::{AMQPScheme, AMQPUri},
};
use serde::Deserialize;
use serde_json::json;
use store::reach::Reach;
use url::Url;

use super::{Sent, timed_out};
use crate::probe;

/// Shorter than an attempt, so that a connection which has gone silent is given up here.
const TIMEOUT: Duration = Duration::from_secs(10);
const PERSISTENT: u8 = 2;

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RabbitMqSettings {
    pub url: Url,
    pub exchange: Option<String>,
    pub event_types: Option<Vec<EventKind>>,
    #[serde(skip)]
    pub reach: Reach,
}

pub struct RabbitMq {
    settings: RabbitMqSettings,
    session: tokio::sync::Mutex<Option<Arc<Session>>>,
}

struct Session {
    connection: Connection,
    /// Each has one message in flight at a time. A returned message does not say which confirmation is its own.
    idle: Mutex<Vec<Channel>>,
}

impl RabbitMq {
    pub fn new(settings: RabbitMqSettings) -> Self {
        Self { settings, session: tokio::sync::Mutex::default() }
    }

    fn exchange(&self) -> &str {
        self.settings.exchange.as_deref().unwrap_or("leadline.events")
    }

    pub(crate) async fn check(&self) -> Sent<()> {
        within_timeout(self.session()).await.map(drop)
    }

    pub(super) async fn deliver(&self, tenant: &TenantId, event: &Envelope) -> Sent<Settled> {
        let session = within_timeout(self.session()).await?;
        match within_timeout(self.publish(&session, tenant, event)).await {
            Ok(Confirmation::Ack(None)) => Ok(Settled::Delivered),
            // The broker confirms a message that no queue has taken.
            Ok(Confirmation::Ack(Some(_))) => {
                Err(Undelivered::Final(Code::EventUnroutable.fault().text("exchange", self.exchange())))
            }
            Ok(_) => Err(Undelivered::Retryable(Code::BrokerRefused.fault().text("detail", "nack"))),
            Err(undelivered) => {
                // The next session also declares the exchange again, should someone have deleted it.
                self.session.lock().await.take_if(|current| Arc::ptr_eq(current, &session));
                Err(undelivered)
            }
        }
    }

    async fn publish(
        &self,
        session: &Session,
        tenant: &TenantId,
        event: &Envelope,
    ) -> lapin::Result<Confirmation> {
        let idle = || session.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let kept = idle().pop();
        let channel = match kept {
            Some(channel) => channel,
            None => {
                let channel = session.connection.create_channel().await?;
                channel.confirm_select(ConfirmSelectOptions::default()).await?;
                channel
            }
        };
        let mut headers = FieldTable::default();
        for (name, value) in event.attributes(tenant) {
            headers.insert(format!("cloudEvents_{name}").into(), AMQPValue::LongString(value.into()));
        }
        let properties = BasicProperties::default()
            .with_delivery_mode(PERSISTENT)
            .with_content_type("application/json".into())
            .with_message_id(event.event_id.to_string().into())
            .with_type(event.kind.as_str().into())
            .with_headers(headers);
        let options = BasicPublishOptions { mandatory: true, immediate: false };
        let body = json!(event).to_string();
        let sent = channel.basic_publish(
            self.exchange().into(),
            event.kind.as_str().into(),
            options,
            body.as_bytes(),
            properties,
        );
        let confirmation = sent.await?.await?;
        idle().push(channel);
        Ok(confirmation)
    }

    async fn session(&self) -> lapin::Result<Arc<Session>> {
        let mut kept = self.session.lock().await;
        if let Some(session) = kept.as_ref().filter(|session| session.connection.status().connected()) {
            return Ok(session.clone());
        }
        let connection = self.connect().await?;
        // A user who may only publish can use an exchange that exists. A refusal closes its channel.
        if self.declare(&connection, true).await.is_err() {
            self.declare(&connection, false).await?;
        }
        Ok(kept.insert(Arc::new(Session { connection, idle: Mutex::default() })).clone())
    }

    async fn declare(&self, connection: &Connection, passive: bool) -> lapin::Result<()> {
        let options = ExchangeDeclareOptions { passive, durable: true, ..ExchangeDeclareOptions::default() };
        let channel = connection.create_channel().await?;
        channel
            .exchange_declare(self.exchange().into(), ExchangeKind::Topic, options, FieldTable::default())
            .await
    }

    async fn connect(&self) -> lapin::Result<Connection> {
        let url = &self.settings.url;
        let mut uri: AMQPUri =
            url.as_str().parse().map_err(|_| io::Error::other("the address cannot be read"))?;
        if uri.vhost.is_empty() {
            uri.vhost = "/".to_owned();
        }
        let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']).to_owned();
        let addresses = self.settings.reach.resolve(&host, uri.authority.port).await?;
        let dial = async move |uri: AMQPUri, runtime| {
            let stream = AsyncTcpStream::connect(&runtime, addresses.clone()).await?;
            Ok(if uri.scheme == AMQPScheme::AMQPS {
                stream.into_tls(&host, TLSConfig::default()).await?
            } else {
                stream
            })
        };
        Connection::connector(uri, lapin::runtime::default_runtime()?, dial, ConnectionProperties::default())
            .await
    }
}

async fn within_timeout<T>(work: impl Future<Output = lapin::Result<T>>) -> Sent<T> {
    tokio::time::timeout(TIMEOUT, work).await.map_err(|_| timed_out())?.map_err(|error| {
        Undelivered::Retryable(match error.kind() {
            ErrorKind::ProtocolError(refusal) => {
                Code::BrokerRefused.fault().text("detail", refusal.get_message())
            }
            ErrorKind::IOError(cause) => probe::why(&**cause),
            _ => Code::DestinationUnreachable.fault(),
        })
    })
}
