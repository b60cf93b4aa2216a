//! The right to hold one of a gateway's SMPP binds, across all nodes. It is a lock on a connection
//! of its own, so a killed node frees it at once and a frozen one within seconds.

use std::time::Duration;

use domain::ids::ConnectionId;
use sqlx::{Connection, PgConnection};

use crate::{Db, Error, Result};

const INTERVAL: Duration = Duration::from_secs(1);
/// Well before PostgreSQL ends a silent session and another node may bind.
const PING_TIMEOUT: Duration = Duration::from_secs(5);

pub struct BindPermit(PgConnection);

pub async fn wait_for(db: &Db, gateway: ConnectionId, slot: usize) -> Result<BindPermit> {
    let mut connection = db.pool.acquire().await?.detach();
    sqlx::raw_sql("SET idle_session_timeout = '15s'").execute(&mut connection).await?;
    let name = format!("bind {gateway} {slot}");
    while !sqlx::query_scalar::<_, bool>("SELECT pg_try_advisory_lock(hashtextextended($1, 0))")
        .bind(&name)
        .fetch_one(&mut connection)
        .await?
    {
        tokio::time::sleep(INTERVAL).await;
    }
    Ok(BindPermit(connection))
}

impl BindPermit {
    /// Waits a moment, and fails if the permit may be lost.
    pub async fn keep(&mut self) -> Result<()> {
        tokio::time::sleep(INTERVAL).await;
        Ok(tokio::time::timeout(PING_TIMEOUT, self.0.ping()).await.map_err(|_| Error::LeaseLost)??)
    }
}
