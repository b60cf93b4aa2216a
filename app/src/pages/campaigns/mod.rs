mod actions;
mod campaign;
mod cohort;
mod cohorts;
mod editor;
mod list;
mod messages;
mod upload;

use axum::{
    Router,
    extract::DefaultBodyLimit,
    routing::{get, post},
};
pub(super) use cohort::region as cohort_report;
pub(super) use cohorts::region as cohorts;

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    Router::new()
        .route("/campaigns", get(list::show))
        .route("/campaigns/new", get(editor::new).post(editor::create))
        .route("/campaigns/{id}", get(campaign::show))
        .route("/campaigns/{id}/edit", get(editor::edit).post(editor::update))
        .route("/campaigns/{id}/{action}", post(actions::change_state))
        // The store counts an upload's size as it streams in.
        .route(
            "/campaigns/{id}/upload",
            get(upload::show).post(upload::receive).layer(DefaultBodyLimit::disable()),
        )
        .route("/campaigns/{id}/cohorts/{cohort}", get(cohort::show).post(cohort::confirm))
        .route("/runs/{id}/release", post(actions::release))
        .route("/runs/{id}/drop", post(actions::drop_run))
}
