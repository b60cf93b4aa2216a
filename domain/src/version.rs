//! Tells whether someone else has changed a thing since it was read, and in which fields.
//!
//! A version is made from the fields that a person can edit, so arriving activity makes no form stale.

use sha2::{Digest, Sha256};

use crate::fault::{Code, Fault};

const CHARS_PER_FIELD: usize = 12;

/// Each field's JSON pointer, with its value as a person would read it.
#[derive(Debug, Clone, Default)]
pub struct Version(Vec<(String, String)>);

impl Version {
    pub fn field(mut self, pointer: impl Into<String>, value: Option<impl ToString>) -> Self {
        self.0.push((pointer.into(), value.map(|value| value.to_string()).unwrap_or_default()));
        self
    }

    /// For a form's hidden field and an `ETag`.
    pub fn tag(&self) -> String {
        self.0.iter().map(|(_, value)| short_hash(value)).collect()
    }

    /// A fault at each field that differs from the version with this tag.
    pub fn changes_since(&self, tag: &str) -> Vec<Fault> {
        if tag.len() != self.0.len() * CHARS_PER_FIELD {
            return vec![Code::Stale.fault()];
        }
        let fields = self.0.iter().zip(tag.as_bytes().chunks(CHARS_PER_FIELD));
        let changed = fields.filter(|((_, value), before)| short_hash(value).as_bytes() != *before);
        let faults = changed.map(|((pointer, value), _)| match (pointer.as_str(), value.as_str()) {
            ("", _) => Code::Stale.fault(),
            (_, "") => Code::ClearedMeanwhile.at(pointer),
            _ => Code::ChangedMeanwhile.at(pointer).text("value", value),
        });
        faults.collect()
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
        assert_eq!(version(Some("Ana"), None).changes_since(&read), [Code::ClearedMeanwhile.at("/phone")]);
        assert_eq!(
            version(Some("Eva"), Some("1")).changes_since(&read),
            [Code::ChangedMeanwhile.at("/name").text("value", "Eva")]
        );
        assert_eq!(version(Some("Ana"), Some("1")).changes_since("other"), [Code::Stale.fault()]);
    }
}
