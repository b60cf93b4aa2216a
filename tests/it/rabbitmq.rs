//! Events on their way to real RabbitMQ.

use std::{collections::BTreeSet, process::Command};

use lapin::{
    Channel, Connection, ConnectionProperties,
    message::Delivery,
    options::{BasicGetOptions, ExchangeDeclareOptions, QueueDeclareOptions},
    types::FieldTable,
};
use tempfile::TempDir;

use crate::support::{intake::Desk, peer::Daemon, proxy::Proxy, *};

const EXCHANGE: &str = "leadline.events";
const QUEUE: &str = "readers";
const SUBMITTED: &str = "ExpressionOfInterestSubmitted";
const WITHDRAWN: &str = "InterestConsentWithdrawn";

struct Rabbit {
    node: Option<Daemon>,
    _port_mapper: Daemon,
    mapper_port: u16,
    port: u16,
    password: String,
    folder: TempDir,
}

impl Rabbit {
    async fn new() -> Self {
        let (mapper_port, port, password, folder) =
            (free_port(), free_port(), uuid(), TempDir::new().unwrap());
        let settings = format!(
            "listeners.tcp.1 = 127.0.0.1:{port}\ndefault_user = leadline\ndefault_pass = {password}\n"
        );
        std::fs::write(folder.path().join("rabbitmq.conf"), settings).unwrap();
        // Erlang would start one that listens everywhere and outlives the test.
        let mut mapper = Command::new("epmd");
        mapper.args(["-address", "127.0.0.1", "-port", &mapper_port.to_string()]);
        let _port_mapper = Daemon::start(mapper, mapper_port).await;
        let mut rabbit = Self { node: None, _port_mapper, mapper_port, port, password, folder };
        rabbit.start().await;
        rabbit
    }

    async fn start(&mut self) {
        let paths = [
            ("HOME", ""),
            ("RABBITMQ_CONFIG_FILE", "rabbitmq.conf"),
            ("RABBITMQ_ENABLED_PLUGINS_FILE", "plugins"),
            ("RABBITMQ_LOG_BASE", "log"),
            ("RABBITMQ_MNESIA_BASE", "data"),
        ];
        let mut command = Command::new("rabbitmq-server");
        command
            .envs(paths.map(|(variable, name)| (variable, self.folder.path().join(name))))
            .env("ERL_AFLAGS", "-kernel inet_dist_use_interface {127,0,0,1}")
            .env("ERL_EPMD_ADDRESS", "127.0.0.1")
            .env("ERL_EPMD_PORT", self.mapper_port.to_string())
            .env("RABBITMQ_DIST_PORT", free_port().to_string())
            .env("RABBITMQ_NODENAME", "rabbit@localhost")
            // The script then becomes the server, so that killing the one ends the other.
            .env("RUNNING_UNDER_SYSTEMD", "true");
        self.node = Some(Daemon::start(command, self.port).await);
    }

    fn kill(&mut self) {
        self.node = None;
    }

    async fn channel(&self) -> (Connection, Channel) {
        let url = url(&self.password, self.port) + "/%2f";
        let connection = Connection::connect(&url, ConnectionProperties::default()).await.unwrap();
        let channel = connection.create_channel().await.unwrap();
        (connection, channel)
    }

    async fn bind(&self, routing_key: &str) {
        let (_connection, channel) = self.channel().await;
        let durable = QueueDeclareOptions { durable: true, ..Default::default() };
        channel.queue_declare(QUEUE.into(), durable, FieldTable::default()).await.unwrap();
        let (queue, exchange, key) = (QUEUE.into(), EXCHANGE.into(), routing_key.into());
        channel.queue_bind(queue, exchange, key, Default::default(), FieldTable::default()).await.unwrap();
    }

    /// Empties the queue.
    async fn messages(&self) -> Vec<Delivery> {
        let (_connection, channel) = self.channel().await;
        let mut messages = Vec::new();
        while let Some(got) = channel.basic_get(QUEUE.into(), BasicGetOptions { no_ack: true }).await.unwrap()
        {
            messages.push(got.delivery);
        }
        messages
    }
}

fn url(password: &str, port: u16) -> String {
    format!("amqp://leadline:{password}@127.0.0.1:{port}")
}

fn event(message: &Delivery) -> Value {
    serde_json::from_slice(&message.data).unwrap()
}

async fn open_desk() -> Desk {
    let mut installation = Installation::new(&Desk::settings("")).await;
    installation.set("LEADLINE_ALLOWED_NETWORKS", "127.0.0.1/32");
    Desk::on(installation).await
}

fn connection(url: &str) -> Value {
    json!({ "kind": "rabbitmq", "name": "Broker", "settings": { "url": url, "eventTypes": [SUBMITTED, WITHDRAWN] } })
}

/// Returns its path.
async fn connect(desk: &Desk, url: &str) -> String {
    format!("/connections/{}", desk.process.api("admin").create("/connections", connection(url)).await)
}

async fn test(desk: &Desk, path: &str) -> Value {
    desk.admin(&format!("{path}/test")).await
}

