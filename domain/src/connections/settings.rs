//! The settings of a connection that is made on a page.

use base64::{Engine, engine::general_purpose::STANDARD};
use chrono::TimeDelta;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Map, Value, json};
use url::{Position, Url};
use validator::Validate;

use super::{ConnectionKind, Control, Field, fields::pointer, is_plain_name, values::HIDDEN};
use crate::{
    fault::{Code, Fault, Faults},
    input,
    sms::takes_replies,
    time::Timestamp,
};

pub const DEFAULT_PRIORITY: i32 = 10;
pub const SMPP_PORT: u16 = 2775;
/// How long a webhook is also signed with the secret before.
const SECRET_OVERLAP: TimeDelta = TimeDelta::days(1);
const MAX_OLDER_SECRETS: usize = 3;
const MAX_UNKNOWN_NAMED: usize = 10;

#[derive(Clone, Default, Deserialize, utoipa::ToSchema, Validate)]
pub struct ConnectionInput {
    /// It cannot be changed later.
    #[schema(value_type = ConnectionKind)]
    pub kind: Option<String>,
    #[serde(default, deserialize_with = "input::line")]
    #[validate(required, length(max = 80))]
    #[schema(value_type = String, required, max_length = 80)]
    pub name: Option<String>,
    /// The keys of the settings file, in camelCase. A secret that is left out stays as it is.
    #[serde(default)]
    #[schema(value_type = Object)]
    pub settings: Map<String, Value>,
}

/// Under the keys of the settings file, secrets included.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings(pub Map<String, Value>);

impl std::fmt::Debug for Settings {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_list().entries(self.0.keys()).finish()
    }
}

impl Settings {
    /// `stored` gives the secrets that are left out, unless the address has changed.
    pub fn read(
        kind: ConnectionKind,
        typed: &Map<String, Value>,
        stored: Option<&Self>,
        faults: &mut Faults,
    ) -> Self {
        let fields = kind.fields();
        let names: Vec<String> = fields.iter().map(Field::name).collect();
        for unknown in
            typed.keys().filter(|&name| !names.contains(name) && name != "kind").take(MAX_UNKNOWN_NAMED)
        {
            faults.push(
                Code::SettingUnknown.at("/settings").text("name", unknown).text("choices", names.join(", ")),
            );
        }
        let mut settings = Self::default();
        // Secrets come last, once it is known whether the address has changed.
        let (secrets, others): (Vec<&Field>, Vec<&Field>) =
            fields.iter().partition(|field| field.control == Control::Secret);
        for field in others.into_iter().chain(secrets) {
            let typed = typed.get(&field.name()).unwrap_or(&Value::Null);
            if let Some(Some(value)) = faults.check(settings.read_field(kind, field, typed, stored)) {
                settings.0.insert(field.key.to_owned(), value);
            }
        }
        settings
    }

    fn read_field(
        &self,
        kind: ConnectionKind,
        field: &Field,
        typed: &Value,
        stored: Option<&Self>,
    ) -> Result<Option<Value>, Fault> {
        let before = stored.and_then(|stored| stored.0.get(field.key));
        let is_url = matches!(field.control, Control::Url(_));
        if is_url && before.and_then(|before| field.shown(before)).as_ref() == Some(typed) {
            return Ok(before.cloned());
        }
        match field.read(typed)? {
            Some(url) if is_url && url.to_string().contains(HIDDEN) => {
                Err(Code::SecretNeededAgain.at(field.pointer()))
            }
            None if field.control == Control::Secret && before.is_some() => match stored {
                Some(stored) if self.has_address_of(kind, stored) => Ok(before.cloned()),
                _ => Err(Code::SecretNeededAgain.at(field.pointer())),
            },
            None if field.is_required => Err(Code::Required.at(field.pointer())),
            value => Ok(value),
        }
    }

    pub fn has_address_of(&self, kind: ConnectionKind, other: &Self) -> bool {
        // A form sends a flag that is off, and a program may leave it out.
        let value =
            |settings: &Self, key: &str| settings.0.get(key).filter(|&value| *value != false).cloned();
        kind.fields()
            .iter()
            .filter(|field| field.is_address)
            .all(|field| value(self, field.key) == value(other, field.key))
    }

