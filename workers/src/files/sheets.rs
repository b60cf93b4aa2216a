//! Chooses which sheets of a workbook are the table. A long export goes on over several.

use domain::{
    columns::{FIRST_ROWS, Start},
    fault::Code,
    table::{Headings, Row},
};

use super::{Parsed, Reading, workbook::Workbook};

struct Sheet {
    index: usize,
    name: String,
    start: Start,
    first_rows: Vec<Row>,
}

impl Sheet {
    fn headings(&self) -> Option<Headings> {
        self.first_rows
            .get(self.start.title_rows)
            .filter(|_| self.start.has_headings)
            .map(|row| Headings::new(&row.cells))
    }

    fn rows_above_data(&self) -> usize {
        self.start.title_rows + usize::from(self.start.has_headings)
    }

    /// The lowest is read: one with a known heading and rows, under the most telling heading; or else one with contacts.
    fn rank(&self) -> (bool, bool, Option<usize>, bool) {
        let Start { key_rank, evidence: (_, has_contacts, _), .. } = self.start;
        (key_rank.is_none(), self.first_rows.len() <= self.rows_above_data(), key_rank, !has_contacts)
    }
}

/// The lines of later sheets are numbered on from the first's.
pub fn read(mut workbook: Workbook, reading: &mut Reading<'_>) -> Parsed<()> {
    let sheets = data_sheets(&mut workbook, reading)?;
    reading.begin(sheets[0].start, &sheets[0].first_rows);
    let mut last_line = 0;
    for sheet in &sheets {
        let lines_before = last_line;
        for row in workbook.rows(sheet.index)?.skip(sheet.rows_above_data()) {
            let row = row?;
            last_line = (lines_before + row.line).max(last_line + 1);
            if !reading.push(Row { line: last_line, ..row }) {
                return Ok(());
            }
        }
    }
    Ok(())
}

/// There is at least one.
fn data_sheets(workbook: &mut Workbook, reading: &mut Reading<'_>) -> Parsed<Vec<Sheet>> {
    let mut sheets = Vec::new();
    for (index, name) in workbook.visible_sheets() {
        let first_rows: Vec<Row> = workbook.rows(index)?.take(FIRST_ROWS + 1).collect::<Parsed<_>>()?;
        let start = Start::find(&first_rows, reading.expected, reading.choices.has_headings);
        sheets.extend((!first_rows.is_empty()).then_some(Sheet { index, name, start, first_rows }));
    }
    let best = sheets.iter().min_by_key(|sheet| sheet.rank()).ok_or_else(|| Code::FileEmpty.fault())?;
    let (rank, first, headings) = (best.rank(), best.index, best.headings());
    // Without a known heading, only the same headings show that a later sheet goes on from the first.
    let is_read = |sheet: &Sheet| match sheet.start.key_rank {
        Some(_) => sheet.rank() == rank,
        None => sheet.index == first || headings.is_some() && sheet.headings() == headings,
    };
    let (read, others): (Vec<Sheet>, Vec<Sheet>) = sheets.into_iter().partition(is_read);
    reading.layout.other_sheets = others.into_iter().map(|sheet| sheet.name).collect();
    // To choose between them would lose rows in silence.
    match read.iter().find(|sheet| sheet.headings() != headings) {
        Some(other) => {
            Err(Code::FileSheetsDiffer.fault().text("first", &read[0].name).text("second", &other.name))
        }
        None => Ok(read),
    }
}
