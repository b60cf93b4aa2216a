use app::web::{Id, Reply, Web};
use chrono::{DateTime, Utc};
use domain::{
    fault::Code,
    ids::ConnectionId,
    outbox::{DestinationKind, DestinationState},
};
use serde::Serialize;
use store::{Listing, once::or_first, outbox::destinations};
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{Caller, Json};

pub fn routes() -> OpenApiRouter<Web> {
    OpenApiRouter::new()
        .routes(routes!(list_destinations))
        .routes(routes!(pause_destination))
        .routes(routes!(resume_destination))
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Destination {
    id: ConnectionId,
    /// Absent for one from the settings file.
    name: Option<String>,
    kind: DestinationKind,
    /// `off`, `paused`, or the state of its circuit breaker.
    state: DestinationState,
    backlog: i64,
    oldest_at: Option<DateTime<Utc>>,
    dead: i64,
    /// Why its latest attempt failed, if it did.
    error_code: Option<Code>,
}

impl From<destinations::Destination> for Destination {
    fn from(destination: destinations::Destination) -> Self {
        let destinations::Destination { id, kind, title, state, backlog, oldest_at, dead, fault, .. } =
            destination;
        Self {
            id,
            name: title,
            kind,
            state,
            backlog,
            oldest_at,
            dead,
            error_code: fault.map(|fault| fault.code),
        }
    }
}

/// List the outbox's destinations with their backlogs
#[utoipa::path(get, path = "/destinations", tag = "outbox", responses((status = OK, body = Listing<Destination>)))]
async fn list_destinations(Caller { db, actor }: Caller) -> Reply<Json<Listing<Destination>>> {
    Ok(Json(
        Listing { items: destinations::list(&db, &actor).await?, next_cursor: None }.map(Destination::from),
    ))
}

/// Let a destination's events wait
#[utoipa::path(
    post, path = "/destinations/{kind}/pause", tag = "outbox",
    params(("kind" = String, Path, description = "A destination's id, or a kind for all of that kind")), responses((status = OK, body = Listing<Destination>))
)]
async fn pause_destination(caller: Caller, Id(kind): Id<String>) -> Reply<Json<Listing<Destination>>> {
    or_first(destinations::set_paused(&caller.db, &caller.actor, &kind, true).await)?;
    list_destinations(caller).await
}

/// Deliver to a paused or resting destination at once
#[utoipa::path(
    post, path = "/destinations/{kind}/resume", tag = "outbox",
    params(("kind" = String, Path, description = "A destination's id, or a kind for all of that kind")), responses((status = OK, body = Listing<Destination>))
)]
async fn resume_destination(caller: Caller, Id(kind): Id<String>) -> Reply<Json<Listing<Destination>>> {
    or_first(destinations::set_paused(&caller.db, &caller.actor, &kind, false).await)?;
    list_destinations(caller).await
}
