use std::collections::BTreeMap;

use app::web::{Reply, Web};
use axum::{extract::DefaultBodyLimit, http::StatusCode};
use domain::{access::Permission, activity::Record};
use serde::Deserialize;
use serde_json::value::RawValue;
use store::once::or_first;
use tower_http::decompression::RequestDecompressionLayer;
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{Accepted, Caller, Json};

/// A full batch of 16 KB records, once it is unpacked.
const MAX_BODY_BYTES: usize = 16 << 20;

pub fn routes() -> OpenApiRouter<Web> {
    OpenApiRouter::new()
        .routes(routes!(post_activity))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(RequestDecompressionLayer::new())
}

#[derive(Deserialize, ToSchema)]
struct ActivityRecord {
    topic: String,
    /// The record as JSON, or a string with its text.
    #[schema(value_type = Value)]
    message: Box<RawValue>,
    #[serde(default)]
    headers: BTreeMap<String, String>,
}

/// Add storefront activity without Kafka
///
/// For operators. Up to 1,000 records, which are treated exactly like those of their topics.
#[utoipa::path(
    post, path = "/activity", tag = "activity",
    request_body = Vec<ActivityRecord>, responses((status = ACCEPTED, body = Accepted))
)]
async fn post_activity(
    Caller { db, actor }: Caller,
    body: Reply<Json<Vec<ActivityRecord>>>,
) -> Reply<(StatusCode, Json<Accepted>)> {
    actor.require(Permission::Operate)?;
    let records = body?.0.into_iter().map(|ActivityRecord { topic, message, headers }| {
        let text: String = serde_json::from_str(message.get()).unwrap_or_else(|_| message.get().to_owned());
        Record { topic, headers, body: text.into_bytes() }
    });
    let records: Vec<Record> = records.collect();
    or_first(store::activity::receive(&db, &actor, &records).await)?;
    Ok((StatusCode::ACCEPTED, Json(Accepted { count: records.len() as u64 })))
}
