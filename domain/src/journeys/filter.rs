//! Narrows a trigger by one column of a list, an event, a sale or a lead.

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use super::FilterInput;
use crate::{
    fault::{Code, Faults},
    sms::Columns,
    text::{self, fold},
};

const MAX_VALUES: usize = 100;
const MAX_VALUE_CHARS: usize = 200;

crate::named_enum! {
    pub enum FilterOperator as "filter-operator" {
        Is = "is",
        IsNot = "is_not",
        AtLeast = "at_least",
        AtMost = "at_most",
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Filter {
    pub column: String,
    pub operator: FilterOperator,
    pub values: Vec<String>,
}

impl Filter {
    pub(super) fn from_input(input: &FilterInput, faults: &mut Faults) -> Option<Self> {
        let column =
            text::present(input.column.as_deref()).ok_or_else(|| Code::Required.at("/trigger/filter/column"));
        let column = faults.check(column);
        let operator =
            faults.check(text::choice(input.operator.as_deref().unwrap_or("is"), "/trigger/filter/operator"));
        let values: Vec<String> =
            input.values.iter().filter_map(|value| text::present(Some(value))).collect();
        let pointer = "/trigger/filter/values";
        let compares = matches!(operator, Some(FilterOperator::AtLeast | FilterOperator::AtMost));
        if values.is_empty() {
            faults.push(Code::Required.at(pointer));
        } else if values.len() > MAX_VALUES {
            faults.push(Code::TooMany.at(pointer).number("max", MAX_VALUES));
        } else if values.iter().any(|value| value.chars().count() > MAX_VALUE_CHARS) {
            faults.push(Code::TooLong.at(pointer).number("max", MAX_VALUE_CHARS));
        } else if compares && (values.len() > 1 || number(&values[0]).is_none()) {
            faults.push(Code::NumberInvalid.at(pointer));
        }
        Some(Self { column: column?, operator: operator?, values })
    }

    pub fn accepted_value(&self) -> String {
        self.values.first().filter(|_| self.operator != FilterOperator::IsNot).cloned().unwrap_or_default()
    }

    /// Case and accents do not count. A lead's `tags` has a line for each tag.
    pub fn accepts(&self, columns: &Columns) -> bool {
        let value = columns.get(&self.column).map_or("", String::as_str);
        let is_listed = || {
            let is_same = |own: &str, wanted: &str| {
                fold(own) == fold(wanted) || number(own).is_some_and(|own| number(wanted) == Some(own))
            };
            value.lines().any(|own| self.values.iter().any(|wanted| is_same(own, wanted)))
        };
        let numbers = || number(value).zip(number(self.values.first()?));
        match self.operator {
            FilterOperator::Is => is_listed(),
            FilterOperator::IsNot => !is_listed(),
            FilterOperator::AtLeast => numbers().is_some_and(|(own, least)| own >= least),
            FilterOperator::AtMost => numbers().is_some_and(|(own, most)| own <= most),
        }
    }
}

fn number(typed: &str) -> Option<Decimal> {
    text::amount(&crate::table::plain_number(typed)?, "").ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_filter_compares_text_loosely_and_numbers_by_value() {
        let accepts = |operator, wanted: &str, value: &str| {
            let filter = Filter { column: "c".into(), operator, values: vec![wanted.into()] };
            filter.accepts(&Columns::from([("c".into(), value.into())]))
        };
        assert!(accepts(FilterOperator::Is, "hà nội", "Ha Noi") && accepts(FilterOperator::Is, "7", "7.0"));
        assert!(accepts(FilterOperator::Is, "vip", "new\nVIP") && accepts(FilterOperator::IsNot, "vip", ""));
        assert!(
            accepts(FilterOperator::AtLeast, "100", "100.50")
                && !accepts(FilterOperator::AtLeast, "100", "99")
        );
        assert!(
            !accepts(FilterOperator::AtMost, "100", "") && !accepts(FilterOperator::AtMost, "100", "many")
        );
    }
}
