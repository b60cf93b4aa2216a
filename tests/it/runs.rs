//! D0, D3 and D5: when they run, and for whom.

use crate::support::{
    browser::Browser,
    campaigns::*,
    doubles::{logins, status},
    *,
};

#[tokio::test]
async fn follow_ups_go_only_to_those_who_have_not_logged_in() {
    let studio = Studio::open("").await;
    let campaign = studio.campaign(json!({})).await;
    let cohort = campaign.add_buyers(&numbers(0..6)).await;
    let d0 = campaign.run("D0", "COMPLETED").await;
    assert_eq!((studio.texted("D0"), counts(&d0)), (numbers(0..6), [6, 0, 0, 0]));

    studio.ocs.answer_logins(|isdn| {
        Some(match &isdn[12..] {
            "0" => "LOGGED_IN",
            "1" => "UNKNOWN",
            "2" => "NOT_FOUND",
            _ => "NOT_LOGGED_IN",
        })
    });
    studio.advance(71).await;
    assert!(studio.ocs.received().is_empty());
    studio.advance(2).await;
    let d3 = campaign.run("D3", "COMPLETED").await;
    assert_eq!(studio.texted("D3"), numbers(3..6));
    assert_eq!(
        d3["loginCounts"],
        json!({ "LOGGED_IN": 1, "UNKNOWN": 1, "NOT_FOUND": 1, "NOT_LOGGED_IN": 3 })
    );

    // Those whom D3 left out would now qualify, were they asked about.
    studio.ocs.answer_logins(|isdn| Some(if isdn == number(3) { "LOGGED_IN" } else { "NOT_LOGGED_IN" }));
    studio.advance(48).await;
    let d5 = campaign.run("D5", "COMPLETED").await;
    assert_eq!(studio.texted("D5"), numbers(4..6));
    let asked = studio.ocs.received().pop().unwrap();
    assert_eq!(
        (asked.header("x-api-key"), &asked.json),
        ("the key", &json!({ "requestId": d5["id"], "isdns": numbers(3..6) }))
    );

    assert_eq!(
        [&d5["rootRunId"], &d5["parentCampaignRunId"], &d3["parentCampaignRunId"]],
        [&d0["id"], &d3["id"], &d0["id"]]
    );
    assert_eq!(
        [&d5["sourceTargetSnapshotId"], &d5["sourceSegmentVersionId"]],
        [&d3["targetSnapshotId"], &cohort["id"]]
    );
    assert_eq!(text(&d5["scheduleOccurrenceKey"]), format!("ONLINE_PURCHASE:{}:D5", text(&cohort["id"])));
    assert!(!studio.process.output().contains("856209"), "a number is in the log");
}

#[tokio::test]
async fn when_everyone_has_logged_in_there_is_no_d5() {
    let studio = Studio::open("").await;
    studio.ocs.answer_logins(|_| Some("LOGGED_IN"));
    let campaign = studio.campaign(json!({})).await;
    campaign.add_buyers(&numbers(0..3)).await;
    studio.advance(200).await;
    assert!(campaign.run("D3", "COMPLETED").await["targetSnapshotId"].is_string());
    assert_eq!((campaign.runs().await.len(), studio.gateway.accepted().len()), (2, 3));
}

#[tokio::test]
async fn while_ocs_fails_the_run_waits_and_sends_nothing() {
    let studio = Studio::open("").await;
    let campaign = studio.campaign(json!({})).await;
    campaign.add_buyers(&numbers(0..120)).await;
    studio.ocs.answer(|_| status(500));
    studio.advance(72).await;
    campaign.run_where("D3", "errorCode", "OCS_UNAVAILABLE").await;
    Browser::of(&studio.process, "admin").await.page_with("/overview", "or OCS does not answer").await;
    studio.ocs.answer_logins(|isdn| (isdn != number(119)).then_some("NOT_LOGGED_IN"));
    campaign.run_where("D3", "errorCode", "OCS_REPLY_INCOMPLETE").await;
    assert_eq!((studio.texted("D3").len(), campaign.runs().await.len()), (0, 2));

    studio.ocs.answer_logins(|_| Some("NOT_LOGGED_IN"));
    studio.advance(0).await;
    campaign.run("D3", "COMPLETED").await;
    assert_eq!(studio.texted("D3"), numbers(0..120));
}

