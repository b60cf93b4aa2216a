//! Where a connection's row gets its settings: from the file, or from what was sealed when it was saved on a page.

use domain::{
    connections::{ConnectionKind, Settings, origin_of},
    fault::{Code, Fault},
    ids::TenantId,
    outbox::{DestinationKind, EventKind},
};
use secrecy::ExposeSecret;
use serde::de::DeserializeOwned;
use store::{
    connections::{ConnectionRow, DeclaredConnection},
    reach::Reach,
};
use url::Url;

use crate::{
    ocs::OcsSettings,
    outbox::{ClickHouseSettings, RabbitMqSettings, SuiteCrmSettings, WebhookSettings},
    sales::SalesSettings,
    sms::SmsSettings,
};

#[derive(Clone)]
pub enum ConnectionSettings {
    Gateway(Box<SmsSettings>),
    Sales(SalesSettings),
    Ocs(OcsSettings),
    SuiteCrm(SuiteCrmSettings),
    Webhook(Box<WebhookSettings>),
    RabbitMq(RabbitMqSettings),
    ClickHouse(ClickHouseSettings),
    /// The installation's `kafka.events_topic`, with its `event_types`.
    Kafka(Option<Vec<EventKind>>),
}

impl ConnectionSettings {
    pub fn to_declared(&self) -> DeclaredConnection {
        let destination = DeclaredConnection::destination;
        let (declared, url): (DeclaredConnection, Option<Url>) = match self {
            Self::Gateway(sms) => {
                return DeclaredConnection {
                    address: sms.address(),
                    sender: sms.sender.clone(),
                    deduplicates: sms.drops_repeats(),
                    priority: sms.priority.map(i32::from),
                    price: sms.price,
                    ..DeclaredConnection::new(sms.kind.into(), "sms")
                };
            }
            Self::Sales(sales) => (
                DeclaredConnection::new(ConnectionKind::Sales, "sales"),
                sales.url.as_ref().and_then(|url| url.expose_secret().parse().ok()),
            ),
            Self::Ocs(ocs) => (DeclaredConnection::new(ConnectionKind::Ocs, "ocs"), Some(ocs.url.clone())),
            Self::SuiteCrm(crm) => (destination(DestinationKind::SuiteCrm, None), Some(crm.url.clone())),
            Self::Webhook(webhook) => (
                destination(DestinationKind::Webhook, webhook.event_types.clone()),
                Some(webhook.url.clone()),
            ),
            Self::RabbitMq(broker) => {
                (destination(DestinationKind::RabbitMq, broker.event_types.clone()), Some(broker.url.clone()))
            }
            Self::ClickHouse(server) => {
                (destination(DestinationKind::ClickHouse, None), Some(server.url.clone()))
            }
            Self::Kafka(event_types) => (destination(DestinationKind::Kafka, event_types.clone()), None),
        };
        DeclaredConnection { address: url.as_ref().map(origin_of), ..declared }
    }

    /// False if another process has since declared a gateway at another address.
    pub fn describes(&self, row: &ConnectionRow) -> bool {
        let declared = self.to_declared();
        declared.kind == row.kind
            && declared.name == row.name
            && (declared.address == row.address || !row.kind.is_gateway())
    }

    fn made_on_page(kind: ConnectionKind, settings: &Settings, reach: Reach) -> Option<Self> {
        fn read<T: DeserializeOwned>(settings: &Settings) -> Option<T> {
            serde_json::from_value(settings.0.clone().into()).ok()
        }
        Some(match kind {
            ConnectionKind::Smpp | ConnectionKind::Kannel | ConnectionKind::Http | ConnectionKind::Twilio => {
                let mut settings = settings.clone();
                settings.set_default("kind", kind);
                Self::Gateway(Box::new(SmsSettings { reach, ..read(&settings)? }))
            }
            ConnectionKind::Sales => Self::Sales(SalesSettings { reach, ..read(settings)? }),
            ConnectionKind::Ocs => Self::Ocs(OcsSettings { reach, ..read(settings)? }),
            ConnectionKind::SuiteCrm => Self::SuiteCrm(SuiteCrmSettings { reach, ..read(settings)? }),
            ConnectionKind::Webhook => Self::Webhook(Box::new(WebhookSettings { reach, ..read(settings)? })),
            ConnectionKind::RabbitMq => Self::RabbitMq(RabbitMqSettings { reach, ..read(settings)? }),
            ConnectionKind::ClickHouse => Self::ClickHouse(ClickHouseSettings { reach, ..read(settings)? }),
            ConnectionKind::Sandbox | ConnectionKind::Kafka => return None,
        })
    }
}

/// What this process knows of all connections' settings.
#[derive(Clone)]
pub struct Directory {
    pub declared: Vec<(TenantId, ConnectionSettings)>,
    /// Of those that are made on a page.
    pub reach: Reach,
}

impl Directory {
    /// `None` if the row is of a settings file that this process does not have.
    pub fn settings_of(&self, row: &ConnectionRow) -> Option<ConnectionSettings> {
        if let Some(settings) = &row.settings {
            return ConnectionSettings::made_on_page(row.kind, settings, self.reach.clone());
        }
        let declared =
            self.declared.iter().find(|(tenant, settings)| *tenant == row.tenant && settings.describes(row));
        // A company that was made on a page has these two without a section of its own.
        declared.map(|(_, settings)| settings.clone()).or_else(|| match row.kind {
            ConnectionKind::Kafka => Some(ConnectionSettings::Kafka(None)),
            ConnectionKind::Sandbox => Some(ConnectionSettings::Gateway(Box::new(SmsSettings {
                sender: row.sender.clone(),
                ..SmsSettings::sandbox()
            }))),
            _ => None,
        })
    }

    /// For whoever will dial it. `allowed_networks` may have changed since it was saved.
    pub fn settings_to_dial(&self, row: &ConnectionRow) -> Result<ConnectionSettings, Fault> {
        if let Some((host, _)) = row.settings.as_ref().and_then(Settings::host) {
            self.reach.check_literal(&host).map_err(|_| Code::AddressNotAllowed.fault())?;
        }
        self.settings_of(row).ok_or_else(|| Code::DestinationNotSetUp.fault())
    }
}
