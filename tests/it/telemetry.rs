//! Traces and metrics.

use nix::sys::signal::Signal;
use reqwest::Method;

use crate::support::{
    campaigns::*,
    doubles::{Receiver, SECRET},
    intake::{Desk, submission},
    storefront::*,
    *,
};

fn traceparent(digit: char) -> String {
    format!("00-{}-00f067aa0ba902b7-01", digit.to_string().repeat(32))
}

async fn upload_traced(campaign: &Campaign, digit: char) {
    let path = format!("{}/cohorts?businessDate={DATE}", campaign.path);
    let upload = campaign.marketer.request(Method::POST, &path).body("ISDN\n2091234567");
    Answer::to(upload.header("traceparent", traceparent(digit))).await.expect(202);
}

#[tokio::test]
async fn a_trace_goes_from_the_request_or_record_through_another_process_to_the_outside_call() {
    let collector = Receiver::start().await;
    let outside = Receiver::start().await;
    let (_cluster, kafka) = kafka::mock(1);
    let signed = format!("url = \"{}\"\nsecret = \"{SECRET}\"", outside.url);
    let mut installation = Installation::new(&format!(
        "{}[tenants.acme.webhook]\n{signed}\n[tenants.acme.sms]\nkind = \"http\"\n{signed}",
        kafka.settings()
    ))
    .await;
    installation.set("LEADLINE_OTLP_URL", &collector.url);
    let web = installation.start("serve").await;
    let worker = installation.start("work").await;
    let opportunity = web.api("admin").create("/opportunities", json!({ "title": "Riverside" })).await;
    let desk = Desk { installation, process: web, opportunity };
    Answer::to(submission(&desk.process, &desk.body("a")).header("traceparent", traceparent('1')))
        .await
        .expect(201);
    outside.wait_for_requests(1).await;
    upload_traced(&Campaign::approved(&desk.process, json!({})).await, '2').await;
    outside.wait_for_requests(2).await;
    assert_eq!(
        [0, 1].map(|call| outside.received()[call].header("traceparent")[..36].to_owned()),
        ['1', '2'].map(|digit| traceparent(digit)[..36].to_owned())
    );
    kafka.send_bytes(
        VIEWS,
        0,
        view(&uuid(), 1).to_string().as_bytes(),
        &[("traceparent", &traceparent('3'))],
    );
    kafka.wait_for_commit(0, 1).await;

    for mut process in [desk.process, worker] {
        assert!(process.stop(Signal::SIGTERM).await.success());
    }
    let exported: Vec<u8> = collector.received().iter().flat_map(|export| export.body.to_vec()).collect();
    let has = |wanted: &[u8]| exported.windows(wanted.len()).any(|bytes| bytes == wanted);
    assert!([0x11, 0x22, 0x33].iter().all(|&byte| has(&[byte; 16])));
    assert!(
        ["/api/v1/interest-requests", "deliver", "campaignRunId", "skipped-no-active-lead"]
            .iter()
            .all(|name| has(name.as_bytes()))
    );
    assert!(!has(b"91234567") && !has(b"mail.example"));
}

#[tokio::test]
async fn a_call_to_kannel_carries_the_trace() {
    let collector = Receiver::start().await;
    let kannel = Receiver::start().await;
    let gateway = format!(
        "kind = \"kannel\"\nurl = \"{}\"\nusername = \"a\"\npassword = \"b\"\nsecret = \"c\"",
        kannel.url
    );
    let mut installation = Installation::new(&format!("[tenants.acme.sms]\n{gateway}")).await;
    installation.set("LEADLINE_OTLP_URL", &collector.url);
    let process = installation.start("up").await;
    upload_traced(&Campaign::approved(&process, json!({})).await, '4').await;
    kannel.wait_for_requests(1).await;
    assert_eq!(kannel.received()[0].header("traceparent")[..36], traceparent('4')[..36]);
}

#[tokio::test]
async fn a_worker_has_its_own_metrics_for_operators() {
    let mut installation = Installation::new("").await;
    installation.set("LEADLINE_METRICS_LISTEN", "127.0.0.1:0");
    let web = installation.start("serve").await;
    let worker = installation.start("work").await;
    Campaign::approved(&web, json!({})).await.send(0..3).await;
    installation.wait_for_count("nodes", 1).await;
    let metrics = worker.metrics().await;
    assert!(
        metrics.contains("leadline_sms_total{state=\"sent\"} 3") && metrics.contains("leadline_workers 1"),
        "{metrics}"
    );
    assert!(web.metrics().await.contains(
        "leadline_http_duration_ms_count{route=\"/api/v1/campaigns/{id}/submit\",status=\"200\"} 1"
    ));
    assert_eq!(
        [worker.public().get("/metrics").await.status, worker.public().get("/readyz").await.status],
        [401, 200]
    );
    for metrics in [metrics, web.metrics().await] {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, metrics).unwrap();
        let mut promtool = std::process::Command::new("promtool");
        let output = promtool.args(["check", "metrics"]).stdin(file.reopen().unwrap()).output().unwrap();
        let complaints = String::from_utf8(output.stderr).unwrap();
        // The two names that end in `_ms` are documented.
        assert!(
            complaints
                .lines()
                .all(|line| line.contains("_duration_ms") && line.contains("abbreviated units")),
            "{complaints}"
        );
    }
}
