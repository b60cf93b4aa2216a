//! Webhooks that an admin makes, and the events that they get.

use std::collections::BTreeSet;

use axum::{http::StatusCode, response::IntoResponse};

use crate::support::{
    campaigns::{number, with},
    connected::{self, Connection, all_event_types, reaching},
    doubles::{Received, Receiver, call_back, signature, status},
    journeys::*,
    office::favoured,
    *,
};

const NEW_SECRET: &str = "whsec_YW5vdGhlciBzZWNyZXQ=";

/// The part of JSON Schema that the events' payloads use.
fn conforms(value: &Value, schema: &Value, document: &Value) -> bool {
    let listed = |rule: &Value| rule.as_array().cloned().unwrap_or_else(|| vec![rule.clone()]);
    let kind = match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(_) => "integer",
        Value::String(_) => "string",
        Value::Array(_) => "array",
        Value::Object(_) => "object",
    };
    let mut fields = value.as_object().into_iter().flatten();
    schema.as_object().unwrap().iter().all(|(keyword, rule)| match keyword.as_str() {
        "$ref" => conforms(value, document.pointer(&text(rule)[1..]).unwrap(), document),
        "allOf" => listed(rule).iter().all(|part| conforms(value, part, document)),
        "const" | "enum" => listed(rule).contains(value),
        "type" => listed(rule).contains(&json!(kind)),
        "required" => listed(rule).iter().all(|name| value.get(text(name)).is_some()),
        "additionalProperties" => fields.all(|(name, _)| schema["properties"].get(name).is_some()),
        "properties" => (rule.as_object().unwrap().iter())
            .all(|(name, part)| value.get(name).is_none_or(|field| conforms(field, part, document))),
        "format" | "minimum" | "description" => true,
        other => panic!("{other} is not checked"),
    })
}

fn types(receiver: &Receiver) -> BTreeSet<String> {
    column(&receiver.accepted(), "type").into_iter().collect()
}

#[tokio::test]
async fn each_webhook_gets_its_own_types_as_documented_and_no_personal_data() {
    let (installation, process) = connected::up().await;
    let (all, stages, gateway) = (Receiver::start().await, Receiver::start().await, Receiver::start().await);
    Connection::add(&process, "http", "Gateway", reaching(&gateway, json!({}))).await;
    let webhook = Connection::add(&process, "webhook", "All", reaching(&all, json!({}))).await;
    let only_stages = reaching(&stages, json!({ "eventTypes": ["LeadStageChanged"] }));
    Connection::add(&process, "webhook", "Stages", only_stages).await;
    let admin = process.api("admin");
    assert_eq!(admin.get(&webhook.path).await.expect(200)["eventTypes"], all_event_types());
    let theirs = process.api("stranger").create("/leads", json!({ "name": "Theirs" })).await;

    let person =
        json!({ "name": "José Silva", "phone": number(1), "email": "jose@mail.example", "visitorId": "v" });
    let lead = admin.create("/leads", person.clone()).await;
    let twin = admin.create("/leads", json!({ "name": "José S." })).await;
    let path = format!("/leads/{lead}");
    admin.put(&path, with(person, json!({ "agentEmail": "agent2@acme.example" }))).await.expect(200);
    admin.post(&format!("{path}/stage"), json!({ "stage": "viewing" })).await.expect(200);
    admin.post(&format!("{path}/merge"), json!({ "from": twin })).await.expect(200);
    let token = admin.post("/website-tokens", json!({ "name": "Site" })).await.expect(201);
    let website = Api::new(format!("{}/api/v1", process.url), Some(text(&token["token"])));
    website.post("/website/events", json!([favoured("v", "A")])).await.expect(202);
    until("a signal", async || types(&all).contains("SignalRaised")).await;
    let goal = json!({ "goal": { "kind": "event", "name": "bought", "withinDays": 2 } });
    Journey::approved(&process, with(on_event(json!([sms(0, "Hello")])), goal)).await;
    for event in ["basket", "bought"] {
        post_events(&process, event, [1]).await;
        settle(&installation).await;
    }
    let stop = json!({ "from": number(1), "text": "STOP" });
    call_back(&process, "acme/inbound", stop, 0).await.expect(204);
    assert_eq!(webhook.test().await["ok"], true);

    let expected = "LeadCreated LeadAssigned LeadStageChanged LeadMerged JourneyGoalReached ReplyReceived \
        OptOutChanged ConnectionTested";
    for kind in expected.split_whitespace() {
        until(kind, async || types(&all).contains(kind)).await;
    }
    stages.wait_for_requests(1).await;
    assert_eq!(Vec::from_iter(types(&stages)), ["LeadStageChanged"]);
    let document = process.public().get("/api/asyncapi.json").await.expect(200);
    for request in all.received() {
        let event = &request.json;
        let schema = &document["components"]["messages"][text(&event["type"])]["payload"];
        assert!(request.is_signed() && conforms(event, schema, &document), "{event}");
        assert_eq!(
            json!(
                ["specversion", "source", "id", "type", "subject"]
                    .map(|name| request.header(&format!("ce-{name}")))
            ),
            json!(["1.0", "/leadline/acme", event["eventId"], event["type"], event["aggregateId"]])
        );
        let private = ["José", "856209", ".example", "STOP", &theirs];
        assert!(private.iter().all(|word| !event.to_string().contains(word)), "{event}");
    }
    let opt_out = all.accepted().into_iter().find(|event| event["type"] == "OptOutChanged").unwrap();
    let listed = &admin.list("/opt-outs").await[0];
    assert_eq!([&listed["id"], &listed["isdn"]], [&opt_out["data"]["opt_out_id"], &json!(number(1))]);
}

