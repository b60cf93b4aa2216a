mod actions;
mod approval;
mod campaign;
mod cohort;
mod cohorts;
mod editor;
mod export;
mod headline;
mod journey;
mod list;
mod messages;
mod progress;
mod rehearsal;
mod results;
mod run;
mod saved_lists;
mod upload;
mod window;

pub(super) use approval::live_part as readiness;
use axum::{
    Router,
    extract::DefaultBodyLimit,
    routing::{get, post},
};
pub(super) use cohort::live_part as cohort_report;
pub(super) use cohorts::live_part as cohorts;
pub(super) use journey::live_part as journey;
pub(super) use run::live_part as run;

pub(super) use messages::preview_labels;

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    Router::new()
        .route("/campaigns", get(list::show))
        .route("/campaigns/new", get(editor::new).post(editor::create))
        .route("/campaigns/{id}", get(campaign::show))
        .route("/campaigns/{id}/edit", get(editor::edit).post(editor::update))
        .route("/campaigns/{id}/reject", post(actions::reject))
        .route("/campaigns/{id}/{action}", post(actions::change_state))
        // The store counts an upload's size as it streams in.
        .route(
            "/campaigns/{id}/upload",
            get(upload::show).post(upload::receive).layer(DefaultBodyLimit::disable()),
        )
        .route("/campaigns/{id}/cohorts/{cohort}", get(cohort::show).post(cohort::confirm))
        .route("/campaigns/{id}/cohorts/{cohort}/rejected", get(export::rejected_rows))
        .route("/campaigns/{id}/rehearse", post(upload::rehearse_day))
        .route("/campaigns/{id}/export", get(export::runs))
        .route("/cohorts/{id}/cancel", post(actions::cancel_cohort))
        .route("/campaigns/{id}/saved-list", post(saved_lists::use_for))
        .route("/saved-lists", get(saved_lists::show).post(saved_lists::save))
        .route("/saved-lists/{id}/delete", post(saved_lists::delete))
        .merge(journey::routes())
        .route("/runs/{id}", get(run::show))
        .route("/runs/{id}/export", get(export::deliveries))
        .route("/runs/{id}/deliveries/{order}", post(run::order))
        .route("/runs/{id}/release", post(actions::release))
        .route("/runs/{id}/drop", post(actions::drop_run))
}
