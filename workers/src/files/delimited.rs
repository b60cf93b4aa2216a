//! CSV and its kin, in any usual encoding and with any usual separator.

use std::{
    fs::File,
    io::{self, Read, Seek},
};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use domain::{
    columns::{FIRST_ROWS, Start, holds_contact},
    fault::{Code, Fault},
    phone::Country,
    table::Row,
};
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{
    Parsed, Reading,
    csv_text::{CsvText, UnclosedQuote},
    limits::{MAX_COLUMNS, MAX_ROW_BYTES, check_cell, row_too_large},
    unreadable,
};

/// Among equals the last wins: a lone column is then not split at a decimal comma.
const SEPARATORS: [u8; 4] = [b',', b';', b'|', b'\t'];
const SAMPLE_BYTES: u64 = 256 * 1024;

pub fn read(mut file: File, reading: &mut Reading<'_>) -> Parsed<()> {
    let Reading { expected, choices, .. } = *reading;
    let encoding = match choices.encoding.as_ref().and_then(|label| Encoding::for_label(label.as_bytes())) {
        Some(chosen) => chosen,
        None => guess_encoding(&mut file, expected.country).map_err(unreadable)?,
    };
    reading.layout.encoding = Some(encoding.name().to_owned());
    let mut text = DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding))
        .bom_override(true)
        .strip_bom(true)
        .build(file);
    let mut sample = Vec::new();
    text.by_ref().take(SAMPLE_BYTES).read_to_end(&mut sample).map_err(unreadable)?;
    check_is_a_table(&sample)?;

    let ways = SEPARATORS.map(|separator| {
        let first_rows: Vec<Row> =
            rows(sample.as_slice(), separator).map_while(Result::ok).take(FIRST_ROWS).collect();
        (Start::find(&first_rows, expected, choices.has_headings), separator, first_rows)
    });
    let (start, separator, first_rows) =
        ways.into_iter().max_by_key(|(start, ..)| start.evidence).unwrap_or_default();
    let above_data = reading.begin(start, &first_rows);
    let columns = first_rows.get(start.title_rows).map_or(0, |row| row.cells.len());
    for (index, row) in rows(sample.as_slice().chain(text), separator).enumerate() {
        let row = row?;
        if index >= start.title_rows && has_swallowed_rows(&row, separator, columns, expected.country) {
            return Err(quote_unclosed(row.line));
        }
        if index >= above_data && !reading.push(row) {
            break;
        }
    }
    Ok(())
}

/// Many systems export a web page, and name it `.xls`.
fn check_is_a_table(sample: &[u8]) -> Parsed<()> {
    let start = String::from_utf8_lossy(sample.trim_ascii()).to_ascii_lowercase();
    if start.is_empty() {
        Err(Code::FileEmpty.fault())
    } else if start.starts_with('<') && ["<html", "<table", "<?xml"].iter().any(|tag| start.contains(tag)) {
        Err(Code::FileIsWebPage.fault())
    } else {
        Ok(())
    }
}

/// Two stray quotation marks make one cell of all the rows between them, which would be lost in silence.
fn has_swallowed_rows(row: &Row, separator: u8, columns: usize, country: Option<Country>) -> bool {
    let is_a_row = |line: &str| {
        let cells = || line.split(char::from(separator));
        columns > 1 && cells().count() >= columns && cells().any(|cell| holds_contact(cell, country))
    };
    let mut later_lines = row
        .cells
        .iter()
        .filter(|cell| cell.contains('\n'))
        .flat_map(|cell| cell.trim().lines().skip(1))
        .peekable();
    later_lines.peek().is_some() && (row.cells.len() != columns || later_lines.any(is_a_row))
}

fn quote_unclosed(line: u64) -> Fault {
    Code::FileQuoteUnclosed.fault().text("line", line)
}

fn rows(text: impl Read, separator: u8) -> impl Iterator<Item = Parsed<Row>> {
    // The reader counts lines by `\n` alone. A row's line is counted back from its end, past empty lines.
    let text = CsvText::new(text, separator).chain(&b"\n"[..]).take(0);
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
        Some(record?.map_err(why_unread).and_then(|record| {
            let inner_breaks = record.as_slice().iter().filter(|&&byte| byte == b'\n').count() as u64;
            to_row(records.reader().position().line().saturating_sub(1 + inner_breaks).max(1), &record)
        }))
    });
    all.filter(|row| !row.as_ref().is_ok_and(Row::is_blank))
}

fn why_unread(error: csv::Error) -> Fault {
    let csv::ErrorKind::Io(cause) = error.kind() else { return unreadable(error) };
    let unclosed = cause.get_ref().and_then(|cause| cause.downcast_ref());
    unclosed.map_or_else(|| unreadable(cause), |&UnclosedQuote(line)| quote_unclosed(line))
}

fn to_row(line: u64, record: &csv::ByteRecord) -> Parsed<Row> {
    let mut cells = Vec::with_capacity(record.len().min(MAX_COLUMNS));
    for (column, cell) in record.iter().map(String::from_utf8_lossy).enumerate() {
        if !cell.is_empty() {
            check_cell(line, column, &cell)?;
        }
        cells.extend((column < MAX_COLUMNS).then(|| cell.into_owned()));
    }
    Ok(Row { line, cells, is_hidden: false })
}

/// The detector gets the whole file, because the first letter beyond ASCII may be on its last line.
fn guess_encoding(file: &mut File, country: Option<Country>) -> io::Result<&'static Encoding> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let mut buffer = vec![0; SAMPLE_BYTES as usize];
    let mut length = file.read(&mut buffer)?;
    let marked = Encoding::for_bom(&buffer[..length]).map(|(encoding, _)| encoding);
    while length > 0 {
        detector.feed(&buffer[..length], false);
        length = file.read(&mut buffer)?;
    }
    detector.feed(&[], true);
    file.rewind()?;
    let domain = country.map(Country::top_level_domain);
    Ok(marked.unwrap_or_else(|| detector.guess(domain.as_deref().map(str::as_bytes), Utf8Detection::Allow)))
}
