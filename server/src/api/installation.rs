use app::web::{Query, Reply, Web};
use serde::Deserialize;
use store::{
    Listing, Paging,
    audit::{self, AuditEntry},
    clock::{self, Clock},
};
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{Caller, Json};

pub fn routes() -> OpenApiRouter<Web> {
    OpenApiRouter::new().routes(routes!(list_audit_log)).routes(routes!(read_clock, advance_clock))
}

/// List the tenant's audit log, newest first
#[utoipa::path(get, path = "/audit-log", tag = "installation", params(Paging), responses((status = OK, body = Listing<AuditEntry>)))]
async fn list_audit_log(
    Caller { db, actor }: Caller,
    Query(paging): Query<Paging>,
) -> Reply<Json<Listing<AuditEntry>>> {
    Ok(Json(audit::list(&db, &actor, &paging).await?))
}

/// Read the business clock
#[utoipa::path(get, path = "/sandbox/clock", tag = "installation", responses((status = OK, body = Clock)))]
async fn read_clock(Caller { db, .. }: Caller) -> Reply<Json<Clock>> {
    Ok(Json(clock::read(&db).await?))
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Advance {
    #[schema(value_type = i64)]
    advance_seconds: Option<i64>,
}

/// Move a sandbox's clock forward
///
/// For operators. The clock stops at each due run on its way, so a jump expires nothing.
#[utoipa::path(post, path = "/sandbox/clock", tag = "installation", request_body = Advance, responses((status = OK, body = Clock)))]
async fn advance_clock(Caller { db, actor }: Caller, Json(advance): Json<Advance>) -> Reply<Json<Clock>> {
    // An absent number is refused with the allowed range, after the caller's rights are checked.
    Ok(Json(clock::advance(&db, &actor, advance.advance_seconds.unwrap_or(-1)).await?))
}
