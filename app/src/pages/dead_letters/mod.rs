mod console;
mod letter;
mod payload;

use axum::{
    Router,
    routing::{get, post},
};
pub(super) use console::region as console;
pub(super) use letter::region as progress;

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    Router::new()
        .route("/dead-letters", get(console::show))
        .route("/dead-letters/reprocess", post(console::reprocess))
        .route("/dead-letters/{id}", get(letter::show).post(letter::correct))
        .route("/dead-letters/{id}/reprocess", post(letter::reprocess))
        .route("/dead-letters/{id}/discard", post(letter::discard))
}

/// What to do about a cause.
fn advice(fault: &domain::fault::Fault) -> String {
    t!("dead-letter-advice", code = fault.code.to_string())
}
