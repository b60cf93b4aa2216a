//! The consumer against librdkafka's own broker, and the faults that consumers meet.

use nix::sys::signal::Signal;
use rdkafka::producer::BaseRecord;

use rdkafka::types::{RDKafkaApiKey, RDKafkaRespErr};

use crate::support::{kafka::mock, proxy::Proxy, storefront::*, *};

#[tokio::test]
async fn order_holds_and_bad_records_block_nothing() {
    let (_cluster, kafka) = mock(1);
    let (installation, process) = Installation::up(&kafka.settings()).await;
    let agent = process.api("agent");
    let (lead, investor) = linked_lead(&agent).await;
    kafka.send_views(0, (0..1500).map(|index| view(&investor, index)));
    kafka.send_bytes(VIEWS, 0, b"\xff\xfe\0 not text", &[]);
    kafka.publish([BaseRecord::to(VIEWS).partition(0)]);
    kafka.send_bytes(VIEWS, 0, "[".repeat(100_000).as_bytes(), &[]);
    kafka.send_views(0, (1500..3000).map(|index| view(&investor, index)));
    kafka.wait_for_commit(0, 3003).await;

    assert_eq!(durations(&agent, &lead).await, (0..3000).collect::<Vec<_>>());
    assert_eq!(installation.count("dead_letters").await, 3);
    assert_eq!(
        installation
            .count(r"dead_letters WHERE kafka_offset = 1500 AND original = '\xfffe00206e6f742074657874'")
            .await,
        1
    );
}

#[tokio::test]
async fn metadata_may_be_in_headers_and_the_trace_continues() {
    let (_cluster, kafka) = mock(1);
    let (_installation, process) = Installation::up(&kafka.settings()).await;
    let (_, investor) = linked_lead(&process.api("agent")).await;
    let id = uuid();
    let trace = "4bf92f3577b34da6a3ce929d0e0e4736";
    let body = format!("\u{feff}{}", view(&investor, 7)["Payload"]);
    kafka.send_bytes(
        VIEWS,
        0,
        body.as_bytes(),
        &[("message-id", &format!("\"{id}\"")), ("traceparent", &format!("00-{trace}-00f067aa0ba902b7-01"))],
    );

    let line = process.wait_for_log("appended").await;
    assert_eq!([text(&line["MessageId"]), text(&line["span"]["trace_id"])], [&id, trace]);
}

#[tokio::test]
async fn a_clean_restart_delivers_nothing_again() {
    let (_cluster, kafka) = mock(1);
    let (installation, mut process) = Installation::up(&kafka.settings()).await;
    let (_, investor) = linked_lead(&process.api("agent")).await;
    kafka.send_views(0, (0..5).map(|index| view(&investor, index)));
    installation.wait_for_count("lead_events", 5).await;
    assert!(process.stop(Signal::SIGTERM).await.success());
    assert_eq!(kafka.committed(0), 5);

    let process = installation.start("up").await;
    kafka.send_views(0, [view(&investor, 5)]);
    process.wait_for_log("appended").await;
    assert_eq!(process.logged("skipped-duplicate").len(), 0);
}

#[tokio::test]
async fn an_offset_waits_for_its_batch_to_commit() {
    let (_cluster, kafka) = mock(1);
    let (installation, mut process) = Installation::up(&kafka.settings()).await;
    let (_, investor) = linked_lead(&process.api("agent")).await;
    let mut lock = installation.sql.begin().await.unwrap();
    sqlx::query("SELECT FROM leads FOR UPDATE").execute(&mut *lock).await.unwrap();
    kafka.send_views(0, (0..3).map(|index| view(&investor, index)));
    installation
        .wait_for_count("pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'", 1)
        .await;
    process.stop(Signal::SIGKILL).await;
    assert_eq!(kafka.committed(0), 0);
    lock.rollback().await.unwrap();

    let _process = installation.start("work").await;
    kafka.wait_for_commit(0, 3).await;
    assert_eq!(installation.count("lead_events").await, 3);
}

#[tokio::test]
async fn without_postgresql_it_pauses_stays_in_the_group_and_buries_nothing() {
    let (_cluster, kafka) = mock(1);
    let mut installation = Installation::new(&kafka.settings()).await;
    let database = Proxy::before_database(&mut installation);
    let process = installation.start("up").await;
    let (lead, investor) = linked_lead(&process.api("agent")).await;
    kafka.send_views(0, [view(&investor, 0)]);
    kafka.wait_for_commit(0, 1).await;
    let assignments = process.logged("Kafka partitions assigned").len();

    database.cut();
    kafka.send_views(0, (1..50).map(|index| view(&investor, index)));
    // The waits before the fourth failure add up to more than max.poll.interval.ms.
    until("four failures", async || process.logged("activity cannot be stored").len() >= 4).await;
    kafka.send_views(0, (50..60).map(|index| view(&investor, index)));
    let waits: Vec<Value> =
        process.logged("activity cannot be stored").iter().map(|line| line["retry_in_s"].clone()).collect();
    assert_eq!(waits[..4], [1, 2, 4, 8]);
    assert_eq!(kafka.committed(0), 1);
    assert_eq!(process.public().get("/readyz").await.status, 503);

    database.restore();
    kafka.wait_for_commit(0, 60).await;
    assert_eq!(durations(&process.api("agent"), &lead).await, (0..60).collect::<Vec<_>>());
    assert_eq!(process.logged("Kafka partitions assigned").len(), assignments);
    assert_eq!(installation.count("dead_letters").await, 0);
}

