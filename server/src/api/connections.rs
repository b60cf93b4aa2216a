use app::web::{CheckedBody, Id, Query, Reply, Web};
use axum::http::{HeaderMap, StatusCode};
use chrono::{DateTime, Utc};
use domain::{
    connections::{ConnectionInput, ConnectionKind, ConnectionStatus, SalesPreview},
    fault::{Code, Fault},
    ids::ConnectionId,
    outbox::EventKind,
};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use store::{
    Listing, Paging,
    connections::{self, edit, health, testing},
    conversations::gateway_tests,
    once::or_first,
    outbox::{
        attempts,
        replay::{self, ReplayedPeriod},
    },
};
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};
use uuid::Uuid;

use super::{Accepted, Caller, Json, Subject, Tagged, reader, tagged, whole};

pub fn routes() -> OpenApiRouter<Web> {
    OpenApiRouter::new()
        .routes(routes!(list_connections, add_connection))
        .routes(routes!(get_connection, replace_connection))
        .routes(routes!(test_connection))
        .routes(routes!(send_test_sms))
        .routes(routes!(turn_connection_on))
        .routes(routes!(turn_connection_off))
        .routes(routes!(delete_connection))
        .routes(routes!(list_health_changes))
        .routes(routes!(list_webhook_attempts))
        .routes(routes!(replay_to_destination))
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Connection {
    id: ConnectionId,
    kind: ConnectionKind,
    name: String,
    status: ConnectionStatus,
    /// Why it is failing.
    error_code: Option<Code>,
    /// It comes from the settings file, and has no `settings` here.
    read_only: bool,
    /// Its scheme, host and port.
    address: Option<String>,
    event_types: Vec<EventKind>,
    /// Without the secrets. In an address, `***` stands for one.
    #[schema(value_type = Object)]
    settings: Map<String, Value>,
}

impl From<connections::Connection> for Connection {
    fn from(connection: connections::Connection) -> Self {
        Self {
            id: connection.id,
            kind: connection.kind,
            status: connection.status,
            error_code: connection.fault.as_ref().map(|fault| fault.code),
            read_only: !connection.is_made_on_page(),
            settings: connection.shown_settings(),
            name: connection.title.unwrap_or(connection.section),
            address: connection.address,
            event_types: connection.event_types,
        }
    }
}

/// List the company's connections, its gateways first and in the order in which they are tried
#[utoipa::path(get, path = "/connections", tag = "connections", responses((status = OK, body = Listing<Connection>)))]
async fn list_connections(Caller { db, actor }: Caller) -> Reply<Json<Listing<Connection>>> {
    Ok(whole(connections::list(&db, &actor).await?.into_iter().map(Connection::from)))
}

/// Add a connection
#[utoipa::path(post, path = "/connections", tag = "connections", request_body = ConnectionInput, responses((status = CREATED, body = Connection)))]
async fn add_connection(
    caller: Caller,
    CheckedBody(input): CheckedBody<ConnectionInput>,
) -> Reply<(StatusCode, Tagged<Connection>)> {
    let id = or_first(edit::save(&caller.db, &caller.actor, None, &input).await)?;
    Ok((StatusCode::CREATED, get_connection(caller, Id(id)).await?))
}

/// Read a connection
#[utoipa::path(get, path = "/connections/{id}", tag = "connections", params(("id" = ConnectionId, Path)), responses((status = OK, body = Connection)))]
async fn get_connection(Caller { db, actor }: Caller, Id(id): Id<ConnectionId>) -> Reply<Tagged<Connection>> {
    let connection = connections::get(&db, &actor, id).await?;
    Ok(tagged(&connection.version(), connection.into()))
}

/// Replace a connection's name and settings
///
/// Another address needs the secrets again. For a day after a webhook's secret is replaced, it is signed with both.
#[utoipa::path(
    put, path = "/connections/{id}", tag = "connections", params(("id" = ConnectionId, Path)),
    request_body = ConnectionInput, responses((status = OK, body = Connection))
)]
async fn replace_connection(
    caller: Caller,
    Id(id): Id<ConnectionId>,
    CheckedBody(input): CheckedBody<ConnectionInput>,
) -> Reply<Tagged<Connection>> {
    or_first(edit::save(&caller.db, &caller.actor, Some(id), &input).await)?;
    get_connection(caller, Id(id)).await
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct TestResult {
    ok: bool,
    message: String,
    error_code: Option<Code>,
    sales: Option<SalesPreview>,
}

/// Have a worker sign in to a connection, or bind to it
///
/// A webhook is sent the event `ConnectionTested`. A gateway is sent no message.
#[utoipa::path(post, path = "/connections/{id}/test", tag = "connections", params(("id" = ConnectionId, Path)), responses((status = OK, body = TestResult)))]
async fn test_connection(
    Caller { db, actor }: Caller,
    headers: HeaderMap,
    Id(id): Id<ConnectionId>,
) -> Reply<Json<TestResult>> {
    let outcome = testing::of_saved(&db, &actor, id).await?;
    let language = reader(&actor, &headers).language;
    Ok(Json(TestResult {
        ok: outcome.result.is_ok(),
        message: outcome
            .result
            .as_ref()
            .map_or_else(|fault| language.fault(fault), |&passed| language.label(passed)),
        error_code: outcome.result.err().map(|fault| fault.code),
        sales: outcome.sales,
    }))
}

#[derive(Deserialize, ToSchema)]
struct TestRecipient {
    #[serde(default)]
    isdn: String,
}

/// Send one SMS through this gateway, and no other
#[utoipa::path(
    post, path = "/connections/{id}/test-sms", tag = "connections", params(("id" = ConnectionId, Path)),
    request_body = TestRecipient, responses((status = ACCEPTED, body = Subject))
)]
async fn send_test_sms(
    Caller { db, actor }: Caller,
    headers: HeaderMap,
    Id(id): Id<ConnectionId>,
    Json(to): Json<TestRecipient>,
) -> Reply<(StatusCode, Json<Subject>)> {
    let text = reader(&actor, &headers).language.text("test-sms-text", &[]);
    let message = or_first(gateway_tests::send(&db, &actor, id, &to.isdn, &text).await)?;
    Ok((StatusCode::ACCEPTED, Json(Subject { id: message.0 })))
}

