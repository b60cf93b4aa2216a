//! Files of leads, investor ids, opt-outs or listings.

mod form;
mod rejected;
mod report;

use axum::{
    Router,
    extract::DefaultBodyLimit,
    routing::{get, post},
};
use domain::leads::ImportKind;
pub(super) use report::live_part as report;

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    // The store counts an upload's size as it streams in.
    let form = get(form::show).post(form::receive).layer(DefaultBodyLimit::disable());
    Router::new()
        .route("/leads/import", form.clone())
        .route("/listings/import", form.clone())
        .route("/numbers/import", form)
        .route("/imports/{id}", get(report::show).post(report::confirm))
        .route("/imports/{id}/undo", post(report::undo))
        .route("/imports/{id}/rejected", get(rejected::download))
}

/// The address and the name of the section that it belongs to.
fn section(kind: ImportKind) -> (&'static str, &'static str) {
    match kind {
        ImportKind::Leads | ImportKind::Investors => ("/leads", "nav-leads"),
        ImportKind::OptOuts => ("/numbers", "nav-numbers"),
        ImportKind::Listings => ("/listings", "nav-listings"),
    }
}
