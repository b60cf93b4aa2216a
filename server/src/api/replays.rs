use app::web::{Id, Reply, Web};
use axum::{extract::State, http::StatusCode};
use chrono::{DateTime, Utc};
use domain::{
    access::Permission,
    activity::{ReplayInput, ReplayStatus},
    fault::Code,
    ids::ReplayId,
};
use serde::Serialize;
use store::{Error, Listing, activity::replays, once::or_first};
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{Caller, Json, Subject, whole};

pub fn routes() -> OpenApiRouter<Web> {
    OpenApiRouter::new().routes(routes!(list_replays, start_replay)).routes(routes!(cancel_replay))
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Replay {
    id: ReplayId,
    status: ReplayStatus,
    /// So many records of the `total` have been read, and so many were missing from a feed.
    read: i64,
    total: i64,
    appended: i64,
    error_code: Option<Code>,
    created_at: DateTime<Utc>,
}

/// List the last five replays of activity, newest first
#[utoipa::path(get, path = "/replays", tag = "activity", responses((status = OK, body = Listing<Replay>)))]
async fn list_replays(Caller { db, actor }: Caller) -> Reply<Json<Listing<Replay>>> {
    Ok(whole(replays::latest(&db, Some(&actor)).await?.into_iter().map(|replay| {
        let replays::Replay { id, status, read, total, appended, fault, created_at, .. } = replay;
        Replay { id, status, read, total, appended, error_code: fault.map(|fault| fault.code), created_at }
    })))
}

/// Read old activity from Kafka again
///
/// For operators. What a feed already has is skipped.
#[utoipa::path(post, path = "/replays", tag = "activity", request_body = ReplayInput, responses((status = ACCEPTED, body = Subject)))]
async fn start_replay(
    Caller { db, actor }: Caller,
    State(web): State<Web>,
    Json(input): Json<ReplayInput>,
) -> Reply<(StatusCode, Json<Subject>)> {
    actor.require(Permission::Operate)?;
    if !web.has_kafka {
        actor.refuse_repeat(&db).await?;
        return Err(Error::Conflict(Code::KafkaNotConfigured.fault()).into());
    }
    let id = or_first(replays::start(&db, Some(&actor), &web.contract, &input).await)?;
    Ok((StatusCode::ACCEPTED, Json(Subject { id: id.0 })))
}

/// Stop a replay
#[utoipa::path(post, path = "/replays/{id}/cancel", tag = "activity", params(("id" = ReplayId, Path)), responses((status = NO_CONTENT)))]
async fn cancel_replay(Caller { db, actor }: Caller, Id(id): Id<ReplayId>) -> Reply<StatusCode> {
    or_first(replays::cancel(&db, &actor, id).await)?;
    Ok(StatusCode::NO_CONTENT)
}
