//! Reads one setting, as a program or a form sends it, and shows it again without its secret.

use chrono_tz::Tz;
use serde_json::{Map, Value, json};
use url::{Host, Url};

use super::{Control, Field};
use crate::{
    business::is_price,
    fault::{Code, Fault},
    outbox::EventKind,
    text,
};

const MAX_TEXT_CHARS: usize = 200;
const MAX_SECRET_CHARS: usize = 2000;
/// A shorter value, such as `1`, would blank out parts of ordinary words.
const SHORTEST_TOKEN: usize = 4;
/// Of a rule or the variables, and of one column's values.
const MAX_ENTRIES: usize = 100;
/// Stands for what is secret in an address.
pub(super) const HIDDEN: &str = "***";
/// The only options of a database's address that name no file, socket or other host.
const TLS_OPTIONS: [&str; 2] = ["sslmode", "ssl-mode"];

/// Such a name can go into SQL as it is.
pub fn is_plain_name(name: &str) -> bool {
    name.len() <= MAX_TEXT_CHARS
        && name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

fn scalar(value: &Value, pointer: &str, max_chars: usize) -> Result<String, Fault> {
    let text = match value {
        Value::String(text) => text.trim_matches(['\r', '\n']).to_owned(),
        Value::Number(_) | Value::Bool(_) => value.to_string(),
        _ => return Err(Code::ValueInvalid.at(pointer)),
    };
    if text.chars().count() > max_chars {
        return Err(Code::TooLong.at(pointer).number("max", max_chars));
    }
    if text.contains(char::is_control) { Err(Code::ValueInvalid.at(pointer)) } else { Ok(text) }
}

impl Field {
    /// `None` for a blank one.
    pub(super) fn read(&self, typed: &Value) -> Result<Option<Value>, Fault> {
        if typed.is_null() || typed.as_str().is_some_and(|text| text.trim().is_empty()) {
            return Ok(None);
        }
        let pointer = &self.pointer();
        let line = |max_chars: usize| scalar(typed, pointer, max_chars).map(|text| text.trim().to_owned());
        let invalid = || Code::ValueInvalid.at(pointer);
        let value = match self.control {
            Control::Text => line(MAX_TEXT_CHARS)?.into(),
            // A password may begin or end with a space.
            Control::Secret if self.key == "password" => scalar(typed, pointer, MAX_SECRET_CHARS)?.into(),
            Control::Secret => line(MAX_SECRET_CHARS)?.into(),
            Control::Url(schemes) => read_url(&line(MAX_SECRET_CHARS)?, schemes, pointer)?.as_str().into(),
            Control::Host => {
                read_host(&line(MAX_TEXT_CHARS)?).ok_or_else(|| Code::HostInvalid.at(pointer))?.into()
            }
            Control::Number(min, max) => text::number(&line(MAX_TEXT_CHARS)?, pointer, min..=max)?.into(),
            Control::Flag => line(MAX_TEXT_CHARS)?.parse::<bool>().map_err(|_| invalid())?.into(),
            Control::Choice(choices) => {
                let chosen = Some(line(MAX_TEXT_CHARS)?).filter(|chosen| choices.contains(&chosen.as_str()));
                chosen
                    .ok_or_else(|| Code::ChoiceInvalid.at(pointer).text("choices", choices.join(", ")))?
                    .into()
            }
            Control::Price => {
                let price = text::amount(&line(MAX_TEXT_CHARS)?, pointer).ok().filter(is_price);
                price.ok_or_else(|| Code::PriceInvalid.at(pointer))?.to_string().into()
            }
            Control::Zone => line(MAX_TEXT_CHARS)?.parse::<Tz>().map_err(|_| invalid())?.name().into(),
            Control::Variables | Control::Rule => self.read_entries(typed)?.into(),
            Control::EventTypes => json!(read_event_types(typed, pointer)?),
        };
        Ok(Some(value).filter(|value| *value != json!({})))
    }

    /// A form has one entry on each line, as `CHANNEL = WEB, APP`.
    fn read_entries(&self, typed: &Value) -> Result<Map<String, Value>, Fault> {
        let pointer = &self.pointer();
        let invalid = |name: &str| Code::EntryInvalid.at(pointer).text("entry", name);
        let entries: Vec<(&str, Vec<Value>)> = match typed {
            Value::Object(entries) => entries
                .iter()
                .map(|(name, values)| {
                    (name.as_str(), values.as_array().cloned().unwrap_or_else(|| vec![values.clone()]))
                })
                .collect(),
            Value::String(lines) => lines
                .lines()
                .filter(|line| !line.trim().is_empty())
                .map(|line| line.split_once('=').unwrap_or((line, "")))
                .map(|(name, values)| (name.trim(), values.split(',').map(Value::from).collect()))
                .collect(),
            _ => return Err(Code::ValueInvalid.at(pointer)),
        };
        let mut read = Map::new();
        for (name, values) in entries {
            if read.len() == MAX_ENTRIES || values.len() > MAX_ENTRIES {
                return Err(Code::TooMany.at(pointer).number("max", MAX_ENTRIES));
            }
            let values = values
                .iter()
                .map(|value| scalar(value, pointer, MAX_TEXT_CHARS).map(|text| text.trim().to_owned()));
            let mut values = values.collect::<Result<Vec<String>, Fault>>()?;
            values.retain(|value| !value.is_empty());
            let value = match (self.control, values.as_slice()) {
                _ if !is_plain_name(name) || read.contains_key(name) => return Err(invalid(name)),
                (Control::Rule, [_, ..]) => json!(values),
                (Control::Variables, [column]) if is_plain_name(column) => json!(column),
                _ => return Err(invalid(name)),
            };
            read.insert(name.to_owned(), value);
        }
        Ok(read)
    }

    /// `None` for a secret.
    pub fn shown(&self, stored: &Value) -> Option<Value> {
        match self.control {
            Control::Secret => None,
            Control::Url(_) => {
                Some(without_secrets(stored.as_str()?.parse().ok().filter(Url::has_host)?).into())
            }
            _ => Some(stored.clone()),
        }
    }
}

/// A value as a form's field has it.
pub fn as_typed(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Bool(false) => String::new(),
        Value::Array(items) => items.iter().map(as_typed).collect::<Vec<_>>().join(", "),
        Value::Object(entries) => entries
            .iter()
            .map(|(name, values)| format!("{name} = {}", as_typed(values)))
            .collect::<Vec<_>>()
            .join("\n"),
        other => other.to_string(),
    }
}

