use app::web::{Query, Reply, Web};
use store::{
    Listing,
    search::{self, Found, Search},
};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{Caller, Json, whole};

pub fn routes() -> OpenApiRouter<Web> {
    OpenApiRouter::new().routes(routes!(search_everything))
}

/// Search the leads, requests, campaigns, listings and users that the caller may open
///
/// It gives the first five of each kind.
#[utoipa::path(get, path = "/search", tag = "installation", params(Search), responses((status = OK, body = Listing<Found>)))]
async fn search_everything(
    Caller { db, actor }: Caller,
    Query(asked): Query<Search>,
) -> Reply<Json<Listing<Found>>> {
    Ok(whole(search::find(&db, &actor, &asked).await?))
}
