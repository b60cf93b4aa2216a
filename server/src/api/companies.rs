use app::web::{CheckedBody, Id, Reply, Site, Web};
use axum::{extract::State, http::StatusCode};
use domain::{access::Permission, company::CompanyInput, ids::TenantId};
use serde::Serialize;
use store::{Error, Listing, Tenant, access::tenants, companies, once::or_first, once::unless_repeated};
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{Caller, Json, Tagged, tagged, whole};

pub fn routes() -> OpenApiRouter<Web> {
    OpenApiRouter::new()
        .routes(routes!(read_company, replace_company))
        .routes(routes!(list_companies, add_company))
        .routes(routes!(admit_company))
        .routes(routes!(bar_company))
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Company {
    id: String,
    name: String,
    country: Option<String>,
    timezone: String,
    has_leads: bool,
    has_campaigns: bool,
    requires_two_step: bool,
    /// Of the storefront.
    receives_activity: bool,
    suspended: bool,
    /// For its first admin. Only the call that added the company has it.
    password_link: Option<String>,
}

impl From<Tenant> for Company {
    fn from(tenant: Tenant) -> Self {
        Self {
            id: tenant.id.0,
            name: tenant.name,
            country: tenant.country.map(String::from),
            timezone: tenant.zone.to_string(),
            has_leads: tenant.has_leads,
            has_campaigns: tenant.has_campaigns,
            requires_two_step: tenant.requires_two_step,
            receives_activity: tenant.receives_activity,
            suspended: tenant.is_suspended,
            password_link: None,
        }
    }
}

/// Read the caller's company
#[utoipa::path(get, path = "/company", tag = "installation", responses((status = OK, body = Company)))]
async fn read_company(Caller { actor, .. }: Caller) -> Reply<Tagged<Company>> {
    actor.require(Permission::Administer)?;
    Ok(tagged(&actor.tenant.version(), actor.tenant.clone().into()))
}

/// Change the caller's company
///
/// The name, country and zone of one from the settings file change only there.
#[utoipa::path(put, path = "/company", tag = "installation", request_body = CompanyInput, responses((status = OK, body = Company)))]
async fn replace_company(
    Caller { db, actor }: Caller,
    CheckedBody(input): CheckedBody<CompanyInput>,
) -> Reply<Tagged<Company>> {
    let saved = unless_repeated(companies::change(&db, &actor, &input).await)?
        .unwrap_or_else(|| actor.tenant.clone());
    Ok(tagged(&saved.version(), saved.into()))
}

/// List all companies
///
/// This and the following are for operators.
#[utoipa::path(get, path = "/companies", tag = "installation", responses((status = OK, body = Listing<Company>)))]
async fn list_companies(Caller { db, actor }: Caller) -> Reply<Json<Listing<Company>>> {
    Ok(whole(tenants::list(&db, &actor).await?.into_iter().map(Company::from)))
}

async fn one(Caller { db, actor }: &Caller, id: &TenantId) -> Reply<Company> {
    Ok(tenants::list(db, actor)
        .await?
        .into_iter()
        .find(|tenant| tenant.id == *id)
        .ok_or(Error::NotFound)?
        .into())
}

/// Add a company with its first admin
#[utoipa::path(post, path = "/companies", tag = "installation", request_body = CompanyInput, responses((status = CREATED, body = Company)))]
async fn add_company(
    caller: Caller,
    State(web): State<Web>,
    Site(site): Site,
    CheckedBody(input): CheckedBody<CompanyInput>,
) -> Reply<(StatusCode, Json<Company>)> {
    let (id, password_link) =
        match companies::add(&caller.db, &caller.actor, &input, &web.standing_connections).await {
            Ok((id, link)) => (id, Some(format!("{site}/password/{link}"))),
            Err(error) => (or_first(Err(error))?, None),
        };
    Ok((StatusCode::CREATED, Json(Company { password_link, ..one(&caller, &id).await? })))
}

/// Let a company's leads receive the storefront's activity
#[utoipa::path(post, path = "/companies/{id}/admit", tag = "installation", params(("id" = String, Path)), responses((status = OK, body = Company)))]
async fn admit_company(caller: Caller, Id(id): Id<TenantId>) -> Reply<Json<Company>> {
    or_first(tenants::set_receives_activity(&caller.db, &caller.actor, &id, true).await)?;
    one(&caller, &id).await.map(Json)
}

/// Keep the storefront's activity from a company's leads
#[utoipa::path(post, path = "/companies/{id}/bar", tag = "installation", params(("id" = String, Path)), responses((status = OK, body = Company)))]
async fn bar_company(caller: Caller, Id(id): Id<TenantId>) -> Reply<Json<Company>> {
    or_first(tenants::set_receives_activity(&caller.db, &caller.actor, &id, false).await)?;
    one(&caller, &id).await.map(Json)
}
