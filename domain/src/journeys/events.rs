//! Something that a customer did in another system, which can start a journey, be its goal, or decide a step.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use crate::{
    fault::{Code, Fault, Faults},
    input,
    phone::{Country, Isdn},
    sms::Columns,
    text,
    time::Timestamp,
};

pub(super) const MAX_VARIABLES: usize = 50;
const MAX_ID_CHARS: usize = 200;
const MAX_NAME_CHARS: usize = 100;
const MAX_VALUE_CHARS: usize = 500;
const MAX_TAG_CHARS: usize = 35;

#[derive(Debug, Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct CustomerEventInput {
    /// An event with an id that is known is dropped.
    #[serde(deserialize_with = "input::scalar")]
    #[schema(value_type = String, required, max_length = 200)]
    pub id: Option<String>,
    /// Its case does not count.
    #[schema(value_type = String, required, max_length = 100)]
    pub name: Option<String>,
    #[serde(deserialize_with = "input::scalar")]
    #[schema(value_type = String, required)]
    pub isdn: Option<String>,
    /// Now when absent. Without an offset, in the tenant's zone.
    pub occurred_at: Option<String>,
    /// A tag such as `pt-BR`.
    pub language: Option<String>,
    /// Up to 50 texts or numbers.
    #[schema(value_type = Option<Object>)]
    pub variables: Option<BTreeMap<String, Value>>,
}

#[derive(Debug, Clone)]
pub struct CustomerEvent {
    pub id: String,
    pub name: String,
    pub isdn: Isdn,
    pub occurred_at: Option<Timestamp>,
    pub language: Option<String>,
    pub variables: Columns,
}

impl CustomerEventInput {
    pub fn event(self, country: Option<Country>, zone: chrono_tz::Tz) -> Result<CustomerEvent, Vec<Fault>> {
        let mut faults = Faults::default();
        let id = faults.check(required(self.id, "/id", MAX_ID_CHARS));
        let name = faults.check(event_name(self.name.as_deref(), "/name"));
        let isdn = self.isdn.ok_or_else(|| Code::Required.at("/isdn"));
        let isdn =
            faults.check(isdn.and_then(|typed| Isdn::mobile(&typed, country).map_err(|bad| bad.at("/isdn"))));
        let occurred_at = faults
            .check(text::optional(self.occurred_at.as_deref(), |at| text::time(at, zone, "/occurredAt")));
        let language =
            faults.check(text::optional(self.language.as_deref(), |tag| language_tag(tag, "/language")));
        let variables = variables(self.variables.unwrap_or_default(), &mut faults);
        let event = || {
            Some(CustomerEvent {
                id: id?,
                name: name?,
                isdn: isdn?,
                occurred_at: occurred_at?,
                language: language?,
                variables,
            })
        };
        faults.finish(event())
    }
}

fn variables(sent: BTreeMap<String, Value>, faults: &mut Faults) -> Columns {
    if sent.len() > MAX_VARIABLES {
        faults.push(Code::TooMany.at("/variables").number("max", MAX_VARIABLES));
    }
    let read = |(name, value): (String, Value)| {
        let name = variable_name(&name, "/variables")?;
        let value = match value {
            Value::Null => String::new(),
            Value::String(text) => text::one_line(&text::clean(&text)),
            Value::Bool(_) | Value::Number(_) => value.to_string(),
            Value::Array(_) | Value::Object(_) => {
                return Err(Code::ValueInvalid.at(format!("/variables/{name}")));
            }
        };
        if value.chars().count() > MAX_VALUE_CHARS {
            return Err(Code::TooLong.at(format!("/variables/{name}")).number("max", MAX_VALUE_CHARS));
        }
        Ok((name, value))
    };
    sent.into_iter().take(MAX_VARIABLES).filter_map(|variable| faults.check(read(variable))).collect()
}

fn required(typed: Option<String>, pointer: &str, max: usize) -> Result<String, Fault> {
    match typed {
        None => Err(Code::Required.at(pointer)),
        Some(typed) if typed.chars().count() > max => Err(Code::TooLong.at(pointer).number("max", max)),
        Some(typed) => Ok(typed),
    }
}

/// In lower case: a goal `Purchased` that missed `purchased` would text people who have bought.
pub(super) fn event_name(typed: Option<&str>, pointer: &str) -> Result<String, Fault> {
    required(text::present(typed).map(|name| text::one_line(&name).to_lowercase()), pointer, MAX_NAME_CHARS)
}

/// Leadline's own variables start with `#`.
pub(super) fn variable_name(typed: &str, pointer: &str) -> Result<String, Fault> {
    let name = required(text::present(Some(typed)), pointer, MAX_NAME_CHARS)?;
    let is_usable = !name.starts_with('#') && !name.contains(['{', '}', '|', '\n']);
    if is_usable { Ok(name) } else { Err(Code::VariableNameInvalid.at(pointer).text("name", name)) }
}

/// Also as Android and Java write it, with an underscore.
pub(super) fn language_tag(typed: &str, pointer: &str) -> Result<String, Fault> {
    let tag = typed.trim().replace('_', "-");
    let mut parts = tag.split('-');
    let is_language = parts.next().is_some_and(|first| {
        (2..=3).contains(&first.len()) && first.bytes().all(|b| b.is_ascii_alphabetic())
    });
    let is_tag = is_language
        && tag.len() <= MAX_TAG_CHARS
        && parts.all(|part| !part.is_empty() && part.bytes().all(|b| b.is_ascii_alphanumeric()));
    if is_tag { Ok(tag) } else { Err(Code::LanguageInvalid.at(pointer)) }
}