/// Use a connection again
#[utoipa::path(post, path = "/connections/{id}/turn-on", tag = "connections", params(("id" = ConnectionId, Path)), responses((status = OK, body = Connection)))]
async fn turn_connection_on(caller: Caller, Id(id): Id<ConnectionId>) -> Reply<Tagged<Connection>> {
    or_first(edit::set_enabled(&caller.db, &caller.actor, id, true).await)?;
    get_connection(caller, Id(id)).await
}

/// Stop using a connection, and keep its settings
#[utoipa::path(post, path = "/connections/{id}/turn-off", tag = "connections", params(("id" = ConnectionId, Path)), responses((status = OK, body = Connection)))]
async fn turn_connection_off(caller: Caller, Id(id): Id<ConnectionId>) -> Reply<Tagged<Connection>> {
    or_first(edit::set_enabled(&caller.db, &caller.actor, id, false).await)?;
    get_connection(caller, Id(id)).await
}

/// Delete a connection with its secrets, and give up what waits for it
#[utoipa::path(post, path = "/connections/{id}/delete", tag = "connections", params(("id" = ConnectionId, Path)), responses((status = NO_CONTENT)))]
async fn delete_connection(Caller { db, actor }: Caller, Id(id): Id<ConnectionId>) -> Reply<StatusCode> {
    or_first(edit::delete(&db, &actor, id).await)?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct HealthChange {
    at: DateTime<Utc>,
    /// These two are absent if it was well from then on.
    error_code: Option<Code>,
    error_message: Option<String>,
}

fn explained(fault: Option<&Fault>, caller: &Caller, headers: &HeaderMap) -> (Option<Code>, Option<String>) {
    fault.map(|fault| (fault.code, reader(&caller.actor, headers).language.fault(fault))).unzip()
}

/// List the last 20 times that a connection began to fail or was well again
#[utoipa::path(get, path = "/connections/{id}/health", tag = "connections", params(("id" = ConnectionId, Path)), responses((status = OK, body = Listing<HealthChange>)))]
async fn list_health_changes(
    caller: Caller,
    headers: HeaderMap,
    Id(id): Id<ConnectionId>,
) -> Reply<Json<Listing<HealthChange>>> {
    Ok(whole(health::history(&caller.db, &caller.actor, id).await?.into_iter().map(|change| {
        let (error_code, error_message) = explained(change.fault.as_ref(), &caller, &headers);
        HealthChange { at: change.at, error_code, error_message }
    })))
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct WebhookAttempt {
    at: DateTime<Utc>,
    event_id: Uuid,
    #[serde(rename = "type")]
    kind: EventKind,
    /// The reply's status and start, if there was one.
    status: Option<i16>,
    reply: Option<String>,
    error_code: Option<Code>,
    error_message: Option<String>,
}

/// List a webhook's attempts, newest first
#[utoipa::path(
    get, path = "/connections/{id}/attempts", tag = "connections", params(("id" = ConnectionId, Path), Paging),
    responses((status = OK, body = Listing<WebhookAttempt>))
)]
async fn list_webhook_attempts(
    caller: Caller,
    headers: HeaderMap,
    Id(id): Id<ConnectionId>,
    Query(paging): Query<Paging>,
) -> Reply<Json<Listing<WebhookAttempt>>> {
    Ok(Json(attempts::list(&caller.db, &caller.actor, id, &paging).await?.map(|attempt| {
        let (error_code, error_message) = explained(attempt.fault.as_ref(), &caller, &headers);
        let attempts::LoggedAttempt { at, event_id, kind, status, reply, .. } = attempt;
        WebhookAttempt { at, event_id, kind, status, reply, error_code, error_message }
    })))
}

/// Send a destination what has happened since a time, again or for the first time
#[utoipa::path(
    post, path = "/connections/{id}/replay", tag = "connections", params(("id" = ConnectionId, Path)),
    request_body = ReplayedPeriod, responses((status = ACCEPTED, body = Accepted))
)]
async fn replay_to_destination(
    Caller { db, actor }: Caller,
    Id(id): Id<ConnectionId>,
    Json(period): Json<ReplayedPeriod>,
) -> Reply<(StatusCode, Json<Accepted>)> {
    let count = or_first(replay::start(&db, &actor, id, &period).await)?;
    Ok((StatusCode::ACCEPTED, Json(Accepted { count })))
}
