//! Phone numbers, stored as digits with the country code.

use std::fmt;

use rlibphonenumber::{PHONE_NUMBER_UTIL, PhoneNumber, PhoneNumberFormat, PhoneNumberType, Region};
use serde::{Deserialize, Serialize};

use crate::{
    fault::{Code, Fault},
    text::ascii_digit,
    visible::is_visible,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Country(Region);

impl TryFrom<String> for Country {
    type Error = String;

    fn try_from(code: String) -> Result<Self, String> {
        let region = code.to_uppercase().parse().ok();
        let known = region.filter(|&region| PHONE_NUMBER_UTIL.get_country_code_for_region(region).is_some());
        known.map(Self).ok_or_else(|| format!("`{code}` is not a two-letter country code such as LA"))
    }
}

impl From<Country> for String {
    fn from(country: Country) -> Self {
        country.0.to_string()
    }
}

impl Country {
    pub fn calling_code(self) -> String {
        PHONE_NUMBER_UTIL.get_country_code_for_region(self.0).unwrap_or_default().to_string()
    }

    /// It spares the parser, which is slow, the millions of numbers that a database writes as bare digits.
    fn number_after_code(self, digits: &str) -> Option<PhoneNumber> {
        let country_code = PHONE_NUMBER_UTIL.get_country_code_for_region(self.0)?;
        let national = digits.strip_prefix(&self.calling_code()).filter(|rest| !rest.starts_with('0'))?;
        Some(PhoneNumber { country_code, national_number: national.parse().ok()?, ..PhoneNumber::default() })
    }

    /// Such as `pt`. It hints at the encoding of a file that was saved there.
    pub fn top_level_domain(self) -> String {
        String::from(self).to_ascii_lowercase()
    }

    /// What is dialled before a number within the country. It is 0 where people write none.
    pub fn trunk_prefix(self) -> String {
        let written = PHONE_NUMBER_UTIL.get_example_number(self.0).ok().and_then(|example| {
            let national =
                example.format_as(PhoneNumberFormat::National).replace(|c: char| !c.is_ascii_digit(), "");
            Some(national.strip_suffix(&example.get_national_significant_number())?.to_owned())
        });
        written.filter(|prefix| !prefix.is_empty()).unwrap_or_else(|| "0".to_owned())
    }
}

/// `Debug` is masked and there is no `Display`, so a number cannot slip into a log.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Isdn(String);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BadNumber {
    Blank,
    /// A spreadsheet kept only the first digits, as in `8.56209E+12`.
    Rounded,
    Invalid,
}

impl BadNumber {
    pub fn at(self, pointer: &str) -> Fault {
        match self {
            Self::Rounded => Code::PhoneRounded.at(pointer),
            Self::Blank | Self::Invalid => Code::PhoneInvalid.at(pointer),
        }
    }
}

impl Isdn {
    /// A number that can receive the tenant's SMS: a mobile of its country.
    pub fn mobile(typed: &str, country: Option<Country>) -> Result<Self, BadNumber> {
        Self::parse(typed, country, |number| is_mobile(number, country))
    }

    /// Of any country, unless one is given.
    pub fn is_mobile(&self, country: Option<Country>) -> bool {
        self.parsed().is_some_and(|number| is_mobile(&number, country))
    }

    /// The numbers in a cell of a file, which may also hold labels (`p:`, `tel.`) and an extension.
    pub fn all_in(cell: &str, country: Option<Country>) -> Result<Vec<Self>, BadNumber> {
        match Self::any(cell, country) {
            Err(BadNumber::Invalid) => {}
            whole => return whole.map(|number| vec![number]),
        }
        let separated = cell.replace('+', ";+");
        let pieces = separated.split(|c: char| c.is_alphabetic() || ";,/|:#\n".contains(c));
        let mut numbers: Vec<Self> = Vec::new();
        for piece in
            pieces.filter(|piece| piece.chars().any(|c| ascii_digit(c).is_some())).take(MAX_NUMBERS_IN_CELL)
        {
            match Self::several(piece, country).or_else(|bad| {
                numbers.last().and_then(|last| last.with_ending(piece)).map(|number| vec![number]).ok_or(bad)
            }) {
                Ok(found) => {
                    numbers.extend(found.into_iter().filter(|new| !numbers.contains(new)).collect::<Vec<_>>())
                }
                // Digits before a number may be its country's code, and the rest would then be a stranger's number.
                Err(_) if numbers.is_empty() => break,
                Err(_) => {}
            }
        }
        if numbers.is_empty() { Err(BadNumber::Invalid) } else { Ok(numbers) }
    }

    /// One number, or several with only spaces between them.
    fn several(typed: &str, country: Option<Country>) -> Result<Vec<Self>, BadNumber> {
        let all = |pieces: &[&str]| {
            pieces.iter().map(|piece| Self::any(piece, country)).collect::<Result<Vec<_>, _>>()
        };
        let two = || {
            let mut halves = typed.match_indices(' ').take(MAX_DIGITS).map(|(at, _)| typed.split_at(at));
            halves.find_map(|(first, second)| all(&[first, second]).ok()).ok_or(BadNumber::Invalid)
        };
        all(&[typed]).or_else(|_| all(&typed.split_whitespace().collect::<Vec<_>>())).or_else(|_| two())
    }

