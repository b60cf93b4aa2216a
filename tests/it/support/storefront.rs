//! Records as the storefront writes them.

use domain::activity::{ACTION_TOPICS, VIEW_TOPIC};

use super::{Api, Installation, Value, json, uuid};

pub const VIEWS: &str = VIEW_TOPIC;
pub const ACTIONS: &str = ACTION_TOPICS[0];
pub const AT: &str = "2026-08-05T09:18:01+03:00";

pub fn message(payload: Value) -> Value {
    json!({ "MessageId": uuid(), "CreatedAt": AT, "ContractVersion": 1, "AggregateId": uuid(), "Payload": payload })
}

/// `seconds` tells a test's views apart; a negative one breaks the contract.
pub fn view(investor: &str, seconds: i64) -> Value {
    view_at(investor, seconds, AT)
}

pub fn view_at(investor: &str, seconds: i64, at: &str) -> Value {
    message(json!({
        "UserId": investor,
        "PropertyObjectId": uuid(),
        "DurationSeconds": seconds,
        "SessionId": uuid(),
        "ViewedAt": at,
    }))
}

pub fn filter(investor: &str, snapshot: Value) -> Value {
    message(
        json!({ "UserId": investor, "ActionType": "ApplyFilter", "OccurredAt": AT, "FilterSnapshot": snapshot }),
    )
}

/// A lead of the caller's, and its investor.
pub async fn linked_lead(api: &Api) -> (String, String) {
    let investor = uuid();
    (api.create("/leads", json!({ "name": "A client", "investorUserId": investor })).await, investor)
}

/// Sends records by HTTP, and waits until the workers have dealt with them.
pub async fn deliver(installation: &Installation, operator: &Api, topic: &str, messages: &[Value]) {
    for batch in messages.chunks(1000) {
        let records = batch.iter().map(|message| json!({ "topic": topic, "message": message }));
        operator.post("/activity", records.collect()).await.expect(202);
    }
    installation.wait_for_count("activity_batches", 0).await;
}

/// The durations of a lead's views, in the order in which they were written.
pub async fn durations(api: &Api, lead: &str) -> Vec<i64> {
    let events = api.list(&format!("/leads/{lead}/events?limit=500")).await;
    events.iter().rev().map(|event| event["payload"]["durationSeconds"].as_i64().unwrap()).collect()
}