    pub fn get<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        T::deserialize(self.0.get(key)?).ok()
    }

    pub fn set_default(&mut self, key: &str, value: impl Serialize) {
        self.0.entry(key).or_insert_with(|| json!(value));
    }

    /// The host that is dialled, with the pointer of its field. Twilio's own is not among the settings.
    pub fn host(&self) -> Option<(String, String)> {
        let of_url = || Some((self.get::<Url>("url")?.host_str()?.to_owned(), pointer("url")));
        self.get("host").map(|host| (host, pointer("host"))).or_else(of_url)
    }

    /// Where it is, with nothing that could be secret.
    pub fn address(&self) -> Option<String> {
        let of_smsc = |host: String| format!("smpp://{host}:{}", self.get("port").unwrap_or(SMPP_PORT));
        self.get("host").map(of_smsc).or_else(|| Some(origin_of(&self.get("url")?)))
    }

    /// The rules that no single field's control expresses.
    pub fn check(&self, kind: ConnectionKind, faults: &mut Faults) {
        let mut require = |key: &str, holds: &dyn Fn(&str) -> bool, fault: Fault| {
            if self.get::<String>(key).is_some_and(|value| !holds(&value)) {
                faults.push(Fault { pointer: pointer(key), ..fault });
            }
        };
        let mut ascii_limits = vec![("exchange", 200)];
        if kind == ConnectionKind::Smpp {
            let is_number = self.get::<String>("sender").is_some_and(|sender| takes_replies(&sender));
            ascii_limits = vec![
                ("system_id", 15),
                ("password", 8),
                ("system_type", 12),
                ("sender", if is_number { 20 } else { 11 }),
            ];
        }
        for (key, max) in ascii_limits {
            require(
                key,
                &|value| value.is_ascii() && value.len() <= max,
                Code::AsciiOnly.fault().number("max", max),
            );
        }
        let is_key = |encoded: &str| STANDARD.decode(encoded).is_ok_and(|key| !key.is_empty());
        require(
            "secret",
            &|secret| secret.strip_prefix("whsec_").is_none_or(is_key),
            Code::SecretInvalid.fault(),
        );
        require("account_sid", &is_plain_name, Code::ValueInvalid.fault());
        require("table", &|table| table.splitn(2, '.').all(is_plain_name), Code::ValueInvalid.fault());
    }

    /// A webhook's receiver then has a day in which to take up a new secret. A new address never gets the old one.
    pub fn keep_previous_secret(&mut self, stored: &Self, now: Timestamp) {
        if !self.has_address_of(ConnectionKind::Webhook, stored) {
            return;
        }
        let mut until = stored.previous_secret_until(now);
        let mut secrets: Vec<String> = stored
            .get("previous_secret")
            .into_iter()
            .chain(stored.get::<Vec<String>>("older_secrets").unwrap_or_default())
            .filter(|_| until.is_some())
            .collect();
        // The one that is replaced may have been a slip of the hand, so those before it go on too.
        if self.0.get("secret") != stored.0.get("secret") {
            secrets.splice(..0, stored.get("secret"));
            secrets.truncate(1 + MAX_OLDER_SECRETS);
            until = Some(now + SECRET_OVERLAP);
        }
        if let Some((previous, older)) = secrets.split_first() {
            self.set_default("previous_secret", previous);
            self.set_default("previous_secret_until", until);
            if !older.is_empty() {
                self.set_default("older_secrets", older);
            }
        }
    }

    pub fn previous_secret_until(&self, now: Timestamp) -> Option<Timestamp> {
        self.get("previous_secret_until").filter(|&until| until > now)
    }

    /// As the API names them, and with no secret.
    pub fn shown(&self, kind: ConnectionKind) -> Map<String, Value> {
        kind.fields()
            .iter()
            .filter_map(|field| Some((field.name(), field.shown(self.0.get(field.key)?)?)))
            .collect()
    }
}

