//! Nobody is texted twice, and nobody is skipped in silence.

use std::collections::BTreeSet;

use chrono::{DateTime, TimeDelta, Utc};
use nix::sys::signal::Signal;

use crate::support::{campaigns::*, doubles::status, *};

#[tokio::test]
async fn each_message_is_one_signed_request() {
    let studio = Studio::open("").await;
    let mut chains = definition()["actionChains"].clone();
    chains[0]["actions"][0]["notificationSmsData"]["content"] = json!("ຂອບໃຈ {{isdn}}, {{businessDate}} 🎉");
    studio.campaign(json!({ "actionChains": chains })).await.add_buyers(&numbers(7..8)).await;
    studio.gateway.wait_for_requests(1).await;
    let request = &studio.gateway.received()[0];
    assert!(request.is_signed());
    assert_eq!(
        request.json,
        json!({ "id": request.header("idempotency-key"), "to": number(7), "from": "Acme", "text": format!("ຂອບໃຈ {}, {DATE} 🎉", number(7)) })
    );
}

#[tokio::test]
async fn throttling_delays_and_one_refusal_spoils_no_other_outcome() {
    let studio = Studio::open("").await;
    let mut requests = 0;
    studio.gateway.answer(move |message| {
        requests += 1;
        status(match requests {
            6..=20 => 429,
            _ if message["to"] == number(3) => 400,
            _ if message["to"] == number(4) => 500,
            _ => 200,
        })
    });
    let campaign = studio.campaign(json!({})).await;
    campaign.add_buyers(&numbers(0..20)).await;
    assert_eq!(counts(&campaign.run("D0", "COMPLETED").await), [18, 1, 1, 0]);
    assert_eq!(studio.texted("D0"), numbers((0..3).chain(5..20)));
    assert_eq!(studio.gateway.received().iter().filter(|request| request.status == 500).count(), 1);
}

/// Kills the process while a window of messages waits for the gateway's answers.
async fn crash_while_sending(sms_settings: &str) -> (Studio, Value) {
    let mut studio = Studio::open(sms_settings).await;
    studio.gateway.stall(true);
    let mut campaign = studio.campaign(json!({})).await;
    campaign.add_buyers(&numbers(0..100)).await;
    studio.gateway.wait_for_requests(32).await;
    studio.process.stop(Signal::SIGKILL).await;
    studio.gateway.stall(false);
    studio.process = studio.installation.start("up").await;
    campaign.marketer = studio.process.api("marketer");
    let run = campaign.run("D0", "COMPLETED").await;
    (studio, run)
}

#[tokio::test]
async fn after_a_crash_messages_in_flight_are_unknown_and_not_sent_again() {
    let (studio, run) = crash_while_sending("").await;
    assert_eq!((counts(&run), studio.texted("D0")), ([68, 0, 32, 0], numbers(0..100)));
}

#[tokio::test]
async fn a_gateway_that_deduplicates_gets_them_again_under_the_same_id() {
    let (studio, run) = crash_while_sending("deduplicates = true").await;
    let ids: BTreeSet<String> = column(&studio.gateway.accepted(), "id").into_iter().collect();
    assert_eq!((counts(&run), ids.len(), studio.gateway.accepted().len()), ([100, 0, 0, 0], 100, 132));
}

#[tokio::test]
async fn a_clean_stop_leaves_no_message_in_doubt() {
    let mut studio = Studio::open("per_second = 20").await;
    studio.campaign(json!({})).await.add_buyers(&numbers(0..1000)).await;
    studio.gateway.wait_for_requests(5).await;
    assert!(studio.process.stop(Signal::SIGTERM).await.success());
    assert_eq!(
        studio.installation.count("deliveries WHERE state <> 'queued'").await,
        studio.gateway.accepted().len() as i64
    );
    assert_eq!(studio.installation.count("deliveries WHERE state IN ('sending', 'unknown')").await, 0);
}

#[tokio::test]
async fn a_paused_run_goes_on_from_where_it_was_and_honours_new_opt_outs() {
    let studio = Studio::open("").await;
    studio.gateway.stall(true);
    let campaign = studio.campaign(json!({})).await;
    campaign.add_buyers(&numbers(0..100)).await;
    studio.gateway.wait_for_requests(32).await;
    campaign.act("pause").await;
    studio.gateway.stall(false);
    studio.installation.wait_for_count("campaign_runs WHERE sent = 32 AND lease_until < now()", 1).await;
    campaign.marketer.post("/opt-outs", json!({ "isdn": "020 9000 0099" })).await.expect(201);
    assert_eq!(studio.gateway.received().len(), 32);

    campaign.act("resume").await;
    assert_eq!(counts(&campaign.run("D0", "COMPLETED").await), [99, 0, 0, 1]);
    assert_eq!(studio.texted("D0"), numbers(0..99));
}

#[tokio::test]
async fn the_send_window_delays_a_run_and_can_close_in_the_middle_of_it() {
    let studio = Studio::open("").await;
    let now: DateTime<Utc> =
        text(&studio.process.api("operator").get("/sandbox/clock").await.json["now"]).parse().unwrap();
    let local = |hours: i64| {
        (now + TimeDelta::hours(hours)).with_timezone(&chrono_tz::Asia::Vientiane).format("%H:%M").to_string()
    };
    let campaign = studio.campaign(json!({ "sendWindow": { "start": local(2), "end": local(4) } })).await;
    campaign.add_buyers(&numbers(0..50)).await;
    studio.advance(1).await;
    assert!(studio.gateway.received().is_empty());

    studio.gateway.stall(true);
    let jump =
        |hours: i64| format!("UPDATE installation SET clock_offset = {0}, clock_target = {0}", hours * 3600);
    studio.installation.execute(&jump(3)).await;
    studio.gateway.wait_for_requests(32).await;
    studio.installation.execute(&jump(5)).await;
    studio.gateway.stall(false);
    studio
        .installation
        .wait_for_count("campaign_runs WHERE sent = 32 AND wake_at > business_now() + interval '20 h'", 1)
        .await;

    studio.advance(22).await;
    campaign.run("D0", "COMPLETED").await;
    assert_eq!(studio.texted("D0"), numbers(0..50));
}