/// Whether a receiver that knows only the first secret accepts it, and how many signatures it has.
fn signatures(request: &Received) -> (bool, usize) {
    let own = signature(request.header("webhook-id"), request.header("webhook-timestamp"), &request.body);
    let all: Vec<&str> = request.header("webhook-signature").split(' ').collect();
    (all.contains(&own.as_str()), all.len())
}

#[tokio::test]
async fn a_webhook_starts_from_now_and_can_be_replayed_repaired_and_given_a_new_secret() {
    let (installation, process) = connected::up().await;
    let admin = process.api("admin");
    let new_lead = async || admin.create("/leads", json!({ "name": "A client" })).await;
    let receiver = Receiver::start().await;
    let taken = async |count: usize| {
        until("the events", async || receiver.accepted().len() >= count).await;
        installation.wait_for_count("outbox_deliveries WHERE state = 'pending'", 0).await;
        column(&receiver.accepted(), "aggregateId")
    };
    let earlier = new_lead().await;
    let settings = reaching(&receiver, json!({ "eventTypes": ["LeadCreated"] }));
    let webhook = Connection::add(&process, "webhook", "Hook", settings).await;
    webhook.act("turn-off", 200).await;
    let waiting = new_lead().await;
    assert_eq!(admin.list("/destinations").await.iter().filter(|each| each["backlog"] == 1).count(), 1);
    webhook.act("turn-on", 200).await;
    assert_eq!(taken(1).await, [waiting.as_str()]);
    let replay = admin.post(&format!("{}/replay", webhook.path), json!({ "from": "2020-01-01T00:00" })).await;
    assert_eq!(replay.expect(202)["count"], 2);
    assert_eq!(BTreeSet::from_iter(&taken(3).await[1..]), BTreeSet::from([&earlier, &waiting]));

    receiver.answer(|_| (StatusCode::BAD_REQUEST, "No such\nfield").into_response());
    let refused = new_lead().await;
    let letter =
        eventually("a dead letter", async || admin.list("/dead-letters?state=open").await.pop()).await;
    let attempts = webhook.list("attempts").await;
    assert_eq!(
        json!(attempts.iter().map(|each| &each["status"]).collect::<Vec<_>>()),
        json!([400, 200, 200, 200])
    );
    assert_eq!([&attempts[0]["reply"], &attempts[0]["errorCode"]], ["No such field", "DESTINATION_REFUSED"]);
    process.api("stranger").get(&format!("{}/attempts", webhook.path)).await.expect(404);
    let handle = async |action: &str| {
        admin
            .post(
                &format!("/dead-letters/{}/{action}", text(&letter["id"])),
                json!({ "reason": "A mistake" }),
            )
            .await
    };
    handle("discard").await.expect(200);
    handle("bring-back").await.expect(200);
    assert_eq!(handle("bring-back").await.codes(409), ["DEAD_LETTER_NOT_DISCARDED"]);
    receiver.answer(|_| status(200));
    admin.post("/dead-letters/reprocess", json!({ "ids": [letter["id"]] })).await.expect(202);
    assert_eq!(taken(4).await[3], refused);

    // The old secret signs too, also after a change to something else, but never for another address.
    let last = || signatures(&receiver.received().pop().unwrap());
    assert_eq!(last(), (true, 1));
    webhook.change(json!({ "secret": NEW_SECRET })).await;
    assert_eq!(last(), (true, 2));
    webhook.change(json!({ "secret": null, "eventTypes": ["LeadMerged"] })).await;
    assert_eq!(last(), (true, 2));
    webhook.change(json!({ "secret": NEW_SECRET, "url": format!("{}/moved", receiver.url) })).await;
    assert_eq!(last(), (false, 1));
    assert_eq!(webhook.list("attempts").await[0]["type"], "ConnectionTested");
}

#[tokio::test]
async fn a_token_in_the_address_is_hidden_in_a_reply_that_quotes_it() {
    let receiver = Receiver::start().await;
    receiver.answer(|_| {
        (StatusCode::BAD_REQUEST, "No route /in?v=1&token=a%2Bhunter2 (a+hunter2)").into_response()
    });
    let (_installation, process) = connected::up().await;
    let address = json!({ "url": format!("{}/in?v=1&token=a%2Bhunter2", receiver.url) });
    let webhook = Connection::add(&process, "webhook", "Shop", reaching(&receiver, address)).await;
    webhook.change(json!({})).await;
    assert_eq!(webhook.list("attempts").await[0]["reply"], "No route /in?v=1&token=*** (***)");

    // No event waits for it, and still every page says that it fails.
    let admin = crate::support::browser::Browser::of(&process, "admin").await;
    for path in ["/overview", "/outbox", "/connections"] {
        let page = admin.page(path).await;
        assert!(page.contains(">Failing<") && !page.contains("hunter2"), "{path}");
    }
}