    /// In `020 5540 4034 / 5540 4035` the second number leaves out what it shares with the first.
    fn with_ending(&self, typed: &str) -> Option<Self> {
        let ending: String = typed.chars().filter_map(ascii_digit).collect();
        let shared = self.0.len().checked_sub(ending.len())?;
        let is_ending = ending.len() >= SHORTEST_ENDING && shared > self.parts()[0].len();
        Self::any(&format!("+{}{ending}", &self.0[..shared]), None).ok().filter(|_| is_ending)
    }

    fn parsed(&self) -> Option<PhoneNumber> {
        PhoneNumber::parse(format!("+{}", self.0), None).ok()
    }

    /// The country's code, the prefix that is dialled within it, and the rest.
    pub fn parts(&self) -> [String; 3] {
        let Some(number) = self.parsed() else { return [String::new(), String::new(), self.0.clone()] };
        let trunk_prefix = number.get_region_code().map(|region| Country(region).trunk_prefix());
        [
            number.country_code.to_string(),
            trunk_prefix.unwrap_or_default(),
            number.get_national_significant_number(),
        ]
    }

    /// Any valid number; without a country code it is read as one of `country`.
    pub fn any(typed: &str, country: Option<Country>) -> Result<Self, BadNumber> {
        Self::parse(typed, country, PhoneNumber::is_valid)
    }

    /// For a sandbox: the country's example of a mobile number, with another ending.
    pub fn made_up(country: Country, ending: u16) -> Option<Self> {
        let example = PHONE_NUMBER_UTIL
            .get_example_number_for_type_and_region(country.0, PhoneNumberType::Mobile)
            .ok()?;
        let national = example.national_number / 10_000 * 10_000 + u64::from(ending % 10_000);
        Self::mobile(&format!("+{}{national}", example.country_code), Some(country)).ok()
    }

    /// For digits that were normalised before they were stored.
    pub fn stored(digits: String) -> Self {
        Self(digits)
    }

    /// `wanted` must refuse a number that is not valid.
    fn parse(
        typed: &str,
        country: Option<Country>,
        wanted: impl Fn(&PhoneNumber) -> bool,
    ) -> Result<Self, BadNumber> {
        let dialled = dialled(typed)?;
        let digits = dialled.trim_start_matches('+');
        let read = |text: &str, country: Option<Country>| {
            PhoneNumber::parse(text, country.map(|country| country.0)).ok().filter(&wanted)
        };
        let international = || read(&format!("+{}", digits.strip_prefix("00").unwrap_or(digits)), None);
        let number = match country {
            _ if dialled.starts_with('+') || digits.starts_with("00") => international(),
            Some(home) if digits.starts_with(&home.calling_code()) => {
                let plain = home.number_after_code(digits).filter(&wanted);
                plain.or_else(international).or_else(|| read(digits, country))
            }
            Some(_) => read(digits, country),
            None => international(),
        };
        let number = number.ok_or(BadNumber::Invalid)?;
        Ok(Self(format!("{}{}", number.country_code, number.get_national_significant_number())))
    }

    pub fn digits(&self) -> &str {
        &self.0
    }

    /// As people write it: `+856 20 91 234 567`.
    pub fn readable(&self) -> String {
        let formatted =
            self.parsed().map(|number| number.format_as(PhoneNumberFormat::International).into_owned());
        formatted.unwrap_or_else(|| format!("+{}", self.0))
    }

    pub fn masked(&self) -> String {
        let hidden = 3..self.0.len().saturating_sub(3);
        self.0.chars().enumerate().map(|(at, digit)| if hidden.contains(&at) { '•' } else { digit }).collect()
    }
}

impl fmt::Debug for Isdn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Isdn({})", self.masked())
    }
}

fn is_mobile(number: &PhoneNumber, country: Option<Country>) -> bool {
    matches!(number.get_type(), PhoneNumberType::Mobile | PhoneNumberType::FixedLineOrMobile)
        && country.is_none_or(|country| number.get_region_code() == Some(country.0))
}

const MAX_NUMBERS_IN_CELL: usize = 20;
/// Fewer digits after a number are an extension.
const SHORTEST_ENDING: usize = 7;
/// ITU-T E.164 allows 15 digits; a dialling prefix adds a few.
const MAX_DIGITS: usize = 19;

/// The digits and leading plus, without the punctuation of people and spreadsheets.
fn dialled(typed: &str) -> Result<String, BadNumber> {
    let typed = typed.trim_matches(|c: char| c.is_whitespace() || "'\"=".contains(c));
    if typed.is_empty() {
        return Err(BadNumber::Blank);
    }
    if let Some(expanded) = from_scientific(typed) {
        return expanded;
    }
    let mut dialled = String::new();
    for c in without_zero_fraction(typed).chars() {
        match ascii_digit(c) {
            Some(digit) => dialled.push(digit),
            None if c == '+' && dialled.is_empty() => dialled.push(c),
            None if !is_visible(c) || "()-.,/'’‐‑‒–—−".contains(c) => {}
            None => return Err(BadNumber::Invalid),
        }
    }
    if dialled.len() > MAX_DIGITS { Err(BadNumber::Invalid) } else { Ok(dialled) }
}