#[tokio::test]
#[ignore = "needs RabbitMQ: ./x test-peers"]
async fn a_test_names_a_wrong_password_and_declares_a_durable_topic_exchange() {
    let (rabbit, desk) = (Rabbit::new().await, open_desk().await);
    let path = connect(&desk, &url("not-the-password", rabbit.port)).await;
    let refused = test(&desk, &path).await;
    assert!(refused["ok"] == false && text(&refused["message"]).contains("Login was refused"), "{refused}");

    desk.process.api("admin").put(&path, connection(&url(&rabbit.password, rabbit.port))).await.expect(200);
    let passed = test(&desk, &path).await;
    assert_eq!(passed["ok"], true, "{passed}");
    // The first fails if there is no such exchange, and the second if it is of another kind.
    let (_connection, channel) = rabbit.channel().await;
    for passive in [true, false] {
        let options = ExchangeDeclareOptions { passive, durable: true, ..Default::default() };
        let kind = lapin::ExchangeKind::Topic;
        channel.exchange_declare(EXCHANGE.into(), kind, options, FieldTable::default()).await.unwrap();
    }
    let said = format!("{refused} {passed} {}", desk.process.output());
    assert!(!said.contains("not-the-password") && !said.contains(&rabbit.password));
}

#[tokio::test]
#[ignore = "needs RabbitMQ: ./x test-peers"]
async fn an_event_is_routed_by_its_type_and_one_that_no_queue_takes_is_a_dead_letter() {
    let (rabbit, desk) = (Rabbit::new().await, open_desk().await);
    let path = connect(&desk, &url(&rabbit.password, rabbit.port)).await;
    assert_eq!(test(&desk, &path).await["ok"], true);
    rabbit.bind(SUBMITTED).await;
    let id = desk.ask("a").await;
    desk.wait_for_deliveries("rabbitmq", "delivered", 1).await;
    desk.admin(&format!("/interest-requests/{id}/withdraw-consent")).await;
    desk.wait_for_deliveries("rabbitmq", "dead", 1).await;
    let admin = desk.process.api("admin");
    assert_eq!(column(&admin.list("/dead-letters").await, "code"), ["EVENT_UNROUTABLE"]);

    rabbit.bind(WITHDRAWN).await;
    admin.post("/dead-letters/reprocess", json!({ "code": "EVENT_UNROUTABLE" })).await.expect(202);
    desk.wait_for_deliveries("rabbitmq", "delivered", 2).await;
    let messages = rabbit.messages().await;
    let keys: Vec<&str> = messages.iter().map(|message| message.routing_key.as_str()).collect();
    assert_eq!(keys, [SUBMITTED, WITHDRAWN]);
    for message in &messages {
        let (event, properties) = (event(message), &message.properties);
        assert!(event["type"] == message.routing_key.as_str() && event["aggregateId"] == id, "{event}");
        assert_eq!(*properties.delivery_mode(), Some(2), "it is not persistent");
        assert_eq!(event["eventId"], properties.message_id().as_ref().unwrap().as_str());
        let source = &properties.headers().as_ref().unwrap().inner()["cloudEvents_source"];
        assert_eq!(source.as_long_string().unwrap().to_string(), "/leadline/acme");
    }
}

async fn ask_three(desk: &Desk, asked: &mut BTreeSet<String>) {
    for _ in 0..3 {
        asked.insert(desk.ask(&format!("p{}", asked.len())).await);
    }
}

async fn wait_for_failure(desk: &Desk) {
    until("a failed attempt", async || desk.destination("rabbitmq").await["errorCode"].is_string()).await;
    assert_eq!(desk.destination("rabbitmq").await["backlog"], 3);
}

#[tokio::test]
#[ignore = "needs RabbitMQ: ./x test-peers"]
async fn no_event_is_lost_to_a_silent_connection_a_cut_or_a_killed_broker() {
    let (mut rabbit, desk) = (Rabbit::new().await, open_desk().await);
    let proxy = Proxy::to(rabbit.port);
    let path = connect(&desk, &url(&rabbit.password, proxy.port)).await;
    assert_eq!(test(&desk, &path).await["ok"], true);
    rabbit.bind("#").await;
    let mut asked = BTreeSet::new();
    ask_three(&desk, &mut asked).await;
    desk.wait_for_deliveries("rabbitmq", "delivered", 3).await;

    // Writing still succeeds, so only the missing confirmation shows that these did not arrive.
    proxy.silence();
    ask_three(&desk, &mut asked).await;
    desk.wait_for_deliveries("rabbitmq", "delivered", 6).await;

    proxy.cut();
    ask_three(&desk, &mut asked).await;
    wait_for_failure(&desk).await;
    proxy.restore();
    desk.wait_for_deliveries("rabbitmq", "delivered", 9).await;

    rabbit.kill();
    ask_three(&desk, &mut asked).await;
    wait_for_failure(&desk).await;
    rabbit.start().await;
    desk.wait_for_deliveries("rabbitmq", "delivered", 12).await;

    // Nothing has read the queue so far, so the first nine come from the broker's disk.
    let messages = rabbit.messages().await;
    assert_eq!(
        messages.iter().map(|message| text(&event(message)["aggregateId"])).collect::<BTreeSet<_>>(),
        asked
    );
}
