//! Reads JSON the way .NET producers write it: names in either case, numbers with all
//! their digits, and default values where a field was never set.

use std::{borrow::Cow, fmt};

use chrono::{DateTime, Datelike, FixedOffset, NaiveDateTime};
use rust_decimal::{Decimal, prelude::ToPrimitive};
use serde::{
    Deserialize, Deserializer,
    de::{MapAccess, Visitor},
};
use serde_json::value::RawValue;
use uuid::Uuid;

use crate::{
    fault::{Code, Fault},
    time::Timestamp,
};

const MAX_NUMBER_CHARS: usize = 64;
const MAX_TEXT_CHARS: usize = 1000;
const MAX_LIST_ITEMS: usize = 100;

#[derive(Clone, Default)]
pub struct Object<'a> {
    pointer: String,
    fields: Vec<(Cow<'a, str>, &'a RawValue)>,
}

/// One value, or the place where it is missing.
pub struct Field<'a, 'o> {
    parent: &'o str,
    name: &'static str,
    json: Option<&'a str>,
}

type Read<T> = Result<Option<T>, Fault>;

impl<'a> Object<'a> {
    pub fn parse(json: &'a str) -> serde_json::Result<Self> {
        serde_json::from_str(json)
    }

    pub fn field(&self, name: &'static str) -> Field<'a, '_> {
        let found = self.fields.iter().rev().find(|(key, _)| key.eq_ignore_ascii_case(name));
        let json = found.map(|(_, value)| value.get()).filter(|&json| json != "null");
        Field { parent: &self.pointer, name, json }
    }
}

impl<'a> Field<'a, '_> {
    pub fn is_present(&self) -> bool {
        self.json.is_some()
    }

    /// Falls back on a record header, whose value may be bare or quoted.
    pub fn or_header(mut self, header: Option<&'a str>) -> Self {
        self.json = self.json.or(header.map(str::trim));
        self
    }

    pub fn fault(&self, code: Code) -> Fault {
        code.at(format!("{}/{}", self.parent, self.name)).text("field", self.name)
    }

    fn invalid(&self, expected: &str) -> Fault {
        self.fault(Code::ActivityFieldInvalid)
            .text("expected", expected)
            .text("value", self.json.unwrap_or_default())
    }

    pub fn required<T>(&self, read: impl FnOnce(&Self) -> Read<T>) -> Result<T, Fault> {
        read(self)?.ok_or_else(|| self.fault(Code::ActivityFieldMissing))
    }

    /// An absent object reads as an empty one.
    pub fn object(&self) -> Result<Object<'a>, Fault> {
        let mut object =
            self.json.map_or(Ok(Object::default()), Object::parse).map_err(|_| self.invalid("object"))?;
        object.pointer = format!("{}/{}", self.parent, self.name);
        Ok(object)
    }

    /// A string's text without NUL, or a number's digits. Blank counts as absent.
    fn scalar(&self, expected: &str) -> Read<Cow<'a, str>> {
        let Some(json) = self.json else { return Ok(None) };
        let text = match json.as_bytes().first() {
            Some(b'{' | b'[') => return Err(self.invalid(expected)),
            Some(b'"') => match serde_json::from_str::<&str>(json) {
                Ok(plain) => Cow::Borrowed(plain),
                Err(_) => {
                    let escaped: String = serde_json::from_str(json).map_err(|_| self.invalid(expected))?;
                    Cow::Owned(escaped.replace('\0', ""))
                }
            },
            _ => Cow::Borrowed(json),
        };
        Ok(Some(text).filter(|text| !text.trim().is_empty()))
    }

    fn parsed<T>(&self, expected: &str, parse: impl FnOnce(&str) -> Option<T>) -> Read<T> {
        let text = self.scalar(expected)?;
        text.map(|text| parse(text.trim()).ok_or_else(|| self.invalid(expected))).transpose()
    }

    pub fn text(&self) -> Read<String> {
        match self.scalar("text")? {
            Some(text) if text.chars().count() > MAX_TEXT_CHARS => Err(self.too_long(MAX_TEXT_CHARS)),
            text => Ok(text.map(Cow::into_owned)),
        }
    }

    fn too_long(&self, max: usize) -> Fault {
        self.fault(Code::ActivityFieldTooLong).number("max", max)
    }

    pub fn uuid(&self) -> Read<Uuid> {
        Ok(self.parsed("uuid", |text| text.parse::<Uuid>().ok())?.filter(|id| !id.is_nil()))
    }

    pub fn decimal(&self) -> Read<Decimal> {
        self.parsed("number", decimal)
    }

    pub fn integer<T: TryFrom<i64>>(&self) -> Read<T> {
        self.parsed("integer", integer)
    }

    pub fn integers(&self) -> Result<Vec<i32>, Fault> {
        let items: Option<Vec<&RawValue>> = serde_json::from_str(self.json.unwrap_or("[]")).ok();
        if items.as_ref().is_some_and(|items| items.len() > MAX_LIST_ITEMS) {
            return Err(self.too_long(MAX_LIST_ITEMS));
        }
        let numbers =
            items.and_then(|items| items.iter().map(|item| integer(item.get().trim_matches('"'))).collect());
        numbers.ok_or_else(|| self.invalid("integers"))
    }

    /// A time without an offset names no instant, so it is refused; but .NET's default
    /// of year 1 means "never set", however it is written.
    pub fn timestamp(&self) -> Read<Timestamp> {
        let at = self.parsed("time", |text| match with_offset(text) {
            Ok(at) => Some(Some(at.to_utc()).filter(|_| at.year() > 1)),
            Err(_) => text.parse::<NaiveDateTime>().ok().filter(|local| local.year() == 1).map(|_| None),
        })?;
        Ok(at.flatten())
    }
}

/// Java's date formats write the offset without its colon.
fn with_offset(text: &str) -> chrono::ParseResult<DateTime<FixedOffset>> {
    let four_digit_year = text.find('-') == Some(4);
    DateTime::parse_from_rfc3339(text).or_else(|error| {
        if four_digit_year { DateTime::parse_from_str(text, "%Y-%m-%dT%H:%M:%S%.f%#z") } else { Err(error) }
    })
}

fn decimal(text: &str) -> Option<Decimal> {
    // The parser recurses once for each character.
    if text.len() > MAX_NUMBER_CHARS {
        return None;
    }
    let number = if text.contains(['e', 'E']) {
        Decimal::from_scientific(text)
    } else {
        Decimal::from_str_exact(text)
    };
    number.ok().map(|number| number.normalize())
}

fn integer<T: TryFrom<i64>>(text: &str) -> Option<T> {
    decimal(text).filter(Decimal::is_integer)?.to_i64()?.try_into().ok()
}

impl<'de> Deserialize<'de> for Object<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

        struct Fields;

        impl<'de> Visitor<'de> for Fields {
            type Value = Object<'de>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("an object")
            }

            fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
                let mut object = Object::default();
                while let Some((Key(name), value)) = map.next_entry()? {
                    object.fields.push((name, value));
                }
                Ok(object)
            }
        }

        deserializer.deserialize_map(Fields)
    }
}
