//! The AsyncAPI document: the messages of `messages.json`, on this installation's topics.

use domain::{named::Named, outbox::EventKind};
use serde_json::{Value, json};

use crate::settings::Settings;

const STANDARD_EVENTS_TOPIC: &str = "leadline.events.v1";

pub fn document(settings: &Settings) -> serde_json::Result<Value> {
    let mut document = json!({
        "asyncapi": "3.0.0",
        "info": {
            "title": "Leadline",
            "version": env!("CARGO_PKG_VERSION"),
            "description": "Delivery is at least once. Drop a repeated MessageId or eventId.",
        },
        "defaultContentType": "application/json",
        "components": serde_json::from_str::<Value>(include_str!("messages.json"))?,
    });
    let mut add = |name: String, action: &str, topic: &str, messages: &[&str]| {
        let reference = |path: String| json!({ "$ref": path });
        let own: serde_json::Map<String, Value> = messages
            .iter()
            .map(|&message| (message.to_owned(), reference(format!("#/components/messages/{message}"))))
            .collect();
        document["channels"][&name] = json!({ "address": topic, "messages": own });
        document["operations"][&name] =
            json!({ "action": action, "channel": reference(format!("#/channels/{name}")) });
    };
    let contract = settings.contract();
    for (index, topic) in contract.view_topics.iter().enumerate() {
        add(format!("views{index}"), "receive", topic, &["PropertyObjectViewEnded"]);
    }
    for (index, topic) in contract.action_topics.iter().enumerate() {
        add(format!("actions{index}"), "receive", topic, &["ActionRecorded"]);
    }
    for (topic, tenant) in &contract.customer_topics {
        add(format!("customerEvents-{tenant}"), "receive", topic, &["CustomerEvent"]);
    }
    let events: Vec<&str> = EventKind::subscribable().map(|kind| kind.as_str()).collect();
    add("events".to_owned(), "send", settings.events_topic().unwrap_or(STANDARD_EVENTS_TOPIC), &events);
    Ok(document)
}
