use app::web::{Failure, Reply};
use axum::{
    extract::{FromRef, FromRequestParts},
    http::{header::AUTHORIZATION, request::Parts},
};
use store::{Actor, Db, Error};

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
        Ok(Self { actor: store::access::use_token(&db, token.trim()).await?, db })
    }
}
