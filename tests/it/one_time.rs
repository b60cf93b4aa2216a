//! One SMS to a list.

use std::ops::Range;

use crate::support::{campaigns::*, *};

fn list(people: Range<usize>) -> String {
    format!("Phone\n{}", numbers(people).join("\n"))
}

/// Approved for tomorrow morning, with a list that is over its ceiling. Returns its run's address too.
async fn held(studio: &Studio) -> (Campaign, String) {
    studio.installation.set_clock("2026-08-05 12:00+07").await;
    let mut definition = one_time(Some("2026-08-06T09:00"));
    definition["maxRecipientsPerDay"] = json!(2);
    let campaign = Campaign::draft(&studio.process, definition).await;
    campaign.import("", list(0..3)).await;
    campaign.approve(&studio.process).await;
    (campaign, format!("/runs/{}", studio.installation.id("campaign_runs WHERE status = 'HELD'").await))
}

#[tokio::test]
async fn a_one_time_campaign_sends_its_approved_list_once_at_its_time() {
    let studio = Studio::open("").await;
    studio.installation.set_clock("2026-08-05 12:00+07").await;
    let campaign = Campaign::draft(&studio.process, one_time(Some("2026-08-06T09:00"))).await;
    assert_eq!(
        campaign.marketer.post(&format!("{}/submit", campaign.path), json!({})).await.codes(409),
        ["ONE_TIME_LIST_MISSING"]
    );
    campaign.import("", list(0..5)).await;
    campaign.act("submit").await;
    campaign.import("", list(3..7)).await;
    studio
        .process
        .api("marketer2")
        .post(&format!("{}/approve", campaign.path), json!({ "revision": 1 }))
        .await
        .expect(409);
    campaign.approve(&studio.process).await;
    campaign.marketer.upload(&format!("{}/cohorts", campaign.path), list(0..9)).await.expect(409);

    studio.advance(20).await;
    assert!(studio.gateway.received().is_empty());
    studio.advance(200).await;
    until("it to complete", async || {
        campaign.marketer.get(&campaign.path).await.json["status"] == "COMPLETED"
    })
    .await;
    assert_eq!(
        (studio.texted("Once"), campaign.runs().await.len(), studio.ocs.received().len()),
        (numbers(3..7), 1, 0)
    );
}

#[tokio::test]
async fn a_released_list_still_waits_for_its_time() {
    let studio = Studio::open("").await;
    let (_, run) = held(&studio).await;
    studio.process.api("marketer2").post(&format!("{run}/release"), json!({})).await.expect(202);
    studio.advance(20).await;
    assert!(studio.gateway.received().is_empty());
    studio.advance(2).await;
    until("the list to be sent", async || studio.texted("Once") == numbers(0..3)).await;
}

#[tokio::test]
async fn dropping_its_run_stops_the_campaign() {
    let studio = Studio::open("").await;
    let (campaign, run) = held(&studio).await;
    campaign.marketer.post(&format!("{run}/drop"), json!({})).await.expect(202);
    assert_eq!(campaign.marketer.get(&campaign.path).await.json["status"], "STOPPED");
}

#[tokio::test]
async fn the_list_that_was_uploaded_last_wins_even_if_it_is_read_first() {
    let installation = Installation::new("").await;
    let server = installation.start("serve").await;
    let campaign = Campaign::draft(&server, one_time(None)).await;
    campaign.marketer.upload(&format!("{}/cohorts", campaign.path), list(0..5)).await.expect(202);
    installation.execute("UPDATE cohorts SET lease_until = 'infinity'").await;
    let _worker = installation.start("work").await;
    campaign.import("", list(5..7)).await;
    installation.execute("UPDATE cohorts SET lease_until = '-infinity'").await;
    installation.wait_for_count("cohorts WHERE fault ->> 'code' = 'LIST_SUPERSEDED'", 1).await;
    assert_eq!(installation.texts("SELECT isdn FROM cohort_members ORDER BY isdn").await, numbers(5..7));
}

#[tokio::test]
async fn a_campaign_that_becomes_one_time_scans_no_more() {
    let source = sales::Source::postgres().await.with_sales_table().await;
    let (installation, process) = Installation::up(&source.settings()).await;
    let campaign = Campaign::approved(&process, json!({})).await;
    assert_eq!(installation.count("live_scans").await, 1);
    let mut changed = one_time(None);
    changed["name"] = json!("Once");
    campaign.marketer.put(&campaign.path, changed).await.expect(200);
    campaign.import("", list(0..1)).await;
    campaign.approve(&process).await;
    assert_eq!(installation.count("campaign_scans").await, 0);
}
