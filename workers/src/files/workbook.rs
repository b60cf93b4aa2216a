//! XLSX, streamed cell by cell.

use std::{fs::File, io::BufReader};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use domain::{fault::Code, table::Headings};
use store::uploads::{MAX_UPLOAD_BYTES, too_large};

use super::{MAX_TITLE_ROWS, Parsed, Row, Sink, column_missing, heading_row, unreadable};

/// The width of a sheet in Excel.
const MAX_COLUMNS: usize = 16_384;

/// Reads the first visible sheet that has the headings, and the later ones with the same
/// headings, on which a long export goes on. Their lines are numbered on from the first's.
pub fn read(file: File, key_headings: &[&str], sink: Sink<'_>) -> Parsed<()> {
    let archive = zip::ZipArchive::new(&file).map_err(unreadable)?;
    if archive.decompressed_size() > Some(MAX_UPLOAD_BYTES.into()) {
        return Err(too_large());
    }
    let mut workbook = Xlsx::new(BufReader::new(file)).map_err(|_| Code::FileFormatUnsupported.fault())?;
    let sheets = workbook
        .sheets_metadata()
        .iter()
        .filter(|sheet| sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet);
    let sheets: Vec<String> = sheets.map(|sheet| sheet.name.clone()).collect();

    let (mut found, mut last_line): (Option<Headings>, u64) = (None, 0);
    for sheet in sheets {
        let mut rows = rows(&mut workbook, &sheet)?;
        let first_rows: Vec<Row> = rows.by_ref().take(MAX_TITLE_ROWS).collect::<Parsed<_>>()?;
        let Some(at) = heading_row(&first_rows, key_headings) else { continue };
        let headings = Headings::new(&first_rows[at].cells);
        let skipped = match &found {
            None => at,
            Some(first) if *first == headings => at + 1,
            Some(_) => continue,
        };
        found = Some(headings);
        let lines_before = last_line;
        for row in first_rows.into_iter().skip(skipped).map(Ok).chain(rows) {
            let row = row?;
            last_line = (lines_before + row.line).max(last_line + 1);
            if !sink(Row { line: last_line, ..row }) {
                return Ok(());
            }
        }
    }
    found.map(|_| ()).ok_or_else(|| column_missing(key_headings))
}

fn rows<'a>(
    workbook: &'a mut Xlsx<BufReader<File>>,
    sheet: &str,
) -> Parsed<impl Iterator<Item = Parsed<Row>> + use<'a>> {
    let mut cells = workbook.worksheet_cells_reader(sheet).map_err(unreadable)?;
    let (mut current, mut ended): (Option<Row>, bool) = (None, false);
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
            let (line, column) = (u64::from(cell.get_position().0) + 1, cell.get_position().1 as usize);
            let finished = current.take_if(|row| row.line != line);
            let row = current.get_or_insert_with(|| Row { line, cells: Vec::new() });
            let text = text(cell.get_value());
            if !text.is_empty() && column < MAX_COLUMNS {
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
