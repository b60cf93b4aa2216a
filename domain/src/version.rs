//! Tells whether someone else has changed a thing since it was read, and in which fields.
//!
//! A version is made from the fields that a person can edit, so arriving activity makes no form stale.

use sha2::{Digest, Sha256};

use crate::fault::{Arg, Code, Fault};

const CHARS_PER_FIELD: usize = 12;

#[derive(Debug, Clone, Default)]
pub struct Version(Vec<Field>);

#[derive(Debug, Clone)]
struct Field {
    pointer: String,
    value: String,
    is_as_typed: bool,
}

impl Version {
    /// `value` is written as the field of a form has it.
    pub fn field(self, pointer: impl Into<String>, value: Option<impl ToString>) -> Self {
        self.with(pointer.into(), value, true)
    }

    /// For a price or a time, which a form writes in its reader's own way.
    pub fn local_field(self, pointer: &str, value: Option<impl ToString>) -> Self {
        self.with(pointer.to_owned(), value, false)
    }

    fn with(mut self, pointer: String, value: Option<impl ToString>, is_as_typed: bool) -> Self {
        let value = value.map(|value| value.to_string()).unwrap_or_default();
        self.0.push(Field { pointer, value, is_as_typed });
        self
    }

    /// For a form's hidden field and an `ETag`.
    pub fn tag(&self) -> String {
        self.0.iter().map(|field| short_hash(&field.value)).collect()
    }

    /// A fault at each field that differs from the version with this tag.
    pub fn changes_since(&self, tag: &str) -> Vec<Fault> {
        if tag.len() != self.0.len() * CHARS_PER_FIELD {
            return vec![Code::Stale.fault()];
        }
        let fields = self.0.iter().zip(tag.as_bytes().chunks(CHARS_PER_FIELD));
        let changed = fields.filter(|(field, read)| short_hash(&field.value).as_bytes() != *read);
        let faults = changed.map(|(Field { pointer, value, is_as_typed }, read)| {
            let code = match (pointer.as_str(), value.as_str()) {
                ("", _) => Code::Stale,
                (_, "") => Code::ClearedMeanwhile,
                _ => Code::ChangedMeanwhile,
            };
            let mut fault = code.at(pointer);
            if *is_as_typed {
                fault = fault.text("read", String::from_utf8_lossy(read));
            }
            // Whole, because a form may take it over.
            fault.args.insert("value".to_owned(), Arg::Text(value.clone()));
            fault
        });
        faults.collect()
    }
}

/// The colleague's value, if `fault` is about a change to a field that its sender left as they had read it.
pub fn newer_value(fault: &Fault, typed: &str) -> Option<String> {
    let is_untouched = fault.args.get("read")? == &Arg::Text(short_hash(&typed.replace("\r\n", "\n")));
    match fault.args.get("value")? {
        Arg::Text(value) if is_untouched => Some(value.clone()),
        _ => None,
    }
}

fn short_hash(value: &str) -> String {
    hex::encode(&Sha256::digest(value)[..CHARS_PER_FIELD / 2])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_fields_that_changed_are_named() {
        let version = |name, phone| Version::default().field("/name", name).field("/phone", phone);
        let read = version(Some("Ana"), Some("1")).tag();
        assert_eq!(version(Some("Ana"), Some("1")).changes_since(&read), []);
        let changes = version(Some("Eva"), None).changes_since(&read);
        let named: Vec<_> = changes.iter().map(|fault| (fault.code, fault.pointer.as_str())).collect();
        assert_eq!(named, [(Code::ChangedMeanwhile, "/name"), (Code::ClearedMeanwhile, "/phone")]);
        assert_eq!(["Ana", "Mine"].map(|typed| newer_value(&changes[0], typed)), [Some("Eva".into()), None]);
        assert_eq!(version(Some("Ana"), Some("1")).changes_since("other"), [Code::Stale.fault()]);
    }
}
