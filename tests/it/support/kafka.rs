use std::time::Duration;

use rdkafka::{
    ClientConfig, Message, Offset, TopicPartitionList,
    consumer::{BaseConsumer, Consumer},
    message::{Header, Headers, OwnedHeaders},
    mocking::MockCluster,
    producer::{BaseProducer, BaseRecord, DefaultProducerContext, Producer},
};

use super::{
    Value,
    storefront::{ACTIONS, VIEWS},
    until,
};

const TIMEOUT: Duration = Duration::from_secs(30);
pub const EVENTS: &str = "leadline.events.v1";
const GROUP: &str = "crm-user-activity-actions-sandbox";

pub type Mock = MockCluster<'static, DefaultProducerContext>;

/// The storefront's side of a broker.
pub struct Kafka {
    pub brokers: String,
    producer: BaseProducer,
}

/// librdkafka's own broker: the real protocol over TCP. The third activity topic is left missing.
pub fn mock(partitions: i32) -> (Mock, Kafka) {
    let cluster = MockCluster::new(1).unwrap();
    for topic in [VIEWS, ACTIONS, EVENTS] {
        cluster.create_topic(topic, partitions, 1).unwrap();
    }
    let kafka = Kafka::at(&cluster.bootstrap_servers());
    (cluster, kafka)
}

impl Kafka {
    pub fn at(brokers: &str) -> Self {
        Self { brokers: brokers.to_owned(), producer: Self::client(brokers).create().unwrap() }
    }

    pub fn client(brokers: &str) -> ClientConfig {
        let mut config = ClientConfig::new();
        config.set("bootstrap.servers", brokers);
        config
    }

    /// The mock makes each rebalance last nearly a whole session timeout, so that is short here.
    pub fn settings(&self) -> String {
        format!(
            "[kafka]\nbrokers = \"{}\"\n[kafka.client]\n\"session.timeout.ms\" = 6000\n\"heartbeat.interval.ms\" = 500\n\"max.poll.interval.ms\" = 6000\n",
            self.brokers
        )
    }

    pub fn send_bytes(&self, topic: &str, partition: i32, body: &[u8], headers: &[(&str, &str)]) {
        let headers = headers
            .iter()
            .fold(OwnedHeaders::new(), |all, &(key, value)| all.insert(Header { key, value: Some(value) }));
        self.publish([BaseRecord::to(topic).partition(partition).payload(body).headers(headers)]);
    }

    pub fn send_views(&self, partition: i32, messages: impl IntoIterator<Item = Value>) {
        let bodies: Vec<String> = messages.into_iter().map(|message| message.to_string()).collect();
        self.publish(
            bodies.iter().map(|body| BaseRecord::to(VIEWS).partition(partition).payload(body.as_bytes())),
        );
    }

    /// Without waiting for the broker, which may be down.
    pub fn enqueue(&self, partition: i32, view: &Value) {
        self.producer
            .send(BaseRecord::<(), _>::to(VIEWS).partition(partition).payload(&view.to_string()))
            .map_err(|(error, _)| error)
            .unwrap();
    }

    pub fn publish<'a>(&self, records: impl IntoIterator<Item = BaseRecord<'a, (), [u8]>>) {
        for record in records {
            self.producer.send(record).map_err(|(error, _)| error).unwrap();
        }
        self.producer.flush(TIMEOUT).unwrap();
    }

    /// The first records of the events topic: key, headers and value.
    pub fn events(&self, count: usize) -> Vec<(String, Value, Value)> {
        let consumer: BaseConsumer = Self::client(&self.brokers)
            .set("group.id", "test")
            .set("enable.auto.commit", "false")
            .create()
            .unwrap();
        let mut wanted = TopicPartitionList::new();
        wanted.add_partition_offset(EVENTS, 0, Offset::Beginning).unwrap();
        consumer.assign(&wanted).unwrap();
        let text = |bytes: Option<&[u8]>| String::from_utf8(bytes.unwrap().to_vec()).unwrap();
        let records = (0..count).map(|_| {
            let message = consumer.poll(TIMEOUT).unwrap().unwrap();
            let headers =
                message.headers().unwrap().iter().map(|header| (header.key, text(header.value))).collect();
            (text(message.key()), headers, serde_json::from_str(&text(message.payload())).unwrap())
        });
        records.collect()
    }

    pub fn settings_with_events(&self) -> String {
        self.settings().replace("[kafka]", &format!("[kafka]\nevents_topic = \"{EVENTS}\""))
    }

    /// The group's offset in the views topic; 0 before its first commit.
    pub fn committed(&self, partition: i32) -> i64 {
        let consumer: BaseConsumer = Self::client(&self.brokers).set("group.id", GROUP).create().unwrap();
        let mut wanted = TopicPartitionList::new();
        wanted.add_partition(VIEWS, partition);
        match consumer.committed_offsets(wanted, TIMEOUT).unwrap().elements()[0].offset() {
            Offset::Offset(offset) => offset,
            _ => 0,
        }
    }

    pub async fn wait_for_commit(&self, partition: i32, offset: i64) {
        until(&format!("offset {offset} of partition {partition}"), async || {
            self.committed(partition) == offset
        })
        .await;
    }
}
