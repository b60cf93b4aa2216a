//! From a READY cohort to a receipt for every message, over SMPP with a window of 64.

use std::time::Duration;

use futures::{StreamExt, stream};
use nix::sys::signal::Signal;

use crate::{
    cohorts::{buyer, sales_file},
    measure::*,
    support::{campaigns::*, kannel::Kannel, peer::Peer, texting::Client, *},
};

pub const WINDOW: usize = 64;
const LEASE_SECONDS: f64 = 20.0;

pub async fn quiet_smsc() -> Peer {
    let smsc = smsc::start().await;
    smsc.order(json!({ "quiet": true })).await;
    smsc
}

pub async fn check(smsc: &Peer, messages: usize, people: usize) {
    smsc.order(json!({ "tally": true })).await;
    let tally = &smsc.seen("tally")[0];
    assert_eq!([&tally["submits"], &tally["numbers"]], [messages, people]);
}

/// A run that has just been released, in a fresh process.
async fn start_run(messages: usize) -> (Peer, Installation, Process) {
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
    (smsc, installation, process)
}

/// The milliseconds from the run's release, and the peak memory.
pub async fn by_leadline(messages: usize) -> (f64, f64) {
    let (smsc, installation, process) = start_run(messages).await;
    let took = milliseconds(wait_until(
        &installation,
        &format!("SELECT sum(delivered) = {messages} FROM campaign_runs"),
    ))
    .await;
    check(&smsc, messages, messages).await;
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
    check(&smsc, messages, messages).await;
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
    comparison.print("SMPP against Kannel", "SMS/s", "2.5 or more");
}

/// From the request to the SMSC's acceptance, while a run fills the window.
pub async fn single_message() {
    let (_smsc, installation, process) = start_run(sized(1_000_000)).await;
    let client = Client::new(&process, 9_999_999).await;
    wait_until(&installation, "SELECT sum(delivered) > 0 FROM campaign_runs").await;
    let mut waits = Vec::new();
    for pause in 0..sized(60) as u64 {
        tokio::time::sleep(Duration::from_millis(pause * 137 % 1000)).await;
        let sent = async {
            let id = client.text("Hello").await;
            wait_until(&installation, &format!("SELECT parts > 0 FROM messages WHERE id = '{id}'")).await;
        };
        waits.push(milliseconds(sent).await);
    }
    assert_eq!(
        installation.count("campaign_runs WHERE status = 'COMPLETED'").await,
        0,
        "the run ended too soon"
    );
    let longest = waits.iter().copied().fold(0.0, f64::max);
    println!(
        "a single message during a run: median {:.0} ms, longest {longest:.0} ms (goal a turn, 2000 ms, or less)",
        percentile(waits, 50)
    );
    drop(process);
    installation.remove().await;
}

/// From the sender's death until another node has sent more than it had in flight. The baseline is the lease.
pub async fn resume() {
    let mut comparison = Comparison::default();
    for _ in runs() {
        let (_smsc, installation, mut process) = start_run(sized(200_000)).await;
        let heir = installation.start("work").await;
        wait_until(&installation, "SELECT max(sent) > 0 FROM campaign_runs").await;
        process.stop(Signal::SIGKILL).await;
        let sent = installation.texts("SELECT max(sent)::text FROM campaign_runs").await.remove(0);
        let goes_on = format!("SELECT max(sent) > {sent} + {WINDOW} FROM campaign_runs");
        comparison.add(
            milliseconds(wait_until(&installation, &goes_on)).await / 1000.0,
            LEASE_SECONDS,
            peak_mb(&heir),
        );
        drop(heir);
        installation.remove().await;
    }
    comparison.print("sending goes on after its node is killed, against the lease", "s", "0.25 or less");
}

pub async fn scale() {
    ten_times("run", async |times| by_leadline(sized(200_000) * times).await).await;
}
