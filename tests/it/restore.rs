//! Backup and restore, as docs/operations.md describes them.

use crate::support::{campaigns::*, journeys::*, *};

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

#[tokio::test]
async fn a_restore_that_nobody_mentions_is_noticed_and_nothing_is_sent_until_an_admin_explains_it() {
    for (event, texted_again) in [("restored", 0), ("moved", 3)] {
        let mut studio = Studio::open("").await;
        let campaign = studio.campaign(json!({})).await;
        campaign.send(0..3).await;
        let restore = postgres::back_up(&studio.installation);
        studio.advance(73).await;
        campaign.run("D3", "COMPLETED").await;

        let mut restored = Installation::empty().await;
        restore(&restored.database_url);
        std::fs::copy(studio.installation.config(), restored.config()).unwrap();
        restored.set("LEADLINE_DATABASE_URL", &restored.database_url.clone());
        studio.process = restored.start("up").await;
        restored.advance(&studio.process.api("operator"), 73).await;
        let admin = browser::Browser::of(&studio.process, "admin").await;
        admin.page_with("/overview", "has moved or gone back").await;
        assert_eq!(restored.count("campaign_runs WHERE day = 'D3' AND status = 'SCHEDULED'").await, 1);

        let explain =
            async || studio.process.api("admin").post(&format!("/database/{event}"), json!({})).await;
        explain().await.expect(204);
        assert_eq!(explain().await.codes(409), ["DATABASE_NOT_MOVED"]);
        let is_paused = restored.count("campaigns WHERE status = 'PAUSED'").await == 1;
        let overview = admin.page("/overview").await;
        assert_eq!([is_paused, overview.contains("and then resume them")], [event == "restored"; 2]);
        until("D3 to go out", async || studio.texted("D3").len() == 3 + texted_again).await;
    }
}

#[tokio::test]
async fn a_database_that_goes_back_in_time_under_a_worker_is_noticed() {
    let (installation, _process) = Installation::up("").await;
    installation.wait_for_count("installation WHERE heartbeats > 1", 1).await;
    installation.execute("UPDATE installation SET heartbeats = 0").await;
    installation.wait_for_count("tenants_that_may_send", 0).await;
    installation.succeed(&["moved"], "");
    assert_eq!(installation.count("tenants_that_may_send").await, 2);
}

#[tokio::test]
async fn a_promoted_standby_goes_on_only_if_it_was_synchronous() {
    for (standbys, sending_tenants) in [("*", 2), ("", 0)] {
        let primary = postgres::Server::start();
        let before = Installation::at(primary.url.clone(), "");
        before.succeed(&["migrate"], "");
        let standby = primary.standby();
        before.execute(&format!("ALTER SYSTEM SET synchronous_standby_names = '{standbys}'")).await;
        before.execute("SELECT pg_reload_conf()").await;
        let worker = before.start("work").await;
        let after = Installation::at(standby.url.clone(), "");
        after.wait_for_count("installation WHERE heartbeats > 1", 1).await;
        drop((worker, primary));

        standby.promote();
        let seen = after.texts("SELECT heartbeats::text FROM installation").await.remove(0);
        let _worker = after.start("work").await;
        after.wait_for_count(&format!("installation WHERE heartbeats > {seen}"), 1).await;
        assert_eq!(after.count("tenants_that_may_send").await, sending_tenants);
    }
}

#[tokio::test]
async fn a_journeys_step_that_may_have_been_sent_since_the_backup_is_not_sent_again() {
    let mut studio = Studio::open("").await;
    studio.installation.set_clock("2026-08-06 12:00+07").await;
    let mut journey = Journey::approved(&studio.process, on_event(json!([sms(1, "1"), sms(6, "2")]))).await;
    studio.happen("basket", [0]).await;
    let restore = postgres::back_up(&studio.installation);
    studio.pass(2).await;

    let mut restored = Installation::empty().await;
    restore(&restored.database_url);
    std::fs::copy(studio.installation.config(), restored.config()).unwrap();
    restored.set("LEADLINE_DATABASE_URL", &restored.database_url.clone());
    restored.set_clock("2026-08-06 14:00+07").await;
    restored.succeed(&["restored"], "");
    (studio.process, studio.installation) = (restored.start("up").await, restored);
    journey.marketer = studio.process.api("marketer");
    assert_eq!(journey.act("resume", 200).await["status"], "RUNNING");
    studio.pass(5).await;

    assert_eq!(studio.texts_to(0), ["1", "2"]);
    assert_eq!(journey.get("/results").await["steps"][0]["unknown"], 1);
}
