//! Contacts, tasks, snoozes, stages and pinned notes of one lead.

use app::web::{CheckedBody, Id, Query, Reply, Web};
use axum::http::{HeaderMap, StatusCode};
use chrono::{DateTime, Utc};
use domain::{
    ids::{LeadId, TaskId},
    leads::{ContactInput, ContactOutcome},
    stages::StageChange,
    tasks::{SnoozeInput, TaskInput},
    text,
};
use serde::Serialize;
use store::{
    Listing, Paging, contacts,
    leads::{self, Note},
    once::or_first,
    tasks,
};
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{
    Caller, Json, Subject, Tagged,
    leads::{Lead, get_lead},
    reader, whole,
};

pub fn routes() -> OpenApiRouter<Web> {
    OpenApiRouter::new()
        .routes(routes!(log_contact))
        .routes(routes!(list_tasks, plan_task))
        .routes(routes!(complete_task))
        .routes(routes!(delete_task))
        .routes(routes!(snooze_lead))
        .routes(routes!(set_stage))
        .routes(routes!(list_notes))
        .routes(routes!(pin_note))
        .routes(routes!(unpin_note))
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct LoggedContact {
    /// The lead's.
    id: LeadId,
    /// Nothing is planned until it is sent to `/leads/{id}/tasks`.
    proposed_task: ProposedTask,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct ProposedTask {
    title: String,
    due_at: DateTime<Utc>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Task {
    id: TaskId,
    /// Null for a plain follow-up, which any contact completes.
    title: Option<String>,
    due_at: DateTime<Utc>,
    /// Null once the reminder has been given.
    remind_at: Option<DateTime<Utc>>,
}

/// Log a call, a message or a meeting
///
/// It answers the lead's requests and takes it off Today.
#[utoipa::path(
    post, path = "/leads/{id}/contacts", tag = "work", params(("id" = LeadId, Path)), request_body = ContactInput,
    responses((status = CREATED, body = LoggedContact))
)]
async fn log_contact(
    Caller { db, actor }: Caller,
    headers: HeaderMap,
    Id(id): Id<LeadId>,
    CheckedBody(input): CheckedBody<ContactInput>,
) -> Reply<(StatusCode, Json<LoggedContact>)> {
    or_first(contacts::log(&db, &actor, id, &input).await)?;
    let outcome =
        text::choice(&input.into_typed().outcome.unwrap_or_default(), "").unwrap_or(ContactOutcome::Reached);
    let proposed_task = ProposedTask {
        title: reader(&actor, &headers).language.text("task-follow-up", &[]),
        due_at: tasks::time_of(&actor, outcome.proposed_follow_up()),
    };
    Ok((StatusCode::CREATED, Json(LoggedContact { id, proposed_task })))
}

/// List a lead's open tasks, the earliest first
#[utoipa::path(get, path = "/leads/{id}/tasks", tag = "work", params(("id" = LeadId, Path)), responses((status = OK, body = Listing<Task>)))]
async fn list_tasks(Caller { db, actor }: Caller, Id(id): Id<LeadId>) -> Reply<Json<Listing<Task>>> {
    let cards = leads::cards(&db, vec![leads::get(&db, &actor, id).await?]).await?;
    let tasks = cards.into_iter().flat_map(|card| card.tasks);
    Ok(whole(tasks.map(|task| Task {
        id: task.id,
        title: task.title,
        due_at: task.due_at,
        remind_at: task.remind_at,
    })))
}

/// Plan a task
#[utoipa::path(
    post, path = "/leads/{id}/tasks", tag = "work", params(("id" = LeadId, Path)), request_body = TaskInput,
    responses((status = CREATED, body = Subject))
)]
async fn plan_task(
    Caller { db, actor }: Caller,
    Id(id): Id<LeadId>,
    CheckedBody(input): CheckedBody<TaskInput>,
) -> Reply<(StatusCode, Json<Subject>)> {
    let task = or_first(tasks::plan(&db, &actor, id, &input).await)?;
    Ok((StatusCode::CREATED, Json(Subject { id: task.0 })))
}

/// Complete a task
#[utoipa::path(post, path = "/tasks/{id}/complete", tag = "work", params(("id" = TaskId, Path)), responses((status = OK, body = Subject)))]
async fn complete_task(Caller { db, actor }: Caller, Id(id): Id<TaskId>) -> Reply<Json<Subject>> {
    or_first(tasks::complete(&db, &actor, id).await)?;
    Ok(Json(Subject { id: id.0 }))
}

/// Delete a task
#[utoipa::path(post, path = "/tasks/{id}/delete", tag = "work", params(("id" = TaskId, Path)), responses((status = OK, body = Subject)))]
async fn delete_task(Caller { db, actor }: Caller, Id(id): Id<TaskId>) -> Reply<Json<Subject>> {
    or_first(tasks::delete(&db, &actor, id).await)?;
    Ok(Json(Subject { id: id.0 }))
}

/// Take a lead off Today until a later time
#[utoipa::path(
    post, path = "/leads/{id}/snooze", tag = "work", params(("id" = LeadId, Path)), request_body = SnoozeInput,
    responses((status = OK, body = Lead))
)]
async fn snooze_lead(
    caller: Caller,
    Id(id): Id<LeadId>,
    Json(input): Json<SnoozeInput>,
) -> Reply<Tagged<Lead>> {
    or_first(tasks::snooze(&caller.db, &caller.actor, id, &input).await)?;
    get_lead(caller, Id(id)).await
}

/// Move a lead to a stage
#[utoipa::path(
    post, path = "/leads/{id}/stage", tag = "work", params(("id" = LeadId, Path)), request_body = StageChange,
    responses((status = OK, body = Lead))
)]
async fn set_stage(
    caller: Caller,
    Id(id): Id<LeadId>,
    CheckedBody(input): CheckedBody<StageChange>,
) -> Reply<Tagged<Lead>> {
    or_first(leads::set_stage(&caller.db, &caller.actor, id, &input).await)?;
    get_lead(caller, Id(id)).await
}

/// List a lead's notes, newest first
#[utoipa::path(
    get, path = "/leads/{id}/notes", tag = "leads", params(("id" = LeadId, Path), Paging), responses((status = OK, body = Listing<Note>))
)]
async fn list_notes(
    Caller { db, actor }: Caller,
    Id(id): Id<LeadId>,
    Query(paging): Query<Paging>,
) -> Reply<Json<Listing<Note>>> {
    Ok(Json(leads::notes(&db, &actor, id, false, &paging).await?))
}

/// Pin a note above the lead's timeline
#[utoipa::path(
    post, path = "/leads/{id}/notes/{note}/pin", tag = "leads", params(("id" = LeadId, Path), ("note" = i64, Path)),
    responses((status = NO_CONTENT))
)]
async fn pin_note(Caller { db, actor }: Caller, Id((id, note)): Id<(LeadId, i64)>) -> Reply<StatusCode> {
    or_first(leads::pin_note(&db, &actor, id, note, true).await)?;
    Ok(StatusCode::NO_CONTENT)
}

/// Unpin a note
#[utoipa::path(
    post, path = "/leads/{id}/notes/{note}/unpin", tag = "leads", params(("id" = LeadId, Path), ("note" = i64, Path)),
    responses((status = NO_CONTENT))
)]
async fn unpin_note(Caller { db, actor }: Caller, Id((id, note)): Id<(LeadId, i64)>) -> Reply<StatusCode> {
    or_first(leads::pin_note(&db, &actor, id, note, false).await)?;
    Ok(StatusCode::NO_CONTENT)
}
