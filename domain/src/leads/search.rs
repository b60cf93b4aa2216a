//! Lead search that forgives case, accents, spaces and the ways to write a number.

use super::LeadDetails;
use crate::text::{ascii_digit, fold};

/// More words than this cannot narrow a search further.
const MAX_WORDS: usize = 8;

/// What a lead is found by.
pub fn search_text(lead: &LeadDetails) -> String {
    let name: String = fold(&lead.name).split_whitespace().collect();
    let phone = lead.phone.as_ref().map_or("", |phone| phone.digits());
    format!("{name} {phone} {}", fold(lead.email.as_deref().unwrap_or_default()))
}

/// The words that must all be somewhere in a lead's search text.
/// `trunk_prefix` is what people dial before a national number.
pub fn search_words(query: &str, trunk_prefix: &str) -> Vec<String> {
    let digits: String = query.chars().filter_map(ascii_digit).collect();
    let is_number = digits.len() > 2
        && query.chars().all(|c| ascii_digit(c).is_some() || c.is_whitespace() || "+-.()".contains(c));
    if is_number {
        let dialled = digits.strip_prefix("00").or(digits.strip_prefix(trunk_prefix)).unwrap_or(&digits);
        return vec![dialled.to_owned()];
    }
    fold(&query.replace(char::is_whitespace, " "))
        .split_whitespace()
        .take(MAX_WORDS)
        .map(str::to_owned)
        .collect()
}
