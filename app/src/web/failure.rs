use axum::{
    Extension,
    http::{HeaderName, StatusCode, header::RETRY_AFTER},
    response::{IntoResponse, Response},
};
use domain::fault::{Arg, Code, Fault};
use store::Error;

pub type Reply<T = Response> = Result<T, Failure>;

/// A request that could not be met. It travels in the response until a layer that knows
/// the reader's language turns it into an error page or a JSON problem.
#[derive(Debug, Clone)]
pub struct Failure {
    pub status: StatusCode,
    pub faults: Vec<Fault>,
}

impl Failure {
    pub fn new(status: StatusCode, fault: Fault) -> Self {
        Self { status, faults: vec![fault] }
    }

    /// The failure in a response, also in one that the framework made by itself.
    pub fn of(response: &Response) -> Option<Self> {
        let code = match response.status() {
            _ if response.extensions().get::<Self>().is_some() => {
                return response.extensions().get().cloned();
            }
            StatusCode::NOT_FOUND => Code::NotFound,
            StatusCode::METHOD_NOT_ALLOWED => Code::MethodNotAllowed,
            StatusCode::PAYLOAD_TOO_LARGE => Code::BodyTooLarge,
            StatusCode::BAD_REQUEST => Code::RequestUnreadable,
            StatusCode::INTERNAL_SERVER_ERROR => Code::Internal,
            _ => return None,
        };
        Some(Self::new(response.status(), code.fault()))
    }

    pub fn retry_after(&self) -> Option<[(HeaderName, String); 1]> {
        let limited = self.faults.iter().find(|fault| fault.code == Code::RateLimited)?;
        let Arg::Number(seconds) = limited.args.get("seconds")? else { return None };
        Some([(RETRY_AFTER, seconds.to_string())])
    }

    /// For a mistake that the person can mend in the form. Anything else is passed on.
    pub(crate) fn correctable(error: Error) -> Reply<Self> {
        match error {
            Error::Invalid(_)
            | Error::Conflict(_)
            | Error::Stale(_)
            | Error::TooLarge(_)
            | Error::RateLimited { .. } => Ok(error.into()),
            other => Err(other.into()),
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let status = match &error {
            Error::Unauthenticated => StatusCode::UNAUTHORIZED,
            Error::Forbidden(_) => StatusCode::FORBIDDEN,
            Error::NotFound => StatusCode::NOT_FOUND,
            Error::Conflict(_) | Error::Repeated(_) => StatusCode::CONFLICT,
            Error::Stale(_) => StatusCode::PRECONDITION_FAILED,
            Error::Invalid(_) => StatusCode::UNPROCESSABLE_ENTITY,
            Error::TooLarge(_) => StatusCode::PAYLOAD_TOO_LARGE,
            Error::Gone(_) => StatusCode::GONE,
            Error::RateLimited { .. } => StatusCode::TOO_MANY_REQUESTS,
            Error::Unavailable(_) => StatusCode::SERVICE_UNAVAILABLE,
            Error::LeaseLost | Error::Internal(_) => StatusCode::INTERNAL_SERVER_ERROR,
        };
        if status.is_server_error() {
            tracing::error!(error = %store::WithCauses(&error), "a request failed");
        }
        Self { status, faults: error.faults() }
    }
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, fault)
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        (self.status, Extension(self)).into_response()
    }
}
