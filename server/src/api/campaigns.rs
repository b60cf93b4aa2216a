use app::web::{CheckedBody, Id, Query, Reply, Web};
use axum::http::StatusCode;
use domain::{
    campaigns::{CampaignInput, CampaignStatus, RejectionInput},
    ids::CampaignId,
};
use serde::{Deserialize, Serialize};
use store::{Listing, Paging, campaign_lifecycle, campaigns};
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{Caller, Json};

pub fn routes() -> OpenApiRouter<Web> {
    OpenApiRouter::new()
        .routes(routes!(list_campaigns, create_campaign))
        .routes(routes!(get_campaign, update_campaign))
        .routes(routes!(submit_campaign))
        .routes(routes!(approve_campaign))
        .routes(routes!(reject_campaign))
        .routes(routes!(pause_campaign))
        .routes(routes!(resume_campaign))
        .routes(routes!(stop_campaign))
        .routes(routes!(replace_campaign))
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Campaign {
    id: CampaignId,
    status: CampaignStatus,
    revision: i32,
    /// Whether a cohort has fixed all but the name.
    locked: bool,
    rejection_reason: Option<String>,
    #[serde(flatten)]
    definition: CampaignInput,
}

impl From<campaigns::Campaign> for Campaign {
    fn from(stored: campaigns::Campaign) -> Self {
        let campaigns::Campaign { id, status, revision, locked, rejection_reason, definition, name, .. } =
            stored;
        Self { id, status, revision, locked, rejection_reason, definition: definition.to_input(&name) }
    }
}

#[derive(Deserialize, ToSchema)]
struct Approval {
    /// The revision that the approver has read.
    #[schema(value_type = i32)]
    revision: Option<i32>,
}

/// List campaigns, newest first
#[utoipa::path(
    get, path = "/campaigns", tag = "campaigns",
    params(Paging), responses((status = OK, body = Listing<Campaign>))
)]
async fn list_campaigns(
    Caller { db, actor }: Caller,
    Query(paging): Query<Paging>,
) -> Reply<Json<Listing<Campaign>>> {
    Ok(Json(campaigns::list(&db, &actor, &paging).await?.map(Campaign::from)))
}

/// Create a draft
#[utoipa::path(
    post, path = "/campaigns", tag = "campaigns",
    request_body = CampaignInput, responses((status = CREATED, body = Campaign))
)]
async fn create_campaign(
    Caller { db, actor }: Caller,
    CheckedBody(input): CheckedBody<CampaignInput>,
) -> Reply<(StatusCode, Json<Campaign>)> {
    Ok((StatusCode::CREATED, Json(campaigns::create(&db, &actor, &input).await?.into())))
}

/// Read a campaign
#[utoipa::path(
    get, path = "/campaigns/{id}", tag = "campaigns",
    params(("id" = CampaignId, Path)), responses((status = OK, body = Campaign))
)]
async fn get_campaign(Caller { db, actor }: Caller, Id(id): Id<CampaignId>) -> Reply<Json<Campaign>> {
    Ok(Json(campaigns::get(&db, &actor, id).await?.into()))
}

/// Replace a campaign's definition
///
/// This makes a new revision and returns the campaign to draft. After its first cohort, only the name may change.
#[utoipa::path(
    put, path = "/campaigns/{id}", tag = "campaigns",
    params(("id" = CampaignId, Path)),
    request_body = CampaignInput,
    responses((status = OK, body = Campaign))
)]
async fn update_campaign(
    Caller { db, actor }: Caller,
    Id(id): Id<CampaignId>,
    CheckedBody(input): CheckedBody<CampaignInput>,
) -> Reply<Json<Campaign>> {
    Ok(Json(campaigns::update(&db, &actor, id, &input).await?.into()))
}

/// Ask for approval
#[utoipa::path(
    post, path = "/campaigns/{id}/submit", tag = "campaigns",
    params(("id" = CampaignId, Path)), responses((status = OK, body = Campaign))
)]
async fn submit_campaign(Caller { db, actor }: Caller, Id(id): Id<CampaignId>) -> Reply<Json<Campaign>> {
    Ok(Json(campaign_lifecycle::submit(&db, &actor, id).await?.into()))
}

/// Approve someone else's revision
#[utoipa::path(
    post, path = "/campaigns/{id}/approve", tag = "campaigns",
    params(("id" = CampaignId, Path)), request_body = Approval, responses((status = OK, body = Campaign))
)]
async fn approve_campaign(
    Caller { db, actor }: Caller,
    Id(id): Id<CampaignId>,
    Json(approval): Json<Approval>,
) -> Reply<Json<Campaign>> {
    Ok(Json(campaign_lifecycle::approve(&db, &actor, id, approval.revision).await?.into()))
}

/// Send a campaign back to draft
#[utoipa::path(
    post, path = "/campaigns/{id}/reject", tag = "campaigns",
    params(("id" = CampaignId, Path)), request_body = RejectionInput, responses((status = OK, body = Campaign))
)]
async fn reject_campaign(
    Caller { db, actor }: Caller,
    Id(id): Id<CampaignId>,
    CheckedBody(input): CheckedBody<RejectionInput>,
) -> Reply<Json<Campaign>> {
    Ok(Json(campaign_lifecycle::reject(&db, &actor, id, &input).await?.into()))
}

/// Send nothing until resumed
#[utoipa::path(
    post, path = "/campaigns/{id}/pause", tag = "campaigns",
    params(("id" = CampaignId, Path)), responses((status = OK, body = Campaign))
)]
async fn pause_campaign(Caller { db, actor }: Caller, Id(id): Id<CampaignId>) -> Reply<Json<Campaign>> {
    Ok(Json(campaign_lifecycle::pause(&db, &actor, id).await?.into()))
}

/// Go on from where it was paused
#[utoipa::path(
    post, path = "/campaigns/{id}/resume", tag = "campaigns",
    params(("id" = CampaignId, Path)), responses((status = OK, body = Campaign))
)]
async fn resume_campaign(Caller { db, actor }: Caller, Id(id): Id<CampaignId>) -> Reply<Json<Campaign>> {
    Ok(Json(campaign_lifecycle::resume(&db, &actor, id).await?.into()))
}

/// Stop for good, and cancel what has not been sent
#[utoipa::path(
    post, path = "/campaigns/{id}/stop", tag = "campaigns",
    params(("id" = CampaignId, Path)), responses((status = OK, body = Campaign))
)]
async fn stop_campaign(Caller { db, actor }: Caller, Id(id): Id<CampaignId>) -> Reply<Json<Campaign>> {
    Ok(Json(campaign_lifecycle::stop(&db, &actor, id).await?.into()))
}

/// Make a draft copy that, once approved, takes the new buyers
#[utoipa::path(
    post, path = "/campaigns/{id}/replace", tag = "campaigns",
    params(("id" = CampaignId, Path)), responses((status = CREATED, body = Campaign))
)]
async fn replace_campaign(
    Caller { db, actor }: Caller,
    Id(id): Id<CampaignId>,
) -> Reply<(StatusCode, Json<Campaign>)> {
    Ok((StatusCode::CREATED, Json(campaigns::replace(&db, &actor, id).await?.into())))
}
