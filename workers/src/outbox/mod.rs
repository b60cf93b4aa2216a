//! The outbox's destinations. Each classes its own errors as retryable, throttled or final.

mod clickhouse;
mod http;
mod kafka;
mod rabbitmq;
mod suitecrm;
mod webhook;

use std::{sync::Arc, time::Duration};

pub use clickhouse::{ClickHouse, ClickHouseSettings};
use domain::{
    fault::{Code, Fault},
    ids::TenantId,
    named::Named,
    outbox::{DestinationKind, Settled, Undelivered},
};
pub use kafka::Publisher;
pub use rabbitmq::{RabbitMq, RabbitMqSettings};
use store::{Lease, outbox::Delivery, trace};
pub(crate) use suitecrm::CrmRecord;
pub use suitecrm::{SuiteCrm, SuiteCrmSettings};
use tracing::Instrument;
pub use webhook::{Webhook, WebhookSettings};

/// For all the calls of one attempt. Shorter than a lease, and than the time that a shutdown waits.
const ATTEMPT_TIMEOUT: Duration = Duration::from_secs(15);

const WAIT_FOR_CLIENT: Duration = Duration::from_secs(5);

type Sent<T> = Result<T, Undelivered>;

pub(crate) enum Destination {
    SuiteCrm(SuiteCrm),
    Webhook(Box<Webhook>),
    RabbitMq(RabbitMq),
    /// All tenants share one producer.
    Kafka(Arc<Publisher>),
}

/// How many events are in flight at once.
pub(crate) fn window(kind: DestinationKind) -> usize {
    match kind {
        // It runs on a small pool of PHP processes.
        DestinationKind::SuiteCrm => 4,
        DestinationKind::Webhook => 64,
        DestinationKind::Kafka => 500,
        // Each takes a channel.
        DestinationKind::RabbitMq => 32,
        DestinationKind::ClickHouse => 1,
    }
}

/// `destination` is a fault if this process has no client for it. That uses no attempt, because another worker may have one.
pub(crate) async fn deliver(
    destination: Result<&Destination, &Fault>,
    tenant: &TenantId,
    kind: DestinationKind,
    delivery: &mut Delivery,
    lease: Lease,
) -> Sent<Settled> {
    if delivery.lacks_consent() {
        return Ok(Settled::Suppressed);
    }
    let span = tracing::info_span!("deliver", otel.kind = "client", destination = kind.as_str());
    let span = trace::continuing(span, delivery.traceparent.as_deref());
    let attempt = async {
        check(lease)?;
        match destination.map_err(|fault| Undelivered::Throttled(WAIT_FOR_CLIENT, fault.clone()))? {
            // Unboxed, these two futures would make the task of every delivery large.
            Destination::SuiteCrm(crm) => Box::pin(crm.deliver(delivery, lease)).await,
            Destination::RabbitMq(broker) => Box::pin(broker.deliver(tenant, &delivery.event)).await,
            Destination::Webhook(webhook) => {
                let (sent, reply) = webhook.deliver(tenant, &delivery.event).await;
                delivery.reply = reply;
                sent
            }
            Destination::Kafka(publisher) => publisher.deliver(tenant, &delivery.event).await,
        }
    };
    let attempt = attempt.instrument(span);
    let result = tokio::time::timeout(ATTEMPT_TIMEOUT, attempt).await.unwrap_or_else(|_| Err(timed_out()));
    metrics::counter!(
        "leadline_outbox_attempts_total",
        "destination" => kind.as_str(),
        "result" => if result.is_ok() { "delivered" } else { "failed" }
    )
    .increment(1);
    if let Err(undelivered) = &result {
        tracing::warn!(
            %tenant,
            destination = %kind,
            eventId = %delivery.event.event_id,
            errorCode = %undelivered.fault().code,
            "an event was not delivered"
        );
    }
    result
}

/// A node that was frozen past its lease must make no more calls.
fn check(lease: Lease) -> Sent<()> {
    if lease.is_live() { Ok(()) } else { Err(timed_out()) }
}

fn timed_out() -> Undelivered {
    Undelivered::Retryable(Code::DestinationTimeout.fault())
}
