//! The JSON API. Its OpenAPI document is generated from these handlers.

mod account;
mod activity;
mod asyncapi;
mod calls;
mod campaign_reports;
mod campaigns;
mod changes_of_state;
mod cohorts;
mod companies;
mod connections;
mod conversations;
mod customer_events;
mod dead_letters;
mod extract;
mod gateways;
mod imports;
mod installation;
mod intake;
mod intake_replies;
mod journey_results;
mod journeys;
mod lead_settings;
mod leads;
mod listings;
mod lists;
mod numbers;
mod outbox;
mod own_fields;
mod people;
mod problem;
mod replays;
mod runs;
mod saved_lists;
mod saved_replies;
mod scopes;
mod search;
mod sms;
mod team;
mod today;
mod twilio;
mod users;
mod website;
mod work;

use app::web::{Json, Web};
use axum::{
    Extension, Router,
    http::StatusCode,
    routing::{any, get},
};
pub use calls::inspect_call;
use domain::campaigns::ResendOrder;
pub use extract::{Caller, CallsPerMinute};
use extract::{OfKind, Tagged, bearer, reader, tagged};
pub use problem::as_problems;
use serde::Serialize;
use store::{Listing, restore::DatabaseEvent};
use utoipa::{
    OpenApi, ToSchema,
    openapi::{
        Content, ObjectBuilder, Ref, RefOr, Required, ResponseBuilder, Type,
        path::{Operation, ParameterBuilder, ParameterIn},
        security::{Http, HttpAuthScheme, SecurityScheme},
    },
};
use utoipa_axum::router::OpenApiRouter;
use uuid::Uuid;

use crate::settings::Settings;

#[derive(OpenApi)]
#[openapi(info(title = "Leadline"), components(schemas(problem::Problem, ResendOrder, DatabaseEvent, store::journeys::holds::HoldDecision)), security(("token" = [])))]
struct Document;

/// What was made or acted on.
#[derive(Serialize, ToSchema)]
struct Subject {
    id: Uuid,
}

/// How many things were taken on.
#[derive(Serialize, ToSchema)]
struct Accepted {
    count: u64,
}

#[derive(ToSchema)]
#[schema(value_type = String, format = Binary)]
#[expect(dead_code, reason = "it only describes a body")]
struct FileBytes(Vec<u8>);

/// For a list that is short enough to come whole.
fn whole<T>(items: impl IntoIterator<Item = T>) -> Json<Listing<T>> {
    Json(Listing { items: items.into_iter().collect(), next_cursor: None })
}

/// The route that takes no token, the rest, and the document that describes them.
pub fn routes(settings: &Settings) -> anyhow::Result<(Router<Web>, Router<Web>, serde_json::Value)> {
    let parts = [
        leads::routes,
        today::routes,
        work::routes,
        conversations::routes,
        saved_replies::routes,
        lists::routes,
        listings::routes,
        team::routes,
        lead_settings::routes,
        website::routes,
        people::routes,
        imports::routes,
        own_fields::routes,
        activity::routes,
        intake::routes,
        outbox::routes,
        dead_letters::routes,
        campaigns::routes,
        journeys::routes,
        journey_results::routes,
        customer_events::routes,
        saved_lists::routes,
        campaign_reports::routes,
        cohorts::routes,
        runs::routes,
        sms::routes,
        numbers::routes,
        replays::routes,
        connections::routes,
        users::routes,
        account::routes,
        companies::routes,
        search::routes,
        installation::routes,
    ];
    let callbacks =
        gateways::routes().merge(twilio::routes()).layer(Extension(gateways::Secrets::new(settings)));
    let v1 = parts.into_iter().fold(callbacks, |all, part| all.merge(part()));
    let (router, mut document) =
        OpenApiRouter::with_openapi(Document::openapi()).nest("/api/v1", v1).split_for_parts();
    let (public, public_document) =
        OpenApiRouter::new().nest("/api/v1", intake::public_routes()).split_for_parts();
    document.merge(public_document);
    describe_tokens_and_problems(&mut document);
    let router = router
        .route("/api/openapi.json", get(axum::Json(document.clone())))
        .route("/api/asyncapi.json", get(axum::Json(asyncapi::document(settings)?)))
        .route("/api/{*unknown}", any(StatusCode::NOT_FOUND));
    Ok((public, router, serde_json::to_value(document)?))
}

fn describe_tokens_and_problems(document: &mut utoipa::openapi::OpenApi) {
    document
        .components
        .get_or_insert_default()
        .add_security_scheme("token", SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer)));
    document
        .components
        .get_or_insert_default()
        .add_security_scheme("website", SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer)));
    let content = Content::new(Some(Ref::from_schema_name("Problem")));
    let problem = ResponseBuilder::new()
        .description("Every fault of the request")
        .content(problem::CONTENT_TYPE, content)
        .build();
    let text = || ObjectBuilder::new().schema_type(Type::String);
    for path in document.paths.paths.values_mut() {
        for operation in [&mut path.get, &mut path.post, &mut path.put].into_iter().flatten() {
            describe_statuses(operation);
            operation.responses.responses.insert("default".to_owned(), problem.clone().into());
        }
        for operation in
            [&mut path.post, &mut path.put].into_iter().flatten().filter(|call| call.security.is_none())
        {
            let key = text().min_length(Some(1)).max_length(Some(calls::MAX_KEY_BYTES));
            add_header(
                operation,
                "Idempotency-Key",
                key,
                "For a day, a call with the same key changes nothing",
            );
        }
        if let Some(operation) = &mut path.put {
            add_header(
                operation,
                "If-Match",
                text(),
                "The `ETag` that was read. It is 412 if the thing has changed since.",
            );
        }
    }
}

/// OpenAPI requires a description of each reply.
fn describe_statuses(operation: &mut Operation) {
    for (status, reply) in &mut operation.responses.responses {
        if let (RefOr::T(reply), Ok(status)) = (reply, status.parse::<StatusCode>()) {
            reply.description = status.canonical_reason().unwrap_or_default().to_owned();
        }
    }
}

fn add_header(operation: &mut Operation, name: &str, schema: ObjectBuilder, description: &str) {
    let header = ParameterBuilder::new()
        .name(name)
        .parameter_in(ParameterIn::Header)
        .required(Required::False)
        .description(Some(description))
        .schema(Some(schema));
    operation.parameters.get_or_insert_default().push(header.build().into());
}