#[tokio::test]
async fn a_run_is_held_when_ocs_knows_almost_nobody() {
    let studio = Studio::open("").await;
    studio.ocs.answer_logins(|isdn| Some(if isdn == number(0) { "NOT_LOGGED_IN" } else { "NOT_FOUND" }));
    let campaign = studio.campaign(json!({})).await;
    campaign.add_buyers(&numbers(0..100)).await;
    studio.advance(73).await;
    let held = campaign.run("D3", "HELD").await;
    studio
        .process
        .api("marketer2")
        .post(&format!("/runs/{}/drop", text(&held["id"])), json!({}))
        .await
        .expect(202);
    campaign.run("D3", "CANCELLED").await;
    assert!(studio.texted("D3").is_empty());
}

#[tokio::test]
async fn a_cohort_over_the_ceiling_waits_for_a_second_person() {
    let studio = Studio::open("").await;
    let campaign = studio.campaign(json!({ "maxRecipientsPerDay": 2 })).await;
    campaign.add_buyers(&numbers(0..3)).await;
    let release = format!("/runs/{}/release", text(&campaign.run("D0", "HELD").await["id"]));
    assert_eq!(campaign.marketer.post(&release, json!({})).await.codes(403), ["SELF_APPROVAL"]);
    assert!(studio.texted("D0").is_empty());
    studio.process.api("marketer2").post(&release, json!({})).await.expect(202);
    assert_eq!(counts(&campaign.run("D0", "COMPLETED").await), [3, 0, 0, 0]);
}

#[tokio::test]
async fn stopping_cancels_what_has_not_run() {
    let studio = Studio::open("").await;
    let campaign = studio.campaign(json!({})).await;
    campaign.add_buyers(&numbers(0..3)).await;
    campaign.run("D0", "COMPLETED").await;
    campaign.act("stop").await;
    studio.advance(200).await;
    campaign.run("D3", "CANCELLED").await;
    assert_eq!((studio.gateway.accepted().len(), studio.ocs.received().len()), (3, 0));
}

#[tokio::test]
async fn a_stop_does_not_wait_for_a_target_that_is_being_written() {
    let studio = Studio::open("").await;
    let campaign = studio.campaign(json!({})).await;
    campaign.send(0..3).await;
    // A row of the same key that is not committed holds the worker's insert up.
    let mut obstacle = studio.installation.sql.begin().await.unwrap();
    sqlx::query("INSERT INTO deliveries (run_id, isdn) SELECT id, $1 FROM campaign_runs WHERE day = 'D3'")
        .bind(number(2))
        .execute(&mut *obstacle)
        .await
        .unwrap();
    let in_73_hours = json!({ "advanceSeconds": 73 * 3600 });
    studio.process.api("operator").post("/sandbox/clock", in_73_hours).await.expect(200);
    let writer = "pg_stat_activity WHERE datname = current_database() AND query LIKE 'INSERT INTO deliveries%cohort_members%'";
    let held_up = format!("{writer} AND wait_event = 'transactionid'");
    studio.installation.wait_for_count(&held_up, 1).await;
    campaign.act("stop").await;
    assert_eq!(studio.installation.count(&held_up).await, 1);
    obstacle.rollback().await.unwrap();
    studio.installation.wait_for_count(&format!("{writer} AND state <> 'idle'"), 0).await;
    campaign.run("D3", "CANCELLED").await;
    assert_eq!(studio.installation.count("deliveries").await, 3);
}

