use app::web::{CheckedBody, Id, Reply, Web};
use axum::http::StatusCode;
use domain::{
    access::Permission,
    own_fields::{OwnField, OwnFieldInput},
};
use store::{Listing, once::or_first, own_fields};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{Accepted, Caller, Json, Tagged, tagged};

pub fn routes() -> OpenApiRouter<Web> {
    OpenApiRouter::new()
        .routes(routes!(list_lead_fields, add_lead_field))
        .routes(routes!(update_lead_field))
        .routes(routes!(delete_lead_field))
}

/// List the company's own fields of a lead
#[utoipa::path(get, path = "/lead-fields", tag = "leads", responses((status = OK, body = Listing<OwnField>)))]
async fn list_lead_fields(Caller { actor, .. }: Caller) -> Reply<Json<Listing<OwnField>>> {
    actor.require(Permission::WorkLeads)?;
    Ok(Json(Listing { items: actor.tenant.lead_fields.clone(), next_cursor: None }))
}

/// Add a field
#[utoipa::path(
    post, path = "/lead-fields", tag = "leads",
    request_body = OwnFieldInput, responses((status = CREATED, body = OwnField))
)]
async fn add_lead_field(
    Caller { db, actor }: Caller,
    CheckedBody(input): CheckedBody<OwnFieldInput>,
) -> Reply<(StatusCode, Tagged<OwnField>)> {
    let field = or_first(own_fields::add(&db, &actor, &input).await)?;
    Ok((StatusCode::CREATED, tagged(&field.version(), field)))
}

/// Replace a field's name and choices
#[utoipa::path(
    put, path = "/lead-fields/{key}", tag = "leads",
    params(("key" = String, Path)), request_body = OwnFieldInput, responses((status = OK, body = OwnField))
)]
async fn update_lead_field(
    Caller { db, actor }: Caller,
    Id(key): Id<String>,
    CheckedBody(input): CheckedBody<OwnFieldInput>,
) -> Reply<Tagged<OwnField>> {
    let field = or_first(own_fields::update(&db, &actor, &key, &input).await)?;
    Ok(tagged(&field.version(), field))
}

/// Delete a field, with every lead's value
#[utoipa::path(
    post, path = "/lead-fields/{key}/delete", tag = "leads",
    params(("key" = String, Path)), responses((status = OK, body = Accepted))
)]
async fn delete_lead_field(Caller { db, actor }: Caller, Id(key): Id<String>) -> Reply<Json<Accepted>> {
    Ok(Json(Accepted { count: or_first(own_fields::delete(&db, &actor, &key).await)? }))
}
