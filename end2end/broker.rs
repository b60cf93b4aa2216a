//! A Kafka broker for the browser tests: librdkafka's own, on loopback. It prints its address,
//! then publishes each `TOPIC MESSAGE` line of its input, and prints each event that Leadline publishes.

use std::{io::stdin, time::Duration};

use anyhow::{Context, Result};
use domain::activity::Contract;
use rdkafka::{
    ClientConfig, Message, Offset, TopicPartitionList,
    consumer::{BaseConsumer, Consumer},
    message::Headers,
    mocking::MockCluster,
    producer::{BaseProducer, BaseRecord, Producer},
};
use serde_json::{Value, json};

const EVENTS: &str = "leadline.events.v1";

fn main() -> Result<()> {
    let cluster = MockCluster::new(1)?;
    for topic in Contract::default().topics().chain([EVENTS]) {
        cluster.create_topic(topic, 1, 1)?;
    }
    let producer: BaseProducer =
        ClientConfig::new().set("bootstrap.servers", cluster.bootstrap_servers()).create()?;
    println!("The broker is at {}", cluster.bootstrap_servers());
    let brokers = cluster.bootstrap_servers();
    std::thread::spawn(move || print_events(&brokers));
    for line in stdin().lines() {
        let line = line?;
        let (topic, message) = line.split_once(' ').context("a line is TOPIC MESSAGE")?;
        producer.send(BaseRecord::<(), str>::to(topic).payload(message)).map_err(|(error, _)| error)?;
        producer.flush(Duration::from_secs(30))?;
    }
    Ok(())
}

fn print_events(brokers: &str) -> Result<()> {
    let consumer: BaseConsumer =
        ClientConfig::new().set("bootstrap.servers", brokers).set("group.id", "browser-tests").create()?;
    let mut wanted = TopicPartitionList::new();
    wanted.add_partition_offset(EVENTS, 0, Offset::Beginning)?;
    consumer.assign(&wanted)?;
    for message in consumer.iter() {
        let message = message?;
        let headers = message.headers().context("an event has headers")?.iter();
        let headers: Value = headers
            .map(|header| (header.key, String::from_utf8_lossy(header.value.unwrap_or_default())))
            .collect();
        println!(
            "{}",
            json!({
                "headers": headers,
                "payload": serde_json::from_slice::<Value>(message.payload().unwrap_or_default())?,
            })
        );
    }
    Ok(())
}
