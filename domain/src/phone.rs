//! Phone numbers, stored as digits with the country code.

use std::fmt;

use phonenumber::{PhoneNumber, Type, country, metadata::DATABASE};
use serde::{Deserialize, Serialize};

use crate::{
    fault::{Code, Fault},
    text::ascii_digit,
    visible::is_visible,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Country(country::Id);

impl TryFrom<String> for Country {
    type Error = String;

    fn try_from(code: String) -> Result<Self, String> {
        let id = code.to_uppercase().parse();
        id.map(Self).map_err(|_| format!("`{code}` is not a two-letter country code such as LA"))
    }
}

impl From<Country> for String {
    fn from(country: Country) -> Self {
        country.0.as_ref().to_owned()
    }
}

impl Country {
    pub fn calling_code(self) -> String {
        DATABASE.by_id(self.0.as_ref()).map(|country| country.country_code().to_string()).unwrap_or_default()
    }

    /// Such as `pt`. It hints at the encoding of a file that was saved there.
    pub fn top_level_domain(self) -> String {
        self.0.as_ref().to_ascii_lowercase()
    }

    pub fn trunk_prefix(self) -> &'static str {
        DATABASE.by_id(self.0.as_ref()).and_then(|country| country.national_prefix()).unwrap_or_default()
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
        country
            .and_then(|country| Self::plain_mobile(typed, country))
            .map_or_else(|| Self::parse_mobile(typed, country), Ok)
    }

    /// A short cut for the millions of numbers that a database writes as bare digits. It only ever says yes.
    fn plain_mobile(typed: &str, country: Country) -> Option<Self> {
        let rules = DATABASE
            .by_id(country.0.as_ref())
            .filter(|_| typed.bytes().all(|digit| digit.is_ascii_digit()))?;
        let code = rules.country_code().to_string();
        let kinds = rules.descriptors();
        let national = typed.strip_prefix(&code).or_else(|| typed.strip_prefix('0')).unwrap_or(typed);
        let is_simple = rules.national_prefix() == Some("0")
            && rules.national_prefix_transform_rule().is_none()
            && DATABASE.region(&rules.country_code())?.len() == 1;
        let others = [
            kinds.premium_rate(),
            kinds.toll_free(),
            kinds.shared_cost(),
            kinds.voip(),
            kinds.personal_number(),
            kinds.pager(),
            kinds.uan(),
            kinds.voicemail(),
            kinds.fixed_line(),
        ];
        let is_mobile = || {
            kinds.mobile().is_some_and(|kind| kind.is_match(national))
                && kinds.general().is_match(national)
                && !others.into_iter().flatten().any(|kind| kind.is_match(national))
        };
        (is_simple && !national.starts_with('0') && is_mobile()).then(|| Self(code + national))
    }

    fn parse_mobile(typed: &str, country: Option<Country>) -> Result<Self, BadNumber> {
        Self::parse(typed, country, |number| {
            matches!(number.number_type(&DATABASE), Type::Mobile | Type::FixedLineOrMobile)
                && country.is_none_or(|country| number.country().id() == Some(country.0))
        })
    }

    /// Any valid number; without a country code it is read as one of `country`.
    pub fn any(typed: &str, country: Option<Country>) -> Result<Self, BadNumber> {
        Self::parse(typed, country, |_| true)
    }

    /// For digits that were normalised before they were stored.
    pub fn stored(digits: String) -> Self {
        Self(digits)
    }

    fn parse(
        typed: &str,
        country: Option<Country>,
        wanted: impl Fn(&PhoneNumber) -> bool,
    ) -> Result<Self, BadNumber> {
        let dialled = dialled(typed)?;
        let digits = dialled.trim_start_matches('+');
        let read = |text: &str, country: Option<Country>| {
            let number = phonenumber::parse(country.map(|country| country.0), text).ok()?;
            (number.is_valid() && wanted(&number)).then_some(number)
        };
        let international = || read(&format!("+{}", digits.strip_prefix("00").unwrap_or(digits)), None);
        let number = match country {
            _ if dialled.starts_with('+') || digits.starts_with("00") => international(),
            Some(home) if digits.starts_with(&home.calling_code()) => {
                international().or_else(|| read(digits, country))
            }
            Some(_) => read(digits, country),
            None => international(),
        };
        let number = number.ok_or(BadNumber::Invalid)?;
        Ok(Self(format!("{}{}", number.code().value(), number.national())))
    }

    pub fn digits(&self) -> &str {
        &self.0
    }

    /// As people write it: `+856 20 91 234 567`.
    pub fn readable(&self) -> String {
        let international = format!("+{}", self.0);
        phonenumber::parse(None, &international)
            .map(|number| number.format().mode(phonenumber::Mode::International).to_string())
            .unwrap_or(international)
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
    fn lost_digits_are_never_guessed() {
        assert_eq!(Isdn::mobile("8,56209E+12", laos()), Err(BadNumber::Rounded));
    }

    #[test]
    fn debug_output_hides_the_number() {
        assert_eq!(format!("{:?}", Isdn::stored("8562091234567".into())), "Isdn(856•••••••567)");
    }

    #[test]
    fn the_short_cut_agrees_with_the_parser() {
        for code in ["LA", "VN", "MZ", "PT", "RU", "BR", "DE", "GB", "AR", "KH", "TH", "TZ", "PE"] {
            let country = Country::try_from(code.to_owned()).unwrap();
            let mut taken = 0;
            for index in 0..3000_u64 {
                let start =
                    [String::new(), "0".to_owned(), country.calling_code()][index as usize % 3].clone();
                let typed = format!(
                    "{start}{}",
                    index.wrapping_mul(0x9e37_79b9_7f4a_7c15) % 10_u64.pow(8 + index as u32 % 4)
                );
                if let Some(quick) = Isdn::plain_mobile(&typed, country) {
                    assert_eq!(Isdn::parse_mobile(&typed, Some(country)), Ok(quick), "{code} {typed}");
                    taken += 1;
                }
            }
            assert!(taken > 0 || !["LA", "VN"].contains(&code), "{code}");
        }
    }
}
