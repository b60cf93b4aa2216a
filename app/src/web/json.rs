//! JSON in a request or a reply.

use axum::{
    body::Bytes,
    extract::{FromRequest, Request},
    http::StatusCode,
    response::{IntoResponse, Response},
};
use domain::fault::{Code, Fault};
use serde::{Serialize, de::DeserializeOwned};
use serde_path_to_error::Segment;

use super::{Failure, Reply};

/// Unlike axum's, it names the field at fault, needs no content type, and reads no body as `{}`.
pub struct Json<T>(pub T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Json<T> {
    type Rejection = Failure;

    async fn from_request(request: Request, state: &S) -> Reply<Self> {
        Self::parse(&read_body(request, state).await?)
    }
}

impl<T: DeserializeOwned> Json<T> {
    pub fn parse(body: &[u8]) -> Reply<Self> {
        let json = body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body).trim_ascii();
        let mut reader = serde_json::Deserializer::from_slice(if json.is_empty() { b"{}" } else { json });
        let value = serde_path_to_error::deserialize(&mut reader).map_err(|error| fault(&error))?;
        reader.end().map_err(|error| Code::NotJson.fault().text("detail", error))?;
        Ok(Self(value))
    }
}

fn fault(error: &serde_path_to_error::Error<serde_json::Error>) -> Fault {
    let segments = error.path().iter().map(|segment| match segment {
        Segment::Seq { index } => format!("/{index}"),
        other => format!("/{other}"),
    });
    let pointer: String = segments.collect();
    let message = error.inner().to_string();
    match message.strip_prefix("missing field `").and_then(|rest| rest.split('`').next()) {
        Some(field) => Code::Required.at(format!("{pointer}/{field}")),
        None if error.inner().is_data() => Code::ValueInvalid.at(pointer),
        None => Code::NotJson.fault().text("detail", message),
    }
}

impl<T: Serialize> IntoResponse for Json<T> {
    fn into_response(self) -> Response {
        axum::Json(self.0).into_response()
    }
}

pub(super) async fn read_body<S: Send + Sync>(request: Request, state: &S) -> Reply<Bytes> {
    Bytes::from_request(request, state).await.map_err(|rejection| match rejection.status() {
        status @ StatusCode::PAYLOAD_TOO_LARGE => Failure::new(status, Code::BodyTooLarge.fault()),
        status => Failure::new(status, Code::RequestUnreadable.fault()),
    })
}
