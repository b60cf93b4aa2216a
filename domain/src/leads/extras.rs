//! A lead's source, its tags, and its values in the company's own fields.

use std::collections::BTreeMap;

use serde_json::Value;

use super::LeadInput;
use crate::{
    fault::{Code, Faults},
    own_fields::OwnField,
    text,
};

pub const MAX_TAGS: usize = 50;
pub const MAX_TAG_CHARS: usize = 50;
pub const MAX_SOURCE_CHARS: usize = 60;

#[derive(Clone, Default, PartialEq)]
pub struct LeadExtras {
    pub source: Option<String>,
    pub tags: Vec<String>,
    /// By the field's key, without blank values.
    pub fields: BTreeMap<String, String>,
}

/// Tags as a form or a cell has them. Google Contacts separates its labels by `:::`.
pub fn split_tags(text: &str) -> Vec<String> {
    let pieces = text.split(":::").flat_map(|piece| piece.split([',', ';', '\n']));
    pieces.map(|tag| text::one_line(&text::clean(tag))).filter(|tag| !tag.is_empty()).collect()
}

impl LeadExtras {
    /// The tags as they are compared.
    pub fn tag_keys(&self) -> Vec<String> {
        self.tags.iter().map(|tag| tag.to_lowercase()).collect()
    }

    fn add_tags(&mut self, tags: impl IntoIterator<Item = String>) {
        for tag in tags {
            if !self.tag_keys().contains(&tag.to_lowercase()) {
                self.tags.push(tag);
            }
        }
    }

    /// With the tags of both, and the other's values where this has none.
    pub fn filled_from(&self, other: &Self) -> Self {
        let fields = other.fields.clone().into_iter().chain(self.fields.clone()).collect();
        let mut filled = Self {
            source: self.source.clone().or_else(|| other.source.clone()),
            tags: self.tags.clone(),
            fields,
        };
        filled.add_tags(other.tags.iter().cloned());
        filled
    }

    pub fn changed_by(&self, input: &LeadInput, own_fields: &[OwnField], faults: &mut Faults) -> Self {
        let mut changed = self.clone();
        if let Some(typed) = &input.source {
            changed.source = text::present(Some(&text::one_line(typed)));
            if changed.source.as_ref().is_some_and(|source| source.chars().count() > MAX_SOURCE_CHARS) {
                faults.push(Code::TooLong.at("/source").number("max", MAX_SOURCE_CHARS));
            }
        }
        // Two merged leads may have more tags than can be typed, and must still be editable.
        if let Some(typed) = input.tags.as_ref().filter(|&typed| *typed != self.tags) {
            let tags: Vec<String> = typed.iter().flat_map(|tag| split_tags(tag)).collect();
            if tags.len() > MAX_TAGS {
                faults.push(Code::TooMany.at("/tags").number("max", MAX_TAGS));
            } else if tags.iter().any(|tag| tag.chars().count() > MAX_TAG_CHARS) {
                faults.push(Code::TooLong.at("/tags").number("max", MAX_TAG_CHARS));
            } else {
                changed.tags.clear();
                changed.add_tags(tags);
            }
        }
        for (key, value) in input.fields.iter().flatten() {
            let typed = match value {
                Value::Null => None,
                Value::String(typed) => text::present(Some(typed)),
                other => Some(other.to_string()),
            };
            let Some(field) = own_fields.iter().find(|field| field.key == *key) else {
                faults.push(Code::FieldUnknown.at("/fields").text("name", key));
                break;
            };
            match typed {
                None => drop(changed.fields.remove(key)),
                // A choice that is no longer offered can be kept.
                Some(typed) if self.fields.get(key) == Some(&typed) => {}
                Some(typed) => {
                    changed.fields.extend(faults.check(field.read(&typed)).map(|value| (key.clone(), value)))
                }
            }
        }
        changed
    }
}
