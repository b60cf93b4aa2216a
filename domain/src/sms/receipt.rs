//! Delivery receipts, and the many ways in which gateways write one message id.

use serde::Deserialize;

/// The longest that SMPP allows.
const MAX_ID_CHARS: usize = 64;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Receipt {
    pub gateway_id: String,
    pub delivered: bool,
}

impl Receipt {
    /// `None` for a status that is not final. It reads SMPP's names and their longer forms.
    pub fn new(gateway_id: String, status: &str) -> Option<Self> {
        let status = status.trim().to_ascii_lowercase();
        let delivered = ["delivrd", "delivered"].contains(&status.as_str());
        (delivered
            || ["failed", "undeliv", "expired", "reject", "deleted"]
                .iter()
                .any(|name| status.starts_with(name)))
        .then_some(Self { gateway_id, delivered })
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum IdBase {
    #[default]
    Text,
    Hex,
}

/// One spelling for an id, of any length: lower case, no leading zeros, and a hexadecimal number in decimal.
pub fn gateway_id(written: &str, base: IdBase) -> String {
    let written: String = written
        .trim()
        .chars()
        .filter(|c| !c.is_control())
        .take(MAX_ID_CHARS)
        .collect::<String>()
        .to_ascii_lowercase();
    let decimal = (base == IdBase::Hex).then(|| hex_to_decimal(&written)).flatten().unwrap_or(written);
    decimal.split('-').map(|group| group.trim_start_matches('0')).collect::<Vec<_>>().join("-")
}

fn hex_to_decimal(hex: &str) -> Option<String> {
    let mut lowest_first = vec![0; MAX_ID_CHARS * 2];
    for c in hex.chars() {
        let mut carry = c.to_digit(16)?;
        for digit in &mut lowest_first {
            carry += *digit * 16;
            (*digit, carry) = (carry % 10, carry / 10);
        }
    }
    lowest_first.into_iter().rev().map(|digit| char::from_digit(digit, 10)).collect()
}

/// A field of a receipt's text, as in `id:255 sub:001 … stat:DELIVRD`.
pub fn receipt_field<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    text.split_whitespace()
        .filter_map(|field| field.split_once(':'))
        .find(|(key, _)| key.eq_ignore_ascii_case(name))
        .map(|(_, value)| value)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_of_an_id_matches() {
        assert_eq!(gateway_id("FF", IdBase::Hex), gateway_id("0000000255", IdBase::Text));
        assert_eq!(gateway_id("1FFFFFFFFFFFFFFFF", IdBase::Hex), "36893488147419103231");
        assert_eq!(
            gateway_id("0A1B2C3D-00AA-4000", IdBase::Text),
            gateway_id("a1b2c3d-00aa-4000", IdBase::Text)
        );
        assert_ne!(gateway_id("10", IdBase::Hex), gateway_id("10", IdBase::Text));
    }
}