#[tokio::test]
async fn a_run_that_is_two_days_late_expires_until_an_admin_releases_it() {
    let studio = Studio::open("").await;
    let campaign = studio.campaign(json!({})).await;
    campaign.add_buyers(&numbers(0..3)).await;
    campaign.run("D0", "COMPLETED").await;
    campaign.act("pause").await;
    studio.advance(72 + 49).await;
    campaign.act("resume").await;
    let release = format!("/runs/{}/release", text(&campaign.run("D3", "EXPIRED").await["id"]));
    studio.process.api("marketer2").post(&release, json!({})).await.expect(403);
    studio.process.api("admin").post(&release, json!({})).await.expect(202);
    campaign.run("D3", "COMPLETED").await;
    assert_eq!(
        studio
            .installation
            .count("campaign_runs WHERE day = 'D5' AND due_at > business_now() + interval '23 h'")
            .await,
        1
    );
}

#[tokio::test]
async fn several_workers_send_each_message_once() {
    let studio = Studio::open("").await;
    let _others = [studio.installation.start("work").await, studio.installation.start("work").await];
    let campaign = studio.campaign(json!({})).await;
    campaign.add_buyers(&numbers(0..300)).await;
    studio.advance(121).await;
    campaign.run("D5", "COMPLETED").await;
    assert_eq!(["D0", "D3", "D5"].map(|day| studio.texted(day)), [(); 3].map(|()| numbers(0..300)));
}

#[tokio::test]
async fn a_partly_failed_d0_holds_nothing_back_and_an_empty_d5_completes() {
    let studio = Studio::open("").await;
    studio.gateway.answer(|message| {
        status(if message["to"] == number(0) && message["text"] == "D0 text" { 400 } else { 200 })
    });
    let campaign = studio.campaign(json!({})).await;
    assert_eq!(counts(&campaign.send(0..3).await), [2, 1, 0, 0]);
    studio.advance(73).await;
    campaign.run("D3", "COMPLETED").await;
    studio.ocs.answer_logins(|_| Some("LOGGED_IN"));
    studio.advance(48).await;
    assert!(campaign.run("D5", "COMPLETED").await["targetSnapshotId"].is_string());
    assert_eq!((studio.texted("D3"), studio.texted("D5").len()), (numbers(0..3), 0));
}

#[tokio::test]
async fn batches_are_asked_of_ocs_at_the_same_time() {
    let studio = Studio::open("").await;
    let campaign = studio.campaign(json!({})).await;
    campaign.send(0..200).await;
    studio.ocs.stall(true);
    studio
        .process
        .api("operator")
        .post("/sandbox/clock", json!({ "advanceSeconds": 73 * 3600 }))
        .await
        .expect(200);
    studio.ocs.wait_for_requests(4).await;
    studio.ocs.stall(false);
    campaign.run("D3", "COMPLETED").await;
    assert_eq!(studio.ocs.received().len(), 4);
}

#[tokio::test]
async fn a_retry_of_d3_leaves_a_day_before_d5() {
    let studio = Studio::open("").await;
    let campaign = studio.campaign(json!({})).await;
    campaign.send(0..1).await;
    studio.gateway.answer(|_| status(400));
    studio.advance(73).await;
    let d3 = campaign.run("D3", "COMPLETED").await;
    studio.gateway.answer(|_| status(200));
    studio.advance(46).await;
    campaign
        .marketer
        .post(&format!("/runs/{}/deliveries/retry-failed", text(&d3["id"])), json!({}))
        .await
        .expect(202);
    studio
        .installation
        .wait_for_count("campaign_runs WHERE day = 'D5' AND due_at > business_now() + interval '23 h'", 1)
        .await;
}

#[tokio::test]
async fn d3_waits_for_a_d0_that_has_expired_and_follows_it_by_a_day() {
    let studio = Studio::open("").await;
    studio.gateway.answer(|_| status(503));
    let campaign = studio.campaign(json!({})).await;
    campaign.add_buyers(&numbers(0..3)).await;
    campaign.run("D0", "SENDING").await;
    campaign.act("pause").await;
    studio.advance(73).await;
    studio.gateway.answer(|_| status(200));
    campaign.act("resume").await;
    let expired = campaign.run("D0", "EXPIRED").await;
    studio.advance(1).await;
    assert!(studio.gateway.accepted().is_empty());
    assert!(look_up(&studio.process, 0).await.contains("it waits for D0"));

    studio
        .process
        .api("admin")
        .post(&format!("/runs/{}/release", text(&expired["id"])), json!({}))
        .await
        .expect(202);
    campaign.run("D0", "COMPLETED").await;
    studio.advance(23).await;
    assert!(studio.texted("D3").is_empty());
    studio.advance(50).await;
    assert_eq!(counts(&campaign.run("D3", "COMPLETED").await), [3, 0, 0, 0]);
}

