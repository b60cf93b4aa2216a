//! Events on their way to a webhook and to Kafka.

use axum::response::IntoResponse;

use crate::support::{browser::Browser, campaigns::*, doubles::*, intake::*, kafka::mock, *};

fn webhook(receiver: &Receiver) -> String {
    format!("[tenants.acme.webhook]\nurl = \"{}/events\"\nsecret = \"{SECRET}\"\n", receiver.url)
}

async fn with_webhook(limits: &str) -> (Desk, Receiver) {
    let receiver = Receiver::start().await;
    (Desk::open(&format!("{limits}\n{}", webhook(&receiver))).await, receiver)
}

async fn reprocess(desk: &Desk, code: &str) {
    desk.process.api("admin").post("/dead-letters/reprocess", json!({ "code": code })).await.expect(202);
}

#[tokio::test]
async fn each_event_reaches_the_webhook_signed_and_kafka_keyed_with_no_personal_data() {
    let (_cluster, kafka) = mock(1);
    let receiver = Receiver::start().await;
    let desk = Desk::open(&(webhook(&receiver) + &kafka.settings_with_events())).await;
    let id = desk.ask("a").await;
    desk.wait_for_deliveries("kafka", "delivered", 1).await;
    receiver.wait_for_requests(1).await;
    desk.admin(&format!("/interest-requests/{id}/withdraw-consent")).await;
    desk.wait_for_deliveries("kafka", "delivered", 2).await;
    receiver.wait_for_requests(2).await;
    Campaign::approved(&desk.process, json!({})).await.add_buyers(&numbers(0..2)).await;
    receiver.wait_for_requests(3).await;

    let events = receiver.accepted();
    let wanted = json!({
        "eventId": events[0]["eventId"], "type": "ExpressionOfInterestSubmitted", "occurredAt": events[0]["occurredAt"], "aggregateType": "interest_request",
        "aggregateId": id, "sequence": 1, "schemaVersion": 1, "data": { "schema_version": 1, "interest_id": id },
    });
    assert_eq!(events[0], wanted);
    assert_eq!((&events[1]["type"], &events[1]["sequence"]), (&json!("InterestConsentWithdrawn"), &json!(2)));
    assert_eq!(
        (&events[2]["type"], &events[2]["data"]["counts"]["sent"]),
        (&json!("CampaignRunCompleted"), &json!(2))
    );
    for ((key, headers, value), request) in kafka.events(3).into_iter().zip(receiver.received()) {
        assert!(
            request.is_signed() && request.header("webhook-id") == value["eventId"] && value == request.json
        );
        assert_eq!(
            [&json!(key), &headers["ce_id"], &headers["ce_type"]],
            [&value["aggregateId"], &value["eventId"], &value["type"]]
        );
        assert!(
            ["José", "mail.example", "856209"].iter().all(|personal| !value.to_string().contains(personal))
        );
    }
}

#[tokio::test]
async fn events_wait_for_a_destination_that_is_off_or_paused_and_use_no_attempts() {
    let mut desk = Desk::open("").await;
    let receiver = Receiver::start().await;
    desk.ask("a").await;
    assert_eq!(desk.destination("webhook").await["state"], "off");
    desk.admin("/destinations/webhook/pause").await;
    desk.restart(&webhook(&receiver)).await;
    desk.ask("b").await;
    let waiting = desk.destination("webhook").await;
    assert!(waiting["state"] == "paused" && waiting["backlog"] == 2 && waiting["oldestAt"].is_string());
    assert_eq!(
        desk.installation.count("outbox_deliveries WHERE failures <> '[]'").await
            + receiver.received().len() as i64,
        0
    );

    desk.admin("/destinations/webhook/resume").await;
    desk.wait_for_deliveries("webhook", "delivered", 2).await;
    assert_eq!(receiver.received().len(), 2);
}

