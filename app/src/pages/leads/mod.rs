mod actions;
mod entries;
mod export;
mod form;
mod import;
mod import_report;
mod interests;
mod lead;
mod list;
mod timeline;
mod wording;

use axum::{
    Router,
    extract::DefaultBodyLimit,
    routing::{get, post},
};
pub(super) use import_report::region as import_report;
pub(super) use interests::region as interests;
pub(super) use timeline::region as timeline;

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    Router::new()
        .route("/leads", get(list::show).post(list::reassign))
        .route("/leads/new", get(form::new).post(form::create))
        .route("/leads/export", get(export::leads))
        // The store counts an upload's size as it streams in.
        .route("/leads/import", get(import::show).post(import::receive).layer(DefaultBodyLimit::disable()))
        .route("/leads/imports/{id}", get(import_report::show).post(import_report::confirm))
        .route("/leads/imports/{id}/rejected", get(export::rejected_rows))
        .route("/leads/{id}", get(lead::show))
        .route("/leads/{id}/edit", get(form::edit).post(form::update))
        .route("/leads/{id}/notes", post(actions::add_note))
        .route("/leads/{id}/take", post(actions::take))
        .route("/leads/{id}/extend", post(actions::extend))
        .route("/leads/{id}/expire", post(actions::expire))
        .route("/leads/{id}/reopen", post(actions::reopen))
}
