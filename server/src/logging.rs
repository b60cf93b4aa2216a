use std::io::{IsTerminal, stderr};

use tracing_subscriber::EnvFilter;

/// Logs go to standard error: as text on a terminal, as JSON lines anywhere else.
/// `RUST_LOG` overrides the level.
pub fn start(level: &str) {
    // Leadline reports these libraries' errors itself, once.
    let quiet = "sqlx=error,apalis_core=off,apalis_postgres=off,librdkafka=off,rdkafka=off";
    let filter =
        EnvFilter::try_from_default_env().unwrap_or_else(|_| EnvFilter::new(format!("{level},{quiet}")));
    let logs = tracing_subscriber::fmt().with_env_filter(filter).with_writer(stderr);
    if stderr().is_terminal() {
        logs.init();
    } else {
        logs.json().flatten_event(true).with_span_list(false).init();
    }
}
