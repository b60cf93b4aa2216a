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

/// `LIKE` patterns that a lead's search text must all match, the most telling first.
/// `trunk_prefix` is what people dial before a national number.
pub fn search_patterns(query: &str, trunk_prefix: &str) -> Vec<String> {
    let digits: String = query.chars().filter_map(ascii_digit).collect();
    let is_number = digits.len() > 2
        && query.chars().all(|c| ascii_digit(c).is_some() || c.is_whitespace() || "+-.()".contains(c));
    if is_number {
        let dialled = digits.strip_prefix("00").or(digits.strip_prefix(trunk_prefix)).unwrap_or(&digits);
        return vec![format!("%{dialled}%")];
    }
    let escape = |word: &str| word.replace('\\', "\\\\").replace('%', "\\%").replace('_', "\\_");
    let spaced = query.replace(char::is_whitespace, " ");
    let mut patterns: Vec<String> =
        fold(&spaced).split_whitespace().take(MAX_WORDS).map(|word| format!("%{}%", escape(word))).collect();
    patterns.sort_by_key(|pattern| std::cmp::Reverse(pattern.len()));
    patterns
}
