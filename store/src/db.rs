use std::{io, sync::Arc, time::Duration};

use sqlx::{
    ConnectOptions, Connection, PgConnection, PgPool, Postgres, Row, Transaction, postgres::PgPoolOptions,
};

use tokio::sync::Notify;
use uuid::Uuid;

use crate::{Error, Keyring, Result, addresses, pool_health, reach::Reach};

/// They are not start-up parameters, because PgBouncer refuses those or drops them.
/// The timeouts are shorter than a lease, so a frozen node's locks are gone before its work is taken over.
/// Compiling a statement takes longer than any of ours runs.
const SESSION_SETTINGS: &str = "SET idle_in_transaction_session_timeout = '15s'; SET lock_timeout = '15s';
    SET client_min_messages = warning; SET jit = off";
const SESSION_SETTINGS_TIMEOUT: Duration = Duration::from_secs(4);
/// Planning would take longer than running, and the planner knows nothing of rows that were written a moment ago.
const BEGIN_WITH_KEPT_PLANS: &str =
    "BEGIN; SET LOCAL plan_cache_mode = force_generic_plan; SET LOCAL enable_seqscan = off";
const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(5);
const FIRST_CONNECT_TIMEOUT: Duration = Duration::from_secs(30);

pub(crate) type Tx = Transaction<'static, Postgres>;

#[derive(Debug, Clone)]
pub struct Db {
    pub(crate) pool: PgPool,
    /// This process.
    pub node: Uuid,
    pub timing: Timing,
    /// They open what is sealed. A command that reads no secret can do without.
    pub keys: Option<Keyring>,
    /// Where handsets reach tracked links. Without it, a text keeps its own addresses.
    pub link_site: Option<Arc<str>>,
    /// Of the connections that are made on a page.
    pub reach: Reach,
    pub(crate) changed: Arc<Notify>,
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
        let options = addresses::postgres(url)?.application_name("leadline").disable_statement_logging();
        // A pool reports only that it timed out; a lone connection says why.
        let connecting = async { Ok(options.connect().await.map_err(addresses::with_tls_advice)?) };
        let mut lone = with_deadline(FIRST_CONNECT_TIMEOUT, connecting).await?;
        apply_session_settings(&mut lone).await?;
        let pool = PgPoolOptions::new()
            .max_connections(max_connections)
            .acquire_timeout(ACQUIRE_TIMEOUT)
            .idle_timeout(None)
            .max_lifetime(None)
            .test_before_acquire(false)
            .after_connect(|connection, _| Box::pin(apply_session_settings(connection)))
            .before_acquire(|connection, about| Box::pin(pool_health::is_usable(connection, about)))
            .after_release(|connection, about| {
                // Otherwise each connection keeps room for the largest batch that it has ever carried.
                connection.shrink_buffers();
                Box::pin(async move { Ok(pool_health::is_trusted(&about)) })
            })
            .connect_lazy_with(options);
        check_server(&mut lone, &mut *pool.acquire().await?).await?;
        lone.close().await?;
        Ok(Self {
            pool,
            node: Uuid::now_v7(),
            timing: Timing::default(),
            keys: None,
            link_site: None,
            reach: Reach::PublicAnd(Arc::new([])),
            changed: Arc::default(),
        })
    }

    /// For a process that serves requests. On a busy runtime sqlx takes seconds to sign in, because its
    /// password hash yields 800 times, and the request that began the connection waits for it.
    /// `min_connections` would do this too, but it backs off for up to a minute after an outage.
    /// One at a time, because on a slow machine all at once would each time out before any had signed in.
    pub async fn open_all_connections(&self) {
        let mut open = Vec::new();
        for _ in 0..self.pool.options().get_max_connections() {
            let Ok(connection) = self.pool.acquire().await else { return };
            open.push(connection);
        }
    }

    /// After a commit: this process then rings for what has changed, without waiting for a sweep.
    pub fn note_change(&self) {
        self.changed.notify_one();
    }

    pub(crate) fn keyring(&self) -> Result<&Keyring> {
        self.keys
            .as_ref()
            .ok_or_else(|| Error::internal("`app_keys` is missing, so nothing that is sealed can be read"))
    }

    pub async fn ping(&self) -> Result<()> {
        Ok(self.pool.acquire().await?.ping().await?)
    }

    pub async fn is_read_only(&self) -> Result<bool> {
        Ok(sqlx::query_scalar("SELECT current_setting('transaction_read_only') = 'on'")
            .fetch_one(&self.pool)
            .await?)
    }

    /// For work that no signed-in person asks for. A person's changes begin with `Actor::begin_change`.
    pub(crate) async fn begin_system_work(&self) -> Result<Tx> {
        Ok(self.pool.begin().await?)
    }

    /// As [`Self::begin_system_work`], for what runs many times a second and finds all its rows by key.
    pub(crate) async fn begin_frequent_work(&self) -> Result<Tx> {
        Ok(self.pool.begin_with(BEGIN_WITH_KEPT_PLANS).await?)
    }
}

