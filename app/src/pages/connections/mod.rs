//! A company's outside systems.

mod attempts;
mod connection;
mod fields;
mod form;
mod list;
mod outcome;
mod status;

use axum::{
    Router,
    routing::{get, post},
};
use domain::connections::ConnectionKind;
pub(super) use status::live_part;
use store::connections::Connection;

use crate::ui::label;

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    Router::new()
        .route("/connections", get(list::show).post(form::add))
        .route("/connections/new", get(form::show_new))
        .route("/connections/{id}", get(connection::show).post(form::change))
        .route("/connections/{id}/edit", get(form::show_saved))
        .route("/connections/{id}/attempts", get(attempts::show))
        .route("/connections/{id}/test", post(connection::test))
        .route("/connections/{id}/test-sms", post(connection::send_test_sms))
        .route("/connections/{id}/replay", post(connection::replay))
        .route("/connections/{id}/turn-on", post(connection::turn_on))
        .route("/connections/{id}/turn-off", post(connection::turn_off))
        .route("/connections/{id}/delete", post(connection::delete))
}

/// One from the settings file has no title, so its kind names it.
pub(super) fn title_or_kind(title: Option<&str>, kind: impl Into<ConnectionKind>) -> String {
    title.map_or_else(|| label(kind.into()), str::to_owned)
}

pub(super) fn name(connection: &Connection) -> String {
    title_or_kind(connection.title.as_deref(), connection.kind)
}
