//! CSV and its kin, in any usual encoding and with any usual separator.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read, Seek},
};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use domain::fault::Code;
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{MAX_TITLE_ROWS, Parsed, Row, Sink, column_missing, heading_row, unreadable};

/// Among equals the last wins: a lone column is then not split at a decimal comma.
const SEPARATORS: [u8; 4] = [b',', b';', b'|', b'\t'];
const SAMPLE_BYTES: u64 = 256 * 1024;

pub fn read(mut file: File, key_headings: &[&str], sink: Sink<'_>) -> Parsed<()> {
    let Survey { encoding, odd_quotes } = survey(&mut file).map_err(unreadable)?;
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
    let (columns, separator, titles) =
        layouts.max_by_key(|&(columns, ..)| columns).ok_or_else(|| column_missing(key_headings))?;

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
    let text = Lines { inner: text, after_return: false }.chain(&b"\n"[..]);
    let reader =
        csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(separator).from_reader(text);
    let mut records = reader.into_byte_records();
    let all = std::iter::from_fn(move || {
        Some(records.next()?.map_err(unreadable).map(|record| {
            let inner_breaks = record.as_slice().iter().filter(|&&byte| byte == b'\n').count() as u64;
            let line = records.reader().position().line().saturating_sub(1 + inner_breaks).max(1);
            Row {
                line,
                cells: record.iter().map(|cell| String::from_utf8_lossy(cell).into_owned()).collect(),
            }
        }))
    });
    all.filter(|row| !row.as_ref().is_ok_and(Row::is_blank))
}

/// Turns `\r\n` and `\r` into `\n`.
struct Lines<R> {
    inner: R,
    after_return: bool,
}

impl<R: Read> Read for Lines<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let (read, mut kept) = (self.inner.read(buffer)?, 0);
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

struct Survey {
    encoding: &'static Encoding,
    odd_quotes: bool,
}

/// Looks at the whole file: the first letter beyond ASCII may be on its last line.
fn survey(file: &mut File) -> io::Result<Survey> {
    let mut bytes = BufReader::with_capacity(SAMPLE_BYTES as usize, &*file);
    let wide = match bytes.fill_buf()? {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => Some(UTF_16BE),
        _ => None,
    };
    let mut reader: Box<dyn BufRead> = match wide {
        Some(encoding) => Box::new(BufReader::new(decoded(bytes, encoding))),
        None => Box::new(bytes),
    };
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let (mut utf8, mut quotes, mut line) = (true, 0, Vec::new());
    while reader.by_ref().take(SAMPLE_BYTES).read_until(b'\n', &mut line)? > 0 {
        quotes += line.iter().filter(|&&byte| byte == b'"').count();
        // A piece that ends inside a letter, or starts inside one, is no evidence.
        let whole = &line[line.iter().take(3).take_while(|&&byte| byte & 0xc0 == 0x80).count()..];
        if !line.is_ascii() && std::str::from_utf8(whole).is_err_and(|error| error.error_len().is_some()) {
            utf8 = false;
            detector.feed(&line, false);
        }
        line.clear();
    }
    drop(reader);
    file.rewind()?;
    let encoding =
        wide.unwrap_or_else(|| if utf8 { UTF_8 } else { detector.guess(None, Utf8Detection::Deny) });
    Ok(Survey { encoding, odd_quotes: quotes % 2 == 1 })
}