/// `2091234567.0` is a whole number saved as a float; the last group of `20.91.23.45.00` is not.
fn without_zero_fraction(typed: &str) -> &str {
    let Some(at) = typed.rfind(['.', ',']) else { return typed };
    let whole = &typed[..at];
    let fraction = &typed[at + 1..];
    let is_fraction = fraction.bytes().all(|digit| digit == b'0') && !whole.contains(&typed[at..=at]);
    if is_fraction { whole } else { typed }
}

fn from_scientific(typed: &str) -> Option<Result<String, BadNumber>> {
    let (mantissa, exponent) = typed.split_once(['e', 'E'])?;
    let exponent: usize = exponent.parse().ok()?;
    let (whole, fraction) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
    if whole.is_empty() || !whole.bytes().chain(fraction.bytes()).all(|digit| digit.is_ascii_digit()) {
        return None;
    }
    Some(match fraction.split_at_checked(exponent) {
        None => Err(BadNumber::Rounded),
        Some((kept, rest)) if rest.bytes().all(|digit| digit == b'0') => Ok(format!("{whole}{kept}")),
        Some(_) => Err(BadNumber::Invalid),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn laos() -> Option<Country> {
        Country::try_from("LA".to_owned()).ok()
    }

    #[test]
    fn numbers_are_stored_as_the_cases_say() {
        for case in crate::test_support::cases("isdn.jsonl") {
            let country = serde_json::from_value(case["country"].clone()).ok();
            let stored = Isdn::mobile(case["input"].as_str().unwrap(), country);
            assert_eq!(stored.as_ref().ok().map(Isdn::digits), case["isdn"].as_str(), "{case}");
        }
    }

    #[test]
    fn spreadsheet_spellings_give_the_same_number() {
        for typed in
            ["'02091234567", "=\"2091234567\"", "8,562,091,234,567", "2091234567,00", "2,091234567E+09"]
        {
            assert_eq!(Isdn::mobile(typed, laos()).unwrap().digits(), "8562091234567", "{typed}");
        }
    }

    #[test]
    fn a_last_group_of_zeros_is_not_a_fraction() {
        assert_eq!(Isdn::mobile("020.91.23.45.00", laos()).unwrap().digits(), "8562091234500");
    }

    #[test]
    fn every_example_number_of_libphonenumber_is_accepted_as_its_country_writes_it() {
        let mut tried = 0;
        for region in PHONE_NUMBER_UTIL.get_supported_regions() {
            for kind in [PhoneNumberType::FixedLine, PhoneNumberType::Mobile] {
                let Ok(example) = PHONE_NUMBER_UTIL.get_example_number_for_type_and_region(region, kind)
                else {
                    continue;
                };
                let written = [PhoneNumberFormat::National, PhoneNumberFormat::International]
                    .map(|format| example.format_as(format).into_owned());
                for typed in written.into_iter().chain([example.to_string().replace('+', "")]) {
                    let stored =
                        Isdn::any(&typed, Some(Country(region))).map(|number| format!("+{}", number.0));
                    assert_eq!(stored, Ok(example.to_string()), "{region} {typed}");
                    tried += 1;
                }
            }
        }
        assert!(tried > 1400, "{tried}");
    }

    #[test]
    fn a_cell_gives_each_of_its_numbers() {
        let read = |cell| {
            Isdn::all_in(cell, laos())
                .map(|numbers| numbers.into_iter().map(|number| number.0).collect::<Vec<_>>())
        };
        for cell in ["p:+8562055404034", "020 5540 4034 ext. 12", "тел. 020 5540 4034; 2055404034"] {
            assert_eq!(read(cell).unwrap(), ["8562055404034"], "{cell}");
        }
        for cell in ["020 5540 4034 / 021 254 017", "2055404034 021254017", "+8562055404034 ::: +85621254017"]
        {
            assert_eq!(read(cell).unwrap(), ["8562055404034", "85621254017"], "{cell}");
        }
        for cell in
            ["020 5540 4034 020 5540 4035", "020 5540 4034 - 020 5540 4035", "020 5540 4034/5540 4035"]
        {
            assert_eq!(read(cell).unwrap(), ["8562055404034", "8562055404035"], "{cell}");
        }
        assert_eq!(read("+66/2055404034"), Err(BadNumber::Invalid));
    }

    #[test]
    fn lost_digits_are_never_guessed() {
        assert_eq!(Isdn::mobile("8,56209E+12", laos()), Err(BadNumber::Rounded));
    }

    #[test]
    fn debug_output_hides_the_number() {
        assert_eq!(format!("{:?}", Isdn::stored("8562091234567".into())), "Isdn(856•••••••567)");
    }
}
