//! Cleaning and checking of text that people type.

use std::{ops::RangeInclusive, str::FromStr};

use chrono::{DateTime, Datelike, NaiveDate, NaiveDateTime};
use chrono_tz::Tz;
use rust_decimal::{Decimal, prelude::ToPrimitive};
use unicode_normalization::UnicodeNormalization;
use uuid::Uuid;
use validator::ValidateEmail;

use crate::{
    fault::{Code, Fault},
    named::Named,
    time::{Timestamp, instant},
    visible::{is_visible, is_zero_width},
};

/// The longest address that SMTP carries.
const MAX_EMAIL_CHARS: usize = 254;
const MAX_AMOUNT: i64 = 1_000_000_000_000_000_000;
/// The parser recurses once for each character.
const MAX_AMOUNT_CHARS: usize = 40;

/// Trimmed, in NFC, with `\n` for line breaks and no other control character.
pub fn clean(text: &str) -> String {
    // Nearly all ids and numbers are such, and normalising them would take a tenth of an import's time.
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return text.trim().to_owned();
    }
    let kept =
        text.chars().map(|c| if c == '\t' { ' ' } else { c }).filter(|&c| c == '\n' || !c.is_control());
    kept.nfc().collect::<String>().trim().to_owned()
}

/// `None` for a blank value.
pub fn present(text: Option<&str>) -> Option<String> {
    text.map(clean).filter(|text| !text.is_empty())
}

/// With a single space between words.
pub fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The name `cap_days` becomes `capDays`.
pub fn camel_case(name: &str) -> String {
    let mut words = name.split('_');
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |name, word| name + &word[..1].to_uppercase() + &word[1..])
}

/// Applies `parse` to a value that may be blank.
pub fn optional<T>(
    text: Option<&str>,
    parse: impl FnOnce(&str) -> Result<T, Fault>,
) -> Result<Option<T>, Fault> {
    present(text).map(|text| parse(&text)).transpose()
}

/// It may be pasted from a mail program, as `Name <address>`, and with characters that cannot be seen.
pub fn email(text: &str, pointer: &str) -> Result<String, Fault> {
    let typed = clean(&text.replace(|c: char| !is_visible(c) && !c.is_whitespace(), "")).to_lowercase();
    let in_brackets =
        typed.strip_suffix('>').and_then(|rest| rest.split_once('<')).map(|(_, address)| address.trim());
    let email = in_brackets.unwrap_or(&typed).trim_start_matches("mailto:").to_owned();
    if email.len() <= MAX_EMAIL_CHARS && email.validate_email() {
        Ok(email)
    } else {
        Err(Code::EmailInvalid.at(pointer))
    }
}

/// A client's address. One without a dot in its domain is valid within a network, and a slip anywhere else.
pub fn public_email(text: &str, pointer: &str) -> Result<String, Fault> {
    let has_dot = |email: &String| email.rsplit('@').next().is_some_and(|domain| domain.contains('.'));
    Some(email(text, pointer)?).filter(has_dot).ok_or_else(|| Code::EmailInvalid.at(pointer))
}

/// A program that cannot save a letter writes a question mark, and a damaged byte is read as U+FFFD.
pub fn has_lost_letters(name: &str) -> bool {
    let within_a_word = name.split('?').skip(1).any(|rest| rest.starts_with(char::is_alphabetic));
    within_a_word || name.contains("??") || name.contains(char::REPLACEMENT_CHARACTER)
}

pub fn uuid(text: &str, pointer: &str) -> Result<Uuid, Fault> {
    text.parse().ok().filter(|id: &Uuid| !id.is_nil()).ok_or_else(|| Code::UuidInvalid.at(pointer))
}

pub fn date(text: &str, pointer: &str) -> Result<NaiveDate, Fault> {
    let date = NaiveDate::parse_from_str(text.trim(), "%Y-%m-%d").ok();
    date.filter(|date| (1970..=9998).contains(&date.year())).ok_or_else(|| Code::DateInvalid.at(pointer))
}

