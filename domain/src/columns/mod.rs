//! What each column of a file becomes. Leads, opt-outs, lists, sales and listings all go through here:
//! find where the table starts, propose a [`Layout`], let a person change it, and check it.

mod check;
mod propose;
mod start;
mod target;
mod values;
mod vocabulary;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
pub use start::{Start, holds_contact};
pub use target::{ColumnUse, Purpose, Target};
pub use values::yes_or_no;
pub use vocabulary::is_known_heading;

use crate::{
    dates::DateOrder,
    fault::Fault,
    own_fields::OwnField,
    phone::{Country, Isdn},
    sms::Columns,
    table::{Headings, Row},
    text,
};

/// How many rows, from the top, decide where the headings are and what the columns hold.
pub const FIRST_ROWS: usize = 50;
const SAMPLES_OF_A_COLUMN: usize = 3;
const MAX_SHOWN_CHARS: usize = 60;
const HIDDEN_LINES_NAMED: usize = 20;

/// What a company's files of one purpose may hold.
#[derive(Clone)]
pub struct Expected {
    pub purpose: Purpose,
    pub country: Option<Country>,
    pub fields: Vec<OwnField>,
    /// Each variable with its source column.
    pub variables: Columns,
    pub rule_columns: Vec<String>,
    /// What people chose for headings that are not in the vocabulary.
    pub remembered: BTreeMap<String, Target>,
}

impl Expected {
    pub fn new(purpose: Purpose, country: Option<Country>) -> Self {
        Self {
            purpose,
            country,
            fields: Vec::new(),
            variables: Columns::new(),
            rule_columns: Vec::new(),
            remembered: BTreeMap::new(),
        }
    }

    /// What a person may choose for a column.
    pub fn targets(&self) -> Vec<Target> {
        let uses = self.purpose.uses().iter().map(|&usage| usage.into());
        let fields = self.fields.iter().map(|field| Target::Field(field.key.clone()));
        uses.chain(fields).chain(self.variables.keys().cloned().map(Target::Variable)).collect()
    }
}

/// What a person has said about a file. Whatever is absent is proposed.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Choices {
    /// Someone looks at a preview before anything is sent, so a guess can do no harm.
    pub is_previewed: bool,
    pub encoding: Option<String>,
    pub has_headings: Option<bool>,
    pub date_order: Option<DateOrder>,
    /// One for each column.
    pub targets: Vec<Target>,
}

/// How a file was read. It holds none of the file's values.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Layout {
    /// A workbook has none.
    pub encoding: Option<String>,
    pub has_headings: bool,
    pub columns: Vec<Column>,
    /// Rows above the headings, which are left out.
    pub title_rows: usize,
    pub hidden_rows: usize,
    pub first_hidden_lines: Vec<u64>,
    /// Sheets with rows that were not read.
    pub other_sheets: Vec<String>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Column {
    pub heading: String,
    pub target: Target,
    pub has_values: bool,
}

/// The first different values of each column.
pub type Samples = Vec<Vec<String>>;

impl Layout {
    pub fn headings(&self) -> Headings {
        Headings::new(&self.columns.iter().map(|column| column.heading.clone()).collect::<Vec<_>>())
    }

    pub fn columns_of(&self, target: impl Into<Target>) -> impl Iterator<Item = usize> {
        let target = target.into();
        (0..self.columns.len()).filter(move |&column| self.columns[column].target == target)
    }

    /// In the order in which a number is looked for.
    pub fn number_columns(&self) -> Vec<usize> {
        self.columns_of(ColumnUse::Mobile).chain(self.columns_of(ColumnUse::Phone)).collect()
    }

    pub fn is_ignored(&self, column: usize) -> bool {
        self.columns[column].target == ColumnUse::Ignore.into()
    }

    /// Its heading, or else its letters in a spreadsheet.
    pub fn name_of(&self, column: usize) -> String {
        let letters = std::iter::successors(Some(column), |rest| (rest / 26).checked_sub(1));
        let letters: String = letters.map(|place| char::from(b'A' + (place % 26) as u8)).collect();
        text::present(Some(&self.columns[column].heading)).unwrap_or_else(|| letters.chars().rev().collect())
    }

