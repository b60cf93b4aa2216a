//! What becomes of a storefront record, whichever way it came.

use proptest::{prelude::*, strategy::ValueTree};

use crate::support::{storefront::*, *};

const INVESTOR: &str = "11111111-1111-4111-8111-111111111111";

fn record_text(case: &Value) -> String {
    case["raw"].as_str().map_or_else(|| case["message"].to_string(), str::to_owned)
}

async fn check_cases(installation: &Installation, process: &Process, mut send: impl AsyncFnMut(&Value)) {
    let agent = process.api("agent");
    let lead = agent.create("/leads", json!({ "name": "A client", "investorUserId": INVESTOR })).await;
    let mut appended = 0;
    let mut dead = 0;
    for case in cases("activity.jsonl") {
        let name = &case["name"];
        let outcome = text(&case["outcome"]);
        let before = process.logged(&outcome).len();
        send(&case).await;
        until(&format!("{name} to be {outcome}"), async || process.logged(&outcome).len() == before + 1)
            .await;

        appended += usize::from(outcome == "appended");
        dead += i64::from(outcome == "dead-lettered");
        let events = agent.list(&format!("/leads/{lead}/events")).await;
        assert_eq!((events.len(), installation.count("dead_letters").await), (appended, dead), "{name}");
        if outcome == "appended" {
            let id = case["message"].get("MessageId").unwrap_or(&case["message"]["messageId"]);
            let event = events.iter().find(|event| event["sourceMessageId"] == *id).unwrap();
            assert_eq!(event["type"], case["type"], "{name}");
            for (field, value) in case["payload"].as_object().into_iter().flatten() {
                assert_eq!(event["payload"][field], *value, "{name}: {field}");
            }
        }
    }
    let letters = process.api("operator").list("/dead-letters?state=open").await;
    assert_eq!(column(&letters, "code"), vec!["CRM_ACTIVITY_INVALID_PAYLOAD"; dead as usize]);
    assert_eq!(agent.get(&format!("/leads/{lead}")).await.json["lastEventAt"], "2026-08-05T06:18:01.123456Z");
}

#[tokio::test]
async fn every_case_has_its_outcome_through_kafka() {
    let (_cluster, kafka) = kafka::mock(1);
    let (installation, process) = Installation::up(&kafka.settings()).await;
    check_cases(&installation, &process, async |case| {
        kafka.send_bytes(&text(&case["topic"]), 0, record_text(case).as_bytes(), &[])
    })
    .await;
}

#[tokio::test]
async fn every_case_has_its_outcome_through_http() {
    let (installation, process) = Installation::up("").await;
    let operator = process.api("operator");
    check_cases(&installation, &process, async |case| {
        let message = case.get("raw").unwrap_or(&case["message"]);
        operator.post("/activity", json!([{ "topic": case["topic"], "message": message }])).await.expect(202);
    })
    .await;
}

#[tokio::test]
async fn prices_keep_every_digit() {
    let (installation, process) = Installation::up("").await;
    let agent = process.api("agent");
    let (lead, investor) = linked_lead(&agent).await;
    let priced = ["2", "2.0", "\"2.00\"", "123456789012345678.25"].map(|price| {
        json!(
            filter(&investor, json!({ "Price": { "Max": "PRICE" } })).to_string().replace("\"PRICE\"", price)
        )
    });
    deliver(&installation, &process.api("operator"), ACTIONS, &priced).await;

    let events = agent.list(&format!("/leads/{lead}/events")).await;
    let prices: Vec<String> =
        events.iter().rev().map(|event| text(&event["payload"]["price"]["max"])).collect();
    assert_eq!(prices, ["2", "2", "2", "123456789012345678.25"]);
}

#[tokio::test]
async fn the_last_event_time_never_moves_back_or_past_now() {
    let (installation, process) = Installation::up("").await;
    let agent = process.api("agent");
    let operator = process.api("operator");
    let (lead, investor) = linked_lead(&agent).await;
    let last = async || text(&agent.get(&format!("/leads/{lead}")).await.json["lastEventAt"]);

    for at in ["2026-01-02T00:00:00Z", "2026-01-01T00:00:00Z"] {
        deliver(&installation, &operator, VIEWS, &[view_at(&investor, 1, at)]).await;
        assert_eq!(last().await, "2026-01-02T00:00:00Z");
    }
    deliver(&installation, &operator, VIEWS, &[view_at(&investor, 1, "2999-01-01T00:00:00Z")]).await;
    assert_eq!(
        installation.count("leads WHERE last_event_at BETWEEN now() - interval '5 min' AND now()").await,
        1
    );
}

