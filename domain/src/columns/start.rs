//! Finds where a table starts, below any title, and whether it has headings.

use std::cmp::Reverse;

use super::{Expected, Target, values, vocabulary};
use crate::{phone::Country, table::Row};

#[derive(Debug, Clone, Copy, Default)]
pub struct Start {
    pub title_rows: usize,
    pub has_headings: bool,
    /// Of the best heading for the column that the file must have; the lowest is the surest.
    pub key_rank: Option<usize>,
    /// Of several ways to split a file into cells, the one with the most is right.
    pub evidence: (usize, bool, usize),
}

/// Whether a cell is a number, an address or an investor id, and so is no heading.
pub fn holds_contact(cell: &str, country: Option<Country>) -> bool {
    values::is_email(cell) || values::is_uuid(cell) || values::is_number(cell, country)
}

impl Start {
    /// `has_headings` is a person's word.
    pub fn find(first_rows: &[Row], expected: &Expected, has_headings: Option<bool>) -> Self {
        let is_data: Vec<bool> = first_rows
            .iter()
            .map(|row| row.cells.iter().any(|cell| holds_contact(cell, expected.country)))
            .collect();
        let first_data = is_data.iter().position(|&is_data| is_data);
        let width = |at: usize| first_rows.get(at).map_or(0, |row| row.cells.len());
        // A letterhead may have a number. Several rows like the table's own are data.
        let follows_data =
            |at: usize| (0..at).filter(|&above| is_data[above] && width(above) == width(at)).count() > 1;
        let candidates = (0..first_rows.len()).filter(|&at| !is_data[at] && !follows_data(at));
        let known = candidates.filter_map(|at| {
            let (count, key_rank) = known_headings(&first_rows[at], expected);
            Some((count, Reverse(key_rank?), Reverse(at)))
        });
        let found = match (known.max(), first_data) {
            (Some((count, Reverse(rank), Reverse(at))), _) => Self {
                title_rows: at,
                has_headings: true,
                key_rank: Some(rank),
                evidence: (count, true, width(at)),
            },
            (None, Some(data)) => {
                let above =
                    data.checked_sub(1).filter(|&above| could_head(&first_rows[above], &first_rows[data]));
                Self {
                    title_rows: above.unwrap_or(0),
                    has_headings: above.is_some(),
                    key_rank: None,
                    evidence: (0, true, width(data)),
                }
            }
            (None, None) => Self { has_headings: true, evidence: (0, false, width(0)), ..Self::default() },
        };
        Self { has_headings: has_headings.unwrap_or(found.has_headings), ..found }
    }
}

/// How many of a row's cells are known headings, and the rank of the best for the column that the file must have.
fn known_headings(row: &Row, expected: &Expected) -> (usize, Option<usize>) {
    let known = row.cells.iter().filter_map(|cell| {
        vocabulary::look_up(cell, expected.purpose).or_else(|| match expected.remembered_for(cell)? {
            Target::Use(usage) => Some((usage, usize::MAX)),
            _ => None,
        })
    });
    let known: Vec<_> = known.collect();
    let keys = known.iter().filter(|(usage, _)| expected.purpose.key_uses().contains(usage));
    (known.len(), keys.map(|&(_, rank)| rank).min())
}

fn could_head(row: &Row, data: &Row) -> bool {
    let filled = |row: &Row| row.cells.iter().filter(|cell| !cell.trim().is_empty()).count();
    let is_words =
        |cell: &String| cell.trim().is_empty() || cell.contains(char::is_alphabetic) && !cell.contains('@');
    // Over a number or an address stands its heading. A blank there is a person who has none.
    let heads_each = |(column, cell): (usize, &String)| {
        cell.trim().is_empty()
            || cell.contains(char::is_alphabetic) && !cell.contains('@')
            || row.cells.get(column).is_some_and(|heading| !heading.trim().is_empty())
    };
    filled(row) * 2 > filled(data)
        && row.cells.iter().all(is_words)
        && data.cells.iter().enumerate().all(heads_each)
}