    /// Adds to a fault of a lead's field the name of the column that the field came from.
    pub fn with_column(&self, fault: Fault) -> Fault {
        let columns_of = |target: Target| self.columns_of(target).collect();
        let columns: Vec<usize> = match fault.pointer.split('/').skip(1).collect::<Vec<_>>()[..] {
            ["name"] => {
                self.columns_of(ColumnUse::Name).chain(self.columns_of(ColumnUse::FirstName)).collect()
            }
            ["phone" | "isdn"] => self.number_columns(),
            ["email"] => columns_of(ColumnUse::Email.into()),
            ["investorUserId"] => columns_of(ColumnUse::Investor.into()),
            ["visitorId"] => columns_of(ColumnUse::Visitor.into()),
            ["source"] => columns_of(ColumnUse::Source.into()),
            ["listing", field] => match field.replace("Id", "_id").replace("Url", "_url").as_str() {
                "id" => columns_of(ColumnUse::ListingId.into()),
                name => name.parse::<ColumnUse>().map(|usage| columns_of(usage.into())).unwrap_or_default(),
            },
            ["agentEmail"] => columns_of(ColumnUse::Agent.into()),
            ["tags", ..] => columns_of(ColumnUse::Tags.into()),
            ["text"] => columns_of(ColumnUse::Note.into()),
            ["fields", key] => columns_of(Target::Field(key.to_owned())),
            _ => Vec::new(),
        };
        match columns[..] {
            [only] => fault.text("inColumn", self.name_of(only)),
            _ => fault,
        }
    }

    /// The names of the columns that have values and are not used.
    pub fn ignored_columns(&self) -> Vec<String> {
        let ignored = self.columns_of(ColumnUse::Ignore).filter(|&column| self.columns[column].has_values);
        ignored.map(|column| self.name_of(column)).collect()
    }

    /// The choices that read the file in just this way again.
    pub fn fixed(&self, choices: &Choices) -> Choices {
        Choices {
            encoding: self.encoding.clone(),
            has_headings: Some(self.has_headings),
            targets: self.columns.iter().map(|column| column.target.clone()).collect(),
            ..choices.clone()
        }
    }

    /// What to read the file by, after a person has sent the form that showed it as read by `before`.
    /// `None` if they changed nothing.
    pub fn changed_by(&self, before: &Choices, mut sent: Choices) -> Option<Choices> {
        let shown = self.fixed(before);
        sent.is_previewed = before.is_previewed;
        if sent.targets.is_empty() || sent == shown {
            return None;
        }
        // Other headings deserve a new proposal.
        if sent.targets == shown.targets
            && (&sent.encoding, sent.has_headings) != (&shown.encoding, shown.has_headings)
        {
            sent.targets.clear();
        }
        Some(sent)
    }

    /// Notes what a row shows of the file: a hidden line, a value in a column that seemed empty.
    pub fn note_row(&mut self, row: &Row, samples: &mut Samples) {
        if row.is_hidden {
            self.hidden_rows += 1;
            self.first_hidden_lines.extend((self.hidden_rows <= HIDDEN_LINES_NAMED).then_some(row.line));
        }
        self.columns.resize_with(self.columns.len().max(row.cells.len()), Column::default);
        samples.resize_with(self.columns.len(), Vec::new);
        for ((cell, column), samples) in row.cells.iter().zip(&mut self.columns).zip(samples) {
            let is_wanted = samples.len() < SAMPLES_OF_A_COLUMN && !samples.contains(cell);
            if is_wanted && !cell.trim().is_empty() {
                column.has_values = true;
                samples.push(cell.clone());
            }
        }
    }
}

/// A sample or a heading, short enough for a page.
pub fn shown(value: &str) -> String {
    text::one_line(&text::clean(value)).chars().take(MAX_SHOWN_CHARS).collect()
}

/// Marketers see buyers' numbers masked.
pub fn shown_masked(value: &str, country: Option<Country>) -> String {
    match Isdn::all_in(value, country) {
        Ok(numbers) => numbers.iter().map(Isdn::masked).collect::<Vec<_>>().join(", "),
        Err(_) => shown(value),
    }
}
