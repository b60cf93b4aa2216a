mod list;
mod listing;
mod parts;

use axum::{
    Router,
    routing::{get, post},
};
pub use parts::{in_brief, why};

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    Router::new()
        .route("/listings", get(list::show))
        .route("/listings/{id}", get(listing::show))
        .route("/listings/{id}/delete", post(listing::delete))
        .route("/leads/{id}/matches", get(list::for_lead))
}
