//! A database that is there, and of no use for a while.

use crate::support::{browser::Browser, campaigns::*, doubles::Receiver, proxy::Proxy, storefront::*, *};

#[tokio::test]
async fn an_answer_in_hand_is_recorded_even_after_its_lease_has_ended() {
    let mut studio = Studio::open("[timing]\nlease_seconds = 2").await;
    let proxy = Proxy::before_database(&mut studio.installation);
    studio.process = studio.installation.start("up").await;
    studio.gateway.stall(true);
    let campaign = studio.campaign(json!({})).await;
    campaign.add_buyers(&numbers(0..50)).await;
    studio.gateway.wait_for_requests(32).await;
    proxy.cut();
    studio.gateway.stall(false);
    studio
        .installation
        .wait_for_count("campaign_runs WHERE day = 'D0' AND lease_until < now() - interval '6 s'", 1)
        .await;
    proxy.restore();
    studio
        .installation
        .wait_for_count("campaign_runs WHERE status = 'COMPLETED' AND (sent, unknown) = (50, 0)", 1)
        .await;
    assert_eq!(studio.texted("D0"), numbers(0..50));
}

#[tokio::test]
async fn while_it_is_read_only_pages_open_and_people_are_told_and_afterwards_writes_work() {
    let webhook = Receiver::start().await;
    let (installation, process) = Installation::up(&webhook.settings("alerts")).await;
    let agent = process.api("agent");
    let (lead, investor) = linked_lead(&agent).await;
    deliver(&installation, &process.api("operator"), VIEWS, &[view(&investor, 42)]).await;
    let browser = Browser::of(&process, "admin").await;
    let name = installation.texts("SELECT current_database()::text").await.remove(0);
    let set = |value: &str| {
        format!("BEGIN READ WRITE; ALTER DATABASE {name} SET default_transaction_read_only = {value}; COMMIT")
    };

    installation.execute(&set("on")).await;
    let theirs = "pg_stat_activity WHERE datname = current_database() AND application_name = 'leadline'";
    installation.execute(&format!("SELECT pg_terminate_backend(pid) FROM {theirs}")).await;
    webhook.wait_for_requests(1).await;
    assert_eq!(webhook.accepted()[0]["alert"], "database_unwritable");
    assert!(browser.page(&format!("/leads/{lead}")).await.contains("42 s"));
    assert!(browser.page("/overview").await.contains("The database takes no changes"));
    agent.get("/leads").await.expect(200);
    assert_eq!(agent.post("/leads", json!({ "name": "Later" })).await.codes(503), ["DATABASE_UNAVAILABLE"]);

    installation.execute(&set("off")).await;
    until("a write", async || agent.post("/leads", json!({ "name": "Later" })).await.status == 201).await;
    until("the alert's end", async || webhook.accepted().iter().any(|alert| alert["ended"] == true)).await;
    deliver(&installation, &process.api("operator"), VIEWS, &[view(&investor, 1)]).await;
}

#[tokio::test]
async fn a_worker_whose_connections_go_silent_opens_new_ones() {
    let mut installation = Installation::new("").await;
    let web = installation.start("serve").await;
    let proxy = Proxy::before_database(&mut installation);
    let _worker = installation.start("work").await;
    let (lead, investor) = linked_lead(&web.api("agent")).await;
    deliver(&installation, &web.api("operator"), VIEWS, &[view(&investor, 1)]).await;
    proxy.silence();
    deliver(&installation, &web.api("operator"), VIEWS, &[view(&investor, 2)]).await;
    assert_eq!(durations(&web.api("agent"), &lead).await, [1, 2]);
}
