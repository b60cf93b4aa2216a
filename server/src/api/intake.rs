use app::web::{CheckedBody, ClientAddress, Id, Query, Reply, Web};
use axum::{
    Extension,
    extract::{DefaultBodyLimit, State},
    http::{HeaderMap, StatusCode},
};
use domain::{
    ids::{OpportunityId, RequestId},
    intake::{InterestInput, OpportunityInput, RoutingInput},
};
use store::{
    Listing, Paging, UpdatedSince,
    intake::{
        self, IntentKey, RequestFilter,
        opportunities::{self, Opportunity},
    },
    once::or_first,
    website::tokens,
};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{
    Caller, CallsPerMinute, Json, Subject, bearer,
    calls::Call,
    intake_replies::{Confirmation, Disclosure, Request},
};

/// Room for the longest valid request, with every character escaped.
const MAX_BODY_BYTES: usize = 128 << 10;

pub fn public_routes() -> OpenApiRouter<Web> {
    OpenApiRouter::new().routes(routes!(submit_interest)).layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
}

pub fn routes() -> OpenApiRouter<Web> {
    OpenApiRouter::new()
        .routes(routes!(list_opportunities, create_opportunity))
        .routes(routes!(withdraw_opportunity))
        .routes(routes!(route_opportunity))
        .routes(routes!(mark_handled))
        .routes(routes!(list_interest_requests))
        .routes(routes!(get_interest_request))
        .routes(routes!(withdraw_consent))
        .routes(routes!(erase_person))
}

/// Submit an interest request
///
/// The same key with equivalent data gets the same answer again; with other data, 409.
/// Without a key, each submission is a new request.
#[utoipa::path(
    post, path = "/interest-requests", tag = "intake", security((), ("website" = [])), request_body = InterestInput,
    params(("Idempotency-Key" = Option<String>, Header, description = "A random UUID for this one intent")),
    responses((status = CREATED, body = Confirmation))
)]
async fn submit_interest(
    State(web): State<Web>,
    Extension(ClientAddress(client)): Extension<ClientAddress>,
    Extension(call): Extension<Call>,
    Extension(CallsPerMinute(limit)): Extension<CallsPerMinute>,
    headers: HeaderMap,
    body: Reply<CheckedBody<InterestInput>>,
) -> Reply<(StatusCode, Json<Confirmation>)> {
    // A website's server sends for all its visitors, so its token's limit counts instead of its address's.
    let website = match bearer(&headers).filter(|token| token.starts_with(tokens::PREFIX)) {
        Some(token) => Some(tokens::use_token(&web.db, token, limit).await?),
        None => web.intake.admit(client).await.map(|()| None)?,
    };
    let key = headers
        .get("idempotency-key")
        .map_or(IntentKey::None, |key| IntentKey::Header(key.to_str().unwrap_or_default()));
    let mut input = body?.0;
    call.faults.into_iter().for_each(|fault| input.add_fault(fault));
    let reference = web.intake.submit(key, &input, website.as_ref()).await?;
    Ok((StatusCode::CREATED, Json(Confirmation { reference, status: "received" })))
}

/// List interest requests with their deliveries, newest first
#[utoipa::path(
    get, path = "/interest-requests", tag = "intake",
    params(RequestFilter, UpdatedSince, Paging), responses((status = OK, body = Listing<Request>))
)]
async fn list_interest_requests(
    Caller { db, actor }: Caller,
    Query(filter): Query<RequestFilter>,
    Query(since): Query<UpdatedSince>,
    Query(paging): Query<Paging>,
) -> Reply<Json<Listing<Request>>> {
    let paging = since.narrow(paging, actor.zone())?;
    Ok(Json(intake::list(&db, &actor, &filter, &paging).await?.map(Request::from)))
}

/// Read what an event's receiver may know of a request
///
/// For admins. It is 410 once consent is withdrawn.
#[utoipa::path(
    get, path = "/interest-requests/{id}", tag = "intake",
    params(("id" = RequestId, Path)), responses((status = OK, body = Disclosure))
)]
async fn get_interest_request(
    Caller { db, actor }: Caller,
    Id(id): Id<RequestId>,
) -> Reply<Json<Disclosure>> {
    Ok(Json(intake::get_while_consented(&db, &actor, id).await?.into()))
}

