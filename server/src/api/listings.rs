use app::{
    i18n::Reader,
    web::{Id, Query, Reply, Web},
};
use axum::http::{HeaderMap, StatusCode};
use domain::{
    access::Permission,
    ids::LeadId,
    listings::{Fit, FitCode, ListingInput, Property},
};
use serde::Serialize;
use store::{
    Listing, Paging, UpdatedSince,
    listings::{self, ListingFilter, Saved},
    matches,
    once::or_first,
};
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};
use uuid::Uuid;

use super::{Caller, Json, reader, whole};

pub fn routes() -> OpenApiRouter<Web> {
    OpenApiRouter::new()
        .routes(routes!(list_listings, save_listings))
        .routes(routes!(get_listing))
        .routes(routes!(delete_listing))
        .routes(routes!(list_matches))
        .routes(routes!(list_interested))
}

/// The price and the area are decimal strings, because JSON readers round long numbers.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct ListedProperty {
    /// As the company writes it.
    id: String,
    /// As a lead's events have it.
    property_object_id: Uuid,
    title: String,
    price: Option<String>,
    currency: Option<String>,
    rooms: Option<i32>,
    area: Option<String>,
    city_id: Option<i64>,
    city: Option<String>,
    project_id: Option<Uuid>,
    url: Option<String>,
    image_url: Option<String>,
    available: bool,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Match {
    listing_id: String,
    title: String,
    reasons: Vec<FitReason>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct InterestedLead {
    lead_id: LeadId,
    name: String,
    reasons: Vec<FitReason>,
}

#[derive(Serialize, ToSchema)]
struct FitReason {
    code: FitCode,
    text: String,
}

impl From<Property> for ListedProperty {
    fn from(listing: Property) -> Self {
        Self {
            id: listing.own_id,
            property_object_id: listing.id.0,
            title: listing.title,
            price: listing.price.map(|price| price.to_string()),
            currency: listing.currency,
            rooms: listing.rooms,
            area: listing.area.map(|area| area.to_string()),
            city_id: listing.city_id,
            city: listing.city,
            project_id: listing.project_id,
            url: listing.url,
            image_url: listing.image_url,
            available: listing.available,
        }
    }
}

fn reasons(reader: Reader, fit: &Fit, listing: &Property) -> Vec<FitReason> {
    fit.codes.iter().map(|&code| FitReason { code, text: reader.fit(code, fit, listing) }).collect()
}

/// List the company's listings, newest first
#[utoipa::path(get, path = "/listings", tag = "listings", params(ListingFilter, UpdatedSince, Paging), responses((status = OK, body = Listing<ListedProperty>)))]
async fn list_listings(
    Caller { db, actor }: Caller,
    Query(filter): Query<ListingFilter>,
    Query(since): Query<UpdatedSince>,
    Query(paging): Query<Paging>,
) -> Reply<Json<Listing<ListedProperty>>> {
    let paging = since.narrow(paging, actor.zone())?;
    Ok(Json(listings::list(&db, &actor, &filter, &paging).await?.map(ListedProperty::from)))
}

/// Add listings, or replace them by id
///
/// For admins. Up to 1,000. If any row has a fault, none is saved, and each fault's pointer starts with its row's index.
#[utoipa::path(post, path = "/listings", tag = "listings", request_body = Vec<ListingInput>, responses((status = OK, body = Saved)))]
async fn save_listings(
    Caller { db, actor }: Caller,
    body: Reply<Json<Vec<ListingInput>>>,
) -> Reply<Json<Saved>> {
    actor.require(Permission::Administer)?;
    Ok(Json(or_first(listings::save(&db, &actor, body?.0).await)?))
}

/// Read a listing
#[utoipa::path(get, path = "/listings/{id}", tag = "listings", params(("id" = String, Path)), responses((status = OK, body = ListedProperty)))]
async fn get_listing(Caller { db, actor }: Caller, Id(id): Id<String>) -> Reply<Json<ListedProperty>> {
    Ok(Json(listings::get(&db, &actor, &id).await?.into()))
}

/// Delete a listing that was loaded by mistake
#[utoipa::path(post, path = "/listings/{id}/delete", tag = "listings", params(("id" = String, Path)), responses((status = NO_CONTENT)))]
async fn delete_listing(Caller { db, actor }: Caller, Id(id): Id<String>) -> Reply<StatusCode> {
    or_first(listings::delete(&db, &actor, &id).await)?;
    Ok(StatusCode::NO_CONTENT)
}

/// List the best listings for a client, with the reasons
///
/// There is one page, of up to `limit`.
#[utoipa::path(
    get, path = "/leads/{id}/matches", tag = "listings", params(("id" = LeadId, Path), Paging), responses((status = OK, body = Listing<Match>))
)]
async fn list_matches(
    Caller { db, actor }: Caller,
    headers: HeaderMap,
    Id(id): Id<LeadId>,
    Query(paging): Query<Paging>,
) -> Reply<Json<Listing<Match>>> {
    let reader = reader(&actor, &headers);
    let found = matches::for_lead(&db, &actor, id, &paging).await?.into_iter();
    Ok(whole(found.map(|(listing, fit)| Match {
        reasons: reasons(reader, &fit, &listing),
        listing_id: listing.own_id,
        title: listing.title,
    })))
}

/// List the clients who most want a listing, with the reasons
///
/// There is one page, of up to `limit`.
#[utoipa::path(
    get, path = "/listings/{id}/interested", tag = "listings", params(("id" = String, Path), Paging),
    responses((status = OK, body = Listing<InterestedLead>))
)]
async fn list_interested(
    Caller { db, actor }: Caller,
    headers: HeaderMap,
    Id(id): Id<String>,
    Query(paging): Query<Paging>,
) -> Reply<Json<Listing<InterestedLead>>> {
    let reader = reader(&actor, &headers);
    let listing = listings::get(&db, &actor, &id).await?;
    let found = matches::for_listing(&db, &actor, &id, &paging).await?.into_iter();
    Ok(whole(found.map(|(lead, fit)| InterestedLead {
        lead_id: lead.id,
        name: lead.name,
        reasons: reasons(reader, &fit, &listing),
    })))
}