async fn apply_session_settings(connection: &mut PgConnection) -> sqlx::Result<()> {
    let applying = sqlx::raw_sql(SESSION_SETTINGS).execute(connection);
    let applied = tokio::time::timeout(SESSION_SETTINGS_TIMEOUT, applying).await.map_err(|_| {
        io::Error::other(
            "it accepts a connection and then answers nothing, as PgBouncer does when its pool is full: \
             raise its `default_pool_size`, or lower `database_connections`",
        )
    })?;
    applied.map(drop)
}

/// Refuses a server on which Leadline would fail later, and for no reason that it could name.
async fn check_server(first: &mut PgConnection, second: &mut PgConnection) -> Result<()> {
    let session = async |connection: &mut PgConnection| -> Result<(i32, String)> {
        let query = sqlx::raw_sql("SELECT pg_backend_pid(), current_setting('server_encoding')");
        let row = query.fetch_one(connection).await?;
        Ok((row.try_get(0)?, row.try_get(1)?))
    };
    let (process, encoding) = session(first).await?;
    if session(second).await?.0 == process || session(first).await?.0 != process {
        return Err(Error::internal(
            "its connections share server sessions, as PgBouncer's transaction mode does: set `pool_mode = session`",
        ));
    }
    if encoding != "UTF8" {
        return Err(Error::internal(format!(
            "its encoding is {encoding}, and Leadline needs UTF-8: create it with ENCODING 'UTF8' TEMPLATE template0"
        )));
    }
    Ok(())
}

/// Gives up on work whose connection may have gone silent. The server's own timeouts cannot reach us then.
pub async fn with_deadline<T>(limit: Duration, work: impl Future<Output = Result<T>>) -> Result<T> {
    let mut work = std::pin::pin!(work);
    // The report comes before the work is dropped, so that its connection does not return to the pool.
    tokio::time::timeout(limit, &mut work).await.unwrap_or_else(|_| {
        pool_health::report_silence();
        Err(sqlx::Error::Io(io::ErrorKind::TimedOut.into()).into())
    })
}

/// Waits for any other transaction that has locked the same name.
pub(crate) async fn lock_name(tx: &mut PgConnection, name: &str) -> Result<()> {
    sqlx::query("SELECT pg_advisory_xact_lock(hashtextextended($1, 0))").bind(name).execute(tx).await?;
    Ok(())
}

/// Waits only for a transaction that holds the name by [`lock_name`].
pub(crate) async fn share_name(tx: &mut PgConnection, name: &str) -> Result<()> {
    sqlx::query("SELECT pg_advisory_xact_lock_shared(hashtextextended($1, 0))")
        .bind(name)
        .execute(tx)
        .await?;
    Ok(())
}

/// As [`lock_name`], but it returns false instead of waiting.
pub(crate) async fn try_lock_name(tx: &mut PgConnection, name: &str) -> Result<bool> {
    let query = sqlx::query_scalar("SELECT pg_try_advisory_xact_lock(hashtextextended($1, 0))");
    Ok(query.bind(name).fetch_one(tx).await?)
}
