//! Against nisshi, a Kafka broker that keeps its records on disk.

use std::time::{SystemTime, UNIX_EPOCH};

use nix::sys::signal::Signal;
use rdkafka::producer::BaseRecord;

use crate::support::{broker::Broker, intake::Desk, storefront::*, *};

#[tokio::test]
#[ignore = "needs a real broker: ./x test-peers"]
async fn every_record_arrives_once_and_in_order_through_rebalances_and_a_broker_restart() {
    let (mut broker, kafka) = Broker::start().await;
    let (installation, first) = Installation::up(&kafka.settings()).await;
    let agent = first.api("agent");
    let leads = [linked_lead(&agent).await, linked_lead(&agent).await];
    let round = async |round: i64| {
        for (partition, (_, investor)) in (0..).zip(&leads) {
            kafka.send_views(partition, (round * 200..(round + 1) * 200).map(|index| view(investor, index)));
        }
        installation.wait_for_count("lead_events", (round + 1) * 400).await;
    };
    round(0).await;
    let mut second = installation.start("work").await;
    until("a partition to move", async || {
        second.logged("Kafka partitions assigned").iter().any(|line| line["partitions"] == 1)
    })
    .await;
    round(1).await;
    second.stop(Signal::SIGKILL).await;
    round(2).await;
    broker.kill();
    broker.restart(&[]).await;
    round(3).await;

    for (partition, (lead, _)) in (0..).zip(&leads) {
        assert_eq!(durations(&agent, lead).await, (0..800).collect::<Vec<_>>());
        kafka.wait_for_commit(partition, 800).await;
    }
}

#[tokio::test]
#[ignore = "needs a real broker: ./x test-peers"]
async fn a_replay_starts_at_a_time() {
    let (_broker, kafka) = Broker::start().await;
    let (installation, process) = Installation::up(&kafka.settings()).await;
    let investor = uuid();
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_millis() as i64;
    for hours_ago in [3, 2, 1] {
        let body = view(&investor, hours_ago).to_string();
        kafka.publish([BaseRecord::to(VIEWS)
            .partition(0)
            .timestamp(now - hours_ago * 3_600_000)
            .payload(body.as_bytes())]);
    }
    kafka.wait_for_commit(0, 3).await;
    let lead = process
        .api("agent")
        .create("/leads", json!({ "name": "Linked later", "investorUserId": investor }))
        .await;
    let from = chrono::DateTime::from_timestamp_millis(now - 9_000_000).unwrap().to_rfc3339();
    installation.succeed(&["replay", "--from", &from], "");
    assert_eq!(durations(&process.api("agent"), &lead).await, [2, 1]);
}

#[tokio::test]
#[ignore = "needs a real broker: ./x test-peers"]
async fn the_outbox_publishes_with_an_idempotent_producer() {
    let (_broker, kafka) = Broker::start().await;
    let desk = Desk::open(&kafka.settings_with_events()).await;
    let id = desk.ask("a").await;
    desk.wait_for_deliveries("kafka", "delivered", 1).await;
    assert_eq!(kafka.events(1)[0].0, id);
}

#[tokio::test]
#[ignore = "needs a real broker: ./x test-peers"]
async fn records_are_read_over_tls() {
    let (mut broker, kafka) = Broker::start().await;
    let installation = Installation::new("").await;
    let (_, investor) = linked_lead(&installation.start("serve").await.api("agent")).await;
    kafka.send_views(0, [view(&investor, 1)]);
    let (key, certificate) = installation.certificate();
    broker.restart(&["--cert", &certificate, "--key", &key]).await;
    installation.configure(&format!(
        "{}security.protocol = \"ssl\"\nssl.ca.location = \"{certificate}\"",
        kafka.settings()
    ));
    let _worker = installation.start("work").await;
    installation.wait_for_count("lead_events", 1).await;
}
