//! CSV and its kin, in any usual encoding and with any usual separator.

use std::{
    fs::File,
    io::{self, Read, Seek},
};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use domain::{fault::Code, phone::Country};
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{
    MAX_COLUMNS, MAX_ROW_BYTES, MAX_TITLE_ROWS, Parsed, Row, Sink, check_cell, column_missing, heading_row,
    row_too_large, unreadable,
};

/// Among equals the last wins: a lone column is then not split at a decimal comma.
const SEPARATORS: [u8; 4] = [b',', b';', b'|', b'\t'];
const SAMPLE_BYTES: u64 = 256 * 1024;

pub fn read(mut file: File, key_headings: &[&str], country: Option<Country>, sink: Sink<'_>) -> Parsed<()> {
    let encoding = guess_encoding(&mut file, country).map_err(unreadable)?;
    let odd_quotes = has_odd_quotes(&mut file, encoding).map_err(unreadable)?;
    let mut text = decoded(file, encoding);
    let mut sample = Vec::new();
    text.by_ref().take(SAMPLE_BYTES).read_to_end(&mut sample).map_err(unreadable)?;
    if sample.trim_ascii().is_empty() {
        return Err(Code::FileEmpty.fault());
    }

    let layouts = SEPARATORS.into_iter().filter_map(|separator| {
        let first_rows: Vec<Row> =
            rows(sample.as_slice(), separator).map_while(Result::ok).take(MAX_TITLE_ROWS).collect();
        let at = heading_row(&first_rows, key_headings)?;
        Some((first_rows[at].cells.len(), separator, at))
    });
    // A row that is past a limit hides the headings too, and is then the better explanation.
    let why_no_headings = || {
        let mut first_rows = rows(sample.as_slice(), b',').take(MAX_TITLE_ROWS);
        first_rows.find_map(Result::err).unwrap_or_else(|| column_missing(key_headings))
    };
    let (columns, separator, titles) =
        layouts.max_by_key(|&(columns, ..)| columns).ok_or_else(why_no_headings)?;

    for row in rows(sample.as_slice().chain(text), separator).skip(titles) {
        let row = row?;
        // A stray quote makes one cell of all the rows after it, and they would be lost in silence.
        let spans_lines = row.cells.iter().any(|cell| cell.trim().contains('\n'));
        if spans_lines && (odd_quotes || row.cells.len() != columns) {
            return Err(Code::FileQuoteUnclosed.fault().text("line", row.line));
        }
        if !sink(row) {
            break;
        }
    }
    Ok(())
}

fn decoded(file: impl Read, encoding: &'static Encoding) -> impl Read {
    DecodeReaderBytesBuilder::new().encoding(Some(encoding)).bom_override(true).strip_bom(true).build(file)
}

fn rows(text: impl Read, separator: u8) -> impl Iterator<Item = Parsed<Row>> {
    // The reader counts lines by `\n` alone. A row's line is counted back from its end, past empty lines.
    let text = Lines { inner: text, after_return: false }.chain(&b"\n"[..]).take(0);
    let reader =
        csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(separator).from_reader(text);
    let mut records = reader.into_byte_records();
    let all = std::iter::from_fn(move || {
        // The reader would keep a row of any size, so it is given only so much for each.
        records.reader_mut().get_mut().set_limit(MAX_ROW_BYTES as u64 + 1);
        let first_line = records.reader().position().line();
        let record = records.next();
        if records.reader().get_ref().limit() == 0 {
            return Some(Err(row_too_large(first_line)));
        }
        Some(record?.map_err(unreadable).and_then(|record| {
            let inner_breaks = record.as_slice().iter().filter(|&&byte| byte == b'\n').count() as u64;
            to_row(records.reader().position().line().saturating_sub(1 + inner_breaks).max(1), &record)
        }))
    });
    all.filter(|row| !row.as_ref().is_ok_and(Row::is_blank))
}

fn to_row(line: u64, record: &csv::ByteRecord) -> Parsed<Row> {
    let mut cells = Vec::with_capacity(record.len().min(MAX_COLUMNS));
    for (column, cell) in record.iter().map(String::from_utf8_lossy).enumerate() {
        if !cell.is_empty() {
            check_cell(line, column, &cell)?;
        }
        cells.extend((column < MAX_COLUMNS).then(|| cell.into_owned()));
    }
    Ok(Row { line, cells })
}

/// Turns `\r\n` and `\r` into `\n`.
struct Lines<R> {
    inner: R,
    after_return: bool,
}

impl<R: Read> Read for Lines<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let read = self.inner.read(buffer)?;
            let mut kept = 0;
            for at in 0..read {
                let byte = buffer[at];
                if byte != b'\n' || !self.after_return {
                    buffer[kept] = if byte == b'\r' { b'\n' } else { byte };
                    kept += 1;
                }
                self.after_return = byte == b'\r';
            }
            if kept > 0 || read == 0 {
                return Ok(kept);
            }
        }
    }
}

/// The detector gets the whole file, because the first letter beyond ASCII may be on its last line.
fn guess_encoding(file: &mut File, country: Option<Country>) -> io::Result<&'static Encoding> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    for_each_chunk(&*file, |chunk| {
        detector.feed(chunk, chunk.is_empty());
    })?;
    file.rewind()?;
    let domain = country.map(Country::top_level_domain);
    Ok(detector.guess(domain.as_deref().map(str::as_bytes), Utf8Detection::Allow))
}

fn has_odd_quotes(file: &mut File, encoding: &'static Encoding) -> io::Result<bool> {
    let mut quotes = 0;
    for_each_chunk(decoded(&*file, encoding), |chunk| {
        quotes += chunk.iter().filter(|&&byte| byte == b'"').count()
    })?;
    file.rewind()?;
    Ok(quotes % 2 == 1)
}

/// The last chunk is empty.
fn for_each_chunk(mut bytes: impl Read, mut visit: impl FnMut(&[u8])) -> io::Result<()> {
    let mut buffer = vec![0; SAMPLE_BYTES as usize];
    loop {
        let length = bytes.read(&mut buffer)?;
        visit(&buffer[..length]);
        if length == 0 {
            return Ok(());
        }
    }
}
