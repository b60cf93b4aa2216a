//! Notices that a worker has died, long before its leases end.
//!
//! Each worker holds a lock on a connection of its own, and PostgreSQL frees it when the process is gone. A frozen or
//! cut-off worker keeps its lock, so only its leases can end its claims. A worker that is wrongly taken for dead
//! is fenced out like any other that has lost a lease.

use sqlx::PgConnection;
use uuid::Uuid;

use crate::{Db, Lease, Result, lease::LeasedTable, queue};

pub struct Presence(PgConnection);

impl Presence {
    /// The lock is shared, because a connection that has gone silent may still hold it.
    pub async fn announce(db: &Db, name: &str) -> Result<Self> {
        let mut connection = db.pool.acquire().await?.detach();
        sqlx::query!(
            "SELECT FROM pg_advisory_lock_shared(hashtextextended('node ' || $1::uuid, 0))",
            db.node
        )
        .execute(&mut connection)
        .await?;
        sqlx::query!(
            "INSERT INTO nodes (id, name, is_present) VALUES ($1, $2, true) ON CONFLICT (id) DO UPDATE SET is_present = true",
            db.node,
            name
        )
        .execute(&mut connection)
        .await?;
        Ok(Self(connection))
    }

    /// The other nodes that have announced themselves, and do not hold their lock now.
    pub async fn missing_nodes(&mut self, db: &Db) -> Result<Vec<Uuid>> {
        let missing = sqlx::query_scalar!(
            "SELECT id FROM nodes
             WHERE CASE WHEN is_present AND id <> $1 THEN pg_try_advisory_xact_lock(hashtextextended('node ' || id, 0)) END",
            db.node
        );
        Ok(missing.fetch_all(&mut self.0).await?)
    }
}

/// Frees the runs and the jobs of a dead node. Returns false if it has come back, or another node was quicker.
///
/// A destination waits for its lease all the same: should the node live, two calls at once could double a CRM's record.
pub async fn free_work_of(db: &Db, node: Uuid) -> Result<bool> {
    let mut tx = db.begin_system_work().await?;
    let gone = sqlx::query!(
        "UPDATE nodes SET is_present = false
         WHERE CASE WHEN id = $1 AND is_present THEN pg_try_advisory_xact_lock(hashtextextended('node ' || id, 0)) END",
        node
    );
    if gone.execute(&mut *tx).await?.rows_affected() == 0 {
        return Ok(false);
    }
    let runs = sqlx::query_scalar!(
        "SELECT id FROM campaign_runs
           WHERE status IN ('PREPARING_TARGET', 'SENDING') AND claimed_by = $1 AND lease_until > now()
           ORDER BY id FOR NO KEY UPDATE",
        node
    );
    for run in runs.fetch_all(&mut *tx).await? {
        Lease::end(&mut tx, LeasedTable::CampaignRuns, run).await?;
    }
    queue::put_back_jobs_of(&mut tx, node).await?;
    tx.commit().await?;
    Ok(true)
}
