//! What a tenant's admins decide for themselves. Connections and secrets are the operator's.

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use validator::{Validate, ValidationError};

use crate::{
    fault::{Code, Fault},
    input::{self, Checked},
    named::Named,
    phone::{Country, Isdn},
    sms::{OPT_IN_WORDS, OPT_OUT_WORDS, keyword},
    text,
};

const MAX_WORD_CHARS: usize = 40;
const MAX_PRICE_DECIMALS: u32 = 6;
const MAX_PRICE: i64 = 1_000_000_000;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema, Validate)]
#[serde(default, rename_all = "camelCase")]
pub struct BusinessSettings {
    /// Of one part.
    #[validate(custom(function = "check_price"))]
    #[schema(value_type = Option<String>)]
    pub sms_price: Option<Decimal>,
    #[serde(deserialize_with = "input::line")]
    #[validate(length(max = 10))]
    pub currency: Option<String>,
    /// A number gets at most this many campaign SMS in `capDays`.
    #[validate(range(min = 1, max = 1000))]
    pub cap_messages: Option<i32>,
    #[validate(range(min = 1, max = 365))]
    pub cap_days: i32,
    #[validate(length(max = 50, code = "TOO_MANY"), custom(function = "check_word_lengths"))]
    pub opt_out_words: Vec<String>,
    #[validate(length(max = 50, code = "TOO_MANY"), custom(function = "check_word_lengths"))]
    pub opt_in_words: Vec<String>,
    /// Ends every message, on a line of its own.
    #[serde(deserialize_with = "input::line")]
    #[validate(length(max = 60))]
    pub opt_out_footer: Option<String>,
    #[validate(length(max = 10, code = "TOO_MANY"))]
    pub test_numbers: Vec<String>,
    pub allows_self_approval: bool,
    #[validate(range(min = 1, max = 3650))]
    pub lead_lifetime_days: i32,
}

impl Default for BusinessSettings {
    fn default() -> Self {
        Self {
            sms_price: None,
            currency: None,
            cap_messages: None,
            cap_days: 7,
            opt_out_words: OPT_OUT_WORDS.map(String::from).into(),
            opt_in_words: OPT_IN_WORDS.map(String::from).into(),
            opt_out_footer: None,
            test_numbers: Vec::new(),
            allows_self_approval: false,
            lead_lifetime_days: 90,
        }
    }
}

impl Checked<BusinessSettings> {
    /// The settings as they are stored: without blank words, and with the test numbers as digits.
    pub fn normalised(&self, country: Option<Country>) -> Result<BusinessSettings, Vec<Fault>> {
        let (typed, mut faults) = self.with_faults();
        let opt_out_words = usable_words(&typed.opt_out_words);
        let opt_in_words = usable_words(&typed.opt_in_words);
        if opt_out_words.is_empty() {
            faults.push(Code::Required.at("/optOutWords"));
        }
        let to_digits = |number: &String| match Isdn::mobile(number, country) {
            Ok(isdn) => Ok(isdn.digits().to_owned()),
            Err(_) => Err(Code::PhoneInvalid.at("/testNumbers")),
        };
        let test_numbers = faults.check(typed.test_numbers.iter().map(to_digits).collect());
        faults.finish(test_numbers.map(|test_numbers| BusinessSettings {
            opt_out_words,
            opt_in_words,
            test_numbers,
            ..typed.clone()
        }))
    }
}

impl BusinessSettings {
    pub fn cost(&self, parts: i64) -> Option<Decimal> {
        self.sms_price?.checked_mul(parts.into())
    }
}

fn check_price(price: &Decimal) -> Result<(), ValidationError> {
    let is_valid = (Decimal::ZERO..=MAX_PRICE.into()).contains(price) && price.scale() <= MAX_PRICE_DECIMALS;
    if is_valid { Ok(()) } else { Err(ValidationError::new(Code::PriceInvalid.as_str())) }
}

fn check_word_lengths(words: &[String]) -> Result<(), ValidationError> {
    if usable_words(words).iter().all(|word| word.chars().count() <= MAX_WORD_CHARS) {
        return Ok(());
    }
    let mut error = ValidationError::new(Code::TooLong.as_str());
    error.add_param("max".into(), &MAX_WORD_CHARS);
    Err(error)
}

fn usable_words(typed: &[String]) -> Vec<String> {
    let with_letters = typed.iter().filter(|word| !keyword(word).is_empty());
    with_letters.map(|word| text::one_line(&text::clean(word))).collect()
}
