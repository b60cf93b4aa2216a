//! Tries a connection as far as it can be tried without texting anybody. The page, the API and `doctor` all come here.

use std::time::Duration;

use chrono_tz::Tz;
use domain::{
    connections::{Passed, TestOutcome},
    fault::{Code, Fault},
    ids::{ConnectionId, TenantId},
    outbox::{Envelope, EventKind, SCHEMA_VERSION, Undelivered},
    phone::Isdn,
    time::Timestamp,
};
use serde_json::json;
use store::{Db, connections::health, outbox::attempts};
use uuid::Uuid;

use super::ConnectionSettings;
use crate::{
    ocs::OcsClient,
    outbox::{ClickHouse, Publisher, RabbitMq, SuiteCrm, Webhook},
    probe,
    sms::{self, GatewayKind},
};

const DEADLINE: Duration = Duration::from_secs(30);

pub struct Test<'a> {
    pub tenant: &'a TenantId,
    /// For a connection that is saved with these very settings.
    pub saved: Option<(&'a Db, ConnectionId)>,
    pub publisher: Option<&'a Publisher>,
    /// These two say which day yesterday was.
    pub now: Timestamp,
    pub zone: Tz,
}

fn unusable(error: impl std::fmt::Display) -> Fault {
    Code::AddressUnreachable.fault().text("detail", error)
}

fn fault_of(undelivered: Undelivered) -> Fault {
    undelivered.fault().clone()
}

impl Test<'_> {
    pub async fn run(&self, settings: ConnectionSettings) -> TestOutcome {
        let trying = async {
            match settings {
                ConnectionSettings::Sales(sales) => match sales.preview(self.now, self.zone).await {
                    Ok(preview) => TestOutcome { result: Ok(Passed::SalesRead), sales: Some(preview) },
                    Err(fault) => Err(fault).into(),
                },
                other => self.sign_in(other).await.into(),
            }
        };
        tokio::time::timeout(DEADLINE, trying).await.unwrap_or_else(|_| Err(unusable("timed out")).into())
    }

    /// As [`Self::run`], but it reads no sales.
    pub(crate) async fn sign_in(&self, settings: ConnectionSettings) -> Result<Passed, Fault> {
        match settings {
            ConnectionSettings::Gateway(sms)
                if sms.kind == GatewayKind::Smpp && self.is_kept_bound().await =>
            {
                Ok(Passed::AlreadyBound)
            }
            ConnectionSettings::Gateway(sms) => sms::test(&sms).await,
            ConnectionSettings::Sales(sales) => sales.probe().await.map(|()| Passed::SalesRead),
            ConnectionSettings::Ocs(ocs) => {
                let client = OcsClient::new(ocs).map_err(unusable)?;
                client
                    .check("test".to_owned(), &[Isdn::stored("0".to_owned())])
                    .await
                    .map(|_| Passed::SignedIn)
            }
            ConnectionSettings::SuiteCrm(crm) => SuiteCrm::new(crm)
                .map_err(unusable)?
                .check()
                .await
                .map(|()| Passed::SignedIn)
                .map_err(fault_of),
            ConnectionSettings::Webhook(webhook) => {
                let (url, reach) = (webhook.url.clone(), webhook.reach.clone());
                match self.post_event(&Webhook::new(*webhook).map_err(unusable)?).await {
                    // Dialling it alone tells why.
                    Err(fault) if fault.code == Code::DestinationUnreachable => {
                        probe::connect(&url, &reach).await.and(Err(fault))
                    }
                    result => result,
                }
            }
            ConnectionSettings::RabbitMq(broker) => {
                RabbitMq::new(broker).check().await.map(|()| Passed::ExchangeReady).map_err(fault_of)
            }
            ConnectionSettings::ClickHouse(server) => ClickHouse::new(server)
                .map_err(unusable)?
                .insert(String::new())
                .await
                .map(|()| Passed::TableReady),
            ConnectionSettings::Kafka(_) => self
                .publisher
                .ok_or_else(|| Code::KafkaNotConfigured.fault())?
                .check()
                .await
                .map(|()| Passed::TopicFound),
        }
    }

    /// An SMSC may refuse a second bind, or drop the first for it.
    async fn is_kept_bound(&self) -> bool {
        match self.saved {
            Some((db, id)) => health::is_kept_bound(db, id).await.unwrap_or_default(),
            None => false,
        }
    }

    async fn post_event(&self, webhook: &Webhook) -> Result<Passed, Fault> {
        let id = Uuid::now_v7();
        let event = Envelope {
            event_id: id,
            kind: EventKind::Test,
            occurred_at: self.now,
            aggregate_type: EventKind::Test.aggregate_type(),
            aggregate_id: id,
            sequence: 1,
            schema_version: SCHEMA_VERSION,
            data: json!({ "schema_version": SCHEMA_VERSION }),
        };
        let (sent, reply) = webhook.deliver(self.tenant, &event).await;
        let result = sent.map(|_| Passed::EventTaken).map_err(fault_of);
        if let Some((db, webhook)) = self.saved {
            let _the_outcome_is_shown_anyway =
                attempts::log_test(db, webhook, (&event, reply.as_ref(), result.as_ref().err())).await;
        }
        result
    }
}
