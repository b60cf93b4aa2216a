//! Lead search that forgives case, accents, spaces and the ways to write a number.

use super::LeadDetails;
use crate::{
    phone::Country,
    text::{ascii_digit, fold_name},
    visible::is_visible,
};

/// Fewer digits are only a part of a number, and their leading zeros may be its own.
const SHORTEST_DIALLED: usize = 7;

/// More words than this cannot narrow a search further.
const MAX_WORDS: usize = 8;

/// What a lead is found by.
pub fn search_text(lead: &LeadDetails) -> String {
    let name: String = fold_name(&lead.name).split_whitespace().collect();
    let phone = lead.phone.as_ref().map_or("", |phone| phone.digits());
    format!("{name} {phone} {}", fold_name(lead.email.as_deref().unwrap_or_default()))
}

/// The ways to read a query. A lead is found if its search text has all the words of one of them.
pub fn searches(query: &str, country: Option<Country>) -> Vec<Vec<String>> {
    let digits: String = query.chars().filter_map(ascii_digit).collect();
    let is_number = digits.len() > 2
        && query.chars().all(|c| ascii_digit(c).is_some() || !is_visible(c) || "+-.()".contains(c));
    if is_number {
        return spellings(digits, country).into_iter().map(|digits| vec![digits]).collect();
    }
    let words = search_words(query);
    if words.is_empty() { Vec::new() } else { vec![words] }
}

pub fn search_words(query: &str) -> Vec<String> {
    fold_name(&query.replace([',', ';'], " ")).split_whitespace().take(MAX_WORDS).map(str::to_owned).collect()
}

fn spellings(digits: String, country: Option<Country>) -> Vec<String> {
    let national = digits.strip_prefix(&country.map_or("0".to_owned(), Country::trunk_prefix));
    let international = digits.strip_prefix("00");
    if digits.len() >= SHORTEST_DIALLED {
        return vec![international.or(national).unwrap_or(&digits).to_owned()];
    }
    // It may also be the start of a national number.
    let start = country.zip(national).map(|(country, rest)| country.calling_code() + rest);
    start.filter(|_| international.is_none()).into_iter().chain([digits.clone()]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_few_digits_keep_their_zeros() {
        let read = |query| searches(query, Country::try_from("LA".to_owned()).ok()).concat();
        assert_eq!(read("007"), ["007"]);
        assert_eq!(read("020 55"), ["8562055", "02055"]);
        assert_eq!(read("020 5540 0147"), ["2055400147"]);
    }
}
