//! Backup and restore, as docs/operations.md describes them.

use crate::support::{campaigns::*, *};

#[tokio::test]
async fn a_restored_database_has_its_data_and_sends_nothing_again_by_itself() {
    let mut studio =
        Studio::open("[tenants.acme.webhook]\nurl = \"http://127.0.0.1:1\"\nsecret = \"a secret\"").await;
    studio.installation.set_clock("2026-08-06 12:00+07").await;
    let mut campaign = studio.campaign(json!({ "maxRecipientsPerDay": 100 })).await;
    studio.gateway.stall(true);
    campaign.add_buyers(&numbers(0..100)).await;
    studio.gateway.wait_for_requests(32).await;
    let restore = postgres::back_up(&studio.installation);
    studio.gateway.stall(false);
    studio.advance(73).await;
    campaign.run("D3", "COMPLETED").await;

    let mut restored = Installation::empty().await;
    restore(&restored.database_url);
    std::fs::copy(studio.installation.config(), restored.config()).unwrap();
    restored.set("LEADLINE_DATABASE_URL", &restored.database_url.clone());
    restored.set_clock("2026-08-09 14:00+07").await;
    restored.succeed(&["restored"], "");
    studio.process = restored.start("up").await;
    campaign.marketer = studio.process.api("marketer");
    assert_eq!(campaign.marketer.get(&campaign.path).await.json["status"], "PAUSED");
    assert_eq!(restored.count("destinations WHERE enabled AND paused").await, 1);
    campaign.act("resume").await;
    assert_eq!(counts(&campaign.run("D0", "COMPLETED").await), [0, 0, 100, 0]);
    restored.set_clock("2026-08-10 15:00+07").await;
    campaign.run_where("D3", "errorCode", "RUN_RESTORED").await;
    campaign.add_buyers(&numbers(100..101)).await;
    let over_ceiling = campaign.run_where("D0", "errorCode", "RUN_OVER_CEILING").await;
    let second = studio.process.api("marketer2");
    let release = format!("/runs/{}/release", text(&over_ceiling["id"]));
    second.post(&release, json!({})).await.expect(202);
    campaign.run_where("D0", "errorCode", "RUN_RESTORED").await;
    second.post(&release, json!({})).await.expect(403);
    assert_eq!([studio.texted("D0"), studio.texted("D3")], [numbers(0..100), numbers(0..100)]);

    campaign.import("businessDate=2026-08-10", format!("ISDN\n{}", number(200))).await;
    until("a later day to be sent", async || studio.texted("D0").contains(&number(200))).await;
    studio.process.api("admin").post(&release, json!({})).await.expect(202);
    until("the released run", async || studio.texted("D0").contains(&number(100))).await;
}
