use app::{
    i18n::{Language, Reader},
    web::{Failure, Id, Json, Reply, Web, accepted_language},
};
use axum::{
    extract::{FromRef, FromRequestParts, MatchedPath},
    http::{
        HeaderMap, HeaderName, StatusCode,
        header::{ACCEPT_LANGUAGE, AUTHORIZATION, ETAG},
        request::Parts,
    },
};
use domain::{ids::CampaignId, version::Version};
use store::{Actor, Db, Error};

use super::{calls::Call, scopes};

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
        let token = bearer(&parts.headers).ok_or(Error::Unauthenticated)?;
        let CallsPerMinute(limit) = parts.extensions.get().copied().unwrap_or(CallsPerMinute(i32::MAX));
        let route = parts.extensions.get::<MatchedPath>().map_or("/api/v1/", MatchedPath::as_str);
        let actor = match store::access::use_token(
            &db,
            token,
            &scopes::enough_for(&parts.method, route),
            limit,
        )
        .await
        {
            Err(Error::Gone(expired)) => return Err(Failure::new(StatusCode::UNAUTHORIZED, expired)),
            actor => actor?,
        };
        let call: Call = parts.extensions.remove().unwrap_or_default();
        if !call.faults.is_empty() {
            return Err(Error::Invalid(call.faults).into());
        }
        Ok(Self { actor: actor.with_preconditions(call.preconditions), db })
    }
}

/// The id in the path. A journey is not found among the campaigns, nor a campaign among the journeys.
pub struct OfKind<const IS_JOURNEY: bool>(pub CampaignId);

impl<const IS_JOURNEY: bool> FromRequestParts<Web> for OfKind<IS_JOURNEY> {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, web: &Web) -> Reply<Self> {
        let Id(id) = Id::from_request_parts(parts, web).await?;
        match store::campaigns::is_journey(&web.db, id).await? {
            Some(is_journey) if is_journey != IS_JOURNEY => Err(Error::NotFound.into()),
            _ => Ok(Self(id)),
        }
    }
}

pub fn bearer(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = headers.get(AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

/// For sentences in a reply: in the language that the call asks for, or else in its caller's.
pub fn reader(actor: &Actor, headers: &HeaderMap) -> Reader {
    let own =
        actor.language.as_deref().and_then(Language::find).filter(|_| !headers.contains_key(ACCEPT_LANGUAGE));
    Reader { language: own.unwrap_or_else(|| accepted_language(headers)), zone: actor.zone(), now: actor.now }
}

/// Of one token.
#[derive(Clone, Copy)]
pub struct CallsPerMinute(pub i32);

/// A thing that a `PUT` can replace, with its `ETag`.
pub type Tagged<T> = ([(HeaderName, String); 1], Json<T>);

pub fn tagged<T>(version: &Version, thing: T) -> Tagged<T> {
    ([(ETAG, format!("\"{}\"", version.tag()))], Json(thing))
}
