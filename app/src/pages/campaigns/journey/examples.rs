//! The journeys from which a new one can start. Their texts are in the reader's language.

use domain::journeys::JourneyInput;
use serde_json::json;

use crate::{pages::campaigns::window, web::Page};

/// The last is blank.
pub const NAMES: [&str; 5] = ["welcome", "basket", "win-back", "request", "blank"];

pub fn input(page: &Page, name: &str) -> serde_json::Result<JourneyInput> {
    let language = page.visitor.reader.language;
    let greeted = format!("{{{{name|{}}}}}", language.text("example-friend", &[]));
    let args = [("name", greeted.as_str().into()), ("company", page.actor.tenant.name.as_str().into())];
    let text = |number: usize| language.text(&format!("example-{name}-{number}"), &args);
    let tracks = page.db.link_site.is_some();
    let event = |name: &str| json!({ "kind": "event", "name": name });
    let goal = |days: i64| json!({ "kind": "event", "name": "purchased", "withinDays": days });
    let mut example = match name {
        "welcome" => json!({
            "trigger": event("signed_up"), "goal": goal(14), "holdoutPercent": 10,
            "steps": [{ "afterHours": 0, "content": text(1) }, { "afterHours": 72, "content": text(2), "trackLinks": tracks }],
        }),
        "basket" => json!({
            "trigger": event("basket_left"), "goal": goal(7), "holdoutPercent": 10, "reentryDays": 30,
            "steps": [
                { "afterHours": 1, "content": text(1), "trackLinks": tracks },
                { "afterHours": 48, "content": text(2), "trackLinks": tracks, "onlyIf": tracks.then(|| json!({ "kind": "not_clicked" })) },
            ],
        }),
        "win-back" => json!({
            "trigger": { "kind": "list" }, "goal": goal(30), "holdoutPercent": 20,
            "steps": [
                { "afterHours": 0, "content": text(1), "trackLinks": tracks, "overCap": "defer" },
                { "afterHours": 168, "content": text(2), "trackLinks": tracks },
            ],
        }),
        "request" => json!({
            "trigger": { "kind": "interest_request" }, "goal": { "kind": "reply", "withinDays": 7 },
            "steps": [{ "afterHours": 0, "content": text(1) }, { "afterHours": 24, "kind": "task", "content": text(2) }],
        }),
        _ => json!({ "trigger": { "kind": "event" }, "steps": [{ "afterHours": 0 }] }),
    };
    example["name"] =
        json!(NAMES[..4].contains(&name).then(|| language.text(&format!("example-{name}"), &[])));
    example["sendWindow"] = json!(window::proposed());
    example["maxRecipientsPerDay"] = json!(window::PROPOSED_CEILING);
    serde_json::from_value(example)
}
