//! Extractors whose refusals have a code and name the field.

use axum::{
    body::Bytes,
    extract::{FromRequest, FromRequestParts, Path, Request, multipart::Field},
    http::{HeaderMap, header::CONTENT_LENGTH, request::Parts},
};
use domain::{fault::Code, input::Checked};
use futures::{Stream, StreamExt};
use serde::de::DeserializeOwned;
use store::{Error, uploads};

use validator::Validate;

use super::{Failure, Json, Reply, Visitor, json::read_body};

/// Ids from the path. One that is no id at all is simply not found.
pub struct Id<T>(pub T);

pub struct Query<T>(pub T);

/// Unlike axum's, it reads a repeated name into a `Vec`.
pub struct Form<T>(pub T);

impl<T: DeserializeOwned + Send, S: Send + Sync> FromRequestParts<S> for Id<T> {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Reply<Self> {
        Ok(Self(Path::from_request_parts(parts, state).await.map_err(|_| Error::NotFound)?.0))
    }
}

impl<T: DeserializeOwned> Query<T> {
    pub fn parse(query: &[u8]) -> Reply<T> {
        let fields = serde_html_form::Deserializer::from_bytes(query);
        serde_path_to_error::deserialize(fields).map_err(|error| {
            let field = error.path().iter().next().map(|name| format!("/{name}")).unwrap_or_default();
            Code::ValueInvalid.at(field).into()
        })
    }
}

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Query<T> {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Reply<Self> {
        Self::parse(parts.uri.query().unwrap_or_default().as_bytes()).map(Self)
    }
}

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Form<T> {
    type Rejection = Failure;

    async fn from_request(request: Request, state: &S) -> Reply<Self> {
        Query::parse(&read_body(request, state).await?).map(Self)
    }
}

/// A page's form or the API's JSON, held to the field rules of `T`.
pub struct CheckedBody<T>(pub Checked<T>);

impl<T: DeserializeOwned + Validate, S: Send + Sync> FromRequest<S> for CheckedBody<T> {
    type Rejection = Failure;

    async fn from_request(request: Request, state: &S) -> Reply<Self> {
        // The API does not look at the content type, because curl calls any body a form.
        let is_page = request.extensions().get::<Visitor>().is_some();
        let input = match is_page {
            true => Form::from_request(request, state).await?.0,
            false => Json::from_request(request, state).await?.0,
        };
        Ok(Self(Checked::new(input)))
    }
}

/// A request's body or a form's file, as the store takes it.
pub fn upload<E>(
    headers: &HeaderMap,
    file_name: Option<String>,
    body: impl Stream<Item = Result<Bytes, E>> + Send + Unpin,
) -> uploads::Upload<impl uploads::Bytes> {
    uploads::Upload {
        file_name,
        announced_bytes: headers.get(CONTENT_LENGTH).and_then(|length| length.to_str().ok()?.parse().ok()),
        bytes: body.map(|chunk| chunk.map(Vec::from).map_err(|_| Code::RequestUnreadable.at("/file").into())),
    }
}

/// A small field of a form whose size is otherwise unlimited.
pub(crate) async fn short_text(mut field: Field<'_>) -> store::Result<String> {
    const MAX_BYTES: usize = 1024;
    let mut bytes = Vec::new();
    while let Some(chunk) = field.chunk().await.map_err(|_| Code::RequestUnreadable.fault())? {
        bytes.extend(chunk);
        if bytes.len() > MAX_BYTES {
            return Err(Error::TooLarge(Code::BodyTooLarge.fault()));
        }
    }
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
