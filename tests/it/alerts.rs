//! Each alert, from its cause to the overview, the metrics, e-mail and the webhook.

use std::collections::BTreeSet;

use domain::{alerts::Alert, named::Named};

use crate::support::{
    browser::Browser,
    campaigns::*,
    doubles::{Receiver, SECRET, status},
    intake::Desk,
    sales::Source,
    smtp::MailServer,
    storefront::*,
    *,
};

async fn wait_for(process: &Process, alert: &str, active: bool) {
    let series = format!("leadline_alert{{alert=\"{alert}\"");
    until(&format!("{alert} to be {active}"), async || process.metrics().await.contains(&series) == active)
        .await;
}

#[test]
fn every_alert_has_a_rule_and_a_runbook() {
    let rules = include_str!("../../deploy/alerts.yml");
    let runbooks = include_str!("../../docs/runbooks.md");
    for alert in Alert::ALL {
        assert!(
            rules.contains(&format!("{{alert=\"{alert}\"}}")) && runbooks.contains(&format!("## {alert}\n")),
            "{alert}"
        );
    }
}

#[tokio::test]
async fn admins_are_told_once_by_mail_and_webhook_and_the_alert_ends_with_its_cause() {
    let mail = MailServer::start().await;
    let webhook = Receiver::start().await;
    let (installation, process) = Installation::up(&format!(
        "{}[alerts.webhook]\nurl = \"{}\"\nsecret = \"{SECRET}\"",
        mail.settings, webhook.url
    ))
    .await;
    let _other = installation.start("work").await;
    let admin = Browser::of(&process, "admin").await;
    admin.page_with("/overview", "All is well").await;
    let (_, investor) = linked_lead(&process.api("agent")).await;
    deliver(&installation, &process.api("operator"), VIEWS, &[view(&investor, -1)]).await;
    installation.wait_for_count("alerts WHERE mailed AND posted", 1).await;
    let posted = webhook.received();
    assert!(posted.len() == 1 && posted[0].is_signed());
    assert_eq!(
        [&posted[0].json["alert"], &posted[0].json["tenant"], &posted[0].json["title"]],
        ["dead_letters", "acme", "Leadline (acme): 1 dead letter is open"]
    );
    let told: BTreeSet<String> = mail
        .mails
        .lock()
        .unwrap()
        .iter()
        .filter_map(|mail| Some(mail.lines().find_map(|line| line.strip_prefix("To: "))?.to_owned()))
        .collect();
    assert_eq!(
        (mail.mails.lock().unwrap().len(), told),
        (3, ["admin", "admin2", "operator"].map(Installation::email).into())
    );

    assert!(admin.page("/overview").await.contains("1 dead letter is open"));
    assert!(Browser::of(&process, "stranger").await.page("/overview").await.contains("All is well"));
    admin
        .act(
            &format!("/dead-letters/{}/discard", installation.id("dead_letters").await),
            &[("reason", "A test")],
        )
        .await;
    installation.wait_for_count("alerts", 0).await;
}

#[tokio::test]
async fn activity_that_waits_finds_no_lead_or_has_no_worker_raises_its_alert() {
    let installation = Installation::new("").await;
    let web = installation.start("serve").await;
    let strangers = (0..100).map(|_| json!({ "topic": VIEWS, "message": view(&uuid(), 1) }));
    web.api("operator").post("/activity", strangers.collect()).await.expect(202);
    wait_for(&web, "no_workers", true).await;
    wait_for(&web, "activity_lag", false).await;
    installation.execute("UPDATE activity_batches SET received_at = now() - interval '6 min'").await;
    wait_for(&web, "activity_lag", true).await;
    let _worker = installation.start("work").await;
    for (alert, active) in [("no_workers", false), ("activity_lag", false), ("no_active_lead_spike", true)] {
        wait_for(&web, alert, active).await;
    }
}

#[tokio::test]
async fn kafka_lags_from_the_oldest_record_that_is_not_committed() {
    let (_cluster, kafka) = kafka::mock(1);
    let (installation, process) = Installation::up(&kafka.settings()).await;
    installation.execute("ALTER TABLE activity_batches ADD CONSTRAINT broken CHECK (false)").await;
    kafka.send_views(0, [view(&uuid(), 1)]);
    installation.wait_for_count("kafka_status WHERE goal @> '[{\"end\": 1}]'", 1).await;
    installation
        .execute("UPDATE kafka_status SET goal_at = now() - interval '6 min', checked_at = 'epoch'")
        .await;
    installation.wait_for_count("kafka_status WHERE checked_at > 'epoch'", 1).await;
    wait_for(&process, "activity_lag", true).await;
    installation.execute("ALTER TABLE activity_batches DROP CONSTRAINT broken").await;
    wait_for(&process, "activity_lag", false).await;
}

#[tokio::test]
async fn an_event_that_waits_raises_its_alert() {
    let webhook = Receiver::start().await;
    webhook.answer(|_| status(500));
    let desk =
        Desk::open(&format!("[tenants.acme.webhook]\nurl = \"{}\"\nsecret = \"{SECRET}\"", webhook.url))
            .await;
    desk.ask("a").await;
    wait_for(&desk.process, "outbox_old", false).await;
    desk.skip_waits().await;
    wait_for(&desk.process, "outbox_old", true).await;
}

#[tokio::test]
async fn each_trouble_of_a_campaign_raises_its_alert() {
    let source = Source::postgres().await.with_sales_table().await;
    let studio = Studio::open(&source.settings()).await;
    studio.installation.set_clock("2026-08-05 12:00+07").await;
    let campaign = studio.campaign(json!({ "maxRecipientsPerDay": 20 })).await;
    studio.gateway.answer(|_| status(400));
    campaign.add_buyers(&numbers(0..10)).await;
    wait_for(&studio.process, "gateway_rejecting", true).await;
    studio.gateway.answer(|_| status(200));
    campaign.run("D0", "COMPLETED").await;
    studio.advance(15).await;
    wait_for(&studio.process, "scan_empty", true).await;
    source.execute("DROP TABLE sale_trans").await;
    campaign.marketer.post(&format!("{}/scan", campaign.path), json!({})).await.expect(202);
    wait_for(&studio.process, "scan_missed", true).await;

    studio.gateway.answer(|_| status(503));
    campaign.add_buyers(&numbers(10..12)).await;
    wait_for(&studio.process, "gateway_down", true).await;
    studio.installation.set_clock("2026-08-06 05:00+07").await;
    wait_for(&studio.process, "run_late", true).await;
    campaign.add_buyers(&numbers(20..40)).await;
    wait_for(&studio.process, "run_held", true).await;
}
