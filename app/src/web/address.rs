//! Addresses within the site.

use axum::response::{IntoResponse, Redirect};
use serde::Serialize;

use super::Reply;

/// After a change: on to `path`, which shows the message `done-{what}`.
pub(crate) fn done(path: impl AsRef<str>, what: &str) -> Reply {
    Ok(Redirect::to(&with_message(path.as_ref(), what)).into_response())
}

/// As [`done`], for a form that stands on several pages and names its own in `back`.
pub(crate) fn done_and_back(back: Option<&str>, otherwise: String, what: &str) -> Reply {
    done(back.and_then(own_address).unwrap_or(otherwise), what)
}

pub fn with_message(path: &str, what: &str) -> String {
    let (path, place) = path.split_at(path.find('#').unwrap_or(path.len()));
    format!("{path}{}done={what}{place}", if path.contains('?') { '&' } else { '?' })
}

pub(crate) fn query_string(fields: impl Serialize) -> String {
    serde_html_form::to_string(fields).unwrap_or_default()
}

/// Browsers read `//host` and `/\host` as other sites, and skip tabs and line breaks.
pub fn is_own_path(path: &str) -> bool {
    path.starts_with('/')
        && !path.starts_with("//")
        && path.chars().all(|c| c.is_ascii_graphic() && c != '\\')
}

/// The path and its filters, without the message of the last change.
pub(super) fn own_address(address: &str) -> Option<String> {
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    let is_filter = |pair: &&str| !pair.starts_with("done=") && !pair.starts_with("count=");
    let address = format!("{path}?{}", query.split('&').filter(is_filter).collect::<Vec<_>>().join("&"));
    is_own_path(&address).then(|| address.trim_end_matches('?').to_owned())
}
