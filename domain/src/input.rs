//! Field rules. An input declares them with `derive(Validate)`, and reaches `store` as a [`Checked`].

use serde::{Deserialize, Deserializer};
use validator::{Validate, ValidationError};

use crate::{
    fault::{Code, Fault, Faults},
    text,
};

const MAX_BATCH_ROWS: usize = 1000;

/// An input together with the faults of its fields.
///
/// They are not refused at once, for two reasons: `store` first checks the caller's rights, and it adds
/// the faults that only it can find, so that a person sees all of them together.
#[derive(Clone)]
pub struct Checked<T> {
    input: T,
    faults: Vec<Fault>,
}

impl<T: Validate> Checked<T> {
    pub fn new(input: T) -> Self {
        let errors = input.validate().err().unwrap_or_default();
        let mut faults: Vec<Fault> = Vec::new();
        for (field, errors) in errors.field_errors() {
            faults.extend(errors.iter().map(|error| to_fault(&field, error)));
        }
        faults.sort_by(|a, b| a.pointer.cmp(&b.pointer));
        Self { input, faults }
    }
}

impl<T> Checked<T> {
    pub fn valid(&self) -> Result<&T, Vec<Fault>> {
        if self.faults.is_empty() { Ok(&self.input) } else { Err(self.faults.clone()) }
    }

    /// For a caller that has rules of its own, and ends with [`Faults::finish`].
    pub fn with_faults(&self) -> (&T, Faults) {
        (&self.input, Faults::from(self.faults.clone()))
    }

    /// Adds a fault that was found while a form's text was turned into the input.
    pub fn add_fault(&mut self, fault: Fault) {
        self.faults.push(fault);
    }

    /// For showing a refused form again.
    pub fn into_typed(self) -> T {
        self.input
    }
}

/// A rule may name its own [`Code`], as in `length(max = 10, code = "TOO_MANY")`.
fn to_fault(field: &str, error: &ValidationError) -> Fault {
    let code = match error.code.as_ref() {
        "required" => Code::Required,
        "length" => Code::TooLong,
        "range" => Code::OutOfRange,
        own => own.parse().unwrap_or(Code::ValueInvalid),
    };
    let mut fault = code.at(format!("/{}", text::camel_case(field)));
    for bound in ["min", "max"] {
        if let Some(value) = error.params.get(bound).and_then(serde_json::Value::as_i64) {
            fault = fault.number(bound, value);
        }
    }
    fault
}

/// Reads a name or a title: cleaned, on one line, and absent if blank.
pub fn line<'de, D: Deserializer<'de>>(field: D) -> Result<Option<String>, D::Error> {
    Ok(paragraphs(field)?.map(|typed| text::one_line(&typed)))
}

/// Reads longer text: cleaned, with its line breaks, and absent if blank.
pub fn paragraphs<'de, D: Deserializer<'de>>(field: D) -> Result<Option<String>, D::Error> {
    Ok(text::present(Option::<String>::deserialize(field)?.as_deref()))
}

/// Reads a value that programs write as a string, a number or a boolean alike.
/// Anything else stays as its JSON, so that its own rule refuses it together with all the other faults.
pub fn scalar<'de, D: Deserializer<'de>>(field: D) -> Result<Option<String>, D::Error> {
    Ok(match serde_json::Value::deserialize(field)? {
        serde_json::Value::Null => None,
        serde_json::Value::String(typed) => text::present(Some(&typed)).map(|typed| text::one_line(&typed)),
        other => Some(other.to_string()),
    })
}

/// Reads every row of a batch. Each fault's pointer then starts with its row's index.
pub fn read_rows<R, T>(
    rows: impl IntoIterator<Item = R>,
    mut read: impl FnMut(usize, R) -> Result<T, Vec<Fault>>,
) -> Result<Vec<T>, Vec<Fault>> {
    let mut all = Vec::new();
    let mut faults = Faults::default();
    for (index, row) in rows.into_iter().enumerate() {
        if index == MAX_BATCH_ROWS {
            return Err(vec![Code::TooMany.fault().number("max", MAX_BATCH_ROWS)]);
        }
        match read(index, row) {
            Ok(value) => all.push(value),
            Err(found) => found.into_iter().for_each(|fault| {
                faults.push(Fault { pointer: format!("/{index}{}", fault.pointer), ..fault })
            }),
        }
    }
    faults.finish(Some(all))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[derive(Deserialize, Validate)]
    struct Example {
        #[serde(default, deserialize_with = "line")]
        #[validate(required, length(max = 3))]
        name: Option<String>,
        #[validate(range(min = 1, max = 9))]
        cap_days: i32,
    }

    fn check(input: serde_json::Value) -> Checked<Example> {
        Checked::new(serde_json::from_value(input).unwrap())
    }

    #[test]
    fn every_broken_rule_gives_its_code_pointer_and_bounds() {
        assert_eq!(
            check(json!({ "name": " \t", "cap_days": 0 })).valid().err().unwrap(),
            [Code::OutOfRange.at("/capDays").number("min", 1).number("max", 9), Code::Required.at("/name")]
        );
        assert_eq!(
            check(json!({ "name": "four", "cap_days": 1 })).valid().err().unwrap(),
            [Code::TooLong.at("/name").number("max", 3)]
        );
    }

    #[test]
    fn length_counts_the_characters_that_are_left_after_cleaning() {
        let checked = check(json!({ "name": " ສ \n\0ີ ", "cap_days": 1 }));
        assert_eq!(checked.valid().unwrap().name.as_deref(), Some("ສ ີ"));
    }
}
