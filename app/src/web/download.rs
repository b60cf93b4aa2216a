//! A list as a CSV file, fetched a page at a time as the browser takes it.

use axum::{
    body::Body,
    http::header::{CONTENT_DISPOSITION, CONTENT_TYPE},
    response::{IntoResponse, Response},
};
use domain::{table::guarded, time::Timestamp};
use futures::{StreamExt, stream};
use store::{Actor, Error, Listing, Paging, Result};

type Rows = Listing<Vec<String>>;

/// A page that fails breaks the download off, so that half a file never passes for the whole.
pub fn csv_download<F: Future<Output = Result<Rows>> + Send + 'static>(
    name: &str,
    headings: &[&str],
    mut first: Rows,
    more: impl Fn(Paging) -> F + Send + 'static,
) -> Response {
    first.items.insert(0, headings.iter().map(|&heading| heading.to_owned()).collect());
    let rest = stream::try_unfold(first.next_cursor, move |cursor| {
        let page = cursor.map(|cursor| more(Paging::at(Some(Paging::MAX_LIMIT), Some(cursor))));
        async move {
            let Some(page) = page else { return Ok(None) };
            let page = page.await?;
            Ok(Some((encode(&page.items)?, page.next_cursor)))
        }
    });
    // Excel reads UTF-8 only after a byte-order mark.
    let start = stream::iter([Ok("\u{feff}".into()), encode(&first.items)]);
    let headers = [
        (CONTENT_TYPE, "text/csv; charset=utf-8".to_owned()),
        (CONTENT_DISPOSITION, format!("attachment; filename=\"{name}.csv\"")),
    ];
    (headers, Body::from_stream(start.chain(rest))).into_response()
}

/// In the reader's zone, in a form that a spreadsheet takes for a time.
pub fn csv_time(at: Timestamp, reader: &Actor) -> String {
    at.with_timezone(&reader.zone()).format("%Y-%m-%d %H:%M:%S").to_string()
}

fn encode(rows: &[Vec<String>]) -> Result<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::new());
    for row in rows {
        writer.write_record(row.iter().map(|cell| guarded(cell))).map_err(Error::internal)?;
    }
    writer.into_inner().map_err(Error::internal)
}
