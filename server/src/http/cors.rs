//! Which other sites may send interest requests from a browser.

use std::sync::Arc;

use app::web::Failure;
use axum::{
    extract::{Request, State},
    http::{HeaderName, HeaderValue, Method, StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Response},
};
use domain::fault::Code;
use tower_http::cors::{AllowOrigin, CorsLayer};

use crate::settings::Settings;

#[derive(Clone)]
pub struct Origins(Arc<[String]>);

impl Origins {
    pub fn new(settings: &Settings) -> Self {
        Self(
            settings
                .allowed_origins
                .iter()
                .chain(&settings.public_url)
                .map(|url| url.origin().ascii_serialization())
                .collect(),
        )
    }

    fn allow(&self, origin: &HeaderValue) -> bool {
        self.0.iter().any(|allowed| allowed == origin)
    }

    pub fn layer(self) -> CorsLayer {
        CorsLayer::new()
            .allow_origin(AllowOrigin::predicate(move |origin, _| self.allow(origin)))
            .allow_methods([Method::POST])
            .allow_headers([header::CONTENT_TYPE, HeaderName::from_static("idempotency-key")])
            .expose_headers([header::RETRY_AFTER])
    }
}

/// CORS only hides the reply. A browser sends a plain-text POST without asking first.
pub async fn refuse_others(State(origins): State<Origins>, request: Request, next: Next) -> Response {
    match request.headers().get(header::ORIGIN) {
        Some(origin) if !origins.allow(origin) && !super::csrf::is_same_origin(request.headers(), None) => {
            Failure::new(StatusCode::FORBIDDEN, Code::OriginNotAllowed.fault()).into_response()
        }
        _ => next.run(request).await,
    }
}
