use app::web::{CheckedBody, Id, Reply, Web};
use axum::http::StatusCode;
use domain::{conversations::SavedReplyInput, ids::SavedReplyId};
use store::{
    Listing,
    once::or_first,
    saved_replies::{self, SavedReply},
};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{Caller, Json, Subject, Tagged, tagged, whole};

pub fn routes() -> OpenApiRouter<Web> {
    OpenApiRouter::new()
        .routes(routes!(list_saved_replies, add_saved_reply))
        .routes(routes!(get_saved_reply, replace_saved_reply))
        .routes(routes!(delete_saved_reply))
}

/// List the caller's saved replies, and the company's
#[utoipa::path(get, path = "/saved-replies", tag = "conversations", responses((status = OK, body = Listing<SavedReply>)))]
async fn list_saved_replies(Caller { db, actor }: Caller) -> Reply<Json<Listing<SavedReply>>> {
    Ok(whole(saved_replies::list(&db, &actor).await?))
}

/// Save a reply
#[utoipa::path(post, path = "/saved-replies", tag = "conversations", request_body = SavedReplyInput, responses((status = CREATED, body = Subject)))]
async fn add_saved_reply(
    Caller { db, actor }: Caller,
    CheckedBody(input): CheckedBody<SavedReplyInput>,
) -> Reply<(StatusCode, Json<Subject>)> {
    let id = or_first(saved_replies::save(&db, &actor, None, &input).await)?;
    Ok((StatusCode::CREATED, Json(Subject { id: id.0 })))
}

/// Read a saved reply
#[utoipa::path(get, path = "/saved-replies/{id}", tag = "conversations", params(("id" = SavedReplyId, Path)), responses((status = OK, body = SavedReply)))]
async fn get_saved_reply(
    Caller { db, actor }: Caller,
    Id(id): Id<SavedReplyId>,
) -> Reply<Tagged<SavedReply>> {
    let saved = saved_replies::get(&db, &actor, id).await?;
    Ok(tagged(&saved.version(), saved))
}

/// Replace a saved reply
#[utoipa::path(
    put, path = "/saved-replies/{id}", tag = "conversations", params(("id" = SavedReplyId, Path)), request_body = SavedReplyInput,
    responses((status = OK, body = SavedReply))
)]
async fn replace_saved_reply(
    caller: Caller,
    Id(id): Id<SavedReplyId>,
    CheckedBody(input): CheckedBody<SavedReplyInput>,
) -> Reply<Tagged<SavedReply>> {
    or_first(saved_replies::save(&caller.db, &caller.actor, Some(id), &input).await)?;
    get_saved_reply(caller, Id(id)).await
}

/// Delete a saved reply
#[utoipa::path(post, path = "/saved-replies/{id}/delete", tag = "conversations", params(("id" = SavedReplyId, Path)), responses((status = NO_CONTENT)))]
async fn delete_saved_reply(Caller { db, actor }: Caller, Id(id): Id<SavedReplyId>) -> Reply<StatusCode> {
    or_first(saved_replies::delete(&db, &actor, id).await)?;
    Ok(StatusCode::NO_CONTENT)
}
