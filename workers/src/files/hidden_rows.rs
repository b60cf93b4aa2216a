//! Which rows of each sheet a filter or a person has hidden. calamine reads cells, and does not say.

use std::{
    collections::HashMap,
    fs::File,
    io::{self, BufReader, Read},
    ops::Range,
};

use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::{
    Parsed,
    limits::{MAX_WHOLE_WORKBOOK_CELLS, workbook_too_large},
    unreadable,
};

type Archive = ZipArchive<BufReader<File>>;

/// In rising order.
#[derive(Default)]
pub struct HiddenLines(Vec<Range<u64>>);

impl HiddenLines {
    pub fn contains(&self, line: u64) -> bool {
        self.0
            .get(self.0.partition_point(|lines| lines.end <= line))
            .is_some_and(|lines| lines.contains(&line))
    }

    fn add(&mut self, first: u64, count: u64) {
        match self.0.last_mut().filter(|last| last.end >= first) {
            Some(last) => last.end = last.end.max(first.saturating_add(count)),
            None => self.0.push(first..first.saturating_add(count)),
        }
    }
}

pub fn of_xlsx(archive: &mut Archive) -> Parsed<Vec<HiddenLines>> {
    let mut paths = HashMap::new();
    for_each_element(archive, "xl/_rels/workbook.xml.rels", |_, element| {
        paths.extend(attribute(element, "Id").zip(attribute(element, "Target")));
    })?;
    let mut sheets = Vec::new();
    for_each_element(archive, "xl/workbook.xml", |name, element| {
        // Taking each path out means that no entry is read twice.
        sheets.extend((name == "sheet").then(|| paths.remove(&attribute(element, "id")?)));
    })?;
    let of_sheet = |path: Option<String>| {
        let mut hidden = HiddenLines::default();
        let Some(path) = path else { return Ok(hidden) };
        let mut line = 0_u64;
        let entry = format!("xl/{}", path.trim_start_matches('/').trim_start_matches("xl/"));
        for_each_element(archive, &entry, |name, element| {
            if name == "row" {
                line = number(element, "r").unwrap_or(line.saturating_add(1));
                if matches!(attribute(element, "hidden").as_deref(), Some("1" | "true")) {
                    hidden.add(line, 1);
                }
            }
        })?;
        Ok(hidden)
    };
    sheets.into_iter().map(of_sheet).collect()
}

/// It also refuses a file whose repeated rows and cells would fill the memory once they are written out.
pub fn of_ods(archive: &mut Archive) -> Parsed<Vec<HiddenLines>> {
    let mut sheets: Vec<HiddenLines> = Vec::new();
    // The last line and the last column that have a value, for each sheet.
    let mut extents: Vec<(u64, u64)> = Vec::new();
    let (mut lines, mut columns) = (0_u64, 0_u64);
    for_each_element(archive, "content.xml", |name, element| {
        match (name, sheets.last_mut().zip(extents.last_mut())) {
            ("table", _) => {
                sheets.push(HiddenLines::default());
                extents.push((0, 0));
                lines = 0;
            }
            ("table-row", Some((hidden, _))) => {
                let count = number(element, "number-rows-repeated").unwrap_or(1);
                if matches!(attribute(element, "visibility").as_deref(), Some("collapse" | "filter")) {
                    hidden.add(lines.saturating_add(1), count);
                }
                (lines, columns) = (lines.saturating_add(count), 0);
            }
            ("table-cell" | "covered-table-cell", Some((_, extent))) => {
                columns = columns.saturating_add(number(element, "number-columns-repeated").unwrap_or(1));
                if attribute(element, "value-type").or_else(|| attribute(element, "formula")).is_some() {
                    *extent = (lines, extent.1.max(columns));
                }
            }
            _ => {}
        }
    })?;
    let cells =
        extents.iter().map(|(lines, columns)| lines.saturating_mul(*columns)).fold(0, u64::saturating_add);
    if cells > MAX_WHOLE_WORKBOOK_CELLS as u64 { Err(workbook_too_large()) } else { Ok(sheets) }
}

/// The records are those of [MS-XLS]: BoundSheet8 says where each sheet starts, and Row has the flag fDyZero.
pub fn of_xls(file: &File) -> io::Result<Vec<HiddenLines>> {
    const BOUND_SHEET: u16 = 0x85;
    const ROW: u16 = 0x208;
    const IS_HIDDEN: u8 = 0x20;
    let mut compound = cfb::CompoundFile::open(file)?;
    let mut stream = Vec::new();
    compound
        .open_stream(if compound.is_stream("Workbook") { "Workbook" } else { "Book" })?
        .read_to_end(&mut stream)?;
    let mut sheets: Vec<HiddenLines> = Vec::new();
    let mut starts: HashMap<usize, usize> = HashMap::new();
    let (mut at, mut sheet) = (0, None);
    while let Some(&[kind_low, kind_high, size_low, size_high]) = stream.get(at..at + 4) {
        sheet = starts.get(&at).copied().or(sheet);
        let end = at + 4 + usize::from(u16::from_le_bytes([size_low, size_high]));
        match (u16::from_le_bytes([kind_low, kind_high]), stream.get(at + 4..end).unwrap_or_default(), sheet)
        {
            (BOUND_SHEET, &[a, b, c, d, ..], _) => {
                starts.insert(u32::from_le_bytes([a, b, c, d]) as usize, sheets.len());
                sheets.push(HiddenLines::default());
            }
            (ROW, record @ &[low, high, ..], Some(sheet))
                if record.get(12).is_some_and(|flags| flags & IS_HIDDEN != 0) =>
            {
                sheets[sheet].add(u64::from(u16::from_le_bytes([low, high])) + 1, 1);
            }
            _ => {}
        }
        at = end;
    }
    Ok(sheets)
}

/// `visit` gets each element's name without its prefix. An entry that is missing is left for calamine to report.
fn for_each_element(
    archive: &mut Archive,
    entry: &str,
    mut visit: impl FnMut(&str, &BytesStart<'_>),
) -> Parsed<()> {
    let Ok(entry) = archive.by_name(entry) else { return Ok(()) };
    let mut reader = quick_xml::Reader::from_reader(BufReader::new(entry));
    reader.config_mut().check_end_names = false;
    let mut buffer = Vec::new();
    loop {
        match reader.read_event_into(&mut buffer).map_err(unreadable)? {
            Event::Start(element) | Event::Empty(element) => visit(element.local_name().as_ref(), &element),
            Event::Eof => return Ok(()),
            _ => {}
        }
        buffer.clear();
    }
}

fn attribute(element: &BytesStart<'_>, name: &str) -> Option<String> {
    let found = element
        .attributes()
        .with_checks(false)
        .flatten()
        .find(|attribute| attribute.key.local_name().as_ref() == name);
    found.map(|attribute| attribute.value.into_owned())
}

fn number(element: &BytesStart<'_>, name: &str) -> Option<u64> {
    attribute(element, name)?.parse().ok()
}
