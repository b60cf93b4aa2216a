//! Values as people paste them, and as other programs write them.

use std::io::Write;

use flate2::{Compression, write::GzEncoder};
use reqwest::Method;

use crate::support::{
    browser::Browser, campaigns::*, doubles::*, intake::Desk, peer::Peer, storefront::*, *,
};

#[tokio::test]
async fn a_pasted_address_joins_its_lead_and_a_pasted_number_is_read() {
    let desk = Desk::open("").await;
    for email in ["noy@mail.example", "noy@mail.example\u{200b}", "Noy Test <noy@mail.example>"] {
        let body = with(desk.body("noy"), json!({ "email": email, "phone": "020−9123−4567" }));
        desk.submit(&uuid(), &body).await.expect(201);
    }
    assert_eq!(
        desk.installation.texts("SELECT email || ' ' || phone FROM leads").await,
        ["noy@mail.example 8562091234567"]
    );
    let title =
        desk.process.public().request(Method::GET, "/sign-in").send().await.unwrap().text().await.unwrap();
    assert!(title.contains(" · Leadline</title>"));
}

#[tokio::test]
async fn activity_may_be_gzipped_framed_by_confluent_and_timed_by_java() {
    let (_cluster, kafka) = kafka::mock(1);
    let (_installation, process) = Installation::up(&kafka.settings()).await;
    let agent = process.api("agent");
    let (lead, investor) = linked_lead(&agent).await;
    let post = |json: String| {
        let mut packed = GzEncoder::new(Vec::new(), Compression::fast());
        packed.write_all(json.as_bytes()).unwrap();
        let request =
            process.api("operator").request(Method::POST, "/activity").header("content-encoding", "gzip");
        Answer::to(request.body(packed.finish().unwrap()))
    };
    let message = view_at(&investor, 1, "2026-08-05T16:00:00.000+0700");
    post(json!([{ "topic": VIEWS, "message": message }]).to_string()).await.expect(202);
    until("the view", async || durations(&agent, &lead).await == [1]).await;
    assert_eq!(agent.list(&format!("/leads/{lead}/events")).await[0]["occurredAt"], "2026-08-05T09:00:00Z");
    assert_eq!(post(" ".repeat(17 << 20)).await.codes(413), ["BODY_TOO_LARGE"]);

    kafka.send_bytes(VIEWS, 0, &[&[0, 0, 0, 0, 7], view(&investor, 2).to_string().as_bytes()].concat(), &[]);
    until("the framed view", async || durations(&agent, &lead).await == [2, 1]).await;
}

#[tokio::test]
async fn white_space_around_a_secret_or_a_key_is_no_part_of_it() {
    let webhook = Receiver::start().await;
    let mut desk = Desk::open(&webhook.settings("tenants.acme")).await;
    let key = uuid();
    let first = desk.submit(&key, &desk.body("a")).await.expect(201);
    let keys = "a new key, which is also long enough for this, a key for tests, long enough to be accepted";
    desk.installation
        .set("LEADLINE_APP_KEYS", &json!([&keys[..45], format!("{}\n", &keys[46..])]).to_string());
    desk.installation.set("LEADLINE_TENANTS__ACME__WEBHOOK__SECRET", &format!("{SECRET}\n"));
    desk.restart(&webhook.settings("tenants.acme")).await;
    assert_eq!(desk.submit(&key, &desk.body("a")).await.expect(201), first);
    desk.ask("b").await;
    webhook.wait_for_requests(2).await;
    assert!(webhook.received().iter().all(Received::is_signed));
}

#[tokio::test]
async fn a_webhooks_self_signed_certificate_is_named_as_the_cause() {
    let installation = Installation::new("").await;
    let (key, certificate) = installation.certificate();
    let plain = Receiver::start().await.url;
    let server = Peer::start("tls.js", &[&key, &certificate, plain.rsplit(':').next().unwrap()]).await;
    installation.configure(&format!(
        "[tenants.acme.webhook]\nurl = \"https://127.0.0.1:{}\"\nsecret = \"s\"",
        server.port
    ));
    let doctor = String::from_utf8(installation.run(&["doctor"], "").stdout).unwrap();
    assert!(doctor.contains("FAILED  tenants.acme.webhook") && doctor.contains("self-signed"), "{doctor}");
    let desk = Desk::on(installation).await;
    desk.ask("a").await;
    Browser::of(&desk.process, "admin")
        .await
        .page_with("/outbox", "certificate is not trusted: self-signed")
        .await;
}
