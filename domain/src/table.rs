//! Finds columns in a table by their headings, however those are spelled.

use crate::{
    fault::{Code, Fault},
    text::fold,
};

const FORMULA_STARTS: [char; 6] = ['=', '+', '-', '@', '\t', '\r'];

#[derive(Debug, Clone, PartialEq)]
pub struct Headings(Vec<String>);

impl Headings {
    pub fn new(cells: &[String]) -> Self {
        Self(cells.iter().map(|cell| key(cell)).collect())
    }

    /// The column under the first of `names` that the table has.
    pub fn find(&self, names: &[&str]) -> Result<Option<usize>, Fault> {
        for name in names {
            let wanted = key(name);
            let mut columns = (0..self.0.len()).filter(|&column| self.0[column] == wanted);
            match (columns.next(), columns.next()) {
                (Some(column), None) => return Ok(Some(column)),
                (Some(_), Some(_)) => return Err(Code::FileColumnRepeated.fault().text("column", name)),
                (None, _) => {}
            }
        }
        Ok(None)
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains(&key(name))
    }
}

/// A row's cell, trimmed; empty where the row is short or the table lacks the column.
pub fn cell(cells: &[String], column: Option<usize>) -> &str {
    column.and_then(|column| cells.get(column)).map_or("", |cell| cell.trim())
}

/// A value for an exported table. A spreadsheet would run one that starts like a formula.
pub fn guarded(value: &str) -> String {
    if value.starts_with(FORMULA_STARTS) { format!("'{value}") } else { value.to_owned() }
}

/// Undoes [`guarded`].
pub fn unguarded(value: &str) -> &str {
    value.strip_prefix('\'').filter(|rest| rest.starts_with(FORMULA_STARTS)).unwrap_or(value)
}

fn key(heading: &str) -> String {
    fold(heading).chars().filter(|c| c.is_alphanumeric()).collect()
}
