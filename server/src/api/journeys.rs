//! Writing and approving journeys.

use app::web::{CheckedBody, Query, Reply, Web};
use axum::http::StatusCode;
use domain::{
    campaigns::{CampaignStatus, RejectionInput},
    ids::CampaignId,
    journeys::JourneyInput,
};
use serde::Serialize;
use store::{
    Error, Listing, Paging, UpdatedSince, campaign_lifecycle,
    campaigns::{self, Campaign, Listed},
    journeys,
    once::or_first,
};
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{
    Caller, Json, OfKind, Subject, Tagged, campaigns::Approval, changes_of_state::changes_of_state, tagged,
};

type OfJourney = OfKind<true>;

pub fn routes() -> OpenApiRouter<Web> {
    OpenApiRouter::new()
        .routes(routes!(list_journeys, create_journey))
        .routes(routes!(get_journey, update_journey))
        .routes(routes!(submit_journey))
        .routes(routes!(approve_journey))
        .routes(routes!(reject_journey))
        .routes(routes!(pause_journey))
        .routes(routes!(resume_journey))
        .routes(routes!(stop_journey))
        .routes(routes!(withdraw_journey_approval))
        .routes(routes!(replace_journey))
        .routes(routes!(duplicate_journey))
        .routes(routes!(delete_journey))
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Journey {
    id: CampaignId,
    status: CampaignStatus,
    revision: i32,
    /// Somebody has entered it, which fixes all but the name.
    locked: bool,
    rejection_reason: Option<String>,
    /// It ends every message. A draft's is the one in the settings.
    footer: Option<String>,
    #[serde(flatten)]
    definition: JourneyInput,
}

impl TryFrom<Campaign> for Journey {
    type Error = Error;

    fn try_from(stored: Campaign) -> store::Result<Self> {
        let Campaign { id, status, revision, locked, rejection_reason, definition, name, .. } = stored;
        let input = definition.journey.as_ref().ok_or(Error::NotFound)?.to_input(&name, &definition)?;
        Ok(Self {
            id,
            status,
            revision,
            locked,
            rejection_reason,
            footer: definition.footer,
            definition: input,
        })
    }
}

/// List journeys, newest first
#[utoipa::path(get, path = "/journeys", tag = "journeys", params(UpdatedSince, Paging), responses((status = OK, body = Listing<Journey>)))]
async fn list_journeys(
    Caller { db, actor }: Caller,
    Query(since): Query<UpdatedSince>,
    Query(paging): Query<Paging>,
) -> Reply<Json<Listing<Journey>>> {
    let paging = since.narrow(paging, actor.zone())?;
    let Listing { items, next_cursor } = campaigns::list(&db, &actor, Listed::Journeys, &paging).await?;
    Ok(Json(Listing {
        items: items.into_iter().map(Journey::try_from).collect::<store::Result<_>>()?,
        next_cursor,
    }))
}

/// Create a draft
#[utoipa::path(post, path = "/journeys", tag = "journeys", request_body = JourneyInput, responses((status = CREATED, body = Journey)))]
async fn create_journey(
    caller: Caller,
    CheckedBody(input): CheckedBody<JourneyInput>,
) -> Reply<(StatusCode, Tagged<Journey>)> {
    let id = or_first(journeys::create(&caller.db, &caller.actor, &input).await)?;
    Ok((StatusCode::CREATED, get_journey(caller, OfKind(id)).await?))
}

/// Read a journey
#[utoipa::path(get, path = "/journeys/{id}", tag = "journeys", params(("id" = CampaignId, Path)), responses((status = OK, body = Journey)))]
async fn get_journey(caller: Caller, OfKind(id): OfJourney) -> Reply<Tagged<Journey>> {
    let journey = campaigns::get(&caller.db, &caller.actor, id).await?;
    Ok(tagged(&journey.version(), journey.try_into()?))
}

/// Replace a journey's definition
///
/// A change to anything but the name makes a new revision, and returns the journey to draft.
/// Once somebody has entered, only the name may change: use `replace`.
#[utoipa::path(
    put, path = "/journeys/{id}", tag = "journeys",
    params(("id" = CampaignId, Path)), request_body = JourneyInput,
    responses((status = OK, body = Journey))
)]
async fn update_journey(
    caller: Caller,
    OfKind(id): OfJourney,
    CheckedBody(input): CheckedBody<JourneyInput>,
) -> Reply<Tagged<Journey>> {
    or_first(journeys::update(&caller.db, &caller.actor, id, &input).await)?;
    get_journey(caller, OfKind(id)).await
}

