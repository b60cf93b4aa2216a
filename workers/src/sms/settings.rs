use std::{num::NonZeroU32, time::Duration};

use domain::{
    connections::{ConnectionKind, SMPP_PORT},
    sms::IdBase,
};
use rust_decimal::Decimal;
use secrecy::SecretString;
use serde::Deserialize;
use store::reach::Reach;
use url::Url;

use crate::signature::Signer;

/// For one run. Four runs together stay within what a process may have in flight.
pub const MAX_WINDOW: usize = 64;

const TWILIO_URL: &str = "https://api.twilio.com";

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GatewayKind {
    Smpp,
    Kannel,
    Http,
    Twilio,
    Sandbox,
}

impl From<GatewayKind> for ConnectionKind {
    fn from(kind: GatewayKind) -> Self {
        match kind {
            GatewayKind::Smpp => Self::Smpp,
            GatewayKind::Kannel => Self::Kannel,
            GatewayKind::Http => Self::Http,
            GatewayKind::Twilio => Self::Twilio,
            GatewayKind::Sandbox => Self::Sandbox,
        }
    }
}

/// What an SMSC means by the data coding 0.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DefaultAlphabet {
    #[default]
    Gsm,
    Latin1,
    Ascii,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SmsSettings {
    pub kind: GatewayKind,
    /// The tenant's name when absent.
    pub sender: Option<String>,
    /// Of a tenant's gateways, the lowest that is well sends.
    pub priority: Option<u16>,
    /// Of one part. The company's when absent.
    pub price: Option<Decimal>,
    pub per_second: Option<NonZeroU32>,
    /// Messages in flight at once, and so in doubt after a crash.
    pub window: Option<usize>,

    pub url: Option<Url>,
    pub secret: Option<Signer>,
    /// Whether the gateway drops a message whose id it has seen.
    #[serde(default)]
    pub deduplicates: bool,
    pub account_sid: Option<String>,
    pub auth_token: Option<SecretString>,
    pub username: Option<String>,
    pub password: Option<SecretString>,

    pub host: Option<String>,
    pub port: Option<u16>,
    pub system_id: Option<String>,
    pub system_type: Option<String>,
    /// It must be stated for a host other than this machine.
    pub tls: Option<bool>,
    /// SMPP's type of number and numbering plan. The sender's are chosen by its form when absent.
    pub source_ton: Option<u8>,
    pub source_npi: Option<u8>,
    pub destination_ton: Option<u8>,
    pub destination_npi: Option<u8>,
    #[serde(default)]
    pub default_alphabet: DefaultAlphabet,
    pub binds: Option<usize>,
    pub keepalive_seconds: Option<u64>,
    #[serde(default)]
    pub response_ids: IdBase,
    #[serde(default)]
    pub receipt_ids: IdBase,
    #[serde(skip)]
    pub reach: Reach,
}

impl SmsSettings {
    pub fn sandbox() -> Self {
        Self {
            kind: GatewayKind::Sandbox,
            sender: None,
            per_second: None,
            window: None,
            url: None,
            secret: None,
            deduplicates: false,
            account_sid: None,
            auth_token: None,
            username: None,
            password: None,
            host: None,
            port: None,
            system_id: None,
            system_type: None,
            tls: None,
            source_ton: None,
            source_npi: None,
            destination_ton: None,
            destination_npi: None,
            default_alphabet: DefaultAlphabet::Gsm,
            binds: None,
            keepalive_seconds: None,
            response_ids: IdBase::Text,
            receipt_ids: IdBase::Text,
            priority: None,
            price: None,
            reach: Reach::Anywhere,
        }
    }

    /// The keys that its kind needs and does not have.
    pub fn missing_keys(&self) -> Vec<&'static str> {
        let needed: &[(&str, bool)] = match self.kind {
            GatewayKind::Smpp => &[
                ("host", self.host.is_some()),
                ("system_id", self.system_id.is_some()),
                ("password", self.password.is_some()),
            ],
            GatewayKind::Kannel => &[
                ("url", self.url.is_some()),
                ("username", self.username.is_some()),
                // Without it every reply would be refused, a STOP too.
                ("secret", self.secret.is_some()),
                ("password", self.password.is_some()),
            ],
            GatewayKind::Http => &[("url", self.url.is_some()), ("secret", self.secret.is_some())],
            GatewayKind::Twilio => &[
                ("account_sid", self.account_sid.is_some()),
                ("auth_token", self.auth_token.is_some()),
                ("sender", self.sender.is_some()),
            ],
            GatewayKind::Sandbox => &[],
        };
        needed.iter().filter(|(_, given)| !given).map(|&(key, _)| key).collect()
    }

    /// Its host and port, without the path or the query, which may hold a secret.
    pub fn address(&self) -> Option<String> {
        match self.kind {
            GatewayKind::Smpp => Some(format!("smpp://{}:{}", self.host.as_ref()?, self.smpp_port())),
            GatewayKind::Kannel | GatewayKind::Http | GatewayKind::Twilio => {
                Some(self.web_address()?.origin().ascii_serialization())
            }
            GatewayKind::Sandbox => None,
        }
    }

    pub(super) fn web_address(&self) -> Option<Url> {
        self.url.clone().or_else(|| TWILIO_URL.parse().ok().filter(|_| self.kind == GatewayKind::Twilio))
    }

    /// The longest that a lost connection goes unnoticed, but for the wait for an answer.
    pub(super) fn keepalive(&self) -> Duration {
        Duration::from_secs(self.keepalive_seconds.unwrap_or(30))
    }

    pub(super) fn smpp_port(&self) -> u16 {
        self.port.unwrap_or(SMPP_PORT)
    }

    /// Only the HTTP gateway is given an id by which it could.
    pub fn drops_repeats(&self) -> bool {
        self.deduplicates && self.kind == GatewayKind::Http
    }

    /// An SMSC usually allows ten.
    pub(super) fn window(&self) -> usize {
        self.window.unwrap_or(if self.kind == GatewayKind::Smpp { 10 } else { 32 })
    }
}
