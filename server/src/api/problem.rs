//! Errors as RFC 9457 problems, in the caller's language.

use app::{
    i18n::Language,
    web::{Failure, accepted_language},
};
use axum::{
    extract::Request,
    http::{HeaderValue, StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Response},
};
use domain::fault::{Code, Fault};
use serde::Serialize;
use utoipa::ToSchema;

pub const CONTENT_TYPE: &str = "application/problem+json";

#[derive(Serialize, ToSchema)]
pub struct Problem {
    #[serde(rename = "type")]
    kind: &'static str,
    title: &'static str,
    status: u16,
    /// The first error's message.
    detail: Option<String>,
    errors: Vec<Explained>,
}

#[derive(Serialize, ToSchema)]
pub struct Explained {
    code: Code,
    /// A JSON pointer into the request; empty for the request as a whole.
    pointer: String,
    message: String,
}

impl Explained {
    pub fn new(fault: &Fault, language: Language) -> Self {
        Self { code: fault.code, pointer: fault.pointer.clone(), message: language.fault(fault) }
    }
}

pub async fn as_problems(request: Request, next: Next) -> Response {
    let language = accepted_language(request.headers());
    let response = next.run(request).await;
    let Some(failure) = Failure::of(&response) else { return response };
    let retry_after = failure.retry_after();
    let Failure { status, faults } = failure;

    let errors: Vec<Explained> = faults.iter().map(|fault| Explained::new(fault, language)).collect();
    let detail = errors.first().map(|error| error.message.clone());
    let problem = Problem {
        kind: "about:blank",
        title: status.canonical_reason().unwrap_or_default(),
        status: status.as_u16(),
        detail,
        errors,
    };
    let headers = [(header::CONTENT_TYPE, CONTENT_TYPE), (header::CONTENT_LANGUAGE, language.tag())];
    let allow = response.headers().get(header::ALLOW).map(|methods| [(header::ALLOW, methods.clone())]);
    let mut response = (status, headers, retry_after, allow, axum::Json(problem)).into_response();
    if status == StatusCode::UNAUTHORIZED {
        response.headers_mut().insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
    }
    response
}
