//! What every call that changes something passes through. A misspelt option or field would be ignored, and
//! the call would then do what its sender tried to prevent, so each is held against the OpenAPI document.

use std::sync::Arc;

use app::web::{Failure, Reply};
use axum::{
    body::{Body, Bytes},
    extract::{FromRequest, MatchedPath, Request, State},
    http::{HeaderMap, Method, StatusCode, header::IF_MATCH},
    middleware::Next,
    response::Response,
};
use domain::fault::{Code, Fault};
use serde_json::Value;
use store::once::{OnceKey, Preconditions};

pub(super) const MAX_KEY_BYTES: usize = 255;
const MAX_NAME_BYTES: usize = 64;
/// From 0 to 1. At this, a name of five letters may have one of them wrong.
const NEAR_MISS: f64 = 0.8;
const MAX_FAULTS: usize = 20;

/// The faults are refused only once the caller is known.
#[derive(Clone, Default)]
pub struct Call {
    pub faults: Vec<Fault>,
    pub preconditions: Preconditions,
}

pub async fn inspect_call(
    State(document): State<Arc<Value>>,
    request: Request,
    next: Next,
) -> Reply<Response> {
    let route = request.extensions().get::<MatchedPath>().map_or("", MatchedPath::as_str);
    let operation = &document["paths"][route][request.method().as_str().to_lowercase()];
    if request.method().is_safe() || operation.is_null() {
        return Ok(next.run(request).await);
    }
    let takes_records = route.ends_with("/activity");
    let (mut parts, mut body) = request.into_parts();
    // A site may add parameters of its own to the public address, and a request must not be lost for that.
    let takes_token = operation["security"].is_null();
    let query = parts.uri.query().filter(|_| takes_token).unwrap_or_default();
    let mut faults = option_faults(operation, query);

    // A file or a batch of records is not read here. The store adds it to the key.
    let mut content = Bytes::new();
    let schema = &operation["requestBody"]["content"]["application/json"]["schema"];
    if schema["$ref"].is_string() || schema["items"].is_object() && !takes_records {
        content = read(body).await?;
        body = Body::from(content.clone());
        let json = content.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&content).trim_ascii();
        if json.is_empty() && parts.method == Method::PUT {
            faults.push(Code::BodyMissing.fault());
        }
        find_misspelt(&document, schema, &serde_json::from_slice(json).unwrap_or_default(), "", &mut faults);
    }

    let key = header(&parts.headers, "idempotency-key").filter(|_| takes_token);
    if key.is_some_and(|key| key.is_empty() || key.len() > MAX_KEY_BYTES) {
        faults.push(Code::IdempotencyKeyInvalid.fault());
    }
    let key = key.map(|key| OnceKey::of_call(key, &format!("{} {}", parts.method, parts.uri), &content));
    let version =
        header(&parts.headers, IF_MATCH.as_str()).filter(|&tag| tag != b"*" && parts.method == Method::PUT);
    let version = version.map(|tag| String::from_utf8_lossy(tag).trim_start_matches("W/").replace('"', ""));
    faults.truncate(MAX_FAULTS);
    parts.extensions.insert(Call { faults, preconditions: Preconditions { key, version } });
    Ok(next.run(Request::from_parts(parts, body)).await)
}

fn header<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a [u8]> {
    headers.get(name).map(|value| value.as_bytes().trim_ascii())
}

async fn read(body: Body) -> Reply<Bytes> {
    Bytes::from_request(Request::new(body), &()).await.map_err(|refusal| match refusal.status() {
        status @ StatusCode::PAYLOAD_TOO_LARGE => Failure::new(status, Code::BodyTooLarge.fault()),
        status => Failure::new(status, Code::RequestUnreadable.fault()),
    })
}

fn option_faults(operation: &Value, query: &str) -> Vec<Fault> {
    let parameters = operation["parameters"].as_array().into_iter().flatten();
    let known: Vec<&str> = parameters
        .filter(|parameter| parameter["in"] == "query")
        .filter_map(|option| option["name"].as_str())
        .collect();
    let faults = url::form_urlencoded::parse(query.as_bytes()).filter_map(|(name, value)| {
        let pointer = format!("/{name}");
        if !known.contains(&&*name) {
            let choices = if known.is_empty() { "none".to_owned() } else { known.join(", ") };
            return Some(Code::OptionUnknown.at(pointer).text("choices", choices));
        }
        value.trim().is_empty().then(|| Code::OptionEmpty.at(pointer))
    });
    faults.take(MAX_FAULTS).collect()
}

/// Any other unknown field is ignored, so that a reply can be sent back as it came.
fn find_misspelt(document: &Value, schema: &Value, value: &Value, pointer: &str, faults: &mut Vec<Fault>) {
    let reference = schema["$ref"].as_str().and_then(|path| document.pointer(path.trim_start_matches('#')));
    let alternatives =
        ["oneOf", "anyOf", "allOf"].into_iter().filter_map(|key| schema[key].as_array()).flatten();
    for other in reference.into_iter().chain(alternatives) {
        find_misspelt(document, other, value, pointer, faults);
    }
    for (index, item) in
        value.as_array().into_iter().flatten().enumerate().filter(|_| schema["items"].is_object())
    {
        find_misspelt(document, &schema["items"], item, &format!("{pointer}/{index}"), faults);
    }
    let Some((fields, known)) = value.as_object().zip(schema["properties"].as_object()) else { return };
    for (name, field) in fields.iter().filter(|(name, _)| name.len() <= MAX_NAME_BYTES) {
        let pointer = format!("{pointer}/{name}");
        match known.get(name) {
            Some(schema) => find_misspelt(document, schema, field, &pointer, faults),
            None => {
                let meant = known.keys().find(|known| is_near_miss(name, known));
                faults.extend(meant.map(|meant| Code::FieldMisspelt.at(pointer).text("meant", meant)));
            }
        }
    }
}

fn is_near_miss(given: &str, known: &str) -> bool {
    let letters = |name: &str| name.replace(['_', '-', ' '], "").to_lowercase();
    strsim::normalized_damerau_levenshtein(&letters(given), &letters(known)) >= NEAR_MISS
}