#[tokio::test]
async fn of_several_active_leads_the_last_active_one_receives_the_event() {
    let (installation, process) = Installation::up("").await;
    let agent = process.api("agent");
    let stranger = process.api("stranger");
    let operator = process.api("operator");
    let (first, investor) = linked_lead(&agent).await;
    deliver(&installation, &operator, VIEWS, &[view(&investor, 1)]).await;
    let second =
        stranger.create("/leads", json!({ "name": "The same client", "investorUserId": investor })).await;
    deliver(&installation, &operator, VIEWS, &[view(&investor, 2)]).await;
    agent.post(&format!("/leads/{first}/expire"), json!({})).await.expect(200);
    deliver(&installation, &operator, VIEWS, &[view(&investor, 3)]).await;

    assert_eq!(durations(&agent, &first).await, [1, 2]);
    assert_eq!(durations(&stranger, &second).await, [3]);
}

#[tokio::test]
async fn a_lead_that_expires_during_the_write_gets_nothing() {
    let (installation, process) = Installation::up("").await;
    let (_, investor) = linked_lead(&process.api("agent")).await;
    let mut expiry = installation.sql.begin().await.unwrap();
    sqlx::query("UPDATE leads SET status = 'Expired'").execute(&mut *expiry).await.unwrap();
    process
        .api("operator")
        .post("/activity", json!([{ "topic": VIEWS, "message": view(&investor, 1) }]))
        .await
        .expect(202);
    installation
        .wait_for_count("pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'", 1)
        .await;
    expiry.commit().await.unwrap();

    process.wait_for_log("skipped-no-active-lead").await;
    assert_eq!((installation.count("lead_events").await, installation.count("dead_letters").await), (0, 0));
}

#[tokio::test]
async fn numeric_action_types_are_read_once_the_settings_list_them() {
    let (installation, process) =
        Installation::up("[activity]\naction_types = [\"Search\", \"AddToFavorites\"]").await;
    let (_, investor) = linked_lead(&process.api("agent")).await;
    let action = |number: i32| {
        message(
            json!({ "UserId": investor, "ActionType": number, "OccurredAt": AT, "PropertyObjectId": uuid() }),
        )
    };
    deliver(&installation, &process.api("operator"), ACTIONS, &[action(0), action(1), action(2)]).await;
    assert_eq!(installation.texts("SELECT type FROM lead_events").await, ["FavoriteAdded"]);
    assert_eq!(
        installation.texts("SELECT cause FROM dead_letters").await,
        ["ACTIVITY_ACTION_NUMERIC/Payload/ActionType"]
    );
}

#[tokio::test]
async fn any_batching_and_any_redelivery_give_the_same_feed() {
    let (installation, process) = Installation::up("").await;
    let agent = process.api("agent");
    let other = process.api("agent2");
    let operator = process.api("operator");
    // Each message: its investor (the last has no lead), duration, minute, and how far back a redelivery after it starts.
    let message = (0..3_usize, -1..9_i64, 0..60_u32, prop::option::weighted(0.25, 0..6_usize));
    let histories = (prop::collection::vec(message, 5..20), 2..9_usize);
    let mut runner = seeded(1);
    for _ in 0..6 {
        let (history, batch_size) = histories.new_tree(&mut runner).unwrap().current();
        let mut feeds = Vec::new();
        for one_by_one in [true, false] {
            let investors = [uuid(), uuid(), uuid()];
            let mut leads = Vec::new();
            for (api, investor) in [(&agent, 0), (&other, 0), (&agent, 1)] {
                leads.push((
                    api,
                    api.create(
                        "/leads",
                        json!({ "name": "A client", "investorUserId": investors[investor] }),
                    )
                    .await,
                ));
            }
            let originals: Vec<Value> = history
                .iter()
                .map(|&(who, seconds, minute, _)| {
                    view_at(&investors[who], seconds, &format!("2026-08-05T09:{minute:02}:00Z"))
                })
                .collect();
            let redelivered: Vec<Value> = history
                .iter()
                .enumerate()
                .flat_map(|(at, (.., back))| {
                    let again = back.map_or(&[][..], |back| &originals[at.saturating_sub(back)..=at]);
                    [&originals[at]].into_iter().chain(again).cloned()
                })
                .collect();
            for batch in if one_by_one { originals.chunks(1) } else { redelivered.chunks(batch_size) } {
                deliver(&installation, &operator, VIEWS, batch).await;
            }
            let mut feed = Vec::new();
            for (api, lead) in leads {
                feed.push((
                    durations(api, &lead).await,
                    api.get(&format!("/leads/{lead}")).await.json["lastEventAt"].clone(),
                ));
            }
            feeds.push(feed);
        }
        assert_eq!(feeds[0], feeds[1], "{history:?} in batches of {batch_size}");
        let valid = history.iter().filter(|&&(who, seconds, ..)| who < 2 && seconds >= 0).count();
        assert_eq!(feeds[0].iter().map(|(events, _)| events.len()).sum::<usize>(), valid);
    }
}

