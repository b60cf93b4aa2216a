//! Each part is broken in turn, and the overview says which, with its real cause.

use std::sync::atomic::Ordering;

use axum::{http::StatusCode, response::IntoResponse};

use crate::support::{
    browser::Browser,
    campaigns::*,
    doubles::{Receiver, status},
    intake::Desk,
    smtp::MailServer,
    storefront::*,
    *,
};

async fn overview_says(process: &Process, words: &str) -> String {
    let page = Browser::of(process, "operator").await.page_with("/overview", words).await;
    assert!(!page.contains("All is well"), "{words}");
    page
}

#[tokio::test]
async fn with_no_worker_the_web_process_sends_the_alert_and_a_worker_sends_its_end() {
    let webhook = Receiver::start().await;
    let installation = Installation::new(&webhook.settings("alerts")).await;
    let web = installation.start("serve").await;
    assert!(Browser::of(&web, "admin").await.page("/overview").await.contains("No worker is running"));
    installation.wait_for_count("alerts WHERE posted", 1).await;
    let _worker = installation.start("work").await;
    webhook.wait_for_requests(2).await;
    assert_eq!(
        column(&webhook.accepted(), "title"),
        ["Leadline: No worker is running", "Leadline: A worker is running again"]
    );
}

#[tokio::test]
async fn a_refusing_webhook_is_failing_with_its_own_words_and_its_letters_lead_to_their_requests() {
    let webhook = Receiver::start().await;
    let desk = Desk::open(&webhook.settings("tenants.acme")).await;
    let admin = Browser::of(&desk.process, "admin").await;
    for (count, status) in [(1, StatusCode::UNAUTHORIZED), (2, StatusCode::UNPROCESSABLE_ENTITY)] {
        webhook.answer(move |_| (status, "The field tenant is missing").into_response());
        let request = desk.ask(status.as_str()).await;
        desk.wait_for_deliveries("webhook", "dead", count).await;
        let letter =
            desk.installation.id(&format!("dead_letters WHERE cause LIKE '%/{}'", status.as_str())).await;
        let page = admin.page(&format!("/dead-letters/{letter}")).await;
        assert!(
            page.contains(&format!("/requests/{request}")) && page.contains("The field tenant is missing")
        );
    }
    let page = overview_says(&desk.process, "Its answer: “The field tenant is missing”").await;
    assert!(page.contains(">Failing<") && !page.contains("Delivering"));
}

#[tokio::test]
async fn resuming_a_destination_tries_its_events_at_once() {
    let webhook = Receiver::start().await;
    webhook.answer(|_| status(500));
    let desk = Desk::open(&webhook.settings("tenants.acme")).await;
    desk.ask("a").await;
    overview_says(&desk.process, "1 destination is failing").await;
    desk.admin("/destinations/webhook/pause").await;
    desk.installation.wait_for_count("destinations WHERE enabled AND lease_until < now()", 1).await;
    let waits = "UPDATE outbox_deliveries SET retry_at = now() + '1 hour'; UPDATE connections SET rests_until = now() + '1 hour'";
    desk.installation.execute(waits).await;
    webhook.answer(|_| status(200));
    desk.admin("/destinations/webhook/resume").await;
    Browser::of(&desk.process, "admin").await.page_with("/overview", "All is well").await;
}

#[tokio::test]
async fn a_missing_gateway_and_each_source_that_does_not_answer_show() {
    let mut installation = Installation::new("").await;
    installation.execute("UPDATE installation SET sandbox = false").await;
    installation.set("LEADLINE_SANDBOX", "false");
    let process = installation.start("up").await;
    Campaign::draft(&process, json!({})).await;
    overview_says(&process, "No SMS gateway is set up").await;

    for (settings, words) in [
        ("[tenants.acme.ocs]\nurl = \"http://127.0.0.1:1\"\napi_key = \"k\"", "OCS cannot be reached"),
        (
            "[tenants.acme.sales]\nurl = \"postgres://127.0.0.1:1/none\"\nonline_rule = { A = [\"1\"] }",
            "The sales database cannot be read",
        ),
        (
            "[tenants.acme.sms]\nkind = \"http\"\nurl = \"http://127.0.0.1:1\"\nsecret = \"s\"",
            "The SMS gateway is down",
        ),
        ("[kafka]\nbrokers = \"127.0.0.1:1\"", "Kafka does not answer"),
    ] {
        overview_says(&Installation::up(settings).await.1, words).await;
    }
}

