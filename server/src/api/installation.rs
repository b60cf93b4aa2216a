use app::web::{CheckedBody, Id, Query, Reply, Web};
use axum::http::StatusCode;
use domain::{access::Permission, business::BusinessSettings};
use store::{
    Listing, Paging,
    access::tenants,
    audit::{self, AuditEntry, AuditFilter},
    clock::{self, Advance, Clock},
    once::{or_first, unless_repeated},
    restore::{self, DatabaseEvent},
};

use utoipa_axum::{router::OpenApiRouter, routes};

use super::{Caller, Json, Tagged, tagged};

pub fn routes() -> OpenApiRouter<Web> {
    OpenApiRouter::new()
        .routes(routes!(list_audit_log))
        .routes(routes!(explain_database))
        .routes(routes!(read_settings, replace_settings))
        .routes(routes!(read_clock, advance_clock))
}

/// List the tenant's audit log, newest first
#[utoipa::path(
    get, path = "/audit-log", tag = "installation",
    params(AuditFilter, Paging), responses((status = OK, body = Listing<AuditEntry>))
)]
async fn list_audit_log(
    Caller { db, actor }: Caller,
    Query(filter): Query<AuditFilter>,
    Query(paging): Query<Paging>,
) -> Reply<Json<Listing<AuditEntry>>> {
    Ok(Json(audit::list(&db, &actor, &filter, &paging).await?))
}

/// Say what has happened to a database that has moved or gone back in time
///
/// Nothing is sent until an admin has. `restored` pauses the campaigns and the outbox.
#[utoipa::path(
    post, path = "/database/{event}", tag = "installation", params(("event" = DatabaseEvent, Path)),
    responses((status = NO_CONTENT))
)]
async fn explain_database(Caller { db, actor }: Caller, Id(event): Id<DatabaseEvent>) -> Reply<StatusCode> {
    or_first(restore::explain(&db, &actor, event).await)?;
    Ok(StatusCode::NO_CONTENT)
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
    or_first(clock::advance(&db, &actor, &advance).await.map(drop))?;
    Ok(Json(clock::read(&db).await?))
}

/// Read the tenant's business settings
#[utoipa::path(get, path = "/settings", tag = "installation", responses((status = OK, body = BusinessSettings)))]
async fn read_settings(Caller { actor, .. }: Caller) -> Reply<Tagged<BusinessSettings>> {
    actor.require(Permission::Administer)?;
    Ok(tagged(&actor.tenant.business.version(), actor.tenant.business.clone()))
}

/// Replace them; an absent one gets its default
#[utoipa::path(
    put, path = "/settings", tag = "installation",
    request_body = BusinessSettings, responses((status = OK, body = BusinessSettings))
)]
async fn replace_settings(
    Caller { db, actor }: Caller,
    CheckedBody(settings): CheckedBody<BusinessSettings>,
) -> Reply<Tagged<BusinessSettings>> {
    let saved = unless_repeated(tenants::set_business(&db, &actor, &settings).await)?;
    let saved = saved.unwrap_or_else(|| actor.tenant.business.clone());
    Ok(tagged(&saved.version(), saved))
}
