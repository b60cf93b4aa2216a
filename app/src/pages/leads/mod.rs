mod actions;
mod entries;
mod export;
mod form;
mod interests;
mod lead;
mod list;
mod timeline;
mod wording;

use axum::{
    Router,
    routing::{get, post},
};
pub(super) use interests::live_part as interests;
pub(super) use timeline::live_part as timeline;

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    Router::new()
        .route("/leads", get(list::show).post(list::reassign))
        .route("/leads/new", get(form::new).post(form::create))
        .route("/leads/export", get(export::leads))
        .route("/leads/{id}", get(lead::show))
        .route("/leads/{id}/edit", get(form::edit).post(form::update))
        .route("/leads/{id}/notes", post(actions::add_note))
        .route("/leads/{id}/take", post(actions::take))
        .route("/leads/{id}/extend", post(actions::extend))
        .route("/leads/{id}/expire", post(actions::expire))
        .route("/leads/{id}/reopen", post(actions::reopen))
}
