//! Refuses changes that another site makes a browser ask for. Browsers say where a request
//! comes from in headers that no page can forge, so forms need no token.

use app::web::Failure;
use axum::{
    extract::{Request, State},
    http::{HeaderMap, StatusCode},
    middleware::Next,
    response::{IntoResponse, Response},
};
use domain::fault::Code;

pub async fn refuse_cross_site(
    State(own_origin): State<Option<String>>,
    request: Request,
    next: Next,
) -> Response {
    if request.method().is_safe() || is_same_origin(request.headers(), own_origin.as_deref()) {
        return next.run(request).await;
    }
    Failure::new(StatusCode::FORBIDDEN, Code::CrossSiteRequest.fault()).into_response()
}

pub fn is_same_origin(headers: &HeaderMap, own_origin: Option<&str>) -> bool {
    let header = |name: &str| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    match (header("sec-fetch-site"), header("origin")) {
        (Some(site), _) => site == "same-origin",
        // Browsers leave out Sec-Fetch-Site over plain HTTP.
        (None, Some(origin)) => {
            Some(origin) == own_origin
                || origin.split_once("://").is_some_and(|(_, host)| Some(host) == header("host"))
        }
        // Not a browser, and with no cookie it borrows nobody's rights.
        (None, None) => header("cookie").is_none(),
    }
}