/// Its scheme, host and port. A path or a query may hold a secret.
pub fn origin_of(url: &Url) -> String {
    format!("{}://{}", url.scheme(), &url[Position::BeforeHost..Position::AfterPort])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(kind: ConnectionKind, typed: Value, stored: Option<&Settings>) -> Result<Settings, Vec<String>> {
        let mut faults = Faults::default();
        let settings = Settings::read(kind, typed.as_object().unwrap(), stored, &mut faults);
        settings.check(kind, &mut faults);
        let named = |faults: Vec<Fault>| {
            faults.iter().map(|fault| format!("{} {}", fault.code, fault.pointer)).collect()
        };
        faults.finish(Some(settings)).map_err(named)
    }

    #[test]
    fn what_is_shown_has_no_secret_and_can_be_sent_back() {
        for (kind, typed) in [
            (
                ConnectionKind::Webhook,
                json!({ "url": "https://hunter2@hooks.example/in?key=hunter2", "secret": "hunter2" }),
            ),
            (ConnectionKind::RabbitMq, json!({ "url": "amqps://leadline:hunter2@mq.example/%2f" })),
            (
                ConnectionKind::Sales,
                json!({ "url": "mysql://u:hunter2@db.example/s?ssl-mode=required", "onlineRule": "A = 1, 2" }),
            ),
            (
                ConnectionKind::Smpp,
                json!({ "host": "smsc.example", "systemId": "a", "password": "hunter2", "port": "2776" }),
            ),
        ] {
            let stored = read(kind, typed, None).unwrap();
            let shown = Value::from(stored.shown(kind));
            assert!(!format!("{shown} {stored:?}").contains("hunter2"), "{shown}");
            assert_eq!(read(kind, shown, Some(&stored)), Ok(stored));
        }
    }

    #[test]
    fn every_secret_of_the_last_day_still_signs_and_none_after_it() {
        let replaced = |stored: &Settings, secret: &str, hours: i64| {
            let typed = json!({ "url": "https://hooks.example", "secret": secret });
            let mut settings = read(ConnectionKind::Webhook, typed, Some(stored)).unwrap();
            settings.keep_previous_secret(stored, Timestamp::default() + TimeDelta::hours(hours));
            settings
        };
        let earlier =
            |settings: &Settings| json!([settings.0.get("previous_secret"), settings.0.get("older_secrets")]);
        let first =
            read(ConnectionKind::Webhook, json!({ "url": "https://hooks.example", "secret": "A" }), None)
                .unwrap();
        let corrected = replaced(&replaced(&first, "B", 0), "C", 1);
        assert_eq!(earlier(&corrected), json!(["B", ["A"]]));
        assert_eq!(replaced(&corrected, "", 24), corrected);
        assert_eq!(earlier(&replaced(&corrected, "", 25)), json!([null, null]));
        assert_eq!(earlier(&replaced(&corrected, "D", 25)), json!(["C", null]));
    }

    #[test]
    fn another_address_asks_for_the_secret_again() {
        let smpp = json!({ "host": "smsc.example", "tls": true, "systemId": "a", "password": "p" });
        let stored = read(ConnectionKind::Smpp, smpp, None).unwrap();
        for moved in [
            json!({ "host": "other.example", "tls": true, "systemId": "a" }),
            json!({ "host": "smsc.example", "systemId": "a" }),
        ] {
            assert_eq!(
                read(ConnectionKind::Smpp, moved, Some(&stored)).unwrap_err(),
                ["SECRET_NEEDED_AGAIN /settings/password"]
            );
        }
        let stored = read(ConnectionKind::RabbitMq, json!({ "url": "amqp://u:p@mq.example" }), None).unwrap();
        let moved = json!({ "url": "amqp://u:***@other.example" });
        assert_eq!(
            read(ConnectionKind::RabbitMq, moved, Some(&stored)).unwrap_err(),
            ["SECRET_NEEDED_AGAIN /settings/url"]
        );
    }

    #[test]
    fn a_databases_address_names_no_file_or_socket_and_its_rule_no_sql() {
        let refused = |url: &str, rule: &str| {
            read(ConnectionKind::Sales, json!({ "url": url, "onlineRule": rule }), None).unwrap_err()
        };
        assert_eq!(
            refused("postgres://u:p@db.example/s?host=/run", "A = 1"),
            ["ADDRESS_OPTION_REFUSED /settings/url"]
        );
        assert_eq!(refused("postgres://u@db.example/s", "A = 1"), ["ADDRESS_NEEDS_PASSWORD /settings/url"]);
        for rule in ["A) OR (1 = 1", "A", "A = 1\nA = 2"] {
            assert_eq!(refused("postgres://u:p@db.example/s", rule), ["ENTRY_INVALID /settings/onlineRule"]);
        }
    }
}
