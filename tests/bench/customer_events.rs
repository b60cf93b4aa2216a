//! From the broker, and from HTTP, to stored customer events.

use futures::{StreamExt, stream};
use rdkafka::producer::BaseRecord;

use crate::{
    activity::copy_rate,
    measure::*,
    support::{
        campaigns::with,
        journeys::event,
        kafka::{self, Kafka},
        *,
    },
};

const TOPIC: &str = "shop.events";
const CUSTOMERS: usize = 200_000;
/// librdkafka's broker keeps 5 MB of each.
const PARTITIONS: usize = 48;
const CLIENTS: usize = 4;

async fn by_kafka(kafka: &Kafka, events: usize) -> (Installation, f64, f64) {
    let mut installation =
        Installation::new(&format!("[kafka]\nbrokers = \"{}\"\ngroup = \"{}\"", kafka.brokers, uuid())).await;
    installation.set("LEADLINE_TENANTS__ACME__CUSTOMER_EVENTS_TOPIC", TOPIC);
    settle(&installation).await;
    let worker = installation.start("work").await;
    until("partitions", async || worker.output().contains("Kafka partitions assigned")).await;
    let all_read = format!("SELECT sum(count) = {events} FROM activity_counts WHERE outcome = 'appended'");
    let rate = per_second(events, wait_until(&installation, &all_read)).await;
    (installation, rate, peak_mb(&worker))
}

async fn by_http(events: &[String]) -> (Installation, f64, f64) {
    let (installation, process) = Installation::up("").await;
    let batches: Vec<String> = events.chunks(1000).map(|batch| format!("[{}]", batch.join(","))).collect();
    let marketer = process.api("marketer");
    settle(&installation).await;
    let post = async |batch: String| drop(marketer.upload("/customer-events", batch).await.expect(202));
    let rate = per_second(events.len(), stream::iter(batches).for_each_concurrent(CLIENTS, post)).await;
    (installation, rate, peak_mb(&process))
}

pub async fn run() {
    let viewed = |index: usize| {
        with(event("viewed", index * 7919 % CUSTOMERS), json!({ "variables": { "item": index } }))
    };
    let events: Vec<String> = (0..sized(1_000_000)).map(|index| viewed(index).to_string()).collect();
    let (cluster, kafka) = kafka::mock(1);
    cluster.create_topic(TOPIC, PARTITIONS as i32, 1).unwrap();
    for (index, chunk) in events.chunks(1000).enumerate() {
        kafka.publish(chunk.iter().map(|body| {
            BaseRecord::to(TOPIC).partition((index % PARTITIONS) as i32).payload(body.as_bytes())
        }));
    }
    let compare = async |comparison: &mut Comparison,
                         (installation, rate, peak): (Installation, f64, f64)| {
        assert_eq!(installation.count("customer_events").await, events.len() as i64);
        comparison.add(rate, copy_rate(&installation, "customer_events", "ctid", events.len()).await, peak);
        installation.remove().await;
    };
    let [mut from_kafka, mut from_http] = [(); 2].map(|()| Comparison::default());
    for _ in runs() {
        compare(&mut from_kafka, by_kafka(&kafka, events.len()).await).await;
        compare(&mut from_http, by_http(&events).await).await;
    }
    from_kafka.print("customer events from Kafka against COPY", "events/s", "0.5 or more");
    from_http.print("customer events by HTTP against COPY", "events/s", "0.5 or more");
}
