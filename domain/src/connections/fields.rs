//! The settings of each kind of connection. The form, the API and the checks all go by this table.

use super::ConnectionKind;
use crate::{sms::MAX_IN_FLIGHT, text};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Control {
    Text,
    Secret,
    /// With one of these schemes. A password in it is secret, and so is its query.
    Url(&'static [&'static str]),
    Host,
    Number(i64, i64),
    Flag,
    Choice(&'static [&'static str]),
    Price,
    Zone,
    /// Names, each with a column.
    Variables,
    /// Columns, each with its values.
    Rule,
    EventTypes,
}

#[derive(Debug, Clone, Copy)]
pub struct Field {
    /// As in the settings file.
    pub key: &'static str,
    pub control: Control,
    pub is_required: bool,
    /// It decides who gets the secrets, so a change to it asks for them again.
    pub is_address: bool,
    /// The form folds it away.
    pub is_advanced: bool,
}

const fn optional(key: &'static str, control: Control) -> Field {
    Field { key, control, is_required: false, is_address: false, is_advanced: false }
}

const fn required(key: &'static str, control: Control) -> Field {
    Field { is_required: true, ..optional(key, control) }
}

const fn advanced(key: &'static str, control: Control) -> Field {
    Field { is_advanced: true, ..optional(key, control) }
}

const fn address(field: Field) -> Field {
    Field { is_address: true, ..field }
}

const WEB: Control = Control::Url(&["https", "http"]);
const OCTET: Control = Control::Number(0, 255);
const ID_BASE: Control = Control::Choice(&["text", "hex"]);

const WEB_URL: Field = address(required("url", WEB));
const SECRET: Field = required("secret", Control::Secret);
const PASSWORD: Field = required("password", Control::Secret);
const SENDER: Field = optional("sender", Control::Text);
const PRIORITY: Field = optional("priority", Control::Number(0, 1000));
const PRICE: Field = optional("price", Control::Price);
const RATE: Field = advanced("per_second", Control::Number(1, 1_000_000));
const WINDOW: Field = advanced("window", Control::Number(1, MAX_IN_FLIGHT));
const EVENT_TYPES: Field = optional("event_types", Control::EventTypes);

const SMPP: &[Field] = &[
    address(required("host", Control::Host)),
    address(optional("port", Control::Number(1, 65_535))),
    address(optional("tls", Control::Flag)),
    required("system_id", Control::Text),
    PASSWORD,
    SENDER,
    PRIORITY,
    PRICE,
    RATE,
    WINDOW,
    advanced("binds", Control::Number(1, 16)),
    advanced("system_type", Control::Text),
    advanced("default_alphabet", Control::Choice(&["gsm", "latin1", "ascii"])),
    advanced("keepalive_seconds", Control::Number(1, 3600)),
    advanced("source_ton", OCTET),
    advanced("source_npi", OCTET),
    advanced("destination_ton", OCTET),
    advanced("destination_npi", OCTET),
    advanced("response_ids", ID_BASE),
    advanced("receipt_ids", ID_BASE),
];

const KANNEL: &[Field] =
    &[WEB_URL, required("username", Control::Text), PASSWORD, SECRET, SENDER, PRIORITY, PRICE, RATE, WINDOW];

const HTTP: &[Field] =
    &[WEB_URL, SECRET, SENDER, PRIORITY, PRICE, RATE, WINDOW, advanced("deduplicates", Control::Flag)];

const TWILIO: &[Field] = &[
    required("account_sid", Control::Text),
    required("auth_token", Control::Secret),
    required("sender", Control::Text),
    PRIORITY,
    PRICE,
    RATE,
    WINDOW,
    address(advanced("url", WEB)),
];

const SALES: &[Field] = &[
    address(required("url", Control::Url(&["mysql", "mariadb", "postgres", "postgresql"]))),
    required("online_rule", Control::Rule),
    optional("variables", Control::Variables),
    advanced("scan_hour", Control::Number(0, 23)),
    advanced("timezone", Control::Zone),
    advanced("recheck_days", Control::Number(0, 31)),
];

const OCS: &[Field] = &[
    WEB_URL,
    required("api_key", Control::Secret),
    advanced("batch_size", Control::Number(1, crate::campaigns::MAX_LOGIN_BATCH as i64)),
    advanced("timeout_seconds", Control::Number(1, 3600)),
];

const SUITECRM: &[Field] =
    &[WEB_URL, required("client_id", Control::Text), required("client_secret", Control::Secret)];

const WEBHOOK: &[Field] = &[WEB_URL, SECRET, EVENT_TYPES];

const RABBITMQ: &[Field] = &[
    address(required("url", Control::Url(&["amqps", "amqp"]))),
    optional("exchange", Control::Text),
    EVENT_TYPES,
];

const CLICKHOUSE: &[Field] = &[
    WEB_URL,
    optional("username", Control::Text),
    optional("password", Control::Secret),
    optional("table", Control::Text),
];

impl ConnectionKind {
    /// None for a kind that only the installation's settings make.
    pub fn fields(self) -> &'static [Field] {
        match self {
            Self::Smpp => SMPP,
            Self::Kannel => KANNEL,
            Self::Http => HTTP,
            Self::Twilio => TWILIO,
            Self::Sales => SALES,
            Self::Ocs => OCS,
            Self::SuiteCrm => SUITECRM,
            Self::Webhook => WEBHOOK,
            Self::RabbitMq => RABBITMQ,
            Self::ClickHouse => CLICKHOUSE,
            Self::Sandbox | Self::Kafka => &[],
        }
    }
}

impl Field {
    /// As the API spells it.
    pub fn name(&self) -> String {
        text::camel_case(self.key)
    }

    pub fn pointer(&self) -> String {
        pointer(self.key)
    }
}

pub(super) fn pointer(key: &str) -> String {
    format!("/settings/{}", text::camel_case(key))
}
