use app::web::{Id, Query, Reply, Web};
use axum::http::StatusCode;
use domain::ids::{CampaignId, RunId};
use serde::Deserialize;
use store::{
    Listing, Paging,
    runs::{self, Delivery, Order, Run},
};
use utoipa::IntoParams;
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

/// List a campaign's runs, newest first
#[utoipa::path(
    get, path = "/campaigns/{id}/runs", tag = "runs",
    params(("id" = CampaignId, Path), Paging), responses((status = OK, body = Listing<Run>))
)]
async fn list_runs(
    Caller { db, actor }: Caller,
    Id(campaign): Id<CampaignId>,
    Query(paging): Query<Paging>,
) -> Reply<Json<Listing<Run>>> {
    Ok(Json(runs::list(&db, &actor, campaign, None, &paging).await?))
}

/// Let a held or expired run go on
#[utoipa::path(
    post, path = "/runs/{id}/release", tag = "runs",
    params(("id" = RunId, Path)), responses((status = ACCEPTED, body = Subject))
)]
async fn release_run(Caller { db, actor }: Caller, Id(id): Id<RunId>) -> Reply<(StatusCode, Json<Subject>)> {
    runs::release(&db, &actor, id).await?;
    Ok((StatusCode::ACCEPTED, Json(Subject { id: id.0 })))
}

/// Cancel a held or expired run, and its follow-up
#[utoipa::path(
    post, path = "/runs/{id}/drop", tag = "runs",
    params(("id" = RunId, Path)), responses((status = ACCEPTED, body = Subject))
)]
async fn drop_run(Caller { db, actor }: Caller, Id(id): Id<RunId>) -> Reply<(StatusCode, Json<Subject>)> {
    runs::drop_run(&db, &actor, id).await?;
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
    params(("id" = RunId, Path), DeliveryFilter, Paging), responses((status = OK, body = Listing<Delivery>))
)]
async fn list_deliveries(
    Caller { db, actor }: Caller,
    Id(id): Id<RunId>,
    Query(filter): Query<DeliveryFilter>,
    Query(paging): Query<Paging>,
) -> Reply<Json<Listing<Delivery>>> {
    Ok(Json(runs::deliveries(&db, &actor, id, filter.state.as_deref(), &paging).await?))
}

/// Send a run's failed messages again, or decide on its unknown ones
///
/// The unknown are for admins.
#[utoipa::path(
    post, path = "/runs/{id}/deliveries/{order}", tag = "runs",
    params(("id" = RunId, Path), ("order" = Order, Path)), responses((status = ACCEPTED, body = Accepted))
)]
async fn order_deliveries(
    Caller { db, actor }: Caller,
    Id((id, order)): Id<(RunId, Order)>,
) -> Reply<(StatusCode, Json<Accepted>)> {
    Ok((StatusCode::ACCEPTED, Json(Accepted { count: runs::order(&db, &actor, id, order).await? })))
}
