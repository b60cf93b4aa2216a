//! Files of leads, investor ids or opt-outs.

mod form;
mod rejected;
mod report;

use axum::{Router, extract::DefaultBodyLimit, routing::get};
use domain::leads::ImportKind;
pub(super) use report::live_part as report;

/// The headings of a written file, which the import reads back.
pub(super) const PERSON: [&str; 5] = ["Name", "Phone", "E-mail", "Investor id", "Agent e-mail"];

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    // The store counts an upload's size as it streams in.
    let form = get(form::show).post(form::receive).layer(DefaultBodyLimit::disable());
    Router::new()
        .route("/leads/import", form.clone())
        .route("/numbers/import", form)
        .route("/imports/{id}", get(report::show).post(report::confirm))
        .route("/imports/{id}/rejected", get(rejected::download))
}

/// The address and the name of the section that it belongs to.
fn section(kind: ImportKind) -> (&'static str, &'static str) {
    if kind == ImportKind::OptOuts { ("/numbers", "nav-numbers") } else { ("/leads", "nav-leads") }
}
