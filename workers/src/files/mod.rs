//! Reads an uploaded CSV, TSV or XLSX file as people save them, a few rows at a time.

mod delimited;
mod workbook;

use std::{
    fs::File,
    io::{Read, Seek},
};

use domain::{
    fault::{Code, Fault},
    ids::UploadId,
    phone::Country,
    table::Headings,
};
use store::{Db, Error, Result, uploads};
use tokio::{io::AsyncWriteExt, sync::mpsc};

const ROWS_AT_A_TIME: usize = 5000;
/// Wide rows come in smaller chunks.
const BYTES_AT_A_TIME: usize = 8 << 20;
const MAX_COLUMNS: usize = 1000;
/// What a cell of Excel holds.
const MAX_CELL_CHARS: usize = 32_767;
const MAX_ROW_BYTES: usize = 1 << 20;
/// How far down, in rows that are not empty, the headings may stand.
const MAX_TITLE_ROWS: usize = 50;

#[derive(Debug, Clone)]
pub struct Row {
    /// As an editor or a spreadsheet numbers it.
    pub line: u64,
    pub cells: Vec<String>,
}

pub struct Table {
    pub headings: Headings,
    /// An empty chunk marks the end.
    pub rows: mpsc::Receiver<Parsed<Vec<Row>>>,
}

type Parsed<T> = std::result::Result<T, Fault>;
/// Takes the heading row and then every row below it; returns false to stop the reader.
type Sink<'a> = &'a mut dyn FnMut(Row) -> bool;

impl Table {
    /// The headings are the first row with one of `key_headings`, the earlier names preferred.
    /// `country` hints at a text file's encoding.
    pub async fn open(
        db: &Db,
        upload: UploadId,
        key_headings: &'static [&'static str],
        country: Option<Country>,
    ) -> Result<Self> {
        let file = download(db, upload).await?;
        let (sender, mut rows) = mpsc::channel(2);
        tokio::task::spawn_blocking(move || stream(file, key_headings, country, &sender));
        let first = rows.recv().await.transpose()?.unwrap_or_default();
        let headings = first.first().ok_or_else(|| Error::internal("the file reader stopped"))?;
        Ok(Self { headings: Headings::new(&headings.cells), rows })
    }

    pub async fn next_rows(&mut self) -> Result<Option<Vec<Row>>> {
        // A reader that panicked closes the channel; only an empty chunk marks the true end.
        let rows = self.rows.recv().await.ok_or_else(|| unreadable("the reader stopped"))??;
        Ok(Some(rows).filter(|rows| !rows.is_empty()))
    }
}

async fn download(db: &Db, upload: UploadId) -> Result<File> {
    let mut file = tokio::fs::File::from_std(tempfile::tempfile().map_err(Error::internal)?);
    let mut position = 0;
    while let Some(chunk) = uploads::chunk(db, upload, position).await? {
        file.write_all(&chunk).await.map_err(Error::internal)?;
        position += 1;
    }
    file.flush().await.map_err(Error::internal)?;
    Ok(file.into_std().await)
}

/// Sends the headings alone, then the rows in chunks, then an empty chunk.
fn stream(
    file: File,
    key_headings: &[&str],
    country: Option<Country>,
    sender: &mpsc::Sender<Parsed<Vec<Row>>>,
) {
    let mut chunk = Vec::new();
    let mut chunk_size = 1;
    let mut chunk_bytes = 0;
    let read = read(file, key_headings, country, &mut |row| {
        chunk_bytes += row.cells.iter().map(|cell| size_of::<String>() + cell.len()).sum::<usize>();
        chunk.push(row);
        if chunk.len() < chunk_size && chunk_bytes < BYTES_AT_A_TIME {
            return true;
        }
        chunk_size = ROWS_AT_A_TIME;
        chunk_bytes = 0;
        sender.blocking_send(Ok(std::mem::take(&mut chunk))).is_ok()
    });
    let _receiver_may_be_gone =
        sender.blocking_send(read.map(|()| chunk)).and_then(|()| sender.blocking_send(Ok(Vec::new())));
}

fn read(mut file: File, key_headings: &[&str], country: Option<Country>, sink: Sink<'_>) -> Parsed<()> {
    let mut magic = Vec::new();
    file.rewind()
        .and_then(|()| (&file).take(4).read_to_end(&mut magic))
        .and_then(|_| file.rewind())
        .map_err(unreadable)?;
    match magic.as_slice() {
        b"PK\x03\x04" => workbook::read(file, key_headings, sink),
        // The old Excel format or an encrypted workbook, PDF, gzip, and UTF-32.
        b"\xd0\xcf\x11\xe0" | b"%PDF" | [0x1f, 0x8b, ..] | b"\xff\xfe\0\0" | b"\0\0\xfe\xff" => {
            Err(Code::FileFormatUnsupported.fault())
        }
        _ => delimited::read(file, key_headings, country, sink),
    }
}

/// Where the headings are among a table's first rows.
fn heading_row(first_rows: &[Row], key_headings: &[&str]) -> Option<usize> {
    let candidates: Vec<Headings> = first_rows.iter().map(|row| Headings::new(&row.cells)).collect();
    key_headings.iter().find_map(|name| candidates.iter().position(|headings| headings.has(name)))
}

fn column_missing(key_headings: &[&str]) -> Fault {
    Code::FileColumnMissing.fault().text("column", key_headings[0])
}

fn unreadable(cause: impl std::fmt::Display) -> Fault {
    Code::FileUnreadable.fault().text("detail", cause)
}

fn row_too_large(line: u64) -> Fault {
    Code::FileRowTooLarge.fault().text("line", line).number("megabytes", MAX_ROW_BYTES >> 20)
}

/// For a cell that is not empty. Empty ones far to the right are only a spreadsheet's formatting.
fn check_cell(line: u64, column: usize, text: &str) -> Parsed<()> {
    let refusal = |code: Code, max: usize| Err(code.fault().text("line", line).number("max", max));
    if column >= MAX_COLUMNS {
        refusal(Code::FileTooWide, MAX_COLUMNS)
    } else if text.len() > MAX_CELL_CHARS && text.chars().count() > MAX_CELL_CHARS {
        refusal(Code::FileCellTooLong, MAX_CELL_CHARS)
    } else {
        Ok(())
    }
}

impl Row {
    fn is_blank(&self) -> bool {
        self.cells
            .iter()
            .all(|cell| cell.trim_matches(|c: char| c.is_whitespace() || c.is_control()).is_empty())
    }
}
