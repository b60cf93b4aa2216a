use std::collections::BTreeMap;

use app::web::{CheckedBody, Id, Query, Reply, Web};
use axum::http::StatusCode;
use chrono::{DateTime, Utc};
use domain::{
    ids::{InvestorId, LeadId},
    leads::{LeadInput, LeadStatus, NoteInput},
};
use serde::{Deserialize, Serialize};
use store::{
    Listing, Paging,
    leads::{self, FeedEvent, LeadFilter},
    once::or_first,
};
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{Caller, Json, Subject, Tagged, tagged};

pub fn routes() -> OpenApiRouter<Web> {
    OpenApiRouter::new()
        .routes(routes!(list_leads, create_lead))
        .routes(routes!(get_lead, update_lead))
        .routes(routes!(list_lead_events))
        .routes(routes!(extend_lead))
        .routes(routes!(expire_lead))
        .routes(routes!(reopen_lead))
        .routes(routes!(add_note))
        .routes(routes!(delete_lead))
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub(super) struct Lead {
    id: LeadId,
    name: String,
    status: LeadStatus,
    phone: Option<String>,
    email: Option<String>,
    investor_user_id: Option<InvestorId>,
    agent_email: Option<String>,
    agent_name: Option<String>,
    created_at: DateTime<Utc>,
    expires_at: DateTime<Utc>,
    expiring_soon: bool,
    last_event_at: Option<DateTime<Utc>>,
    last_request_at: Option<DateTime<Utc>>,
    /// Whether activity arrived since the caller last opened the lead's page.
    has_new_activity: bool,
    /// A key of `GET /stages`.
    stage: String,
    lost_reason: Option<String>,
    last_contact_at: Option<DateTime<Utc>>,
    next_task_at: Option<DateTime<Utc>>,
    source: Option<String>,
    tags: Vec<String>,
    /// The company's own fields that have a value, by key.
    fields: BTreeMap<String, String>,
    do_not_contact: bool,
    /// Its number has opted out of SMS.
    opted_out: bool,
    /// Set if it was merged into another lead. All the other fields but `id` are then that lead's.
    merged_into: Option<LeadId>,
}

impl From<leads::Lead> for Lead {
    fn from(lead: leads::Lead) -> Self {
        Self {
            id: lead.id,
            name: lead.name,
            status: lead.status,
            phone: lead.phone,
            email: lead.email,
            investor_user_id: lead.investor_user_id,
            agent_email: lead.agent_email,
            agent_name: lead.agent_name,
            created_at: lead.created_at,
            expires_at: lead.expires_at,
            expiring_soon: lead.expiring_soon,
            last_event_at: lead.last_event_at,
            last_request_at: lead.last_request_at,
            has_new_activity: lead.has_new_activity,
            stage: lead.stage,
            lost_reason: lead.lost_reason,
            last_contact_at: lead.last_contact_at,
            next_task_at: lead.next_task_at,
            source: lead.extras.source,
            tags: lead.extras.tags,
            fields: lead.extras.fields,
            do_not_contact: lead.do_not_contact,
            opted_out: lead.opted_out,
            merged_into: None,
        }
    }
}

/// List the leads that the caller may see
///
/// Each comes once, whatever activity arrives between the pages. Ask for the second page within an hour.
#[utoipa::path(
    get, path = "/leads", tag = "leads",
    params(LeadFilter, Paging), responses((status = OK, body = Listing<Lead>))
)]
async fn list_leads(
    Caller { db, actor }: Caller,
    Query(filter): Query<LeadFilter>,
    Query(paging): Query<Paging>,
) -> Reply<Json<Listing<Lead>>> {
    Ok(Json(leads::walk(&db, &actor, &filter, &paging).await?.map(Lead::from)))
}

/// Create a lead
#[utoipa::path(
    post, path = "/leads", tag = "leads",
    request_body = LeadInput, responses((status = CREATED, body = Lead))
)]
async fn create_lead(
    caller: Caller,
    CheckedBody(input): CheckedBody<LeadInput>,
) -> Reply<(StatusCode, Tagged<Lead>)> {
    let id = or_first(leads::create(&caller.db, &caller.actor, &input).await)?;
    Ok((StatusCode::CREATED, get_lead(caller, Id(id)).await?))
}

