mod form;
mod notifications;
mod opportunities;
mod request;
mod requests;

use axum::{
    Router,
    routing::{get, post},
};
pub(super) use request::live_part as deliveries;

pub(super) use notifications::live_part as notifications;

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    Router::new()
        .route("/interest/{id}", get(form::show).post(form::submit))
        .route("/opportunities", get(opportunities::show).post(opportunities::create))
        .route("/opportunities/{id}/withdraw", post(opportunities::withdraw))
        .route("/opportunities/{id}/routing", post(opportunities::route))
        .route("/requests/{id}/handled", post(request::mark_handled))
        .route("/requests", get(requests::show))
        .route("/requests/{id}", get(request::show))
        .route("/requests/{id}/withdraw-consent", post(request::withdraw_consent))
        .route("/notifications", get(notifications::show))
}
