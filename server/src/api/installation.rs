use app::web::{CheckedBody, Query, Reply, Web};
use domain::{access::Permission, business::BusinessSettings};
use store::{
    Listing, Paging,
    access::tenants,
    audit::{self, AuditEntry},
    clock::{self, Advance, Clock},
};

use utoipa_axum::{router::OpenApiRouter, routes};

use super::{Caller, Json};

pub fn routes() -> OpenApiRouter<Web> {
    OpenApiRouter::new()
        .routes(routes!(list_audit_log))
        .routes(routes!(read_settings, replace_settings))
        .routes(routes!(read_clock, advance_clock))
}

/// List the tenant's audit log, newest first
#[utoipa::path(
    get, path = "/audit-log", tag = "installation",
    params(Paging), responses((status = OK, body = Listing<AuditEntry>))
)]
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

/// Move a sandbox's clock forward
///
/// For operators. The clock stops at each due run on its way, so a jump expires nothing.
#[utoipa::path(
    post, path = "/sandbox/clock", tag = "installation",
    request_body = Advance, responses((status = OK, body = Clock))
)]
async fn advance_clock(
    Caller { db, actor }: Caller,
    CheckedBody(advance): CheckedBody<Advance>,
) -> Reply<Json<Clock>> {
    Ok(Json(clock::advance(&db, &actor, &advance).await?))
}

/// Read the tenant's business settings
#[utoipa::path(get, path = "/settings", tag = "installation", responses((status = OK, body = BusinessSettings)))]
async fn read_settings(Caller { actor, .. }: Caller) -> Reply<Json<BusinessSettings>> {
    actor.require(Permission::Administer)?;
    Ok(Json(actor.tenant.business.clone()))
}

/// Replace them; an absent one gets its default
#[utoipa::path(
    put, path = "/settings", tag = "installation",
    request_body = BusinessSettings, responses((status = OK, body = BusinessSettings))
)]
async fn replace_settings(
    Caller { db, actor }: Caller,
    CheckedBody(settings): CheckedBody<BusinessSettings>,
) -> Reply<Json<BusinessSettings>> {
    Ok(Json(tenants::set_business(&db, &actor, &settings).await?))
}