#[tokio::test]
async fn an_event_that_commits_after_a_later_one_is_delivered_too() {
    let (desk, receiver) = with_webhook("").await;
    desk.ask("first").await;
    let mut gate = desk.installation.sql.begin().await.unwrap();
    desk.installation.execute("CREATE FUNCTION wait() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_advisory_xact_lock(7); RETURN NEW; END'; CREATE TRIGGER wait AFTER INSERT ON intake_receipts EXECUTE FUNCTION wait()").await;
    sqlx::query("SELECT pg_advisory_xact_lock(7)").execute(&mut *gate).await.unwrap();
    let overtake = async {
        desk.installation
            .wait_for_count(
                "pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory'",
                1,
            )
            .await;
        // Requests from one number take turns.
        let body = campaigns::with(desk.body("without-receipt"), json!({ "phone": null }));
        Answer::to(submission(&desk.process, &body)).await.expect(201);
        receiver.wait_for_requests(2).await;
        gate.commit().await.unwrap();
    };
    let (slow, ()) = tokio::join!(desk.ask("slow"), overtake);
    receiver.wait_for_requests(3).await;
    assert_eq!(receiver.accepted()[2]["aggregateId"], slow);
}

#[tokio::test]
async fn retry_after_rests_the_destination_and_uses_no_attempt() {
    let (desk, receiver) = with_webhook("outbox_attempts = 1").await;
    receiver.answer(|_| ([("retry-after", "1800")], status(429)).into_response());
    desk.ask("a").await;
    desk.installation.wait_for_count("destinations WHERE rests_until > now() + interval '29 min'", 1).await;
    desk.ask("b").await;
    assert_eq!((receiver.received().len(), &desk.destination("webhook").await["state"]), (1, &json!("open")));

    receiver.answer(|_| status(204));
    desk.skip_waits().await;
    desk.wait_for_deliveries("webhook", "delivered", 2).await;
}

#[tokio::test]
async fn an_open_breaker_only_probes_until_the_destination_is_back() {
    let (desk, receiver) = with_webhook("").await;
    desk.admin("/destinations/webhook/pause").await;
    for person in 0..20 {
        desk.ask(&person.to_string()).await;
    }
    receiver.answer(|_| status(500));
    desk.admin("/destinations/webhook/resume").await;
    desk.installation.wait_for_count("outbox_deliveries WHERE failures <> '[]'", 20).await;
    desk.installation
        .wait_for_count("destinations WHERE rests_until > now() AND lease_until < now()", 1)
        .await;
    assert!(Browser::of(&desk.process, "admin").await.page("/outbox").await.contains("Breaker"));

    receiver.answer(|_| status(200));
    receiver.stall(true);
    let before = receiver.received().len();
    desk.skip_waits().await;
    receiver.wait_for_requests(before + 1).await;
    assert_eq!(desk.destination("webhook").await["state"], "half_open");
    assert_eq!(receiver.received().len(), before + 1);
    receiver.stall(false);
    desk.wait_for_deliveries("webhook", "delivered", 20).await;
    assert_eq!(
        (receiver.accepted().len(), &desk.destination("webhook").await["state"]),
        (20, &json!("closed"))
    );
}

#[tokio::test]
async fn a_destination_that_never_answers_times_out() {
    let (desk, receiver) = with_webhook("outbox_attempts = 1").await;
    receiver.stall(true);
    desk.ask("a").await;
    desk.installation.wait_for_count("dead_letters WHERE code = 'DESTINATION_TIMEOUT'", 1).await;
}

