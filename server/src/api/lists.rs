//! Changes to many leads, and saved filters.

use app::web::{CheckedBody, Id, Query, Reply, Web};
use axum::http::StatusCode;
use domain::ids::SavedFilterId;
use store::{
    Listing,
    leads::{self, BulkInput, LeadFilter},
    once::or_first,
    saved_filters::{self, SavedFilter, SavedFilterInput},
};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{Accepted, Caller, Json, Subject, whole};

pub fn routes() -> OpenApiRouter<Web> {
    OpenApiRouter::new()
        .routes(routes!(change_leads))
        .routes(routes!(list_saved_filters, save_filter))
        .routes(routes!(delete_saved_filter))
}

/// Change many leads at once
///
/// Those in `ids`, or with `all` up to 50,000 that the options match. All change, or none does.
#[utoipa::path(
    post, path = "/leads/bulk", tag = "leads", params(LeadFilter), request_body = BulkInput, responses((status = OK, body = Accepted))
)]
async fn change_leads(
    Caller { db, actor }: Caller,
    Query(filter): Query<LeadFilter>,
    CheckedBody(input): CheckedBody<BulkInput>,
) -> Reply<Json<Accepted>> {
    Ok(Json(Accepted { count: or_first(leads::bulk(&db, &actor, &filter, &input).await)? as u64 }))
}

/// List the caller's saved filters
#[utoipa::path(get, path = "/saved-filters", tag = "leads", responses((status = OK, body = Listing<SavedFilter>)))]
async fn list_saved_filters(Caller { db, actor }: Caller) -> Reply<Json<Listing<SavedFilter>>> {
    Ok(whole(saved_filters::list(&db, &actor).await?))
}

/// Save a filter, in the place of any with the same name
#[utoipa::path(post, path = "/saved-filters", tag = "leads", request_body = SavedFilterInput, responses((status = CREATED, body = Subject)))]
async fn save_filter(
    Caller { db, actor }: Caller,
    CheckedBody(input): CheckedBody<SavedFilterInput>,
) -> Reply<(StatusCode, Json<Subject>)> {
    let id = or_first(saved_filters::save(&db, &actor, &input).await)?;
    Ok((StatusCode::CREATED, Json(Subject { id: id.0 })))
}

/// Delete a saved filter
#[utoipa::path(
    post, path = "/saved-filters/{id}/delete", tag = "leads", params(("id" = SavedFilterId, Path)), responses((status = OK, body = Subject))
)]
async fn delete_saved_filter(
    Caller { db, actor }: Caller,
    Id(id): Id<SavedFilterId>,
) -> Reply<Json<Subject>> {
    or_first(saved_filters::delete(&db, &actor, id).await)?;
    Ok(Json(Subject { id: id.0 }))
}
