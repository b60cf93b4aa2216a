//! The person behind the leads: duplicates, merging, do-not-contact, export and erasure.

use app::web::{Id, Reply, Web};
use domain::{ids::LeadId, leads::MergeInput, people::PersonInput};
use store::{
    Listing,
    leads::{self, Duplicate},
    once::or_first,
    privacy::{self, Erased, Held},
};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{
    Accepted, Caller, Json, Subject, Tagged,
    leads::{Lead, get_lead},
};

pub fn routes() -> OpenApiRouter<Web> {
    OpenApiRouter::new()
        .routes(routes!(list_duplicates))
        .routes(routes!(merge_leads))
        .routes(routes!(mark_distinct))
        .routes(routes!(mark_do_not_contact))
        .routes(routes!(allow_contact))
        .routes(routes!(remove_former_activity))
        .routes(routes!(export_people))
        .routes(routes!(erase_people))
}

/// List the leads that are, or may be, the same person, the likeliest first
#[utoipa::path(
    get, path = "/leads/{id}/duplicates", tag = "people",
    params(("id" = LeadId, Path)), responses((status = OK, body = Listing<Duplicate>))
)]
async fn list_duplicates(
    Caller { db, actor }: Caller,
    Id(id): Id<LeadId>,
) -> Reply<Json<Listing<Duplicate>>> {
    Ok(Json(Listing { items: leads::duplicates(&db, &actor, id).await?, next_cursor: None }))
}

/// Merge another lead into this one
///
/// It keeps the activity, notes, requests and history of both, and cannot be undone.
#[utoipa::path(
    post, path = "/leads/{id}/merge", tag = "people",
    params(("id" = LeadId, Path)), request_body = MergeInput, responses((status = OK, body = Lead))
)]
async fn merge_leads(
    caller: Caller,
    Id(id): Id<LeadId>,
    Json(input): Json<MergeInput>,
) -> Reply<Tagged<Lead>> {
    or_first(leads::merge(&caller.db, &caller.actor, id, &input).await)?;
    get_lead(caller, Id(id)).await
}

/// Say that the lead `from` is another person, so that it is no longer offered as a duplicate
#[utoipa::path(
    post, path = "/leads/{id}/not-duplicate", tag = "people",
    params(("id" = LeadId, Path)), request_body = MergeInput, responses((status = OK, body = Subject))
)]
async fn mark_distinct(
    Caller { db, actor }: Caller,
    Id(id): Id<LeadId>,
    Json(input): Json<MergeInput>,
) -> Reply<Json<Subject>> {
    or_first(leads::mark_distinct(&db, &actor, id, &input).await)?;
    Ok(Json(Subject { id: id.0 }))
}

/// Record that the person wants no contact
///
/// It covers all their leads and numbers, and withdraws their requests.
#[utoipa::path(
    post, path = "/leads/{id}/do-not-contact", tag = "people",
    params(("id" = LeadId, Path)), responses((status = OK, body = Lead))
)]
async fn mark_do_not_contact(caller: Caller, Id(id): Id<LeadId>) -> Reply<Tagged<Lead>> {
    or_first(leads::set_do_not_contact(&caller.db, &caller.actor, id, true).await)?;
    get_lead(caller, Id(id)).await
}

/// Lift do-not-contact
///
/// Withdrawn requests stay withdrawn, and a STOP still holds.
#[utoipa::path(
    post, path = "/leads/{id}/allow-contact", tag = "people",
    params(("id" = LeadId, Path)), responses((status = OK, body = Lead))
)]
async fn allow_contact(caller: Caller, Id(id): Id<LeadId>) -> Reply<Tagged<Lead>> {
    or_first(leads::set_do_not_contact(&caller.db, &caller.actor, id, false).await)?;
    get_lead(caller, Id(id)).await
}

/// Remove the activity that came while the lead had another investor id
#[utoipa::path(
    post, path = "/leads/{id}/remove-former-activity", tag = "people",
    params(("id" = LeadId, Path)), responses((status = OK, body = Accepted))
)]
async fn remove_former_activity(Caller { db, actor }: Caller, Id(id): Id<LeadId>) -> Reply<Json<Accepted>> {
    Ok(Json(Accepted { count: or_first(leads::settle_former_activity(&db, &actor, id, true).await)? }))
}

/// Export all that is held on a person
///
/// For admins. It has a list for each kind of record. It is 409 if only a number is given, and several people have it.
#[utoipa::path(
    post, path = "/people/export", tag = "people",
    request_body = PersonInput, responses((status = OK, body = Object))
)]
async fn export_people(Caller { db, actor }: Caller, Json(input): Json<PersonInput>) -> Reply<Json<Held>> {
    Ok(Json(privacy::export(&db, &actor, &input).await?))
}

/// Erase a person everywhere
///
/// For admins. It is 409 if only a number is given and several people have it, and while a file is being read or a
/// message to the person is with the gateway.
#[utoipa::path(
    post, path = "/people/erase", tag = "people",
    request_body = PersonInput, responses((status = OK, body = Erased))
)]
async fn erase_people(Caller { db, actor }: Caller, Json(input): Json<PersonInput>) -> Reply<Json<Erased>> {
    Ok(Json(or_first(privacy::erase(&db, &actor, &input).await)?))
}