/// Read a lead
#[utoipa::path(
    get, path = "/leads/{id}", tag = "leads",
    params(("id" = LeadId, Path)), responses((status = OK, body = Lead))
)]
pub(super) async fn get_lead(Caller { db, actor }: Caller, Id(id): Id<LeadId>) -> Reply<Tagged<Lead>> {
    let lead = leads::get(&db, &actor, id).await?;
    let merged_into = Some(lead.id).filter(|&survivor| survivor != id);
    Ok(tagged(&lead.version(&actor.tenant.lead_fields), Lead { id, merged_into, ..lead.into() }))
}

/// Replace a lead's details
///
/// An absent `agentEmail` keeps the agent; an empty one unassigns the lead.
#[utoipa::path(
    put, path = "/leads/{id}", tag = "leads",
    params(("id" = LeadId, Path)), request_body = LeadInput, responses((status = OK, body = Lead))
)]
async fn update_lead(
    caller: Caller,
    Id(id): Id<LeadId>,
    CheckedBody(input): CheckedBody<LeadInput>,
) -> Reply<Tagged<Lead>> {
    or_first(leads::update(&caller.db, &caller.actor, id, &input).await)?;
    get_lead(caller, Id(id)).await
}

/// List a lead's storefront activity, newest first
#[utoipa::path(
    get, path = "/leads/{id}/events", tag = "leads",
    params(("id" = LeadId, Path), Paging), responses((status = OK, body = Listing<FeedEvent>))
)]
async fn list_lead_events(
    Caller { db, actor }: Caller,
    Id(id): Id<LeadId>,
    Query(paging): Query<Paging>,
) -> Reply<Json<Listing<FeedEvent>>> {
    Ok(Json(leads::events(&db, &actor, id, &paging).await?))
}

#[derive(Deserialize, ToSchema)]
struct Extension {
    /// The lead's last day; one more lead lifetime when absent.
    #[schema(format = Date)]
    until: Option<String>,
}

/// Move a lead's expiry forward
#[utoipa::path(
    post, path = "/leads/{id}/extend", tag = "leads",
    params(("id" = LeadId, Path)), request_body = Extension, responses((status = OK, body = Lead))
)]
async fn extend_lead(
    caller: Caller,
    Id(id): Id<LeadId>,
    Json(extension): Json<Extension>,
) -> Reply<Tagged<Lead>> {
    or_first(leads::extend(&caller.db, &caller.actor, id, extension.until.as_deref()).await)?;
    get_lead(caller, Id(id)).await
}

/// Expire a lead now
#[utoipa::path(
    post, path = "/leads/{id}/expire", tag = "leads",
    params(("id" = LeadId, Path)), responses((status = OK, body = Lead))
)]
async fn expire_lead(caller: Caller, Id(id): Id<LeadId>) -> Reply<Tagged<Lead>> {
    or_first(leads::expire(&caller.db, &caller.actor, id).await)?;
    get_lead(caller, Id(id)).await
}

/// Make an expired lead active again
#[utoipa::path(
    post, path = "/leads/{id}/reopen", tag = "leads",
    params(("id" = LeadId, Path)), responses((status = OK, body = Lead))
)]
async fn reopen_lead(caller: Caller, Id(id): Id<LeadId>) -> Reply<Tagged<Lead>> {
    or_first(leads::reopen(&caller.db, &caller.actor, id).await)?;
    get_lead(caller, Id(id)).await
}

/// Add a note to a lead's timeline
#[utoipa::path(
    post, path = "/leads/{id}/notes", tag = "leads",
    params(("id" = LeadId, Path)), request_body = NoteInput, responses((status = CREATED, body = Subject))
)]
async fn add_note(
    Caller { db, actor }: Caller,
    Id(id): Id<LeadId>,
    CheckedBody(note): CheckedBody<NoteInput>,
) -> Reply<(StatusCode, Json<Subject>)> {
    or_first(leads::add_note(&db, &actor, id, &note).await)?;
    Ok((StatusCode::CREATED, Json(Subject { id: id.0 })))
}

/// Delete a lead that was made by mistake
///
/// For admins. One that has a request is refused: merge it, or erase its person.
#[utoipa::path(
    post, path = "/leads/{id}/delete", tag = "leads",
    params(("id" = LeadId, Path)), responses((status = OK, body = Subject))
)]
async fn delete_lead(Caller { db, actor }: Caller, Id(id): Id<LeadId>) -> Reply<Json<Subject>> {
    or_first(leads::delete(&db, &actor, id).await)?;
    Ok(Json(Subject { id: id.0 }))
}