/// A receiver may quote the address at which it was called, with the token in it.
pub fn without_secrets_of(url: &Url, reply: &str) -> String {
    let as_written = url
        .query()
        .into_iter()
        .flat_map(|query| query.split('&'))
        .map(|pair| pair.split_once('=').map_or(pair, |(_, value)| value));
    let as_written = as_written.chain([url.username()]).chain(url.password()).map(str::to_owned);
    let secrets = as_written.chain(url.query_pairs().map(|(_, value)| value.into_owned()));
    secrets
        .filter(|secret| secret.len() >= SHORTEST_TOKEN)
        .fold(reply.to_owned(), |reply, secret| reply.replace(&secret, HIDDEN))
}

fn read_host(typed: &str) -> Option<String> {
    let host = typed.parse::<std::net::IpAddr>().map(|address| address.to_string()).ok();
    host.or_else(|| Some(Host::parse(typed).ok()?.to_string().replace(['[', ']'], "")))
}

fn read_url(typed: &str, schemes: &[&str], pointer: &str) -> Result<Url, Fault> {
    // A database's client reads a host with escapes in it as the path of a socket.
    let has_host = |url: &Url| url.host_str().is_some_and(|host| !host.contains('%'));
    let url = Url::parse(typed).ok().filter(|url| schemes.contains(&url.scheme()) && has_host(url));
    let url = url.ok_or_else(|| Code::AddressInvalid.at(pointer).text("scheme", schemes[0]))?;
    if url.scheme().starts_with("http") {
        return Ok(url);
    }
    // A client fills in a missing user or password from the server's own environment.
    if url.username().is_empty() || url.password().is_none() {
        return Err(Code::AddressNeedsPassword.at(pointer).text("scheme", url.scheme()));
    }
    let other_option =
        url.query_pairs().map(|(key, _)| key.into_owned()).find(|key| !TLS_OPTIONS.contains(&key.as_str()));
    other_option.map_or(Ok(url), |option| Err(Code::AddressOptionRefused.at(pointer).text("option", option)))
}

fn without_secrets(mut url: Url) -> String {
    // A token may stand alone in the user's place.
    let _has_a_host = match url.password() {
        Some(_) => url.set_password(Some(HIDDEN)),
        None if url.username().is_empty() => Ok(()),
        None => url.set_username(HIDDEN),
    };
    if url.query_pairs().any(|(key, _)| !TLS_OPTIONS.contains(&&*key)) {
        url.set_query(Some(HIDDEN));
    }
    url.into()
}

fn read_event_types(typed: &Value, pointer: &str) -> Result<Vec<EventKind>, Fault> {
    let typed = typed.as_array().ok_or_else(|| Code::ValueInvalid.at(pointer))?;
    let is_known = |name: &Value| EventKind::subscribable().any(|kind| json!(kind) == *name);
    if !typed.iter().all(is_known) {
        let choices: Vec<String> = EventKind::subscribable().map(|kind| kind.to_string()).collect();
        return Err(Code::ChoiceInvalid.at(pointer).text("choices", choices.join(", ")));
    }
    let chosen: Vec<EventKind> =
        EventKind::subscribable().filter(|kind| typed.contains(&json!(kind))).collect();
    if chosen.is_empty() { Err(Code::Required.at(pointer)) } else { Ok(chosen) }
}
