//! Nobody is texted twice, and nobody is skipped in silence.

use std::collections::BTreeSet;

use chrono::{DateTime, TimeDelta, Utc};
use nix::sys::signal::Signal;

use crate::support::{campaigns::*, doubles::status, *};

#[tokio::test]
async fn each_message_is_one_signed_request() {
    let studio = Studio::open("").await;
    studio
        .campaign(first_message("ຂອບໃຈ {{isdn}}, {{businessDate}} 🎉"))
        .await
        .add_buyers(&numbers(7..8))
        .await;
    studio.gateway.wait_for_requests(1).await;
    let request = &studio.gateway.received()[0];
    assert!(request.is_signed());
    assert_eq!(
        request.json,
        json!({
            "id": request.header("idempotency-key"),
            "to": number(7),
            "from": "Acme",
            "text": format!("ຂອບໃຈ {}, {DATE} 🎉", number(7)),
        })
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
async fn a_dead_workers_run_goes_on_long_before_its_lease_ends_and_a_frozen_ones_does_not() {
    let mut studio = Studio::open("[timing]\nlease_seconds = 3600").await;
    studio.gateway.stall(true);
    studio.campaign(json!({})).await.add_buyers(&numbers(0..100)).await;
    studio.gateway.wait_for_requests(32).await;
    studio.process.signal(Signal::SIGSTOP);
    studio.gateway.stall(false);

    let heir = studio.installation.start("work").await;
    let sweeps = studio.installation.texts("SELECT heartbeats::text FROM installation").await.remove(0);
    studio.installation.wait_for_count(&format!("installation WHERE heartbeats > {sweeps} + 4"), 1).await;
    assert_eq!(studio.installation.count("deliveries WHERE state = 'sending'").await, 32);

    studio.process.stop(Signal::SIGKILL).await;
    heir.wait_for_log("a worker is gone").await;
    studio.installation.wait_for_count("campaign_runs WHERE sent = 68 AND unknown = 32", 1).await;
    assert_eq!(studio.texted("D0"), numbers(0..100));
}

#[tokio::test]
async fn a_gateway_that_deduplicates_gets_them_again_under_the_same_id() {
    let (studio, run) = crash_while_sending("deduplicates = true").await;
    let ids: BTreeSet<String> = column(&studio.gateway.accepted(), "id").into_iter().collect();
    assert_eq!((counts(&run), ids.len(), studio.gateway.accepted().len()), ([100, 0, 0, 0], 100, 132));
}

#[tokio::test]
async fn a_clean_stop_or_a_closed_terminal_leaves_no_message_in_doubt() {
    for signal in [Signal::SIGTERM, Signal::SIGHUP] {
        let mut studio = Studio::open("per_second = 20").await;
        studio.campaign(json!({})).await.add_buyers(&numbers(0..1000)).await;
        studio.gateway.wait_for_requests(5).await;
        assert!(studio.process.stop(signal).await.success());
        assert_eq!(
            studio.installation.count("deliveries WHERE state <> 'queued'").await,
            studio.gateway.accepted().len() as i64
        );
        assert_eq!(studio.installation.count("deliveries WHERE state IN ('sending', 'unknown')").await, 0);
    }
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

#[tokio::test]
async fn a_send_that_is_triggered_again_while_the_gateway_is_slow_texts_nobody_twice() {
    let studio = Studio::open("").await;
    let _other = studio.installation.start("work").await;
    studio.gateway.stall(true);
    let campaign = studio.campaign(json!({})).await;
    campaign.add_buyers(&numbers(0..50)).await;
    studio.gateway.wait_for_requests(32).await;
    let again = "INSERT INTO apalis.jobs (id, job, job_type, run_at)
         SELECT '01K00000000000000000000000', job, job_type, run_at FROM apalis.jobs
         WHERE job_type = 'send_run' AND status <> 'Done' LIMIT 1";
    studio.installation.execute(again).await;
    studio
        .installation
        .wait_for_count("apalis.jobs WHERE id = '01K00000000000000000000000' AND status <> 'Done'", 0)
        .await;
    studio.gateway.stall(false);
    campaign.run("D0", "COMPLETED").await;
    assert_eq!(studio.texted("D0"), numbers(0..50));
}

#[tokio::test]
async fn large_runs_let_a_small_one_and_another_tenant_have_their_turns() {
    let studio = Studio::open("per_second = 40").await;
    for _ in 0..5 {
        studio.campaign(json!({})).await.add_buyers(&numbers(0..3000)).await;
    }
    studio.installation.wait_for_count("campaign_runs WHERE status = 'SENDING'", 5).await;
    let rival = studio.process.api("stranger");
    rival.put("/settings", json!({ "allowsSelfApproval": true })).await.expect(200);
    let theirs = Campaign {
        path: format!("/campaigns/{}", rival.create("/campaigns", definition()).await),
        marketer: rival,
    };
    theirs.act("submit").await;
    theirs.marketer.post(&format!("{}/approve", theirs.path), json!({ "revision": 1 })).await.expect(200);
    tokio::join!(theirs.send(0..3), async { studio.campaign(json!({})).await.send(0..3).await });
    assert_eq!(studio.installation.count("campaign_runs WHERE status = 'SENDING'").await, 5);
}

#[tokio::test]
async fn racing_campaigns_keep_within_the_frequency_cap() {
    let studio = Studio::open("").await;
    studio.process.api("admin").put("/settings", json!({ "capMessages": 1, "capDays": 4 })).await.expect(200);
    let one = studio.campaign(json!({})).await;
    let other = studio.campaign(json!({})).await;
    tokio::join!(one.send(0..100), other.send(0..100));
    assert_eq!(
        (studio.texted("D0"), studio.installation.count("deliveries WHERE reason = 'frequency_cap'").await),
        (numbers(0..100), 100)
    );
    studio.advance(121).await;
    tokio::join!(one.run("D5", "COMPLETED"), other.run("D5", "COMPLETED"));
    assert_eq!((studio.texted("D3"), studio.texted("D5")), (vec![], numbers(0..100)));
}

#[tokio::test]
async fn only_the_failed_are_retried_and_only_an_admin_decides_on_the_unknown() {
    let studio = Studio::open("").await;
    studio
        .gateway
        .answer(|message| status([200, 400, 500][text(&message["to"])[12..].parse::<usize>().unwrap()]));
    let campaign = studio.campaign(json!({})).await;
    let admin = studio.process.api("admin");
    let deliveries = format!("/runs/{}/deliveries", text(&campaign.send(0..3).await["id"]));
    let log = admin.list(&format!("{deliveries}?limit=1")).await;
    assert_eq!(column(&log, "state"), ["sent", "failed", "unknown"]);
    assert!(!json!(log).to_string().contains(&number(0)));

    studio.gateway.answer(|_| status(200));
    assert_eq!(
        campaign.marketer.post(&format!("{deliveries}/retry-failed"), json!({})).await.expect(202)["count"],
        1
    );
    assert_eq!(
        (counts(&campaign.run("D0", "COMPLETED").await), studio.texted("D0")),
        ([2, 0, 1, 0], numbers(0..2))
    );
    let resend = format!("{deliveries}/resend-unknown");
    campaign.marketer.post(&resend, json!({})).await.expect(403);
    tokio::join!(admin.post(&resend, json!({})), admin.post(&resend, json!({})));
    assert_eq!(
        (counts(&campaign.run("D0", "COMPLETED").await), studio.texted("D0")),
        ([3, 0, 0, 0], numbers(0..3))
    );
    assert_eq!(studio.installation.count("outbox_events").await, 1);
}

#[tokio::test]
async fn numbers_that_the_gateway_always_puts_off_delay_no_other() {
    let studio = Studio::open("").await;
    studio.gateway.answer(|message| status(if text(&message["to"]) < number(40) { 429 } else { 200 }));
    let campaign = studio.campaign(json!({})).await;
    campaign.add_buyers(&numbers(0..100)).await;
    until("the others", async || studio.texted("D0") == numbers(40..100)).await;
    studio.gateway.answer(|_| status(200));
    assert_eq!(counts(&campaign.run("D0", "COMPLETED").await), [100, 0, 0, 0]);
    assert_eq!(studio.texted("D0"), numbers(0..100));
}
