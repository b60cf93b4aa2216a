use std::time::Duration;

use futures::future::join_all;
use sqlx::{
    ConnectOptions, Connection, PgConnection, PgPool, Postgres, Transaction,
    postgres::{PgConnectOptions, PgPoolOptions},
};

use crate::Result;

/// Shorter than a lease, so a frozen node's locks are gone before its work is taken over.
const STALL_TIMEOUT: &str = "15s";
const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(5);
/// A connection that has just worked is used again without a test.
const TRUSTED_IDLE: Duration = Duration::from_millis(100);

pub(crate) type Tx = Transaction<'static, Postgres>;

#[derive(Debug, Clone)]
pub struct Db {
    pub(crate) pool: PgPool,
    pub timing: Timing,
}

/// How soon work passes from one worker to another. Only tests shorten these.
#[derive(Debug, Clone, Copy)]
pub struct Timing {
    pub lease: Duration,
    pub sweep_interval: Duration,
}

impl Default for Timing {
    /// The lease is longer than any one outside call, and short enough to resume within 30 s of a node's death.
    fn default() -> Self {
        Self { lease: Duration::from_secs(20), sweep_interval: Duration::from_secs(1) }
    }
}

impl Timing {
    /// How often long work renews its lease.
    pub fn renewal_interval(self) -> Duration {
        self.lease / 4
    }
}

impl Db {
    pub async fn connect(url: &str, max_connections: u32) -> Result<Self> {
        // Statements are never logged: their errors can quote personal data.
        let options = url
            .parse::<PgConnectOptions>()?
            .application_name("leadline")
            .disable_statement_logging()
            .options([
                ("idle_in_transaction_session_timeout", STALL_TIMEOUT),
                ("lock_timeout", STALL_TIMEOUT),
                ("client_min_messages", "warning"),
                // Compiling a statement takes longer than any of these runs.
                ("jit", "off"),
            ]);
        // A pool reports only that it timed out; a lone connection says why.
        options.connect().await?.close().await?;
        let pool = PgPoolOptions::new()
            .max_connections(max_connections)
            .acquire_timeout(ACQUIRE_TIMEOUT)
            .idle_timeout(None)
            .max_lifetime(None)
            .test_before_acquire(false)
            .before_acquire(|connection, about| {
                Box::pin(async move { Ok(about.idle_for < TRUSTED_IDLE || connection.ping().await.is_ok()) })
            })
            .connect_lazy_with(options);
        Ok(Self { pool, timing: Timing::default() })
    }

    /// For a process that serves requests. On a busy runtime sqlx takes seconds to sign in, because its
    /// password hash yields 800 times, and the request that began the connection waits for it.
    /// `min_connections` would do this too, but it backs off for up to a minute after an outage.
    pub async fn open_all_connections(&self) {
        join_all((0..self.pool.options().get_max_connections()).map(|_| self.pool.acquire())).await;
    }

    pub async fn ping(&self) -> Result<()> {
        Ok(self.pool.acquire().await?.ping().await?)
    }

    /// For work that no signed-in person asks for. A person's changes begin with `Actor::begin_change`.
    pub(crate) async fn begin_system_work(&self) -> Result<Tx> {
        Ok(self.pool.begin().await?)
    }
}

/// Waits for any other transaction that has locked the same name.
pub(crate) async fn lock_name(tx: &mut PgConnection, name: &str) -> Result<()> {
    sqlx::query("SELECT pg_advisory_xact_lock(hashtextextended($1, 0))").bind(name).execute(tx).await?;
    Ok(())
}

/// As [`lock_name`], but it returns false instead of waiting.
pub(crate) async fn try_lock_name(tx: &mut PgConnection, name: &str) -> Result<bool> {
    let query = sqlx::query_scalar("SELECT pg_try_advisory_xact_lock(hashtextextended($1, 0))");
    Ok(query.bind(name).fetch_one(tx).await?)
}
