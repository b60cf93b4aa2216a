use app::web::{CheckedBody, Query, Reply, Web};
use axum::http::StatusCode;
use domain::{
    campaigns::{CampaignInput, CampaignStatus, RejectionInput},
    ids::CampaignId,
};
use serde::{Deserialize, Serialize};
use store::{Listing, Paging, UpdatedSince, campaign_lifecycle, campaigns, once::or_first};
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{Caller, Json, OfKind, Subject, Tagged, changes_of_state::changes_of_state, tagged};

type OfCampaign = OfKind<false>;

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
        .routes(routes!(withdraw_approval))
        .routes(routes!(duplicate_campaign))
        .routes(routes!(delete_campaign))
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
    /// It ends every message. A draft's is the one in the settings.
    footer: Option<String>,
    #[serde(flatten)]
    definition: CampaignInput,
}

impl From<campaigns::Campaign> for Campaign {
    fn from(stored: campaigns::Campaign) -> Self {
        let campaigns::Campaign { id, status, revision, locked, rejection_reason, definition, name, .. } =
            stored;
        let footer = definition.footer.clone();
        Self {
            id,
            status,
            revision,
            locked,
            rejection_reason,
            footer,
            definition: definition.to_input(&name),
        }
    }
}

#[derive(Deserialize, ToSchema)]
pub(super) struct Approval {
    /// The revision that the approver has read.
    #[schema(value_type = i32)]
    pub revision: Option<i32>,
}

/// List campaigns, newest first
#[utoipa::path(
    get, path = "/campaigns", tag = "campaigns",
    params(UpdatedSince, Paging), responses((status = OK, body = Listing<Campaign>))
)]
async fn list_campaigns(
    Caller { db, actor }: Caller,
    Query(since): Query<UpdatedSince>,
    Query(paging): Query<Paging>,
) -> Reply<Json<Listing<Campaign>>> {
    let paging = since.narrow(paging, actor.zone())?;
    Ok(Json(campaigns::list(&db, &actor, campaigns::Listed::Campaigns, &paging).await?.map(Campaign::from)))
}

/// Create a draft
#[utoipa::path(
    post, path = "/campaigns", tag = "campaigns",
    request_body = CampaignInput, responses((status = CREATED, body = Campaign))
)]
async fn create_campaign(
    caller: Caller,
    CheckedBody(input): CheckedBody<CampaignInput>,
) -> Reply<(StatusCode, Tagged<Campaign>)> {
    let id = or_first(campaigns::create(&caller.db, &caller.actor, &input).await)?;
    Ok((StatusCode::CREATED, get_campaign(caller, OfKind(id)).await?))
}

/// Read a campaign
#[utoipa::path(
    get, path = "/campaigns/{id}", tag = "campaigns",
    params(("id" = CampaignId, Path)), responses((status = OK, body = Campaign))
)]
async fn get_campaign(caller: Caller, OfKind(id): OfCampaign) -> Reply<Tagged<Campaign>> {
    let campaign = campaigns::get(&caller.db, &caller.actor, id).await?;
    Ok(tagged(&campaign.version(), campaign.into()))
}

/// Replace a campaign's definition
///
/// A change to anything but the name makes a new revision, and returns the campaign to draft.
/// After its first cohort, only the name may change.
#[utoipa::path(
    put, path = "/campaigns/{id}", tag = "campaigns",
    params(("id" = CampaignId, Path)),
    request_body = CampaignInput,
    responses((status = OK, body = Campaign))
)]
async fn update_campaign(
    caller: Caller,
    OfKind(id): OfCampaign,
    CheckedBody(input): CheckedBody<CampaignInput>,
) -> Reply<Tagged<Campaign>> {
    or_first(campaigns::update(&caller.db, &caller.actor, id, &input).await)?;
    get_campaign(caller, OfKind(id)).await
}

changes_of_state! {
    "campaigns", OfCampaign, Campaign, get_campaign:
    submit_campaign, "/campaigns/{id}/submit", submit, "Ask for approval";
    pause_campaign, "/campaigns/{id}/pause", pause, "Send nothing until resumed";
    resume_campaign, "/campaigns/{id}/resume", resume, "Go on from where it was paused";
    stop_campaign, "/campaigns/{id}/stop", stop, "Stop for good, and cancel what has not been sent";
    withdraw_approval, "/campaigns/{id}/withdraw-approval", withdraw_approval, "Return an approved campaign that has sent nothing to draft";
}

/// Approve someone else's revision
#[utoipa::path(
    post, path = "/campaigns/{id}/approve", tag = "campaigns",
    params(("id" = CampaignId, Path)), request_body = Approval, responses((status = OK, body = Campaign))
)]
async fn approve_campaign(
    caller: Caller,
    OfKind(id): OfCampaign,
    Json(approval): Json<Approval>,
) -> Reply<Tagged<Campaign>> {
    or_first(campaign_lifecycle::approve(&caller.db, &caller.actor, id, approval.revision).await)?;
    get_campaign(caller, OfKind(id)).await
}

/// Send a campaign back to draft
#[utoipa::path(
    post, path = "/campaigns/{id}/reject", tag = "campaigns",
    params(("id" = CampaignId, Path)), request_body = RejectionInput, responses((status = OK, body = Campaign))
)]
async fn reject_campaign(
    caller: Caller,
    OfKind(id): OfCampaign,
    CheckedBody(input): CheckedBody<RejectionInput>,
) -> Reply<Tagged<Campaign>> {
    or_first(campaign_lifecycle::reject(&caller.db, &caller.actor, id, &input).await)?;
    get_campaign(caller, OfKind(id)).await
}

/// Make a draft copy that, once approved, takes the new buyers
#[utoipa::path(
    post, path = "/campaigns/{id}/replace", tag = "campaigns",
    params(("id" = CampaignId, Path)), responses((status = CREATED, body = Campaign))
)]
async fn replace_campaign(caller: Caller, OfKind(id): OfCampaign) -> Reply<(StatusCode, Tagged<Campaign>)> {
    let copy = or_first(campaigns::replace(&caller.db, &caller.actor, id).await)?;
    Ok((StatusCode::CREATED, get_campaign(caller, OfKind(copy)).await?))
}

/// Make a draft with the same texts and limits, and with no list and no send time
#[utoipa::path(
    post, path = "/campaigns/{id}/duplicate", tag = "campaigns", params(("id" = CampaignId, Path)),
    responses((status = CREATED, body = Campaign))
)]
async fn duplicate_campaign(caller: Caller, OfKind(id): OfCampaign) -> Reply<(StatusCode, Tagged<Campaign>)> {
    let copy = or_first(campaigns::duplicate(&caller.db, &caller.actor, id).await)?;
    Ok((StatusCode::CREATED, get_campaign(caller, OfKind(copy)).await?))
}

/// Delete a draft
#[utoipa::path(
    post, path = "/campaigns/{id}/delete", tag = "campaigns", params(("id" = CampaignId, Path)),
    responses((status = OK, body = Subject))
)]
async fn delete_campaign(caller: Caller, OfKind(id): OfCampaign) -> Reply<Json<Subject>> {
    or_first(campaigns::delete(&caller.db, &caller.actor, id).await)?;
    Ok(Json(Subject { id: id.0 }))
}
