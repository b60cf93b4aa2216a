mod actions;
mod bulk_bar;
mod details;
mod duplicates;
mod entries;
mod export;
mod form;
mod interests;
pub(super) mod lead;
pub(super) mod lead_file;
mod list;
mod list_filters;
mod list_place;
mod list_rows;
mod merge;
pub(super) mod summary;
mod timeline;
pub(super) mod wording;
mod work;
pub(super) mod work_forms;
mod work_panel;

use axum::{
    Router,
    routing::{get, post},
};
pub(super) use interests::live_part as interests;
pub(super) use list_filters::agent_filter;
pub(super) use timeline::live_part as timeline;

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    Router::new()
        .route("/leads", get(list::show).post(list::change_many))
        .route("/saved-filters", post(list::save_filter))
        .route("/saved-filters/{id}/delete", post(list::delete_filter))
        .route("/tasks/{id}/complete", post(work::complete_task))
        .route("/tasks/{id}/delete", post(work::delete_task))
        .route("/leads/{id}/contacts", post(work::log_contact))
        .route("/leads/{id}/tasks", post(work::plan_task))
        .route("/leads/{id}/snooze", post(work::snooze))
        .route("/leads/{id}/stage", post(work::set_stage))
        .route("/leads/{id}/next", get(list_place::neighbour))
        .route("/leads/{id}/previous", get(list_place::neighbour))
        .route("/leads/{id}/notes/{note}/pin", post(actions::pin_note))
        .route("/leads/{id}/notes/{note}/unpin", post(actions::pin_note))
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
        .route("/leads/{id}/take", post(work::take))
        .route("/leads/{id}/extend", post(actions::extend))
        .route("/leads/{id}/expire", post(actions::expire))
        .route("/leads/{id}/reopen", post(actions::reopen))
}
