//! Refuses a layout by which the file cannot be trusted. A person mends it by choosing otherwise.

use std::collections::BTreeSet;

use super::{Choices, ColumnUse, Expected, Layout, Purpose, values};
use crate::{
    fault::{Code, Fault},
    table::{self, Row, cell},
};

impl Layout {
    pub fn check(&self, first_rows: &[Row], expected: &Expected, choices: &Choices) -> Result<(), Fault> {
        let has = |usage: &ColumnUse| self.columns_of(*usage).next().is_some();
        let missing = |name: &str| Err(Code::FileColumnMissing.fault().text("column", name));
        match expected.purpose {
            purpose if purpose.key_uses().iter().any(has) => {}
            Purpose::Leads => return missing("Name"),
            Purpose::Investors => return missing("Investor id"),
            Purpose::OptOuts | Purpose::List => return missing("Phone"),
            Purpose::Sales => return missing("ISDN"),
            Purpose::Listings => return missing("Id"),
        }
        if expected.purpose == Purpose::Investors
            && self.number_columns().is_empty()
            && !has(&ColumnUse::Email)
        {
            return missing("E-mail / Phone");
        }
        // A list of clients has ids, names and cities too.
        let facts = [
            ColumnUse::Price,
            ColumnUse::Rooms,
            ColumnUse::Area,
            ColumnUse::Available,
            ColumnUse::Url,
            ColumnUse::ImageUrl,
        ];
        if expected.purpose == Purpose::Listings && !facts.iter().any(has) {
            return missing("Price");
        }
        // Of two columns under one heading, nobody can tell which has the buyers.
        self.check_rivals(expected.purpose.leads_to_sms() && choices.targets.is_empty())?;
        self.number_columns().into_iter().try_for_each(|column| check_rounding(first_rows, column))
    }

    fn check_rivals(&self, refuses_repeated_numbers: bool) -> Result<(), Fault> {
        let numbers = self.number_columns();
        for (first, column) in self.columns.iter().enumerate().filter(|&(at, _)| !self.is_ignored(at)) {
            for second in self.columns_of(column.target.clone()).filter(|&second| second > first) {
                let has_same_heading = !column.heading.is_empty()
                    && table::key(&column.heading) == table::key(&self.columns[second].heading);
                if has_same_heading && refuses_repeated_numbers && numbers.contains(&first) {
                    return Err(Code::FileColumnRepeated.fault().text("column", &column.heading));
                } else if column.target.is_single() {
                    let fault = Code::FileColumnsCompete.fault();
                    return Err(fault
                        .text("first", self.name_of(first))
                        .text("second", self.name_of(second)));
                }
            }
        }
        Ok(())
    }
}

/// One number may really end in so many zeros, but not most of a column's.
fn check_rounding(first_rows: &[Row], column: usize) -> Result<(), Fault> {
    let filled = first_rows
        .iter()
        .map(|row| (row.line, cell(&row.cells, Some(column))))
        .filter(|(_, value)| !value.is_empty());
    let (rounded, whole): (Vec<_>, Vec<_>) =
        filled.partition(|(_, value)| values::is_rounded_to_zeros(value));
    let different: BTreeSet<&str> = rounded.iter().map(|&(_, value)| value).collect();
    if rounded.len() > whole.len() && (different.len() > 1 || rounded.len() > 2) {
        return Err(Code::SalesNumbersRounded.fault().text("line", rounded[0].0).text("value", rounded[0].1));
    }
    Ok(())
}
