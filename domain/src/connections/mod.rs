//! A connection is one outside system of one tenant.

mod fields;
mod settings;
mod test;
mod values;

pub use fields::{Control, Field};
pub use settings::{ConnectionInput, DEFAULT_PRIORITY, SMPP_PORT, Settings, origin_of};
pub use test::{CLICKHOUSE_TABLE, Passed, SalesPreview, TestOutcome};
pub use values::{as_typed, is_plain_name, without_secrets_of};

use crate::outbox::DestinationKind;

crate::named_enum! {
    pub enum ConnectionKind as "connection-kind" {
        Smpp = "smpp",
        Kannel = "kannel",
        Http = "http",
        Twilio = "twilio",
        Sandbox = "sandbox",
        Sales = "sales",
        Ocs = "ocs",
        SuiteCrm = "suitecrm",
        Kafka = "kafka",
        Webhook = "webhook",
        RabbitMq = "rabbitmq",
        ClickHouse = "clickhouse",
    }
}

crate::named_enum! {
    /// What a campaign needs a connection for.
    pub enum ConnectionRole as "connection" {
        Sales = "sales",
        Ocs = "ocs",
        Sms = "sms",
    }
}

crate::named_enum! {
    pub enum ConnectionStatus as "connection-status" {
        /// Nothing has tried it since it was saved.
        Untested = "untested",
        Ok = "ok",
        Failing = "failing",
        Paused = "paused",
        Off = "off",
    }
}

impl ConnectionKind {
    /// `None` for a destination of the outbox.
    pub fn role(self) -> Option<ConnectionRole> {
        match self {
            Self::Smpp | Self::Kannel | Self::Http | Self::Twilio | Self::Sandbox => {
                Some(ConnectionRole::Sms)
            }
            Self::Sales => Some(ConnectionRole::Sales),
            Self::Ocs => Some(ConnectionRole::Ocs),
            Self::SuiteCrm | Self::Kafka | Self::Webhook | Self::RabbitMq | Self::ClickHouse => None,
        }
    }

    pub fn is_gateway(self) -> bool {
        self.role() == Some(ConnectionRole::Sms)
    }

    /// A tenant has at most one of such a kind.
    pub fn is_single(self) -> bool {
        matches!(self, Self::Sales | Self::Ocs | Self::SuiteCrm)
    }

    pub fn can_be_made_on_page(self) -> bool {
        !self.fields().is_empty()
    }

    /// SuiteCRM has its reconciliation instead.
    pub fn can_be_replayed(self) -> bool {
        self.role().is_none() && self != Self::SuiteCrm
    }
}

impl From<DestinationKind> for ConnectionKind {
    fn from(kind: DestinationKind) -> Self {
        match kind {
            DestinationKind::SuiteCrm => Self::SuiteCrm,
            DestinationKind::Kafka => Self::Kafka,
            DestinationKind::Webhook => Self::Webhook,
            DestinationKind::RabbitMq => Self::RabbitMq,
            DestinationKind::ClickHouse => Self::ClickHouse,
        }
    }
}
