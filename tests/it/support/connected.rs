//! Connections that an admin makes, to the test's own doubles.

use domain::outbox::EventKind;
use tokio::net::TcpSocket;

use super::{
    Api, Installation, Process, Value,
    campaigns::with,
    doubles::{Receiver, SECRET},
    json,
};

pub struct Connection {
    pub id: String,
    pub path: String,
    pub admin: Api,
    input: Value,
}

/// A port that is the test's own, and refuses every caller.
pub struct ClosedPort {
    pub port: u16,
    _held: TcpSocket,
}

pub fn allow_doubles(installation: &mut Installation) {
    installation.set("LEADLINE_ALLOWED_NETWORKS", "127.0.0.1/32");
}

/// As [`Installation::up`], for an operator who lets connections reach the doubles.
pub async fn up() -> (Installation, Process) {
    let mut installation = Installation::new("").await;
    allow_doubles(&mut installation);
    let process = installation.start("up").await;
    (installation, process)
}

pub fn all_event_types() -> Value {
    EventKind::subscribable().map(|kind| json!(kind)).collect()
}

/// The settings of an HTTP gateway or a webhook.
pub fn reaching(receiver: &Receiver, more: Value) -> Value {
    with(json!({ "url": receiver.url, "secret": SECRET }), more)
}

impl ClosedPort {
    pub fn hold() -> Self {
        let socket = TcpSocket::new_v4().unwrap();
        socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
        Self { port: socket.local_addr().unwrap().port(), _held: socket }
    }
}

impl Connection {
    pub async fn add(process: &Process, kind: &str, name: &str, settings: Value) -> Self {
        let admin = process.api("admin");
        let input = json!({ "kind": kind, "name": name, "settings": settings });
        let id = admin.create("/connections", input.clone()).await;
        Self { path: format!("/connections/{id}"), id, admin, input }
    }

    /// What it was added with, but for these settings.
    pub fn input_with(&self, changes: Value) -> Value {
        with(self.input.clone(), json!({ "settings": with(self.input["settings"].clone(), changes) }))
    }

    /// It is tested too, so the worker has the change when this returns.
    pub async fn change(&self, changes: Value) -> Value {
        self.admin.put(&self.path, self.input_with(changes)).await.expect(200);
        self.test().await
    }

    pub async fn act(&self, action: &str, status: u16) -> Value {
        self.admin.post(&format!("{}/{action}", self.path), json!({})).await.expect(status)
    }

    pub async fn test(&self) -> Value {
        self.act("test", 200).await
    }

    pub async fn status(&self) -> Value {
        self.admin.get(&self.path).await.expect(200)["status"].clone()
    }

    pub async fn list(&self, part: &str) -> Vec<Value> {
        self.admin.list(&format!("{}/{part}", self.path)).await
    }
}
