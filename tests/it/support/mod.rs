//! Runs the real binary on a real PostgreSQL. Doubles stand only for outside systems.

mod api;
pub mod broker;
pub mod browser;
pub mod campaigns;
pub mod connected;
pub mod doorbell;
pub mod doubles;
pub mod imports;
mod installation;
pub mod intake;
pub mod journeys;
pub mod kafka;
pub mod kannel;
pub mod office;
pub mod peer;
pub mod postgres;
mod process;
pub mod proxy;
pub mod sales;
pub mod smsc;
pub mod smtp;
pub mod states;
pub mod storefront;
pub mod suitecrm;
pub mod texting;

use std::{
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

pub use api::{Answer, Api};
pub use installation::{Installation, PASSWORD, binary};
pub use process::Process;
pub use serde_json::{Value, json};

/// Only a limit for a test that fails: nothing here measures speed.
pub const PATIENCE: Duration = Duration::from_secs(300);

pub async fn eventually<T>(what: &str, mut probe: impl AsyncFnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = probe().await {
            return found;
        }
        assert!(started.elapsed() < PATIENCE, "gave up waiting for {what}");
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
}

pub async fn until(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    eventually(what, async || holds().await.then_some(())).await;
}

pub fn case_file(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/cases").join(name)
}

/// The path within the repository and the text of each Rust file in a folder and below it.
pub fn source_files(folder: &str) -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let entries = std::fs::read_dir(root.join(folder)).unwrap();
    let paths = entries.map(|entry| format!("{folder}/{}", entry.unwrap().file_name().display()));
    paths
        .flat_map(|path| match path.rsplit_once('.') {
            None => source_files(&path),
            Some((_, "rs")) => vec![(path.clone(), std::fs::read_to_string(root.join(path)).unwrap())],
            Some(_) => Vec::new(),
        })
        .collect()
}

pub fn cases(name: &str) -> Vec<Value> {
    let text = std::fs::read_to_string(case_file(name)).unwrap();
    let cases: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!cases.is_empty());
    cases
}

pub fn text(value: &Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("{value} is not a string")).to_owned()
}

/// One text field of every item.
pub fn column(items: &[Value], field: &str) -> Vec<String> {
    items.iter().map(|item| text(&item[field])).collect()
}

pub fn uuid() -> String {
    uuid::Uuid::new_v4().to_string()
}

/// A property test's runner, with the same cases on every run.
pub fn seeded(cases: u32) -> proptest::test_runner::TestRunner {
    use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
    let config = Config { cases, failure_persistence: None, ..Config::default() };
    TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha))
}

/// For a program that cannot choose its own.
pub fn free_port() -> u16 {
    std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

pub fn setting(variable: &str, default: u64) -> u64 {
    std::env::var(variable).map_or(default, |value| value.parse().unwrap())
}