/// Without an offset it is read in `zone`; a date alone means its start.
pub fn time(text: &str, zone: Tz, pointer: &str) -> Result<Timestamp, Fault> {
    let local = || {
        ["", ":00", "T00:00:00"]
            .iter()
            .find_map(|rest| format!("{}{rest}", text.replace(' ', "T")).parse::<NaiveDateTime>().ok())
    };
    let at = DateTime::parse_from_rfc3339(text)
        .ok()
        .map(|at| at.to_utc())
        .or_else(|| Some(instant(local().filter(|at| at.year() < 9999)?, zone)));
    at.filter(|at| (1970..=9998).contains(&at.year())).ok_or_else(|| Code::DateInvalid.at(pointer))
}

pub fn number<T>(text: &str, pointer: &str, range: RangeInclusive<T>) -> Result<T, Fault>
where
    T: FromStr + PartialOrd + Copy + TryInto<i64>,
{
    let number = text.trim().parse().map_err(|_| out_of_range(&range, pointer))?;
    within(number, pointer, range)
}

/// A price or an area: never negative, with a point.
pub fn amount(text: &str, pointer: &str) -> Result<Decimal, Fault> {
    let readable = Some(text).filter(|text| text.len() <= MAX_AMOUNT_CHARS);
    let number =
        readable.and_then(|text| Decimal::from_str(text).or_else(|_| Decimal::from_scientific(text)).ok());
    let number = number.ok_or_else(|| Code::NumberInvalid.at(pointer))?;
    within(
        number.ceil().to_i64().filter(|_| number >= Decimal::ZERO).unwrap_or(-1),
        pointer,
        0..=MAX_AMOUNT,
    )?;
    Ok(number.normalize())
}

pub fn within<T>(number: T, pointer: &str, range: RangeInclusive<T>) -> Result<T, Fault>
where
    T: PartialOrd + Copy + TryInto<i64>,
{
    if range.contains(&number) { Ok(number) } else { Err(out_of_range(&range, pointer)) }
}

fn out_of_range<T: Copy + TryInto<i64>>(range: &RangeInclusive<T>, pointer: &str) -> Fault {
    Code::OutOfRange.at(pointer).number("min", *range.start()).number("max", *range.end())
}

pub fn choice<T: Named>(text: &str, pointer: &str) -> Result<T, Fault> {
    let found = T::ALL.iter().copied().find(|value| value.as_str().eq_ignore_ascii_case(text));
    found.ok_or_else(|| Code::ChoiceInvalid.at(pointer).text("choices", T::choices()))
}

/// Lower case without accents. Lao vowel and tone marks are letters, and stay.
pub fn fold(text: &str) -> String {
    let unaccented = text.nfkd().filter(|c| !('\u{300}'..='\u{36f}').contains(c) && !c.is_control());
    unaccented.flat_map(char::to_lowercase).map(|c| if c == 'đ' { 'd' } else { c }).collect()
}

/// Whatever its case and accents. `words` are folded, with `|` between them.
pub fn is_one_of(text: &str, words: &str) -> bool {
    let folded = fold(text);
    words.split('|').any(|word| word == folded)
}

/// As [`fold`], and without apostrophes of any shape and characters that cannot be seen.
pub fn fold_name(text: &str) -> String {
    let spaced = text.replace(char::is_whitespace, " ");
    fold(&spaced.replace(|c: char| is_zero_width(c) || "'’‘ʼʻ`′´".contains(c), ""))
}

/// The ASCII form of a digit in any script that the product's users type.
pub fn ascii_digit(c: char) -> Option<char> {
    const ZEROS: [char; 6] = ['0', '໐', '๐', '０', '٠', '۰'];
    ZEROS.iter().find_map(|&zero| char::from_digit((c as u32).checked_sub(zero as u32)?, 10))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_taken_from_what_is_pasted() {
        for pasted in ["noy@mail.example\u{200b}", "Noy Test <Noy@mail.example>", "mailto:noy@mail.example"] {
            assert_eq!(email(pasted, "").as_deref(), Ok("noy@mail.example"));
        }
        assert!(email("A <a@mail.example>, B <b@mail.example>", "").is_err());
    }

    #[test]
    fn cleaning_drops_control_characters_and_composes() {
        assert_eq!(clean(" Ka\0zan\r\ne\u{301} "), "Kazan\né");
    }

    #[test]
    fn folding_ignores_case_and_accents_but_not_lao_marks() {
        assert_eq!(fold("Đặng JOÃO Ёж"), "dang joao еж");
        assert_eq!(fold("ສີ"), "ສີ");
    }
}