#[tokio::test]
async fn a_mail_server_that_refuses_shows_until_it_takes_a_mail() {
    let mail = MailServer::strict().await;
    mail.refuses.store(true, Ordering::SeqCst);
    let mut installation = Installation::new(&mail.settings).await;
    installation.set("LEADLINE_PUBLIC_URL", "http://leadline.example");
    installation.set("LEADLINE_LISTEN", &format!("127.0.0.1:{}", free_port()));
    let desk = Desk::on(installation).await;
    desk.ask("a").await;
    overview_says(&desk.process, "The mail server answered 451").await;
    mail.refuses.store(false, Ordering::SeqCst);
    Browser::of(&desk.process, "admin").await.page_with("/overview", "All is well").await;
}

#[tokio::test]
async fn a_correction_to_a_mistyped_action_leaves_the_letter_open() {
    let (installation, process) = Installation::up("").await;
    let admin = process.api("admin");
    let (_, investor) = linked_lead(&admin).await;
    let mut record = filter(&investor, json!({}));
    deliver(&installation, &process.api("operator"), ACTIONS, &[record.clone()]).await;
    record["Payload"]["ActionType"] = json!("AplyFilter");
    let path = format!("/dead-letters/{}/correct", installation.id("dead_letters").await);
    assert_eq!(
        admin.post(&path, json!({ "message": record.to_string() })).await.codes(422),
        ["CORRECTION_ACTION_UNKNOWN"]
    );
    overview_says(&process, "1 dead letter is open").await;
}

#[tokio::test]
async fn the_audit_log_is_exported_as_filtered_and_its_export_is_audited() {
    let installation = Installation::new("").await;
    let process = installation.start("serve").await;
    process.api("agent").create("/leads", json!({ "name": "=1+1", "phone": "020 9123 4567" })).await;
    installation
        .execute("INSERT INTO audit_log (tenant_id, action, detail) SELECT 'acme', 'lead.noted', '{}' FROM generate_series(1, 600)")
        .await;
    let admin = Browser::of(&process, "admin").await;
    let file = admin.page("/audit/export?kind=lead").await;
    assert_eq!(file.lines().count(), 602);
    assert!(file.lines().last().unwrap().contains(",agent,Created a lead,'=1+1,"), "{file}");
    assert_eq!(installation.count("audit_log WHERE action = 'audit.exported'").await, 1);
    assert_eq!(
        Browser::of(&process, "stranger").await.page("/audit/export?kind=lead").await.lines().count(),
        1
    );
}

#[tokio::test]
async fn the_trends_count_the_last_two_weeks_of_ones_own_company() {
    let studio = Studio::open("").await;
    let (_, investor) = linked_lead(&studio.process.api("admin")).await;
    deliver(
        &studio.installation,
        &studio.process.api("operator"),
        VIEWS,
        &[view(&investor, 1), view(&investor, 2)],
    )
    .await;
    studio.campaign(json!({})).await.send(0..3).await;
    for (user, [leads, sms], activity) in [("operator", [1, 3], true), ("stranger", [0, 0], false)] {
        let page = Browser::of(&studio.process, user).await.page("/overview").await;
        assert!(page.contains(&format!("New leads, in the last 14 days: {leads}\"")), "{user}");
        assert!(page.contains(&format!("SMS of campaigns, in the last 14 days: {sms}\"")), "{user}");
        assert_eq!(page.contains("feeds, in the last 14 days: 2\""), activity, "{user}");
    }
}