/// Five requests with three views each, of which the last is invalid. No worker has seen them.
async fn backlog() -> (Installation, Process, String) {
    let installation = Installation::new("").await;
    let process = installation.start("serve").await;
    let (lead, investor) = linked_lead(&process.api("agent")).await;
    for request in 0..5 {
        let records = [2 * request, 2 * request + 1, -1 - request]
            .map(|seconds| json!({ "topic": VIEWS, "message": view(&investor, seconds) }));
        process.api("operator").post("/activity", json!(records)).await.expect(202);
    }
    (installation, process, lead)
}

async fn sorted_durations(process: &Process, lead: &str) -> Vec<i64> {
    let mut written = durations(&process.api("agent"), lead).await;
    written.sort();
    written
}

#[tokio::test]
async fn a_backlog_of_requests_is_written_together() {
    let (installation, process, lead) = backlog().await;
    let worker = installation.start("work").await;

    assert_eq!(worker.wait_for_log("consumed").await["records"], 15);
    assert_eq!(sorted_durations(&process, &lead).await, [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
    assert_eq!(installation.count("(SELECT DISTINCT original FROM dead_letters) originals").await, 5);
    assert_eq!(installation.count("activity_batches").await, 0);
}

#[tokio::test]
async fn a_request_that_cannot_be_written_holds_up_no_other() {
    let (installation, process, lead) = backlog().await;
    installation
        .execute("ALTER TABLE lead_events ADD CONSTRAINT broken CHECK (payload ->> 'durationSeconds' <> '0')")
        .await;
    let _worker = installation.start("work").await;

    installation.wait_for_count("activity_batches", 1).await;
    assert_eq!(sorted_durations(&process, &lead).await, [2, 3, 4, 5, 6, 7, 8, 9]);

    installation.execute("ALTER TABLE lead_events DROP CONSTRAINT broken").await;
    installation.wait_for_count("activity_batches", 0).await;
    assert_eq!(sorted_durations(&process, &lead).await, [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
}

#[tokio::test]
async fn logs_and_metrics_have_their_specified_names() {
    let (installation, process) = Installation::up("").await;
    let (lead, investor) = linked_lead(&process.api("agent")).await;
    let good = view(&investor, 1);
    deliver(
        &installation,
        &process.api("operator"),
        VIEWS,
        &[good.clone(), good.clone(), view(&investor, -1)],
    )
    .await;
    process.wait_for_log("dead-lettered").await;

    let line = process.wait_for_log("appended").await;
    assert_eq!([&line["MessageId"], &line["AggregateId"]], [&good["MessageId"], &good["AggregateId"]]);
    assert_eq!([text(&line["LeadEventType"]), text(&line["LeadId"])], ["PropertyObjectViewed", &lead]);
    assert_eq!(process.wait_for_log("consumed").await["records"], 3);
    until("the counters", async || process.metrics().await.contains("crm_activity_dlq_total 1")).await;
    let metrics = process.metrics().await;
    for series in [
        "crm_activity_consume_duration_ms_count 1",
        "crm_activity_appended_total{type=\"PropertyObjectViewed\"} 1",
        "crm_activity_skipped_total{reason=\"skipped-duplicate\"} 1",
        "crm_activity_retries_total 0",
        "crm_activity_lag_seconds ",
    ] {
        assert!(metrics.contains(series), "{series} is not in {metrics}");
    }
}

#[tokio::test]
async fn odd_text_and_times_survive_and_racing_copies_for_two_investors_make_one_row() {
    let (installation, process) = Installation::up("").await;
    let operator = process.api("operator");
    let (lead, one) = linked_lead(&operator).await;
    let (_, other) = linked_lead(&operator).await;
    let mut odd = filter(&one, json!({ "City": { "CityName": "a\\b\t\"c\"\n\\." } }));
    odd["Payload"]["OccurredAt"] = json!("9999-12-31T23:59:59.9999999-05:00");
    deliver(&installation, &operator, ACTIONS, &[odd]).await;
    assert_eq!(
        operator.list(&format!("/leads/{lead}/events")).await[0]["payload"]["cityName"],
        "a\\b\t\"c\"\n\\."
    );

    let views: Vec<Value> = (0..1000).map(|_| view(&one, 1)).collect();
    let copies: Vec<Value> = serde_json::from_str(&json!(views).to_string().replace(&one, &other)).unwrap();
    tokio::join!(
        deliver(&installation, &operator, VIEWS, &views),
        deliver(&installation, &operator, VIEWS, &copies)
    );
    assert_eq!(
        (installation.count("lead_events").await, installation.count("dead_letters").await),
        (1001, 0)
    );
}
