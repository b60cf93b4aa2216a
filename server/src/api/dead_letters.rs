use app::{
    i18n::Language,
    web::{CheckedBody, Id, Query, Reply, Web, accepted_language},
};
use axum::{
    extract::State,
    http::{HeaderMap, StatusCode},
};
use chrono::{DateTime, Utc};
use domain::{
    dead_letters::{DeadLetterSource, DeadLetterState},
    fault::Code,
    filters::DeadLetterFilter,
    ids::DeadLetterId,
};
use serde::{Deserialize, Serialize};
use store::{
    Paging,
    dead_letters::{self, DiscardInput, Selection},
    once::or_first,
};
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{Accepted, Caller, Json, problem::Explained};

pub fn routes() -> OpenApiRouter<Web> {
    OpenApiRouter::new()
        .routes(routes!(list_dead_letters))
        .routes(routes!(reprocess_dead_letters))
        .routes(routes!(correct_dead_letter))
        .routes(routes!(discard_dead_letter))
        .routes(routes!(bring_dead_letter_back))
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct DeadLetter {
    id: DeadLetterId,
    source: DeadLetterSource,
    code: Code,
    /// What the console groups by.
    cause: String,
    state: DeadLetterState,
    errors: Vec<Explained>,
    /// The topic, the destination, or the kind of job.
    origin: String,
    partition: Option<i32>,
    offset: Option<i64>,
    created_at: DateTime<Utc>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct DeadLetters {
    items: Vec<DeadLetter>,
    next_cursor: Option<String>,
    total: i64,
}

fn explained(letter: dead_letters::DeadLetter, language: Language) -> DeadLetter {
    let (partition, offset) = letter.position.unzip();
    let errors = letter.faults.iter().map(|fault| Explained::new(fault, language)).collect();
    let dead_letters::DeadLetter { id, source, code, cause, state, origin, created_at, .. } = letter;
    DeadLetter { id, source, code, cause, state, errors, origin, partition, offset, created_at }
}

/// List dead letters, newest first
#[utoipa::path(
    get, path = "/dead-letters", tag = "dead letters",
    params(DeadLetterFilter, Paging), responses((status = OK, body = DeadLetters))
)]
async fn list_dead_letters(
    Caller { db, actor }: Caller,
    headers: HeaderMap,
    Query(filter): Query<DeadLetterFilter>,
    Query(paging): Query<Paging>,
) -> Reply<Json<DeadLetters>> {
    let letters = dead_letters::list(&db, &actor, &filter, &paging).await?;
    let items =
        letters.items.into_iter().map(|letter| explained(letter, accepted_language(&headers))).collect();
    Ok(Json(DeadLetters {
        items,
        next_cursor: letters.next_cursor,
        total: dead_letters::count(&db, &actor, &filter).await?,
    }))
}

/// Try open dead letters again
#[utoipa::path(
    post, path = "/dead-letters/reprocess", tag = "dead letters",
    request_body = Selection, responses((status = ACCEPTED, body = Accepted))
)]
async fn reprocess_dead_letters(
    Caller { db, actor }: Caller,
    CheckedBody(selection): CheckedBody<Selection>,
) -> Reply<(StatusCode, Json<Accepted>)> {
    let count = or_first(dead_letters::reprocess(&db, &actor, &selection).await)?;
    Ok((StatusCode::ACCEPTED, Json(Accepted { count })))
}

#[derive(Deserialize, ToSchema)]
struct Correction {
    /// The corrected record's text.
    #[serde(default)]
    message: String,
}

/// Correct a dead letter and try it again
///
/// The original is kept. A correction that is still invalid is refused.
#[utoipa::path(
    post, path = "/dead-letters/{id}/correct", tag = "dead letters",
    params(("id" = DeadLetterId, Path)),
    request_body = Correction,
    responses((status = ACCEPTED, body = Accepted))
)]
async fn correct_dead_letter(
    Caller { db, actor }: Caller,
    State(web): State<Web>,
    Id(id): Id<DeadLetterId>,
    Json(correction): Json<Correction>,
) -> Reply<(StatusCode, Json<Accepted>)> {
    or_first(dead_letters::correct(&db, &actor, &web.contract, id, &correction.message).await)?;
    Ok((StatusCode::ACCEPTED, Json(Accepted { count: 1 })))
}

/// Give up on a dead letter, and on the work behind it
#[utoipa::path(
    post, path = "/dead-letters/{id}/discard", tag = "dead letters",
    params(("id" = DeadLetterId, Path)), request_body = DiscardInput, responses((status = OK, body = Accepted))
)]
async fn discard_dead_letter(
    Caller { db, actor }: Caller,
    Id(id): Id<DeadLetterId>,
    CheckedBody(input): CheckedBody<DiscardInput>,
) -> Reply<Json<Accepted>> {
    or_first(dead_letters::discard(&db, &actor, id, &input).await)?;
    Ok(Json(Accepted { count: 1 }))
}

/// Open a discarded record or event again
#[utoipa::path(
    post, path = "/dead-letters/{id}/bring-back", tag = "dead letters",
    params(("id" = DeadLetterId, Path)), responses((status = OK, body = Accepted))
)]
async fn bring_dead_letter_back(
    Caller { db, actor }: Caller,
    Id(id): Id<DeadLetterId>,
) -> Reply<Json<Accepted>> {
    or_first(dead_letters::bring_back(&db, &actor, id).await)?;
    Ok(Json(Accepted { count: 1 }))
}
