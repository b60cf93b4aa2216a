//! The caller's own tokens and sessions. No token makes another, which could outlast it.

use app::web::{Id, Reply, Web};
use axum::http::StatusCode;
use domain::ids::{SessionId, TokenId};
use store::{
    Listing,
    access::{
        sessions::{self, OpenSession},
        tokens::{self, Token},
    },
    once::or_first,
};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{Accepted, Caller, Json, whole};

pub fn routes() -> OpenApiRouter<Web> {
    OpenApiRouter::new()
        .routes(routes!(list_tokens))
        .routes(routes!(revoke_token))
        .routes(routes!(list_sessions))
        .routes(routes!(end_session))
}

/// List the caller's tokens
#[utoipa::path(get, path = "/tokens", tag = "users", responses((status = OK, body = Listing<Token>)))]
async fn list_tokens(Caller { db, actor }: Caller) -> Reply<Json<Listing<Token>>> {
    Ok(whole(tokens::list(&db, &actor, actor.id).await?))
}

/// Revoke one of the caller's tokens
#[utoipa::path(post, path = "/tokens/{id}/revoke", tag = "users", params(("id" = TokenId, Path)), responses((status = NO_CONTENT)))]
async fn revoke_token(Caller { db, actor }: Caller, Id(id): Id<TokenId>) -> Reply<StatusCode> {
    or_first(tokens::revoke(&db, &actor, actor.id, id).await)?;
    Ok(StatusCode::NO_CONTENT)
}

/// List the browsers in which the caller is signed in
#[utoipa::path(get, path = "/sessions", tag = "users", responses((status = OK, body = Listing<OpenSession>)))]
async fn list_sessions(Caller { db, actor }: Caller) -> Reply<Json<Listing<OpenSession>>> {
    Ok(whole(sessions::list(&db, &actor).await?))
}

/// Sign the caller out of one browser
#[utoipa::path(post, path = "/sessions/{id}/end", tag = "users", params(("id" = SessionId, Path)), responses((status = OK, body = Accepted)))]
async fn end_session(Caller { db, actor }: Caller, Id(id): Id<SessionId>) -> Reply<Json<Accepted>> {
    Ok(Json(Accepted { count: or_first(sessions::end(&db, &actor, Some(id)).await)? }))
}
