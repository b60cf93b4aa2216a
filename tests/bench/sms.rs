//! From a READY cohort to a receipt for every message, over SMPP with a window of 64.

use futures::{StreamExt, stream};

use crate::{
    cohorts::{buyer, sales_file},
    measure::*,
    support::{campaigns::*, kannel::Kannel, peer::Peer, *},
};

const WINDOW: usize = 64;

async fn quiet_smsc() -> Peer {
    let smsc = smsc::start().await;
    smsc.order(json!({ "quiet": true })).await;
    smsc
}

async fn check(smsc: &Peer, messages: usize) {
    smsc.order(json!({ "tally": true })).await;
    let tally = &smsc.seen("tally")[0];
    assert_eq!([&tally["submits"], &tally["numbers"]], [messages; 2]);
}

/// The milliseconds from the run's release, and the peak memory.
async fn by_leadline(messages: usize) -> (f64, f64) {
    let smsc = quiet_smsc().await;
    let (installation, importer) =
        Installation::up(&smsc::settings(smsc.port, &format!("window = {WINDOW}"))).await;
    let campaign = Campaign::approved(&importer, json!({ "maxRecipientsPerDay": 1 })).await;
    campaign.import(&format!("businessDate={DATE}"), sales_file(messages)).await;
    let release = format!("/runs/{}/release", text(&campaign.run("D0", "HELD").await["id"]));
    drop(importer);
    let process = installation.start("up").await;
    smsc.wait_for("bind", 2).await;
    settle(&installation).await;
    process.api("admin").post(&release, json!({})).await.expect(202);
    let took = milliseconds(wait_until(
        &installation,
        &format!("SELECT sum(delivered) = {messages} FROM campaign_runs"),
    ))
    .await;
    check(&smsc, messages).await;
    assert_eq!(installation.count("deliveries WHERE state = 'delivered'").await, messages as i64);
    let peak = peak_mb(&process);
    drop(process);
    installation.remove().await;
    (took, peak)
}

async fn by_kannel(messages: usize) -> f64 {
    let smsc = quiet_smsc().await;
    let sink = Sink::start().await;
    let port = free_port();
    let _kannel = Kannel::start(port, smsc.port, &sink.url).await;
    smsc.wait_for("bind", 1).await;
    let sendsms = Api::new(
        format!(
            "http://127.0.0.1:{port}/cgi-bin/sendsms?username=acme&password=a%26b&from=1800&text=D0+text&dlr-mask=19"
        ),
        None,
    );
    let send = async |index: usize| {
        assert_eq!(
            sendsms.get(&format!("&to={}&dlr-url={}/{index}", buyer(index), sink.url)).await.status,
            202
        )
    };
    let took = milliseconds(async {
        stream::iter(0..messages).for_each_concurrent(WINDOW, send).await;
        sink.take(messages).await;
    })
    .await;
    check(&smsc, messages).await;
    took
}

pub async fn run() {
    let messages = sized(200_000);
    let mut comparison = Comparison::default();
    for _ in runs() {
        let (ours, peak) = by_leadline(messages).await;
        let kannel = by_kannel(messages).await;
        comparison.add(messages as f64 * 1000.0 / ours, messages as f64 * 1000.0 / kannel, peak);
    }
    comparison.print("SMPP against Kannel", "SMS/s", "1 or more");
}

pub async fn scale() {
    ten_times("run", async |times| by_leadline(sized(200_000) * times).await).await;
}