#[tokio::test]
async fn partitions_that_move_away_while_paused_come_back_unpaused() {
    let (_cluster, kafka) = mock(2);
    let mut installation = Installation::new(&kafka.settings()).await;
    let web = installation.start("serve").await;
    let (_, investor) = linked_lead(&web.api("agent")).await;
    let database = Proxy::before_database(&mut installation);
    let first = installation.start("work").await;
    installation.variables.clear();
    let send = |count: i64| {
        (0..2)
            .for_each(|partition| kafka.send_views(partition, (0..count).map(|index| view(&investor, index))))
    };
    send(5);
    kafka.wait_for_commit(0, 5).await;
    kafka.wait_for_commit(1, 5).await;

    database.cut();
    send(5);
    first.wait_for_log("activity cannot be stored").await;
    let mut second = installation.start("work").await;
    installation.wait_for_count("lead_events", 15).await;
    assert!(second.stop(Signal::SIGTERM).await.success());
    let reached = [kafka.committed(0), kafka.committed(1)];
    assert!(reached == [10, 5] || reached == [5, 10], "{reached:?}");

    database.restore();
    send(5);
    until("both partitions to catch up", async || {
        let now = [kafka.committed(0), kafka.committed(1)];
        assert!(now[0] >= reached[0] && now[1] >= reached[1], "an offset moved back: {reached:?} to {now:?}");
        now == [15, 15]
    })
    .await;
    assert_eq!(installation.count("lead_events").await, 30);
}

#[tokio::test]
async fn it_stops_in_time_while_the_broker_is_down() {
    let (cluster, kafka) = mock(1);
    let (installation, mut process) = Installation::up(&kafka.settings()).await;
    let (_, investor) = linked_lead(&process.api("agent")).await;
    kafka.send_views(0, [view(&investor, 1)]);
    installation.wait_for_count("lead_events", 1).await;
    cluster.broker_down(1).unwrap();
    // Past its own deadline the process would end with a failure.
    assert!(process.stop(Signal::SIGTERM).await.success(), "{}", process.output());
}

#[tokio::test]
async fn tls_and_sasl_settings_reach_librdkafka() {
    let (_cluster, kafka) = mock(1);
    let installation = Installation::new("").await;
    let client = |mechanism: &str| {
        format!(
            "{}security.protocol = \"SASL_SSL\"\nsasl.mechanism = \"{mechanism}\"\nsasl.username = \"u\"\nsasl.password = \"a secret\"",
            kafka.settings()
        )
    };
    installation.configure(&client("SCRAM-SHA-512"));
    // The mock speaks no TLS, so a client that obeys the settings cannot read it.
    let report = String::from_utf8(installation.run(&["doctor"], "").stdout).unwrap();
    assert!(report.contains("FAILED  kafka") && !report.contains("a secret"), "{report}");

    installation.configure(&client("NONSENSE"));
    assert!(installation.refusal(&["work"], "").contains("NONSENSE"));
}

#[tokio::test]
async fn a_reader_that_meets_a_fatal_error_ends_its_process_as_a_failure() {
    let (cluster, kafka) = kafka::mock(1);
    let (_installation, mut process) =
        Installation::up(&(kafka.settings() + "\"group.instance.id\" = \"one\"")).await;
    process.wait_for_log("Kafka partitions assigned").await;
    cluster.request_errors(RDKafkaApiKey::Heartbeat, &[RDKafkaRespErr::RD_KAFKA_RESP_ERR_FENCED_INSTANCE_ID]);
    assert_eq!(process.wait_for_end().await.code(), Some(1));
    assert!(process.output().contains("the Kafka reader died"));
}

#[tokio::test]
async fn a_producer_that_meets_a_fatal_error_is_replaced() {
    let (cluster, kafka) = kafka::mock(1);
    let refusal = RDKafkaRespErr::RD_KAFKA_RESP_ERR_CLUSTER_AUTHORIZATION_FAILED;
    cluster.request_errors(RDKafkaApiKey::InitProducerId, &[refusal]);
    let desk = intake::Desk::open(&kafka.settings_with_events()).await;
    desk.ask("a").await;
    desk.wait_for_deliveries("kafka", "delivered", 1).await;
    assert_eq!(desk.process.logged("the Kafka producer met a fatal error").len(), 1);
}

#[tokio::test]
async fn the_newer_group_protocol_works() {
    let (_cluster, kafka) = kafka::mock(1);
    let settings = format!("[kafka]\nbrokers = \"{}\"\nclient.group.protocol = \"consumer\"", kafka.brokers);
    let (installation, process) = Installation::up(&settings).await;
    let (_, investor) = linked_lead(&process.api("agent")).await;
    kafka.send_views(0, [view(&investor, 1)]);
    installation.wait_for_count("lead_events", 1).await;
}
