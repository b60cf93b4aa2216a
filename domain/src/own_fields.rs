//! The fields that a company adds to its leads.

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use validator::Validate;

use crate::{
    fault::{Code, Fault},
    input::{self, Checked},
    table, text,
    version::Version,
};

pub const MAX_OWN_FIELDS: usize = 100;
const MAX_VALUE_CHARS: usize = 1000;
const MAX_CHOICE_CHARS: usize = 100;
/// The other headings of an exported file, which could not be read back with one of them twice.
const TAKEN_NAMES: &str = "Name|Phone|E-mail|Investor id|Agent e-mail|Status|Created|Last activity|Expires|Last request|Do not contact|Tags|Lead source|Lead stage|Last contact|Next step due|Line|Reason|Note";

crate::named_enum! {
    pub enum FieldKind as "field-kind" {
        Text = "text",
        Number = "number",
        Date = "date",
        Choice = "choice",
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct OwnField {
    /// Made from its first name. It never changes.
    pub key: String,
    pub name: String,
    pub kind: FieldKind,
    pub choices: Vec<String>,
}

#[derive(Clone, Default, Deserialize, ToSchema, Validate)]
pub struct OwnFieldInput {
    #[serde(default, deserialize_with = "input::line")]
    #[validate(required, length(max = 60))]
    #[schema(value_type = String, required, max_length = 60)]
    pub name: Option<String>,
    /// `text`, `number`, `date` or `choice`. It cannot be changed later.
    pub kind: Option<String>,
    #[serde(default)]
    #[validate(length(max = 500, code = "TOO_MANY"))]
    #[schema(max_items = 500)]
    pub choices: Vec<String>,
}

impl Checked<OwnFieldInput> {
    /// `before` is the field that it replaces, and `others` are the company's other fields.
    pub fn to_field(&self, before: Option<&OwnField>, others: &[OwnField]) -> Result<OwnField, Vec<Fault>> {
        let (input, mut faults) = self.with_faults();
        let name = input.name.clone().unwrap_or_default();
        let key = table::key(&name);
        if input.name.is_some() && key.is_empty() {
            faults.push(Code::ValueInvalid.at("/name"));
        }
        let mut taken = others.iter().map(|other| other.name.as_str()).chain(TAKEN_NAMES.split('|'));
        if taken.any(|name| table::key(name) == key)
            || before.is_none() && others.iter().any(|other| other.key == key)
        {
            faults.push(Code::FieldNameTaken.at("/name"));
        }
        let asked =
            faults.check(text::optional(input.kind.as_deref(), |kind| text::choice(kind, "/kind"))).flatten();
        let kind = before.map(|field| field.kind).or(asked).unwrap_or(FieldKind::Text);
        if asked.is_some_and(|asked| asked != kind) {
            faults.push(Code::FieldKindLocked.at("/kind"));
        }
        let mut choices: Vec<String> =
            input.choices.iter().map(|choice| text::one_line(&text::clean(choice))).collect();
        choices.retain(|choice| !choice.is_empty() && kind == FieldKind::Choice);
        if kind == FieldKind::Choice && choices.is_empty() {
            faults.push(Code::Required.at("/choices"));
        }
        if choices.iter().any(|choice| choice.chars().count() > MAX_CHOICE_CHARS) {
            faults.push(Code::TooLong.at("/choices").number("max", MAX_CHOICE_CHARS));
        }
        faults.finish(Some(OwnField {
            key: before.map_or(key, |field| field.key.clone()),
            name,
            kind,
            choices,
        }))
    }
}

impl OwnField {
    pub fn pointer(&self) -> String {
        format!("/fields/{}", self.key)
    }

    pub fn version(&self) -> Version {
        Version::default().field("/name", Some(&self.name)).field("/choices", Some(self.choices.join("\n")))
    }

    /// The value as it is stored: a number with a point, a date as `2026-08-05`, a choice as it is offered.
    pub fn read(&self, typed: &str) -> Result<String, Fault> {
        let pointer = self.pointer();
        let typed = text::one_line(typed);
        match self.kind {
            FieldKind::Text if typed.chars().count() > MAX_VALUE_CHARS => {
                Err(Code::TooLong.at(pointer).number("max", MAX_VALUE_CHARS))
            }
            FieldKind::Text => Ok(typed),
            FieldKind::Number => match typed.parse::<Decimal>() {
                Ok(number) => Ok(number.normalize().to_string()),
                Err(_) => Err(Code::NumberInvalid.at(pointer)),
            },
            FieldKind::Date => text::date(&typed, &pointer).map(|date| date.to_string()),
            FieldKind::Choice => {
                let offered =
                    self.choices.iter().find(|choice| choice.to_lowercase() == typed.to_lowercase());
                offered
                    .cloned()
                    .ok_or_else(|| Code::ChoiceInvalid.at(pointer).text("choices", self.choices.join(", ")))
            }
        }
    }
}
