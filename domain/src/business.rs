//! What a tenant's admins decide for themselves. Connections and secrets are the operator's.

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    fault::{Code, Fault, Faults},
    phone::{Country, Isdn},
    sms::{OPT_IN_WORDS, OPT_OUT_WORDS, keyword},
    text,
};

const MAX_FOOTER_CHARS: usize = 60;
const MAX_WORDS: usize = 50;
const MAX_TEST_NUMBERS: usize = 10;
const MAX_PRICE: i64 = 1_000_000_000;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct BusinessSettings {
    /// Of one part.
    #[schema(value_type = Option<String>)]
    pub sms_price: Option<Decimal>,
    pub currency: Option<String>,
    /// A number gets at most this many campaign SMS in `capDays`.
    pub cap_messages: Option<i32>,
    pub cap_days: i32,
    pub opt_out_words: Vec<String>,
    pub opt_in_words: Vec<String>,
    /// Ends every message, on a line of its own.
    pub opt_out_footer: Option<String>,
    pub test_numbers: Vec<String>,
    pub allows_self_approval: bool,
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

impl BusinessSettings {
    /// Cleans the values, and adds what is wrong with them to `faults`.
    pub fn validate(self, country: Option<Country>, mut faults: Faults) -> Result<Self, Vec<Fault>> {
        for (pointer, value, max) in [
            ("/capMessages", self.cap_messages.unwrap_or(1), 1000),
            ("/capDays", self.cap_days, 365),
            ("/leadLifetimeDays", self.lead_lifetime_days, 3650),
        ] {
            faults.keep(text::within(value, pointer, 1..=max));
        }
        if self
            .sms_price
            .is_some_and(|price| price < Decimal::ZERO || price > MAX_PRICE.into() || price.scale() > 6)
        {
            faults.push(Code::PriceInvalid.at("/smsPrice"));
        }
        let mut line = |value: &Option<String>, pointer: &str, max: usize| {
            faults
                .keep(text::optional(value.as_deref(), |value| text::line(Some(value), pointer, max)))
                .flatten()
        };
        let (currency, opt_out_footer) = (
            line(&self.currency, "/currency", 10),
            line(&self.opt_out_footer, "/optOutFooter", MAX_FOOTER_CHARS),
        );
        let (opt_out_words, opt_in_words) = (
            words(&self.opt_out_words, "/optOutWords", &mut faults),
            words(&self.opt_in_words, "/optInWords", &mut faults),
        );
        if opt_out_words.is_empty() {
            faults.push(Code::Required.at("/optOutWords"));
        }
        if self.test_numbers.len() > MAX_TEST_NUMBERS {
            faults.push(Code::TooMany.at("/testNumbers").number("max", MAX_TEST_NUMBERS));
        }
        let numbers = self
            .test_numbers
            .iter()
            .map(|typed| Isdn::mobile(typed, country).map(|isdn| isdn.digits().to_owned()))
            .collect::<Result<Vec<_>, _>>();
        let test_numbers = faults.keep(numbers.map_err(|_| Code::PhoneInvalid.at("/testNumbers")));
        faults.finish(test_numbers.map(|test_numbers| Self {
            currency,
            opt_out_footer,
            opt_out_words,
            opt_in_words,
            test_numbers,
            ..self
        }))
    }

    pub fn cost(&self, parts: i64) -> Option<Decimal> {
        self.sms_price?.checked_mul(parts.into())
    }
}

fn words(typed: &[String], pointer: &str, faults: &mut Faults) -> Vec<String> {
    if typed.len() > MAX_WORDS {
        faults.push(Code::TooMany.at(pointer).number("max", MAX_WORDS));
    }
    typed
        .iter()
        .filter(|word| !keyword(word).is_empty())
        .filter_map(|word| faults.keep(text::line(Some(word), pointer, 40)))
        .collect()
}
