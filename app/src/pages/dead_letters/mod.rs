mod console;
mod letter;
mod payload;
mod retries;

use axum::{
    Router,
    routing::{get, post},
};
pub(super) use console::live_part as console;
use domain::dead_letters::DeadLetterSource;
pub(super) use letter::live_part as progress;
use store::dead_letters::DeadLetter;

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    Router::new()
        .route("/dead-letters", get(console::show))
        .route("/dead-letters/reprocess", post(retries::start))
        .route("/dead-letters/retries/{id}/cancel", post(retries::cancel))
        .route("/dead-letters/{id}", get(letter::show).post(letter::correct))
        .route("/dead-letters/{id}/reprocess", post(letter::reprocess))
        .route("/dead-letters/{id}/discard", post(letter::discard))
        .route("/dead-letters/{id}/bring-back", post(letter::bring_back))
}

/// What to do about a cause.
fn advice(fault: &domain::fault::Fault) -> String {
    t!("dead-letter-advice", code = fault.code.to_string())
}

/// The topic, the destination or the job, in words.
fn origin_name(letter: &DeadLetter) -> String {
    match letter.source {
        DeadLetterSource::Activity => letter.origin.clone(),
        DeadLetterSource::Outbox => t!(&format!("destination-{}", letter.origin)),
        DeadLetterSource::Job => t!(&format!("job-{}", letter.origin)),
    }
}
