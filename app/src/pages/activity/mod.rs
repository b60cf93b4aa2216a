//! The operator's view of the activity consumer.

mod consumer;
mod controls;

use axum::{
    Router,
    routing::{get, post},
};
pub(super) use consumer::live_part;

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    Router::new()
        .route("/activity", get(controls::show).post(controls::start_replay))
        .route("/activity/replays/{id}/cancel", post(controls::cancel_replay))
        .route("/activity/tenants/{id}/{action}", post(controls::admit_or_bar))
}
