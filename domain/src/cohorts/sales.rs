//! Reads a sales table in one pass and in constant memory.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use chrono_tz::Tz;

use crate::{
    columns::{ColumnUse, Layout, Target, yes_or_no},
    dates::{DateOrder, SaleDate, read_date},
    fault::{Code, Fault},
    named::Named,
    phone::{BadNumber, Country, Isdn},
    sms::Columns,
    table::{Row, cell},
    text::{clean, has_lost_letters},
    time::{Timestamp, instant},
};

/// Enough of a bad cell to recognise it.
const MAX_KEPT_CHARS: usize = 60;

/// Column names, each with the values that mark an online sale.
pub type OnlineRule = BTreeMap<String, Vec<String>>;

crate::named_enum! {
    pub enum LeftOut as "left-out" {
        OtherDay = "other_day",
        NotOnline = "not_online",
        UnreadableDate = "unreadable_date",
        NoNumber = "no_number",
        InvalidNumber = "invalid_number",
        Repeated = "repeated",
        AlreadyInCohort = "already_in_cohort",
        SeveralNumbers = "several_numbers",
        Hidden = "hidden",
        /// The file's own column says so.
        DoNotContact = "do_not_contact",
        /// The number's owner was erased, and had opted out, been texted lately, or been in a cohort of this day.
        Erased = "erased",
        /// A saved list is of those who have not logged in, and OCS does not say so of this one.
        LoggedIn = "logged_in",
    }
}

pub type LeftOutCounts = BTreeMap<LeftOut, i64>;

#[derive(Debug, Clone, PartialEq)]
pub struct SaleRow {
    pub line: u64,
    /// Set when the row is on the business date under this order alone.
    pub only_if: Option<DateOrder>,
    pub outcome: SaleOutcome,
}

#[derive(Debug, Clone, PartialEq)]
pub enum SaleOutcome {
    Buyer { isdn: Isdn, sale_id: String, sold_at: Option<Timestamp>, columns: Columns },
    Rejected { reason: LeftOut, value: String },
}

pub struct SalesRules<'a> {
    /// Absent for a list, whose rows all count.
    pub business_date: Option<NaiveDate>,
    pub stated_order: Option<DateOrder>,
    pub zone: Tz,
    pub country: Option<Country>,
    pub online_rule: &'a OnlineRule,
    /// Each variable with its source column.
    pub variables: &'a Columns,
}

pub struct SalesReader {
    business_date: NaiveDate,
    zone: Tz,
    country: Option<Country>,
    stated_order: Option<DateOrder>,
    number_columns: Vec<usize>,
    do_not_contact_columns: Vec<usize>,
    date_column: Option<usize>,
    id_column: Option<usize>,
    rule: Vec<(usize, Vec<String>)>,
    variables: Vec<(String, usize)>,
    /// The orders under which every date so far exists.
    possible_orders: Vec<DateOrder>,
    /// The orders that put a row on the business date when the other does not.
    selecting_orders: Vec<DateOrder>,
}

impl SalesReader {
    pub fn new(
        layout: &Layout,
        SalesRules { business_date, stated_order, zone, country, online_rule, variables }: SalesRules<'_>,
    ) -> Result<Self, Fault> {
        let headings = layout.headings();
        let mut rule = Vec::new();
        let mut missing: Vec<&str> = Vec::new();
        for (name, values) in online_rule {
            match headings.find(&[name])? {
                Some(column) => rule.push((column, values.clone())),
                None => missing.push(name),
            }
        }
        // A file with none of them has been filtered already. Half of the rule would let shop sales in.
        if !rule.is_empty() && !missing.is_empty() {
            return Err(Code::SalesRuleColumnsMissing.fault().text("columns", missing.join(", ")));
        }
        let mut columns = Vec::new();
        for (name, column) in variables {
            // A variable's column may have another use as well, such as being the date.
            let by_heading = headings.find(&[column, name])?.filter(|&column| !layout.is_ignored(column));
            let found = layout.columns_of(Target::Variable(name.clone())).next().or(by_heading);
            columns.extend(found.map(|column| (name.clone(), column)));
        }
        Ok(Self {
            business_date: business_date.unwrap_or_default(),
            variables: columns,
            zone,
            country,
            stated_order,
            number_columns: layout.number_columns(),
            do_not_contact_columns: layout.columns_of(ColumnUse::DoNotContact).collect(),
            date_column: business_date.and(layout.columns_of(ColumnUse::SaleDate).next()),
            id_column: layout.columns_of(ColumnUse::SaleId).next(),
            rule,
            possible_orders: DateOrder::ALL.to_vec(),
            selecting_orders: Vec::new(),
        })
    }

