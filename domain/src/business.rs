//! The business rules that a tenant's admins decide for themselves.

use std::collections::BTreeMap;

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
    version::Version,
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
    #[schema(max_length = 10)]
    pub currency: Option<String>,
    /// A number gets at most this many campaign SMS in `capDays`.
    #[validate(range(min = 1, max = 1000))]
    #[schema(minimum = 1, maximum = 1000)]
    pub cap_messages: Option<i32>,
    #[validate(range(min = 1, max = 365))]
    #[schema(minimum = 1, maximum = 365)]
    pub cap_days: i32,
    #[validate(length(max = 50, code = "TOO_MANY"), custom(function = "check_word_lengths"))]
    #[schema(max_items = 50)]
    pub opt_out_words: Vec<String>,
    #[validate(length(max = 50, code = "TOO_MANY"), custom(function = "check_word_lengths"))]
    #[schema(max_items = 50)]
    pub opt_in_words: Vec<String>,
    /// Ends every message, on a line of its own.
    #[serde(deserialize_with = "input::line")]
    #[validate(length(max = 60))]
    #[schema(max_length = 60)]
    pub opt_out_footer: Option<String>,
    #[validate(length(max = 10, code = "TOO_MANY"))]
    #[schema(max_items = 10)]
    pub test_numbers: Vec<String>,
    pub allows_self_approval: bool,
    #[validate(range(min = 1, max = 3650))]
    #[schema(minimum = 1, maximum = 3650)]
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
    pub fn version(&self) -> Version {
        Version::default()
            .local_field("/smsPrice", self.sms_price)
            .field("/currency", self.currency.as_ref())
            .field("/capMessages", self.cap_messages)
            .field("/capDays", Some(self.cap_days))
            .field("/optOutWords", Some(self.opt_out_words.join(", ")))
            .field("/optInWords", Some(self.opt_in_words.join(", ")))
            .field("/optOutFooter", self.opt_out_footer.as_ref())
            .field("/testNumbers", Some(self.test_numbers.join(", ")))
            .field("/allowsSelfApproval", self.allows_self_approval.then_some(true))
            .field("/leadLifetimeDays", Some(self.lead_lifetime_days))
    }

    /// At the gateway's own price, or else the company's. It is empty until an admin has set one.
    pub fn cost(&self, parts: i64, gateway_price: Option<Decimal>) -> Costs {
        let amount = gateway_price.or(self.sms_price).and_then(|price| price.checked_mul(parts.into()));
        Costs(amount.map(|amount| (self.currency.clone().unwrap_or_default(), amount)).into_iter().collect())
    }
}

/// Amounts by currency, which is blank if the tenant has named none.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Costs(pub BTreeMap<String, Decimal>);

impl std::iter::Sum for Costs {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        let mut total: BTreeMap<String, Decimal> = BTreeMap::new();
        for (currency, amount) in all.flat_map(|costs| costs.0) {
            *total.entry(currency).or_default() += amount;
        }
        Self(total)
    }
}

pub fn is_price(price: &Decimal) -> bool {
    (Decimal::ZERO..=MAX_PRICE.into()).contains(price) && price.scale() <= MAX_PRICE_DECIMALS
}

fn check_price(price: &Decimal) -> Result<(), ValidationError> {
    if is_price(price) { Ok(()) } else { Err(ValidationError::new(Code::PriceInvalid.as_str())) }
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