#[tokio::test]
async fn an_event_out_of_attempts_is_a_dead_letter_whose_retries_say_how_they_went() {
    let (desk, receiver) = with_webhook("outbox_attempts = 2").await;
    receiver.answer(|_| status(500));
    let id = desk.ask("a").await;
    desk.wait_for_deliveries("webhook", "dead", 1).await;
    let letter = desk
        .process
        .api("admin")
        .list(&format!("/dead-letters?source=outbox&q={}", id.to_uppercase()))
        .await
        .remove(0);
    let admin = Browser::of(&desk.process, "admin").await;
    let path = format!("/dead-letters/{}", text(&letter["id"]));
    assert_eq!(admin.page(&path).await.matches(">Failed<").count(), 2);

    reprocess(&desk, "DESTINATION_FAILED").await;
    admin.page_with(&path, "Failed again").await;
    receiver.answer(|_| status(200));
    reprocess(&desk, "DESTINATION_FAILED").await;
    admin.page_with(&path, ">Delivered<").await;
    assert_eq!(desk.installation.texts("SELECT state FROM dead_letters").await, ["resolved"]);
    assert_eq!(
        column(
            &receiver.received().into_iter().map(|request| request.json).collect::<Vec<_>>(),
            "aggregateId"
        ),
        [id.as_str(); 4]
    );
}

#[tokio::test]
async fn a_failing_event_holds_back_only_its_own_aggregate() {
    let (desk, receiver) = with_webhook("").await;
    receiver.answer(|event| {
        status(if event["type"] == "CampaignRunCompleted" && event["sequence"] == 1 { 400 } else { 200 })
    });
    let campaign = Campaign::approved(&desk.process, json!({})).await;
    for buyer in 0..3 {
        campaign.add_buyers(&numbers([buyer])).await;
    }
    desk.installation.wait_for_count("outbox_events", 3).await;
    desk.ask("a").await;
    desk.wait_for_deliveries("webhook", "delivered", 1).await;
    desk.wait_for_deliveries("webhook", "dead", 1).await;
    assert_eq!(receiver.received().len(), 2);

    receiver.answer(|_| status(200));
    reprocess(&desk, "DESTINATION_REFUSED").await;
    desk.wait_for_deliveries("webhook", "delivered", 4).await;
    assert_eq!(
        receiver.accepted()[1..].iter().map(|event| event["sequence"].clone()).collect::<Vec<_>>(),
        [1, 2, 3]
    );
}

#[tokio::test]
async fn a_withdrawal_is_not_held_back_and_its_submission_is_suppressed_even_from_the_dead_letters() {
    let (desk, receiver) = with_webhook("").await;
    receiver.answer(|_| status(400));
    let id = desk.ask("a").await;
    desk.wait_for_deliveries("webhook", "dead", 1).await;
    receiver.answer(|_| status(200));
    desk.admin(&format!("/interest-requests/{id}/withdraw-consent")).await;
    desk.wait_for_deliveries("webhook", "delivered", 1).await;

    reprocess(&desk, "DESTINATION_REFUSED").await;
    desk.wait_for_deliveries("webhook", "suppressed", 1).await;
    assert_eq!(column(&receiver.accepted(), "type"), ["InterestConsentWithdrawn"]);
    assert_eq!(desk.installation.texts("SELECT state FROM dead_letters").await, ["resolved"]);
}

#[tokio::test]
async fn while_the_broker_is_down_events_wait_and_the_webhook_goes_on() {
    let (cluster, kafka) = mock(1);
    let receiver = Receiver::start().await;
    let desk = Desk::open(&(webhook(&receiver) + &kafka.settings_with_events())).await;
    cluster.broker_down(1).unwrap();
    let id = desk.ask("a").await;
    receiver.wait_for_requests(1).await;
    desk.installation.wait_for_count("destinations WHERE fault ->> 'code' = 'KAFKA_UNAVAILABLE'", 1).await;
    cluster.broker_up(1).unwrap();
    desk.wait_for_deliveries("kafka", "delivered", 1).await;
    assert_eq!(kafka.events(1)[0].0, id);
}

#[tokio::test]
async fn one_event_that_keeps_failing_opens_no_breaker() {
    let (desk, receiver) = with_webhook("").await;
    receiver.answer(|_| status(500));
    desk.ask("a").await;
    until("six failures", async || {
        desk.installation.execute("UPDATE outbox_deliveries SET retry_at = now()").await;
        desk.installation.count("outbox_deliveries WHERE jsonb_array_length(failures) >= 6").await == 1
    })
    .await;
    assert_eq!(desk.destination("webhook").await["state"], "closed");
}
