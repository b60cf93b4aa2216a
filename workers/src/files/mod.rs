//! Reads an uploaded file as people save it, a few rows at a time, and proposes what its columns are.

mod csv_text;
mod delimited;
mod hidden_rows;
mod limits;
mod sheets;
mod workbook;

use std::{
    fs::File,
    io::{Read, Seek},
};

use domain::{
    columns::{self, Choices, Expected, FIRST_ROWS, Layout, Samples},
    fault::{Code, Fault},
    ids::UploadId,
    table::Row,
};
use store::{Db, Error, Result, uploads};
use tokio::{io::AsyncWriteExt, sync::mpsc};

const ROWS_AT_A_TIME: usize = 5000;
/// Wide rows come in smaller chunks.
const BYTES_AT_A_TIME: usize = 8 << 20;

/// The start of a file, by which its format is known.
const MAGIC_BYTES: u64 = 11;
/// PDF, gzip, UTF-32, pictures and contact cards.
const UNSUPPORTED: [&[u8]; 7] =
    [b"%PDF", b"\x1f\x8b", b"\xff\xfe\0\0", b"\0\0\xfe\xff", b"\x89PNG", b"\xff\xd8\xff", b"BEGIN:VCARD"];

type Parsed<T> = std::result::Result<T, Fault>;

pub struct Table {
    /// It grows as rows are read.
    pub layout: Layout,
    /// Why the rows must not be used as the layout has them. A person can mend that, so the layout is still kept.
    pub refusal: Option<Fault>,
    samples: Samples,
    first_rows: Option<Vec<Row>>,
    /// An empty chunk marks the end.
    rows: mpsc::Receiver<Parsed<Vec<Row>>>,
}

/// What a reader is given, and where its rows go.
struct Reading<'a> {
    expected: &'a Expected,
    choices: &'a Choices,
    /// The reader notes here what it learns before the first row.
    layout: Layout,
    headings: Vec<String>,
    opened: Option<tokio::sync::oneshot::Sender<(Layout, Vec<String>)>>,
    chunk: Vec<Row>,
    chunk_bytes: usize,
    chunks: &'a mpsc::Sender<Parsed<Vec<Row>>>,
}

impl Table {
    pub async fn open(db: &Db, upload: UploadId, expected: &Expected, choices: &Choices) -> Result<Self> {
        let file = download(db, upload).await?;
        let (chunks, mut rows) = mpsc::channel(2);
        let (opened, opening) = tokio::sync::oneshot::channel();
        let owned = (expected.clone(), choices.clone());
        tokio::task::spawn_blocking(move || {
            let (expected, choices) = &owned;
            let (layout, headings, chunk) = Default::default();
            Reading {
                expected,
                choices,
                layout,
                headings,
                opened: Some(opened),
                chunk,
                chunk_bytes: 0,
                chunks: &chunks,
            }
            .stream(file);
        });
        let first_rows = receive(&mut rows).await?;
        let (mut layout, headings) = opening.await.map_err(Error::internal)?;
        let judged = &first_rows[..first_rows.len().min(FIRST_ROWS)];
        layout.propose(&headings, judged, expected, choices);
        let refusal = layout.check(judged, expected, choices).err();
        Ok(Self { layout, refusal, samples: Samples::new(), first_rows: Some(first_rows), rows })
    }

    /// For rows that come from a database.
    pub fn of_rows(layout: Layout, rows: mpsc::Receiver<Parsed<Vec<Row>>>) -> Self {
        Self { layout, refusal: None, samples: Samples::new(), first_rows: None, rows }
    }

    pub async fn next_rows(&mut self) -> Result<Option<Vec<Row>>> {
        let rows = match self.first_rows.take() {
            Some(rows) => rows,
            None => receive(&mut self.rows).await?,
        };
        rows.iter().for_each(|row| self.layout.note_row(row, &mut self.samples));
        match &self.refusal {
            Some(fault) => Err(fault.clone().into()),
            None => Ok(Some(rows).filter(|rows| !rows.is_empty())),
        }
    }

    /// For the preview.
    pub async fn keep_samples(&mut self, db: &Db, upload: UploadId, expected: &Expected) -> Result<()> {
        self.first_rows.iter().flatten().for_each(|row| self.layout.note_row(row, &mut self.samples));
        let shown = |value: &String| match expected.purpose.leads_to_sms() {
            true => columns::shown_masked(value, expected.country),
            false => columns::shown(value),
        };
        uploads::keep_samples(
            db,
            upload,
            &self.samples.iter().map(|column| column.iter().map(shown).collect()).collect(),
        )
        .await
    }
}

/// A reader that panicked closes the channel; only an empty chunk marks the true end.
async fn receive(rows: &mut mpsc::Receiver<Parsed<Vec<Row>>>) -> Parsed<Vec<Row>> {
    rows.recv().await.ok_or_else(|| unreadable("the reader stopped"))?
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

impl Reading<'_> {
    fn stream(mut self, file: File) {
        let _receiver_may_be_gone = match self.read(file) {
            Ok(()) => self.send_chunk() && self.send_chunk(),
            Err(fault) => self.chunks.blocking_send(Err(fault)).is_ok(),
        };
    }

    fn read(&mut self, mut file: File) -> Parsed<()> {
        let mut magic = Vec::new();
        file.rewind()
            .and_then(|()| (&file).take(MAGIC_BYTES).read_to_end(&mut magic))
            .and_then(|_| file.rewind())
            .map_err(unreadable)?;
        match magic.as_slice() {
            [b'P', b'K', 3, 4, ..] => sheets::read(workbook::Workbook::open_archive(file)?, self),
            [0xd0, 0xcf, 0x11, 0xe0, ..] => sheets::read(workbook::Workbook::open_xls(file)?, self),
            _ if UNSUPPORTED.iter().any(|start| magic.starts_with(start)) => {
                Err(Code::FileFormatUnsupported.fault())
            }
            _ => delimited::read(file, self),
        }
    }

    /// Takes the headings, if there are any, from the table's first rows. Returns how many rows stand above the data.
    fn begin(&mut self, start: columns::Start, first_rows: &[Row]) -> usize {
        self.layout.has_headings = start.has_headings;
        self.layout.title_rows = start.title_rows;
        let headings = first_rows.get(start.title_rows).filter(|_| start.has_headings);
        self.headings = headings.map(|row| row.cells.clone()).unwrap_or_default();
        start.title_rows + usize::from(start.has_headings)
    }

    /// Returns false once nobody wants more rows.
    fn push(&mut self, row: Row) -> bool {
        self.chunk_bytes += row.cells.iter().map(|cell| size_of::<String>() + cell.len()).sum::<usize>();
        self.chunk.push(row);
        self.chunk.len() < ROWS_AT_A_TIME && self.chunk_bytes < BYTES_AT_A_TIME || self.send_chunk()
    }

    fn send_chunk(&mut self) -> bool {
        if let Some(opened) = self.opened.take() {
            let _the_chunk_fails_too = opened.send((self.layout.clone(), self.headings.clone()));
        }
        self.chunk_bytes = 0;
        self.chunks.blocking_send(Ok(std::mem::take(&mut self.chunk))).is_ok()
    }
}

fn unreadable(cause: impl std::fmt::Display) -> Fault {
    Code::FileUnreadable.fault().text("detail", cause)
}
