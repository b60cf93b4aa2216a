//! Keeps connections out of the pool that are open and of no use: silent ones, and those of a server that
//! was read-only when they were made. What happens to one has usually happened to all of its age.

use std::{
    io,
    sync::{Mutex, PoisonError},
    time::{Duration, Instant},
};

use sqlx::{PgConnection, Row, pool::PoolConnectionMetadata};
use tokio::sync::Notify;

/// A connection that has just worked is used again without a test.
const TRUSTED_IDLE: Duration = Duration::from_millis(100);
const TEST_TIMEOUT: Duration = Duration::from_secs(3);
/// While the server itself is read-only, its connections are replaced no more often than this.
const READ_ONLY_GRACE: Duration = Duration::from_secs(2);

/// Connections that were opened before this are closed when the pool next sees them.
static DISTRUSTED_BEFORE: Mutex<Option<Instant>> = Mutex::new(None);
static SILENCE: Notify = Notify::const_new();

/// Completes when a connection turns out to be silent. Whatever waits on another one should then start again.
pub async fn connection_went_silent() {
    SILENCE.notified().await;
}

pub(crate) fn report_silence() {
    tracing::warn!("the database did not answer in time; the open connections are replaced");
    distrust_older_than(Duration::ZERO);
    SILENCE.notify_waiters();
}

pub(crate) fn report_read_only() {
    distrust_older_than(READ_ONLY_GRACE);
}

fn distrust_older_than(age: Duration) {
    let mut before = DISTRUSTED_BEFORE.lock().unwrap_or_else(PoisonError::into_inner);
    *before = (*before).max(Instant::now().checked_sub(age));
}

pub(crate) fn is_trusted(about: &PoolConnectionMetadata) -> bool {
    let before = DISTRUSTED_BEFORE.lock().unwrap_or_else(PoisonError::into_inner);
    before.is_none_or(|before| about.age < before.elapsed())
}

pub(crate) async fn is_usable(
    connection: &mut PgConnection,
    about: PoolConnectionMetadata,
) -> sqlx::Result<bool> {
    if !is_trusted(&about) || about.idle_for < TRUSTED_IDLE {
        return Ok(is_trusted(&about));
    }
    let test = sqlx::raw_sql("SHOW transaction_read_only").fetch_one(connection);
    match tokio::time::timeout(TEST_TIMEOUT, test).await {
        Ok(Ok(row)) => Ok(row.try_get::<&str, _>(0)? == "off" || about.age < READ_ONLY_GRACE),
        Ok(Err(_)) => Ok(false),
        Err(_) => {
            report_silence();
            Err(io::Error::from(io::ErrorKind::TimedOut).into())
        }
    }
}
