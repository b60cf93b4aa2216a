//! A table's rows and cells, and its headings however they are spelled.

use crate::{
    fault::{Code, Fault},
    text::fold,
};

const FORMULA_STARTS: [char; 6] = ['=', '+', '-', '@', '\t', '\r'];

const OTHER_SEPARATORS: [char; 3] = [';', '\t', '\n'];

#[derive(Debug, Clone, Default)]
pub struct Row {
    /// As an editor or a spreadsheet numbers it.
    pub line: u64,
    pub cells: Vec<String>,
    /// By a spreadsheet's filter, or by hand.
    pub is_hidden: bool,
}

impl Row {
    pub fn is_blank(&self) -> bool {
        self.cells.iter().all(|cell| cell.chars().all(|c| c.is_whitespace() || c.is_control()))
    }
}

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
}

/// A row's cell, trimmed; empty where the row is short or the table lacks the column.
pub fn cell(cells: &[String], column: Option<usize>) -> &str {
    column.and_then(|column| cells.get(column)).map_or("", |cell| cell.trim())
}

/// A value for an exported table. A spreadsheet would run a cell that starts like a formula, and one
/// with another separator than ours starts a cell after each of them.
pub fn guarded(value: &str) -> String {
    let guard = |piece: &str| if starts_a_formula(piece) { format!("'{piece}") } else { piece.to_owned() };
    value.split_inclusive(OTHER_SEPARATORS).map(guard).collect()
}

/// Undoes [`guarded`].
pub fn unguarded(value: &str) -> String {
    let pieces = value.split_inclusive(OTHER_SEPARATORS);
    pieces
        .map(|piece| piece.strip_prefix('\'').filter(|rest| starts_a_formula(rest)).unwrap_or(piece))
        .collect()
}

fn starts_a_formula(piece: &str) -> bool {
    piece.trim_start_matches([' ', '"']).starts_with(FORMULA_STARTS)
}

/// What is left of a heading without its case, accents, spaces and punctuation.
pub fn key(heading: &str) -> String {
    fold(heading).chars().filter(|c| c.is_alphanumeric()).collect()
}

/// Without its groups, and with a point. `None` for `1.500` or `1,500`, which may be either of two numbers.
pub fn plain_number(typed: &str) -> Option<String> {
    let typed: String = typed.split_whitespace().collect();
    let Some(at) = typed.rfind(['.', ',']) else { return Some(typed) };
    let (whole, mark, last) = (&typed[..at], &typed[at..=at], &typed[at + 1..]);
    let digits = whole.trim_start_matches('-');
    let could_be_group = last.len() == 3 && !digits.starts_with('0');
    if could_be_group && whole.contains(mark) {
        Some(typed.replace(mark, ""))
    } else if could_be_group && digits.len() <= 3 || whole.contains(mark) {
        None
    } else {
        Some(format!("{}.{last}", whole.replace(['.', ','], "")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_read_unless_it_could_be_two() {
        for typed in ["1234567.5", "1,234,567.5", "1.234.567,5", "1 234 567,5"] {
            assert_eq!(plain_number(typed).unwrap(), "1234567.5");
        }
        assert_eq!(["1.500.000", "0,125"].map(|typed| plain_number(typed).unwrap()), ["1500000", "0.125"]);
        assert_eq!(["1.500", "1,500", "1.2.3"].map(plain_number), [None, None, None]);
    }

    #[test]
    fn no_piece_of_an_exported_value_starts_a_formula() {
        for (value, exported) in
            [("=1", "'=1"), ("Ana;=1+1;", "Ana;'=1+1;"), ("a\n\"@b", "a\n'\"@b"), ("a; b", "a; b")]
        {
            assert_eq!((guarded(value).as_str(), unguarded(exported).as_str()), (exported, value));
        }
    }
}
