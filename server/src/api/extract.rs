use app::web::{Failure, Json, Reply};
use axum::{
    extract::{FromRef, FromRequestParts},
    http::{
        HeaderName,
        header::{AUTHORIZATION, ETAG},
        request::Parts,
    },
};
use domain::version::Version;
use store::{Actor, Db, Error};

use super::calls::Call;

/// The owner of the request's token. The API never looks at cookies, so it needs no CSRF check.
pub struct Caller {
    pub actor: Actor,
    pub db: Db,
}

impl<S: Sync> FromRequestParts<S> for Caller
where
    Db: FromRef<S>,
{
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Reply<Self> {
        let db = Db::from_ref(state);
        let credentials =
            parts.headers.get(AUTHORIZATION).and_then(|header| header.to_str().ok()?.split_once(' '));
        let (_, token) = credentials
            .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
            .ok_or(Error::Unauthenticated)?;
        let CallsPerMinute(limit) = parts.extensions.get().copied().unwrap_or(CallsPerMinute(i32::MAX));
        let actor = store::access::use_token(&db, token.trim(), limit).await?;
        let call: Call = parts.extensions.remove().unwrap_or_default();
        if !call.faults.is_empty() {
            return Err(Error::Invalid(call.faults).into());
        }
        Ok(Self { actor: actor.with_preconditions(call.preconditions), db })
    }
}

/// Of one token.
#[derive(Clone, Copy)]
pub struct CallsPerMinute(pub i32);

/// A thing that a `PUT` can replace, with its `ETag`.
pub type Tagged<T> = ([(HeaderName, String); 1], Json<T>);

pub fn tagged<T>(version: &Version, thing: T) -> Tagged<T> {
    ([(ETAG, format!("\"{}\"", version.tag()))], Json(thing))
}
