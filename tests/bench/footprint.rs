//! What has no baseline: idle use, the bundle, and pages under load.

use std::time::Duration;

use reqwest::Method;

use crate::{
    cohorts::sales_file,
    measure::*,
    support::{browser::Browser, campaigns::*, *},
};

const IDLE: Duration = Duration::from_secs(20);

pub async fn run() {
    let smsc = smsc::start().await;
    smsc.order(json!({ "quiet": true })).await;
    let (installation, process) = Installation::up(&smsc::settings(smsc.port, "window = 64")).await;
    let campaign = Campaign::approved(&process, json!({})).await;
    let browser = Browser::of(&process, "admin").await;
    let before = process.cpu_ms();
    tokio::time::sleep(IDLE).await;
    println!(
        "idle: {} MB, {:.1}% of a core",
        process.memory_kb("VmRSS") / 1024,
        (process.cpu_ms() - before) as f64 * 100.0 / IDLE.as_millis() as f64
    );
    let wasm = browser
        .request(Method::GET, "/assets/any/app_bg.wasm")
        .header("accept-encoding", "gzip")
        .send()
        .await
        .unwrap();
    assert!(wasm.headers()["cache-control"].to_str().unwrap().contains("immutable"));
    println!("the wasm bundle: {} KB compressed", wasm.bytes().await.unwrap().len() / 1024);

    let messages = sized(1_000_000);
    campaign
        .marketer
        .upload(&format!("{}/cohorts?businessDate={DATE}", campaign.path), sales_file(messages))
        .await
        .expect(202);
    for (phase, goes_on) in [
        ("an import", "cohorts WHERE status = 'BUILDING'".to_owned()),
        ("a send", format!("campaign_runs WHERE day = 'D0' AND sent < {}", messages / 20)),
    ] {
        let mut times = Vec::new();
        while installation.count(&goes_on).await > 0 {
            times.push(milliseconds(browser.page(&campaign.path)).await);
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
        println!(
            "the campaign's page during {phase}: median {:.0} ms, p99 {:.0} ms",
            percentile(times.clone(), 50),
            percentile(times, 99)
        );
    }
}