#[tokio::test]
async fn only_the_batch_that_failed_is_asked_of_ocs_again() {
    let studio = Studio::open("").await;
    let campaign = studio.campaign(json!({})).await;
    campaign.send(0..1000).await;
    let mut calls = 0;
    studio.ocs.answer(move |request| {
        calls += 1;
        if calls % 7 == 0 { status(500) } else { logins(request, |_| Some("NOT_LOGGED_IN")) }
    });
    studio.advance(73).await;
    assert_eq!(counts(&campaign.run("D3", "COMPLETED").await), [1000, 0, 0, 0]);
    assert_eq!((studio.ocs.accepted().len(), studio.ocs.received().len()), (20, 23));
}

#[tokio::test]
async fn a_retry_a_month_later_needs_an_admin_and_asks_ocs_again() {
    let studio = Studio::open("").await;
    let campaign = studio.campaign(json!({})).await;
    campaign.send(0..2).await;
    studio.gateway.answer(|_| status(400));
    studio.advance(73).await;
    let d3 = format!("/runs/{}", text(&campaign.run("D3", "COMPLETED").await["id"]));
    studio.gateway.answer(|_| status(200));
    studio.ocs.answer_logins(|_| Some("UNKNOWN"));
    studio.advance(30 * 24).await;
    studio.ocs.answer_logins(|isdn| Some(if isdn == number(0) { "LOGGED_IN" } else { "NOT_LOGGED_IN" }));
    campaign.marketer.post(&format!("{d3}/deliveries/retry-failed"), json!({})).await.expect(202);
    campaign.run("D3", "EXPIRED").await;
    studio.process.api("admin").post(&format!("{d3}/release"), json!({})).await.expect(202);
    assert_eq!(
        (counts(&campaign.run("D3", "COMPLETED").await), studio.texted("D3")),
        ([1, 0, 0, 1], numbers([1]))
    );
}

#[tokio::test]
async fn a_late_retry_of_d0_holds_back_nobody_else_and_dropping_it_cancels_nothing_else() {
    let studio = Studio::open("").await;
    studio.gateway.answer(|message| {
        status(if text(&message["to"]) < number(2) && message["text"] == "D0 text" { 500 } else { 200 })
    });
    studio.ocs.answer_logins(|isdn| Some(if isdn == number(0) { "LOGGED_IN" } else { "NOT_LOGGED_IN" }));
    let campaign = studio.campaign(json!({})).await;
    let d0 = format!("/runs/{}", text(&campaign.send(0..4).await["id"]));
    let admin = Browser::of(&studio.process, "admin").await;
    assert!(admin.page("/overview").await.contains("1 recent run has unknown or mostly failed messages"));
    studio.advance(73).await;
    campaign.run("D3", "COMPLETED").await;
    let page = admin.page(&d0).await;
    assert!(
        page.contains("1 person may get this message twice") && page.contains("1 of these is not sent again")
    );
    admin.act(&format!("{d0}/deliveries/resend-unknown"), &[]).await;
    campaign.run("D0", "EXPIRED").await;
    assert!(!look_up(&studio.process, 3).await.contains("waits for"));
    studio.advance(48).await;
    campaign.run("D5", "COMPLETED").await;
    admin.act(&format!("{d0}/drop"), &[]).await;
    assert_eq!(
        (counts(&campaign.run("D0", "COMPLETED").await), studio.texted("D5")),
        ([2, 0, 1, 1], numbers(1..4))
    );
}