/// Approve someone else's revision
#[utoipa::path(
    post, path = "/journeys/{id}/approve", tag = "journeys",
    params(("id" = CampaignId, Path)), request_body = Approval,
    responses((status = OK, body = Journey))
)]
async fn approve_journey(
    caller: Caller,
    OfKind(id): OfJourney,
    Json(approval): Json<Approval>,
) -> Reply<Tagged<Journey>> {
    or_first(campaign_lifecycle::approve(&caller.db, &caller.actor, id, approval.revision).await)?;
    get_journey(caller, OfKind(id)).await
}

/// Send a journey back to draft
#[utoipa::path(
    post, path = "/journeys/{id}/reject", tag = "journeys",
    params(("id" = CampaignId, Path)), request_body = RejectionInput,
    responses((status = OK, body = Journey))
)]
async fn reject_journey(
    caller: Caller,
    OfKind(id): OfJourney,
    CheckedBody(input): CheckedBody<RejectionInput>,
) -> Reply<Tagged<Journey>> {
    or_first(campaign_lifecycle::reject(&caller.db, &caller.actor, id, &input).await)?;
    get_journey(caller, OfKind(id)).await
}

changes_of_state! {
    "journeys", OfJourney, Journey, get_journey:
    submit_journey, "/journeys/{id}/submit", submit, "Ask for approval";
    pause_journey, "/journeys/{id}/pause", pause, "Send nothing, and let nobody enter, until resumed";
    resume_journey, "/journeys/{id}/resume", resume, "Go on, also with the steps that are late";
    stop_journey, "/journeys/{id}/stop", stop, "Stop for good, for everyone in it";
    withdraw_journey_approval, "/journeys/{id}/withdraw-approval", withdraw_approval, "Return to draft, before anybody has entered";
}

/// Make a draft copy that, once approved, takes the new people
///
/// Those who are in this journey finish it as it is.
#[utoipa::path(post, path = "/journeys/{id}/replace", tag = "journeys", params(("id" = CampaignId, Path)), responses((status = CREATED, body = Journey)))]
async fn replace_journey(caller: Caller, OfKind(id): OfJourney) -> Reply<(StatusCode, Tagged<Journey>)> {
    let copy = or_first(campaigns::replace(&caller.db, &caller.actor, id).await)?;
    Ok((StatusCode::CREATED, get_journey(caller, OfKind(copy)).await?))
}

/// Make a new draft with the same definition, which everyone may enter again
#[utoipa::path(post, path = "/journeys/{id}/duplicate", tag = "journeys", params(("id" = CampaignId, Path)), responses((status = CREATED, body = Journey)))]
async fn duplicate_journey(caller: Caller, OfKind(id): OfJourney) -> Reply<(StatusCode, Tagged<Journey>)> {
    let copy = or_first(campaigns::duplicate(&caller.db, &caller.actor, id).await)?;
    Ok((StatusCode::CREATED, get_journey(caller, OfKind(copy)).await?))
}

/// Delete a draft
#[utoipa::path(post, path = "/journeys/{id}/delete", tag = "journeys", params(("id" = CampaignId, Path)), responses((status = OK, body = Subject)))]
async fn delete_journey(caller: Caller, OfKind(id): OfJourney) -> Reply<Json<Subject>> {
    or_first(campaigns::delete(&caller.db, &caller.actor, id).await)?;
    Ok(Json(Subject { id: id.0 }))
}
