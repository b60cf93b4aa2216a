//! What a column holds, judged by its values.

use chrono_tz::Tz;

use crate::{
    dates::read_date,
    phone::{Country, Isdn},
    text::{self, ascii_digit},
};

const FEWEST_DIGITS: usize = 7;
/// No cell of numbers or of an address is longer.
const MAX_CONTACT_BYTES: usize = 300;
/// Excel shows a number of this length with only its first six digits, and saves it so.
const SHORTEST_ROUNDED: usize = 12;
const DIGITS_KEPT_IN_ROUNDING: usize = 6;

/// As people and their spreadsheets write them.
const YES: &str = "yes|y|true|1|x|да|истина|sim|s|verdadeiro|co|dung|ແມ່ນ";
const NO: &str = "no|n|false|0|-|нет|ложь|nao|falso|khong|sai|ບໍ່";

pub fn yes_or_no(answer: &str) -> Option<bool> {
    if text::is_one_of(answer, YES) { Some(true) } else { text::is_one_of(answer, NO).then_some(false) }
}

pub fn is_number(value: &str, country: Option<Country>) -> bool {
    let may_be =
        value.len() <= MAX_CONTACT_BYTES && value.chars().filter_map(ascii_digit).count() >= FEWEST_DIGITS;
    may_be && !is_date(value) && !is_uuid(value) && Isdn::all_in(value, country).is_ok()
}

pub fn is_mobile(value: &str, country: Option<Country>) -> bool {
    is_number(value, country)
        && Isdn::all_in(value, country)
            .is_ok_and(|numbers| numbers.iter().any(|number| number.is_mobile(country)))
}

pub fn is_email(value: &str) -> bool {
    value.len() <= MAX_CONTACT_BYTES && value.contains('@') && text::public_email(value, "").is_ok()
}

pub fn is_uuid(value: &str) -> bool {
    text::uuid(value.trim(), "").is_ok()
}

/// A bare number could be a spreadsheet's date, and is more often an amount.
pub fn is_date(value: &str) -> bool {
    let runs = || value.split(|c: char| ascii_digit(c).is_none()).filter(|run| !run.is_empty());
    runs().count() >= 2
        && value.len() <= MAX_CONTACT_BYTES
        && value.parse::<f64>().is_err()
        && read_date(value, Tz::UTC).is_some()
}

pub fn is_name(value: &str) -> bool {
    (1..=5).contains(&value.split_whitespace().count())
        && value.contains(char::is_alphabetic)
        && !value.contains(|c: char| c == '@' || ascii_digit(c).is_some())
}

pub fn is_rounded_to_zeros(value: &str) -> bool {
    value.len() >= SHORTEST_ROUNDED
        && value.bytes().all(|digit| digit.is_ascii_digit())
        && value.trim_end_matches('0').len() <= DIGITS_KEPT_IN_ROUNDING
}
