//! XLSX, streamed cell by cell.

use std::{fs::File, io::BufReader};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use domain::{fault::Code, table::Headings};
use store::uploads::{MAX_UPLOAD_BYTES, too_large};
use zip::{ZipArchive, result::ZipResult};

use super::{
    MAX_ROW_BYTES, MAX_TITLE_ROWS, Parsed, Row, Sink, check_cell, column_missing, heading_row, row_too_large,
    unreadable,
};

type Workbook = Xlsx<BufReader<File>>;

/// A visible sheet that has one of the key headings.
struct Sheet {
    name: String,
    headings: Headings,
    title_rows: usize,
    /// The lowest is read: one with rows, under the most telling heading.
    rank: (bool, Option<usize>),
}

/// A long export goes on over several sheets. Their lines are numbered on from the first's.
pub fn read(file: File, key_headings: &[&str], sink: Sink<'_>) -> Parsed<()> {
    if expanded_size(&file).map_err(unreadable)? > MAX_UPLOAD_BYTES {
        return Err(too_large());
    }
    let mut workbook = Xlsx::new(BufReader::new(file)).map_err(|_| Code::FileFormatUnsupported.fault())?;
    let mut last_line = 0;
    for (index, sheet) in data_sheets(&mut workbook, key_headings)?.iter().enumerate() {
        let lines_before = last_line;
        for row in rows(&mut workbook, &sheet.name)?.skip(sheet.title_rows + usize::from(index > 0)) {
            let row = row?;
            last_line = (lines_before + row.line).max(last_line + 1);
            if !sink(Row { line: last_line, ..row }) {
                return Ok(());
            }
        }
    }
    Ok(())
}

/// As the archive's directory states it. The reader lets no entry grow past that.
fn expanded_size(file: &File) -> ZipResult<u64> {
    let mut archive = ZipArchive::new(file)?;
    (0..archive.len())
        .try_fold(0, |sum: u64, entry| Ok(sum.saturating_add(archive.by_index_raw(entry)?.size())))
}

fn data_sheets(workbook: &mut Workbook, key_headings: &[&str]) -> Parsed<Vec<Sheet>> {
    let visible = workbook
        .sheets_metadata()
        .iter()
        .filter(|sheet| sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet);
    let mut sheets = Vec::new();
    for name in visible.map(|sheet| sheet.name.clone()).collect::<Vec<_>>() {
        let first_rows: Vec<Row> = rows(workbook, &name)?.take(MAX_TITLE_ROWS + 1).collect::<Parsed<_>>()?;
        let Some(title_rows) = heading_row(&first_rows, key_headings) else { continue };
        let headings = Headings::new(&first_rows[title_rows].cells);
        let rank =
            (first_rows.len() == title_rows + 1, key_headings.iter().position(|key| headings.has(key)));
        sheets.push(Sheet { name, headings, title_rows, rank });
    }
    let best = sheets.iter().map(|sheet| sheet.rank).min().ok_or_else(|| column_missing(key_headings))?;
    sheets.retain(|sheet| sheet.rank == best);
    // To choose between them would lose rows in silence.
    match sheets.iter().find(|sheet| sheet.headings != sheets[0].headings) {
        Some(other) => {
            Err(Code::FileSheetsDiffer.fault().text("first", &sheets[0].name).text("second", &other.name))
        }
        None => Ok(sheets),
    }
}

fn rows<'a>(workbook: &'a mut Workbook, sheet: &str) -> Parsed<impl Iterator<Item = Parsed<Row>> + use<'a>> {
    let mut cells = workbook.worksheet_cells_reader(sheet).map_err(unreadable)?;
    let mut current: Option<Row> = None;
    let mut row_bytes = 0;
    let mut ended = false;
    let all = std::iter::from_fn(move || {
        if ended {
            return None;
        }
        loop {
            let cell = match cells.next_cell() {
                Ok(Some(cell)) => cell,
                Ok(None) => break,
                Err(error) => return Some(Err(unreadable(error))),
            };
            let line = u64::from(cell.get_position().0) + 1;
            let column = cell.get_position().1 as usize;
            let finished = current.take_if(|row| row.line != line);
            let row = current.get_or_insert_with(|| Row { line, cells: Vec::new() });
            let text = text(cell.get_value());
            row_bytes = text.len() + if finished.is_some() { 0 } else { row_bytes };
            if row_bytes > MAX_ROW_BYTES {
                return Some(Err(row_too_large(line)));
            } else if !text.is_empty() {
                if let Err(fault) = check_cell(line, column, &text) {
                    return Some(Err(fault));
                }
                row.cells.resize(row.cells.len().max(column + 1), String::new());
                row.cells[column] = text;
            }
            if finished.is_some() {
                return finished.map(Ok);
            }
        }
        ended = true;
        current.take().map(Ok)
    });
    Ok(all.filter(|row| !row.as_ref().is_ok_and(Row::is_blank)))
}

fn text(value: &DataRef<'_>) -> String {
    match value {
        DataRef::Int(number) => number.to_string(),
        // Every digit, never in scientific notation.
        DataRef::Float(number) => number.to_string(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => text.clone(),
        DataRef::SharedString(text) => (*text).to_owned(),
        DataRef::Bool(value) => value.to_string(),
        DataRef::DateTime(at) => at.as_datetime().map_or_else(|| at.to_string(), |at| at.to_string()),
        DataRef::Error(error) => error.to_string(),
        DataRef::Empty => String::new(),
    }
}
