use app::web::{CheckedBody, Id, Reply, Web};
use axum::{
    Extension,
    extract::State,
    http::{HeaderMap, StatusCode},
};
use domain::{access::TokenInput, ids::TokenId, website::WebsiteEvent};
use serde::Serialize;
use store::{
    Error, Listing,
    once::or_first,
    website::{
        self, Received,
        tokens::{self, WebsiteToken},
    },
};
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{Caller, CallsPerMinute, Json, Subject, bearer, calls::Call, whole};

pub fn routes() -> OpenApiRouter<Web> {
    OpenApiRouter::new()
        .routes(routes!(post_website_events))
        .routes(routes!(list_website_tokens, add_website_token))
        .routes(routes!(revoke_website_token))
}

#[derive(Serialize, ToSchema)]
struct NewWebsiteToken {
    id: TokenId,
    /// It is given once, so it is null for a repeated call.
    token: Option<String>,
}

/// Add a website's views, searches and favourites
///
/// It takes a website token. Up to 1,000 events. If any has a fault, none is stored, and each fault's pointer starts with its index.
#[utoipa::path(
    post, path = "/website/events", tag = "website", security(("website" = [])), request_body = Vec<WebsiteEvent>,
    params(("Idempotency-Key" = Option<String>, Header, description = "Lets a batch whose events have no ids be sent again")),
    responses((status = ACCEPTED, body = Received))
)]
async fn post_website_events(
    State(web): State<Web>,
    Extension(CallsPerMinute(limit)): Extension<CallsPerMinute>,
    Extension(call): Extension<Call>,
    headers: HeaderMap,
    body: Reply<Json<Vec<WebsiteEvent>>>,
) -> Reply<(StatusCode, Json<Received>)> {
    let website = tokens::use_token(&web.db, bearer(&headers).ok_or(Error::Unauthenticated)?, limit).await?;
    if !call.faults.is_empty() {
        return Err(Error::Invalid(call.faults).into());
    }
    let key = headers.get("idempotency-key").and_then(|key| key.to_str().ok()).filter(|key| !key.is_empty());
    Ok((StatusCode::ACCEPTED, Json(website::receive(&web.db, &website, body?.0, key).await?)))
}

/// List the company's website tokens
#[utoipa::path(get, path = "/website-tokens", tag = "website", responses((status = OK, body = Listing<WebsiteToken>)))]
async fn list_website_tokens(Caller { db, actor }: Caller) -> Reply<Json<Listing<WebsiteToken>>> {
    Ok(whole(tokens::list(&db, &actor).await?))
}

/// Make a website token
///
/// For admins. It can send the company's activity and name a request's visitor, and nothing else.
#[utoipa::path(post, path = "/website-tokens", tag = "website", request_body = TokenInput, responses((status = CREATED, body = NewWebsiteToken)))]
async fn add_website_token(
    Caller { db, actor }: Caller,
    CheckedBody(input): CheckedBody<TokenInput>,
) -> Reply<(StatusCode, Json<NewWebsiteToken>)> {
    let made = match tokens::add(&db, &actor, &input).await {
        Ok((id, token)) => NewWebsiteToken { id, token: Some(token) },
        Err(error) => NewWebsiteToken { id: or_first(Err(error))?, token: None },
    };
    Ok((StatusCode::CREATED, Json(made)))
}

/// Revoke a website token
#[utoipa::path(post, path = "/website-tokens/{id}/revoke", tag = "website", params(("id" = TokenId, Path)), responses((status = OK, body = Subject)))]
async fn revoke_website_token(Caller { db, actor }: Caller, Id(id): Id<TokenId>) -> Reply<Json<Subject>> {
    or_first(tokens::revoke(&db, &actor, id).await)?;
    Ok(Json(Subject { id: id.0 }))
}
