//! A Kafka broker for the browser tests: librdkafka's own, on loopback. It prints its address,
//! then publishes each `TOPIC MESSAGE` line of its input.

use std::{io::stdin, time::Duration};

use anyhow::{Context, Result};
use domain::activity::Contract;
use rdkafka::{
    ClientConfig,
    mocking::MockCluster,
    producer::{BaseProducer, BaseRecord, Producer},
};

fn main() -> Result<()> {
    let cluster = MockCluster::new(1)?;
    for topic in Contract::default().topics() {
        cluster.create_topic(topic, 1, 1)?;
    }
    let producer: BaseProducer =
        ClientConfig::new().set("bootstrap.servers", cluster.bootstrap_servers()).create()?;
    println!("The broker is at {}", cluster.bootstrap_servers());
    for line in stdin().lines() {
        let line = line?;
        let (topic, message) = line.split_once(' ').context("a line is TOPIC MESSAGE")?;
        producer.send(BaseRecord::<(), str>::to(topic).payload(message)).map_err(|(error, _)| error)?;
        producer.flush(Duration::from_secs(30))?;
    }
    Ok(())
}
