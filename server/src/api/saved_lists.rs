//! Lists that are made from a campaign's results.

use app::web::{CheckedBody, Id, Reply, Web};
use axum::http::StatusCode;
use domain::{
    ids::{CampaignId, SavedListId},
    journeys::SavedListInput,
};
use store::{
    Listing, cohorts,
    once::or_first,
    saved_lists::{self, SavedList},
};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{Caller, Json, Subject, whole};

pub fn routes() -> OpenApiRouter<Web> {
    OpenApiRouter::new()
        .routes(routes!(list_saved_lists, save_list))
        .routes(routes!(delete_saved_list))
        .routes(routes!(use_saved_list))
}

/// List the saved lists
#[utoipa::path(get, path = "/saved-lists", tag = "journeys", responses((status = OK, body = Listing<SavedList>)))]
async fn list_saved_lists(Caller { db, actor }: Caller) -> Reply<Json<Listing<SavedList>>> {
    Ok(whole(saved_lists::list(&db, &actor).await?))
}

/// Save a rule that chooses people by what a campaign did
#[utoipa::path(post, path = "/saved-lists", tag = "journeys", request_body = SavedListInput, responses((status = CREATED, body = Subject)))]
async fn save_list(
    Caller { db, actor }: Caller,
    CheckedBody(input): CheckedBody<SavedListInput>,
) -> Reply<(StatusCode, Json<Subject>)> {
    let id = or_first(saved_lists::save(&db, &actor, &input).await)?;
    Ok((StatusCode::CREATED, Json(Subject { id: id.0 })))
}

/// Delete a saved list
#[utoipa::path(post, path = "/saved-lists/{id}/delete", tag = "journeys", params(("id" = SavedListId, Path)), responses((status = OK, body = Subject)))]
async fn delete_saved_list(Caller { db, actor }: Caller, Id(id): Id<SavedListId>) -> Reply<Json<Subject>> {
    or_first(saved_lists::delete(&db, &actor, id).await)?;
    Ok(Json(Subject { id: id.0 }))
}

/// Give a one-time campaign or a journey the people that a saved list has now
///
/// The answer is a cohort, which a worker makes READY or FAILED.
#[utoipa::path(
    post, path = "/campaigns/{id}/saved-lists/{list}", tag = "journeys",
    params(("id" = CampaignId, Path), ("list" = SavedListId, Path)),
    responses((status = ACCEPTED, body = Subject))
)]
async fn use_saved_list(
    Caller { db, actor }: Caller,
    Id((id, list)): Id<(CampaignId, SavedListId)>,
) -> Reply<(StatusCode, Json<Subject>)> {
    let cohort = or_first(cohorts::use_saved_list(&db, &actor, id, list).await)?;
    Ok((StatusCode::ACCEPTED, Json(Subject { id: cohort.0 })))
}
