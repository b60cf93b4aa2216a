mod actions;
mod details;
mod duplicates;
mod entries;
mod export;
mod form;
mod interests;
mod lead;
pub(super) mod lead_file;
mod list;
mod merge;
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
        .route("/leads/duplicates", get(duplicates::show))
        .route("/leads/{id}", get(lead::show))
        .route("/leads/{id}/merge", get(merge::show).post(merge::merge))
        .route("/leads/{id}/not-duplicate", post(duplicates::mark_distinct))
        .route("/leads/{id}/do-not-contact", post(actions::do_not_contact))
        .route("/leads/{id}/allow-contact", post(actions::allow_contact))
        .route("/leads/{id}/remove-former-activity", post(actions::remove_former_activity))
        .route("/leads/{id}/keep-former-activity", post(actions::keep_former_activity))
        .route("/leads/{id}/delete", post(actions::delete))
        .route("/leads/{id}/edit", get(form::edit).post(form::update))
        .route("/leads/{id}/notes", post(actions::add_note))
        .route("/leads/{id}/take", post(actions::take))
        .route("/leads/{id}/extend", post(actions::extend))
        .route("/leads/{id}/expire", post(actions::expire))
        .route("/leads/{id}/reopen", post(actions::reopen))
}
