//! The wrong file, or the right one twice, texts nobody again.

use crate::support::{browser::Browser, campaigns::*, *};

async fn studio() -> Studio {
    let studio = Studio::open("").await;
    studio.installation.set_clock("2026-08-10 09:00+07").await;
    studio
}

#[tokio::test]
async fn the_same_buyers_under_another_date_are_held_and_the_preview_says_so() {
    let studio = studio().await;
    let campaign = studio.campaign(json!({})).await;
    campaign.send(0..20).await;
    studio.advance(24).await;
    let file = format!("ISDN\n{}", numbers(2..22).join("\n"));
    let preview = campaign.import("businessDate=2026-08-06&dryRun=true", file).await;
    let path = format!("{}/cohorts/{}", campaign.path, text(&preview["id"]));
    assert!(
        Browser::of(&studio.process, "marketer").await.page(&path).await.contains("Is this the right file?")
    );
    campaign.add_buyers_of(6, 2..22).await;
    assert_eq!(campaign.run("D0", "HELD").await["errorCode"], "RUN_REPEATED");
    campaign.add_buyers_of(7, 10..30).await;
    campaign.run("D0", "COMPLETED").await;
    assert_eq!(studio.texted("D0").len(), 40);
}

#[tokio::test]
async fn the_ceiling_counts_all_dates_that_start_on_one_day() {
    let studio = studio().await;
    let campaign = studio.campaign(json!({ "maxRecipientsPerDay": 5 })).await;
    campaign.send(0..4).await;
    campaign.add_buyers_of(6, 4..8).await;
    assert_eq!(campaign.run("D0", "HELD").await["errorCode"], "RUN_OVER_CEILING");
    campaign.add_buyers_of(7, 8..9).await;
    campaign.run("D0", "COMPLETED").await;
}

#[tokio::test]
async fn cancelling_a_cohort_in_mid_send_ends_every_step() {
    let studio = studio().await;
    studio.gateway.stall(true);
    let campaign = studio.campaign(json!({})).await;
    let cohort = campaign.add_buyers(&numbers(0..100)).await;
    studio.gateway.wait_for_requests(32).await;
    let cancel = format!("/cohorts/{}/cancel", text(&cohort["id"]));
    campaign.marketer.post(&cancel, json!({})).await.expect(202);
    studio.gateway.stall(false);
    studio.advance(200).await;
    assert_eq!(counts(&campaign.run("D0", "CANCELLED").await), [32, 0, 0, 68]);
    assert_eq!(studio.gateway.received().len(), 32);
    assert_eq!(campaign.marketer.post(&cancel, json!({})).await.codes(409), ["COHORT_HAS_NOTHING_UNSENT"]);
    assert!(look_up(&studio.process, 99).await.contains("Someone cancelled the cohort"));
}

#[tokio::test]
async fn a_dropped_file_counts_for_nothing() {
    let studio = studio().await;
    let campaign = studio.campaign(json!({ "maxRecipientsPerDay": 5 })).await;
    campaign.add_buyers(&numbers(0..9)).await;
    let drop = format!("/runs/{}/drop", text(&campaign.run("D0", "HELD").await["id"]));
    campaign.marketer.post(&drop, json!({})).await.expect(202);
    assert!(look_up(&studio.process, 0).await.contains("Someone dropped the run"));
    campaign.send(6..11).await;
    studio.advance(121).await;
    campaign.run("D5", "COMPLETED").await;
    assert_eq!(["D0", "D3", "D5"].map(|day| studio.texted(day)), [(); 3].map(|()| numbers(6..11)));
}

#[tokio::test]
async fn a_buyer_of_three_days_is_thanked_once_in_twelve_hours() {
    let studio = studio().await;
    let campaign = studio.campaign(json!({})).await;
    for day in 5..8 {
        campaign.add_buyers_of(day, [0]).await;
    }
    studio.installation.wait_for_count("deliveries WHERE reason = 'already_texted'", 2).await;
    assert!(look_up(&studio.process, 0).await.contains("within 12 hours"));
    studio.advance(13).await;
    campaign.add_buyers_of(8, [0]).await;
    campaign.run("D0", "COMPLETED").await;
    assert_eq!(studio.texted("D0"), numbers([0, 0]));
}

#[tokio::test]
async fn a_file_with_only_some_of_the_online_rules_columns_is_refused() {
    let rule = "[tenants.acme.sales]\nonline_rule = { STATUS = [\"2\"], CHANNEL = [\"web\"] }";
    let (_installation, process) = Installation::up(rule).await;
    let campaign = Campaign::approved(&process, json!({})).await;
    let cohort =
        campaign.import(&format!("businessDate={DATE}"), format!("ISDN,STATUS\n{},2", number(0))).await;
    assert_eq!(cohort["errorCode"], "SALES_RULE_COLUMNS_MISSING");
    assert!(text(&cohort["errorMessage"]).contains("lacks: CHANNEL"));
    let path = format!("{}/cohorts/{}", campaign.path, text(&campaign.add_buyers(&numbers([0])).await["id"]));
    let page = Browser::of(&process, "marketer").await.page(&path).await;
    assert!(page.contains("every row counts") && !page.contains("CHANNEL"));
}
