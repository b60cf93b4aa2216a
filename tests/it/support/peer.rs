//! Other people's programs, which end with the test.

use std::{
    io::{BufRead, BufReader, Write},
    net::TcpStream,
    path::Path,
    process::{Child, Command, Stdio},
    sync::{Arc, Mutex},
};

use super::{Value, eventually, until};

/// A server that is only started and stopped.
pub struct Daemon(Child);

impl Daemon {
    pub async fn start(mut command: Command, port: u16) -> Self {
        let daemon = Self(command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap());
        until(&format!("{command:?}"), async || TcpStream::connect(("127.0.0.1", port)).is_ok()).await;
        daemon
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// A Node program of `end2end/peers`. It takes orders, and reports events, as JSON lines.
pub struct Peer {
    child: Daemon,
    events: Arc<Mutex<Vec<Value>>>,
    pub port: u16,
}

impl Peer {
    pub async fn start(script: &str, arguments: &[&str]) -> Self {
        let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("../end2end/peers").join(script);
        let mut child = Command::new("node")
            .arg(script)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let events = Arc::<Mutex<Vec<Value>>>::default();
        let kept = events.clone();
        std::thread::spawn(move || {
            lines
                .map_while(Result::ok)
                .for_each(|line| kept.lock().unwrap().extend(serde_json::from_str::<Value>(&line)))
        });
        let mut peer = Self { child: Daemon(child), events, port: 0 };
        peer.port = peer.wait_for("listening", 1).await[0]["port"].as_u64().unwrap() as u16;
        peer
    }

    pub async fn order(&self, order: Value) {
        let before = self.count("obeyed");
        writeln!(self.child.0.stdin.as_ref().unwrap(), "{order}").unwrap();
        until("the peer to obey", async || self.count("obeyed") > before).await;
    }

    pub fn count(&self, event: &str) -> usize {
        self.events.lock().unwrap().iter().filter(|seen| seen["event"] == event).count()
    }

    pub fn seen(&self, event: &str) -> Vec<Value> {
        self.events.lock().unwrap().iter().filter(|seen| seen["event"] == event).cloned().collect()
    }

    pub async fn wait_for(&self, event: &str, count: usize) -> Vec<Value> {
        eventually(&format!("{count} of {event}"), async || {
            (self.count(event) >= count).then(|| self.seen(event))
        })
        .await
    }
}