/// Record that a request has been dealt with
#[utoipa::path(
    post, path = "/interest-requests/{id}/handled", tag = "intake", params(("id" = RequestId, Path)), responses((status = OK, body = Request))
)]
async fn mark_handled(Caller { db, actor }: Caller, Id(id): Id<RequestId>) -> Reply<Json<Request>> {
    or_first(intake::mark_handled(&db, &actor, id).await)?;
    Ok(Json(intake::get(&db, &actor, id).await?.into()))
}

/// Record that the person no longer wants to be contacted
#[utoipa::path(
    post, path = "/interest-requests/{id}/withdraw-consent", tag = "intake",
    params(("id" = RequestId, Path)), responses((status = OK, body = Request))
)]
async fn withdraw_consent(Caller { db, actor }: Caller, Id(id): Id<RequestId>) -> Reply<Json<Request>> {
    or_first(intake::withdraw_consent(&db, &actor, id).await)?;
    Ok(Json(intake::get(&db, &actor, id).await?.into()))
}

/// Erase the request's person, as `/people/erase` does
#[utoipa::path(
    post, path = "/interest-requests/{id}/erase", tag = "intake",
    params(("id" = RequestId, Path)), responses((status = OK, body = Request))
)]
async fn erase_person(Caller { db, actor }: Caller, Id(id): Id<RequestId>) -> Reply<Json<Request>> {
    or_first(intake::erase(&db, &actor, id).await)?;
    Ok(Json(intake::get(&db, &actor, id).await?.into()))
}

/// List opportunities, newest first
#[utoipa::path(
    get, path = "/opportunities", tag = "intake",
    params(UpdatedSince, Paging), responses((status = OK, body = Listing<Opportunity>))
)]
async fn list_opportunities(
    Caller { db, actor }: Caller,
    Query(since): Query<UpdatedSince>,
    Query(paging): Query<Paging>,
) -> Reply<Json<Listing<Opportunity>>> {
    let paging = since.narrow(paging, actor.zone())?;
    Ok(Json(opportunities::list(&db, &actor, &paging).await?))
}

/// Create an opportunity, whose public form is at /interest/{id}
#[utoipa::path(
    post, path = "/opportunities", tag = "intake",
    request_body = OpportunityInput, responses((status = CREATED, body = Subject))
)]
async fn create_opportunity(
    Caller { db, actor }: Caller,
    CheckedBody(input): CheckedBody<OpportunityInput>,
) -> Reply<(StatusCode, Json<Subject>)> {
    let id = or_first(opportunities::create(&db, &actor, &input).await)?;
    Ok((StatusCode::CREATED, Json(Subject { id: id.0 })))
}

/// Choose the agents who get an opportunity's requests
#[utoipa::path(
    post, path = "/opportunities/{id}/routing", tag = "intake", params(("id" = OpportunityId, Path)), request_body = RoutingInput,
    responses((status = OK, body = Subject))
)]
async fn route_opportunity(
    Caller { db, actor }: Caller,
    Id(id): Id<OpportunityId>,
    CheckedBody(input): CheckedBody<RoutingInput>,
) -> Reply<Json<Subject>> {
    or_first(opportunities::route(&db, &actor, id, &input).await)?;
    Ok(Json(Subject { id: id.0 }))
}

/// Take no new requests for an opportunity
#[utoipa::path(
    post, path = "/opportunities/{id}/withdraw", tag = "intake",
    params(("id" = OpportunityId, Path)), responses((status = OK, body = Subject))
)]
async fn withdraw_opportunity(
    Caller { db, actor }: Caller,
    Id(id): Id<OpportunityId>,
) -> Reply<Json<Subject>> {
    or_first(opportunities::withdraw(&db, &actor, id).await)?;
    Ok(Json(Subject { id: id.0 }))
}
