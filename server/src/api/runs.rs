use app::web::{Id, Query, Reply, Web};
use axum::http::StatusCode;
use chrono::{DateTime, NaiveDate, Utc};
use domain::{
    campaigns::{Day, LoginCounts, ResendOrder, RunStatus},
    fault::Code,
    ids::{CampaignId, CohortId, RunId, SnapshotId},
};
use serde::{Deserialize, Serialize};
use store::{
    Listing, Paging, UpdatedSince,
    once::or_first,
    runs::{self, Counts, Message},
};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{Accepted, Caller, Json, Subject};

pub fn routes() -> OpenApiRouter<Web> {
    OpenApiRouter::new()
        .routes(routes!(list_runs))
        .routes(routes!(release_run))
        .routes(routes!(drop_run))
        .routes(routes!(list_deliveries))
        .routes(routes!(order_deliveries))
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Run {
    id: RunId,
    campaign_id: CampaignId,
    /// Absent in a one-time campaign.
    online_purchase_day: Option<Day>,
    business_date: NaiveDate,
    status: RunStatus,
    revision: i32,
    schedule_occurrence_key: String,
    root_run_id: RunId,
    parent_campaign_run_id: Option<RunId>,
    source_segment_version_id: CohortId,
    source_target_snapshot_id: Option<SnapshotId>,
    target_snapshot_id: Option<SnapshotId>,
    cohort_anchor_at: Option<DateTime<Utc>>,
    due_at: DateTime<Utc>,
    /// When the send window next lets it work.
    wake_at: DateTime<Utc>,
    finished_at: Option<DateTime<Utc>>,
    counts: Counts,
    /// What OCS answered, by status.
    #[schema(value_type = Object)]
    login_counts: LoginCounts,
    /// Why it waits, is held, or ended early.
    #[schema(value_type = Option<String>)]
    error_code: Option<Code>,
}

impl From<runs::Run> for Run {
    fn from(run: runs::Run) -> Self {
        Self {
            id: run.id,
            campaign_id: run.campaign,
            online_purchase_day: run.day,
            business_date: run.business_date,
            status: run.status,
            revision: run.revision,
            schedule_occurrence_key: run.occurrence_key,
            root_run_id: run.root,
            parent_campaign_run_id: run.parent,
            source_segment_version_id: run.cohort,
            source_target_snapshot_id: run.source_snapshot,
            target_snapshot_id: run.snapshot,
            cohort_anchor_at: run.anchor_at,
            due_at: run.due_at,
            wake_at: run.wake_at,
            finished_at: run.finished_at,
            counts: run.counts,
            login_counts: run.login_counts,
            error_code: run.fault.map(|fault| fault.code),
        }
    }
}

/// List a campaign's runs, newest first
#[utoipa::path(
    get, path = "/campaigns/{id}/runs", tag = "runs",
    params(("id" = CampaignId, Path), UpdatedSince, Paging), responses((status = OK, body = Listing<Run>))
)]
async fn list_runs(
    Caller { db, actor }: Caller,
    Id(campaign): Id<CampaignId>,
    Query(since): Query<UpdatedSince>,
    Query(paging): Query<Paging>,
) -> Reply<Json<Listing<Run>>> {
    let paging = since.narrow(paging, actor.zone())?;
    Ok(Json(runs::list(&db, &actor, campaign, None, &paging).await?.map(Run::from)))
}

/// Let a held or expired run go on
#[utoipa::path(
    post, path = "/runs/{id}/release", tag = "runs",
    params(("id" = RunId, Path)), responses((status = ACCEPTED, body = Subject))
)]
async fn release_run(Caller { db, actor }: Caller, Id(id): Id<RunId>) -> Reply<(StatusCode, Json<Subject>)> {
    or_first(runs::release(&db, &actor, id).await)?;
    Ok((StatusCode::ACCEPTED, Json(Subject { id: id.0 })))
}

/// Cancel a held or expired run, and every later run of its cohort
#[utoipa::path(
    post, path = "/runs/{id}/drop", tag = "runs",
    params(("id" = RunId, Path)), responses((status = ACCEPTED, body = Subject))
)]
async fn drop_run(Caller { db, actor }: Caller, Id(id): Id<RunId>) -> Reply<(StatusCode, Json<Subject>)> {
    or_first(runs::drop_run(&db, &actor, id).await)?;
    Ok((StatusCode::ACCEPTED, Json(Subject { id: id.0 })))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct DeliveryFilter {
    state: Option<String>,
}

/// List what became of a run's messages
#[utoipa::path(
    get, path = "/runs/{id}/deliveries", tag = "runs",
    params(("id" = RunId, Path), DeliveryFilter, Paging), responses((status = OK, body = Listing<Message>))
)]
async fn list_deliveries(
    Caller { db, actor }: Caller,
    Id(id): Id<RunId>,
    Query(filter): Query<DeliveryFilter>,
    Query(paging): Query<Paging>,
) -> Reply<Json<Listing<Message>>> {
    Ok(Json(runs::messages(&db, &actor, id, filter.state.as_deref(), &paging).await?))
}

/// Send a run's failed messages again, or decide on its unknown ones
///
/// The unknown are for admins.
#[utoipa::path(
    post, path = "/runs/{id}/deliveries/{order}", tag = "runs",
    params(("id" = RunId, Path), ("order" = ResendOrder, Path)), responses((status = ACCEPTED, body = Accepted))
)]
async fn order_deliveries(
    Caller { db, actor }: Caller,
    Id((id, order)): Id<(RunId, ResendOrder)>,
) -> Reply<(StatusCode, Json<Accepted>)> {
    let count = or_first(runs::order(&db, &actor, id, order, None).await)?;
    Ok((StatusCode::ACCEPTED, Json(Accepted { count })))
}