    /// `None` for a sale of another day. A rounded number fails the whole file: the
    /// spreadsheet that rounded one has rounded them all, and those buyers would be lost.
    pub fn read_row(&mut self, row: &Row) -> Result<Option<SaleRow>, Fault> {
        let (line, cells) = (row.line, &row.cells);
        let kept = |value: &str| clean(value).chars().take(MAX_KEPT_CHARS).collect::<String>();
        let rejected = |only_if, reason, value: &str| {
            Ok(Some(SaleRow { line, only_if, outcome: SaleOutcome::Rejected { reason, value: kept(value) } }))
        };

        if row.is_hidden {
            return rejected(None, LeftOut::Hidden, "");
        }
        let mut only_if = None;
        let mut sold_at = None;
        if self.date_column.is_some() {
            let typed = cell(cells, self.date_column);
            let Some(date) = read_date(typed, self.zone) else {
                return rejected(None, LeftOut::UnreadableDate, typed);
            };
            let Some(placed) = self.place(date) else { return Ok(None) };
            (only_if, sold_at) = (placed.0, Some(placed.1));
        }
        for (column, values) in &self.rule {
            let value = cell(cells, Some(*column));
            if !values.iter().any(|wanted| same_value(wanted, value)) {
                return rejected(only_if, LeftOut::NotOnline, value);
            }
        }
        // Anything but a no bars the row: such a column may hold the day on which they opted out.
        let mut answers = self.do_not_contact_columns.iter().map(|&column| cell(cells, Some(column)));
        if let Some(answer) = answers.find(|answer| !answer.is_empty() && yes_or_no(answer) != Some(false)) {
            return rejected(only_if, LeftOut::DoNotContact, answer);
        }
        // A value whose letters were lost in saving gives its variable's default.
        let value =
            |column: usize| Some(kept(cell(cells, Some(column)))).filter(|value| !has_lost_letters(value));
        let (typed, mobiles) = self.mobiles(cells);
        match mobiles {
            Ok(mobiles) if mobiles.len() > 1 => rejected(only_if, LeftOut::SeveralNumbers, typed),
            Ok(mut mobiles) => Ok(Some(SaleRow {
                line,
                only_if,
                outcome: SaleOutcome::Buyer {
                    isdn: mobiles.remove(0),
                    sale_id: kept(cell(cells, self.id_column)),
                    sold_at,
                    columns: self
                        .variables
                        .iter()
                        .map(|(name, column)| (name.clone(), value(*column).unwrap_or_default()))
                        .collect(),
                },
            })),
            Err(BadNumber::Blank) => rejected(only_if, LeftOut::NoNumber, ""),
            Err(BadNumber::Invalid) => rejected(only_if, LeftOut::InvalidNumber, typed),
            Err(BadNumber::Rounded) => {
                Err(Code::SalesNumbersRounded.fault().text("line", line).text("value", typed))
            }
        }
    }

    /// The first cell that has a mobile number, with those that it has. Without one, the first that is not blank.
    fn mobiles<'a>(&self, cells: &'a [String]) -> (&'a str, Result<Vec<Isdn>, BadNumber>) {
        let mut refused = None;
        for typed in self.number_columns.iter().map(|&column| cell(cells, Some(column))) {
            let found = Isdn::mobile(typed, self.country).map(|number| vec![number]).or_else(|_| {
                let mut numbers = Isdn::all_in(typed, self.country)?;
                numbers.retain(|number| number.is_mobile(self.country));
                if numbers.is_empty() { Err(BadNumber::Invalid) } else { Ok(numbers) }
            });
            match found {
                Err(BadNumber::Blank) => {}
                Err(BadNumber::Invalid) => refused = refused.or(Some((typed, found))),
                _ => return (typed, found),
            }
        }
        refused.unwrap_or(("", Err(BadNumber::Blank)))
    }

    fn place(&mut self, date: SaleDate) -> Option<(Option<DateOrder>, Timestamp)> {
        self.possible_orders.retain(|&order| date.under(order).is_some());
        let on_day = |order: DateOrder| date.under(order).filter(|at| at.date() == self.business_date);
        let (only_if, at) = match (on_day(DateOrder::DayFirst), on_day(DateOrder::MonthFirst)) {
            (Some(at), Some(_)) => (None, at),
            (Some(at), None) => (Some(DateOrder::DayFirst), at),
            (None, at) => (Some(DateOrder::MonthFirst), at?),
        };
        self.selecting_orders.extend(only_if.filter(|order| !self.selecting_orders.contains(order)));
        Some((only_if, instant(at, self.zone)))
    }

    /// Those that have a column.
    pub fn variables(&self) -> Vec<String> {
        self.variables.iter().map(|(name, _)| name.clone()).collect()
    }

    pub fn applies_online_rule(&self) -> bool {
        !self.rule.is_empty()
    }

    /// After the last row: the order in which the table writes day and month.
    pub fn date_order(&self) -> Result<DateOrder, Fault> {
        match (self.stated_order, self.possible_orders.as_slice(), self.selecting_orders.as_slice()) {
            (Some(order), _, _) | (None, &[order], _) | (None, _, &[order]) => Ok(order),
            (None, _, []) => Ok(DateOrder::DayFirst),
            _ => Err(Code::SalesDateOrderAmbiguous.fault()),
        }
    }
}

/// Spreadsheets turn the code `7` into `7.0`, and `07` into `7`.
fn same_value(wanted: &str, value: &str) -> bool {
    let number = |text: &str| text.replace(',', ".").parse::<rust_decimal::Decimal>().ok();
    wanted.eq_ignore_ascii_case(value) || number(wanted).is_some_and(|wanted| number(value) == Some(wanted))
}
