//! People and their ways in.

mod password;
mod profile;
mod sessions;
mod tokens;
mod two_step;
mod user;
mod users;

use axum::{
    Router,
    routing::{get, post},
};

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    Router::new()
        .route("/profile", get(profile::show).post(profile::save))
        .route("/profile/password", post(password::change))
        .route("/profile/tokens", post(tokens::add))
        .route("/profile/two-step", get(two_step::show).post(two_step::turn_on))
        .route("/profile/two-step/change", post(two_step::change))
        .route("/profile/sessions/end", post(sessions::end_others))
        .route("/profile/sessions/{id}/end", post(sessions::end))
        .route("/forgot-password", get(password::show_forgotten).post(password::ask_for_link))
        .route("/password/{link}", get(password::show_link).post(password::use_link))
        .route("/users", get(users::show).post(users::invite))
        .route("/users/{id}", get(user::show).post(user::change))
        .route("/users/{id}/disable", post(user::disable))
        .route("/users/{id}/enable", post(user::enable))
        .route("/users/{id}/reset", post(user::reset))
        .route("/users/{id}/reset-two-step", post(user::reset_two_step))
        .route("/users/{id}/tokens/{token}/revoke", post(tokens::revoke))
}
