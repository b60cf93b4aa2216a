//! The rows of an XLSX, XLS or ODS workbook. XLSX is streamed cell by cell.

use std::{
    fs::File,
    io::{BufReader, Seek},
};

use calamine::{Data, Ods, Reader, SheetType, SheetVisible, Sheets, Xls, XlsError, XlsOptions, Xlsx};
use domain::{fault::Code, table::Row};
use store::uploads::{MAX_UPLOAD_BYTES, too_large};
use zip::{ZipArchive, result::ZipResult};

use super::{
    Parsed,
    hidden_rows::{self, HiddenLines},
    limits::{
        MAX_ROW_BYTES, MAX_WHOLE_WORKBOOK_BYTES, MAX_WHOLE_WORKBOOK_CELLS, check_cell, row_too_large,
        workbook_too_large,
    },
    unreadable,
};

pub struct Workbook {
    sheets: Sheets<BufReader<File>>,
    /// One for each sheet.
    hidden: Vec<HiddenLines>,
}

/// A cell's line, its column and its text.
type Cell = (u64, usize, String);

impl Workbook {
    /// XLSX or ODS.
    pub fn open_archive(mut file: File) -> Parsed<Self> {
        let mut archive =
            ZipArchive::new(BufReader::new(file.try_clone().map_err(unreadable)?)).map_err(unreadable)?;
        let size = expanded_size(&mut archive).map_err(unreadable)?;
        let has = |entry: &str| archive.index_for_name(entry).is_some();
        let is_ods = has("content.xml");
        let hidden = match is_ods {
            true if size > MAX_WHOLE_WORKBOOK_BYTES => return Err(workbook_too_large()),
            true => hidden_rows::of_ods(&mut archive)?,
            false if size > MAX_UPLOAD_BYTES => return Err(too_large()),
            false if has("xl/workbook.xml") => hidden_rows::of_xlsx(&mut archive)?,
            false => return Err(Code::FileFormatUnsupported.fault()),
        };
        file.rewind().map_err(unreadable)?;
        let file = BufReader::new(file);
        let sheets = if is_ods {
            Ods::new(file).ok().map(Sheets::Ods)
        } else {
            Xlsx::new(file).ok().map(Sheets::Xlsx)
        };
        Ok(Self { sheets: sheets.ok_or_else(|| Code::FileFormatUnsupported.fault())?, hidden })
    }

    /// An XLSX with a password starts in the same way, and is refused here.
    pub fn open_xls(mut file: File) -> Parsed<Self> {
        if file.metadata().map_err(unreadable)?.len() > MAX_WHOLE_WORKBOOK_BYTES {
            return Err(workbook_too_large());
        }
        let hidden = hidden_rows::of_xls(&file).map_err(|_| Code::FileFormatUnsupported.fault())?;
        file.rewind().map_err(unreadable)?;
        let mut options = XlsOptions::default();
        options.max_cells = MAX_WHOLE_WORKBOOK_CELLS;
        let sheets = Xls::new_with_options(BufReader::new(file), options).map_err(|error| match error {
            XlsError::Password => Code::FileFormatUnsupported.fault(),
            XlsError::CellLimitExceeded { .. } => workbook_too_large(),
            other => unreadable(other),
        })?;
        Ok(Self { sheets: Sheets::Xls(sheets), hidden })
    }

    /// Each with its index.
    pub fn visible_sheets(&self) -> Vec<(usize, String)> {
        let sheets = self.sheets.sheets_metadata().iter().enumerate();
        let visible = sheets
            .filter(|(_, sheet)| sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet);
        visible.map(|(index, sheet)| (index, sheet.name.clone())).collect()
    }

    /// Those that are not blank.
    pub fn rows(&mut self, sheet: usize) -> Parsed<impl Iterator<Item = Parsed<Row>>> {
        let hidden = self.hidden.get(sheet);
        let mut cells = cells(&mut self.sheets, sheet)?.peekable();
        let all = std::iter::from_fn(move || {
            let line = cells.peek()?.as_ref().map_or(0, |&(line, ..)| line);
            let of_line = std::iter::from_fn(|| {
                cells.next_if(|cell| cell.as_ref().map_or(true, |cell| cell.0 == line))
            });
            Some(to_row(
                Row {
                    line,
                    cells: Vec::new(),
                    is_hidden: hidden.is_some_and(|hidden| hidden.contains(line)),
                },
                of_line,
            ))
        });
        Ok(all.filter(|row| !row.as_ref().is_ok_and(Row::is_blank)))
    }
}

/// As the archive's directory states it. The reader lets no entry grow past that.
fn expanded_size(archive: &mut ZipArchive<BufReader<File>>) -> ZipResult<u64> {
    (0..archive.len())
        .try_fold(0, |sum: u64, entry| Ok(sum.saturating_add(archive.by_index_raw(entry)?.size())))
}

fn cells<'a>(
    sheets: &'a mut Sheets<BufReader<File>>,
    sheet: usize,
) -> Parsed<Box<dyn Iterator<Item = Parsed<Cell>> + 'a>> {
    let name = sheets.sheets_metadata()[sheet].name.clone();
    if let Sheets::Xlsx(workbook) = sheets {
        let mut reader = workbook.worksheet_cells_reader(&name).map_err(unreadable)?;
        let streamed = std::iter::from_fn(move || {
            let cell = reader.next_cell().map_err(unreadable).transpose()?;
            Some(cell.map(|cell| {
                let (row, column) = cell.get_position();
                (u64::from(row) + 1, column as usize, text(cell.get_value().clone().into()))
            }))
        });
        return Ok(Box::new(streamed.fuse()));
    }
    let range = sheets.worksheet_range(&name).map_err(unreadable)?;
    let (top, left) = range.start().unwrap_or_default();
    let places: Vec<(usize, usize)> = range.used_cells().map(|(row, column, _)| (row, column)).collect();
    let cell = move |(row, column)| {
        Ok((u64::from(top) + row as u64 + 1, left as usize + column, text(range[(row, column)].clone())))
    };
    Ok(Box::new(places.into_iter().map(cell)))
}

fn to_row(mut row: Row, cells: impl Iterator<Item = Parsed<Cell>>) -> Parsed<Row> {
    let mut bytes = 0;
    for cell in cells {
        let (line, column, text) = cell?;
        bytes += text.len();
        if bytes > MAX_ROW_BYTES {
            return Err(row_too_large(line));
        }
        if !text.is_empty() {
            check_cell(line, column, &text)?;
            row.cells.resize(row.cells.len().max(column + 1), String::new());
            row.cells[column] = text;
        }
    }
    Ok(row)
}

fn text(value: Data) -> String {
    match value {
        Data::String(text) => text,
        Data::DateTime(at) => at.as_datetime().map_or_else(|| at.to_string(), |at| at.to_string()),
        // A float is written with every digit, never in scientific notation.
        other => other.to_string(),
    }
}
