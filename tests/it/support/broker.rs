//! nisshi, a real Kafka broker.

use std::{
    net::TcpStream,
    process::{Child, Command, Stdio},
};

use rdkafka::admin::{AdminClient, AdminOptions, NewTopic, TopicReplication};
use tempfile::TempDir;

use super::{
    free_port,
    kafka::{EVENTS, Kafka},
    storefront::VIEWS,
    until,
};

pub struct Broker {
    child: Child,
    command: Command,
    address: String,
    _folder: TempDir,
}

impl Broker {
    /// It keeps its records on disk.
    pub async fn start() -> (Self, Kafka) {
        Self::with(&["--storage-engine", "sqlite://kafka.db"], 2).await
    }

    pub async fn with(options: &[&str], partitions: i32) -> (Self, Kafka) {
        let address = format!("127.0.0.1:{}", free_port());
        let folder = TempDir::new().unwrap();
        let mut command = Command::new(std::env::var("NISSHI").unwrap());
        let url = format!("tcp://{address}");
        command
            .args(["broker", "--listener-url", &url, "--advertised-listener-url", &url])
            .args(options)
            .current_dir(&folder)
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        let broker = Self { child: command.spawn().unwrap(), command, address, _folder: folder };
        broker.listening().await;
        let admin: AdminClient<_> = Kafka::client(&broker.address).create().unwrap();
        let topics = [(VIEWS, partitions), (EVENTS, 1)]
            .map(|(name, partitions)| NewTopic::new(name, partitions, TopicReplication::Fixed(1)));
        assert!(admin.create_topics(&topics, &AdminOptions::new()).await.unwrap().iter().all(Result::is_ok));
        let kafka = Kafka::at(&broker.address);
        (broker, kafka)
    }

    pub async fn restart(&mut self, options: &[&str]) {
        self.kill();
        self.child = self.command.args(options).spawn().unwrap();
        self.listening().await;
    }

    async fn listening(&self) {
        until("the broker", async || TcpStream::connect(&self.address).is_ok()).await;
    }

    pub fn kill(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Drop for Broker {
    fn drop(&mut self) {
        self.kill();
    }
}
