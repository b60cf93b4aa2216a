use app::web::{Reply, Web};
use axum::http::StatusCode;
use domain::journeys::CustomerEventInput;
use store::{customer_events, once::or_first};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{Accepted, Caller, Json};

pub fn routes() -> OpenApiRouter<Web> {
    OpenApiRouter::new().routes(routes!(post_customer_events))
}

/// Add what customers did
///
/// Up to 1,000. All are stored before the answer, or none. `count` is how many were new.
#[utoipa::path(
    post, path = "/customer-events", tag = "journeys",
    request_body = Vec<CustomerEventInput>,
    responses((status = ACCEPTED, body = Accepted))
)]
async fn post_customer_events(
    Caller { db, actor }: Caller,
    events: Reply<Json<Vec<CustomerEventInput>>>,
) -> Reply<(StatusCode, Json<Accepted>)> {
    actor.require(domain::access::Permission::RunCampaigns)?;
    let count = or_first(customer_events::receive(&db, &actor, events?.0).await)?;
    Ok((StatusCode::ACCEPTED, Json(Accepted { count })))
}
