//! A connection is one outside system of one tenant.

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

impl ConnectionKind {
    /// `None` for a destination of the outbox.
    pub fn role(self) -> Option<ConnectionRole> {
        match self {
            Self::Smpp | Self::Kannel | Self::Http | Self::Twilio | Self::Sandbox => {
                Some(ConnectionRole::Sms)
            }
            Self::Sales => Some(ConnectionRole::Sales),
            Self::Ocs => Some(ConnectionRole::Ocs),
            Self::SuiteCrm | Self::Kafka | Self::Webhook => None,
        }
    }
}

impl From<DestinationKind> for ConnectionKind {
    fn from(kind: DestinationKind) -> Self {
        match kind {
            DestinationKind::SuiteCrm => Self::SuiteCrm,
            DestinationKind::Kafka => Self::Kafka,
            DestinationKind::Webhook => Self::Webhook,
        }
    }
}
