//! A worker's claim on one row of work.
//!
//! Each claim raises the row's token, and the worker renews its lease in every transaction that writes.
//! A node that stalled therefore cannot write after its work was taken over.

use std::time::{Duration, Instant};

use sqlx::{AssertSqlSafe, PgConnection};
use uuid::Uuid;

use crate::{Db, Error, Result};

/// The tables that have the columns `lease_token` and `lease_until`.
#[derive(Debug, Clone, Copy, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum LeasedTable {
    CampaignRuns,
    Cohorts,
    Messages,
    OutboxDestinations,
    Replays,
}

#[derive(Debug, Clone, Copy)]
pub struct Lease {
    table: LeasedTable,
    row: Uuid,
    token: i64,
    length: Duration,
    /// It counts from before the query, so it is never later than the database's own.
    deadline: Instant,
}

impl Lease {
    /// `None` while another worker has the row.
    pub(crate) async fn claim(
        tx: &mut PgConnection,
        db: &Db,
        table: LeasedTable,
        row: Uuid,
    ) -> Result<Option<Self>> {
        let length = db.timing.lease;
        let deadline = Instant::now() + length;
        let claim = sqlx::query_scalar(AssertSqlSafe(format!(
            "UPDATE {table} SET lease_token = lease_token + 1, lease_until = clock_timestamp() + make_interval(secs => $2)
             WHERE id = $1 AND lease_until < now() RETURNING lease_token"
        )));
        let token: Option<i64> = claim.bind(row).bind(length.as_secs_f64()).fetch_optional(tx).await?;
        Ok(token.map(|token| Self { table, row, token, length, deadline }))
    }

    /// Locks the row until the transaction ends, or fails with [`Error::LeaseLost`].
    pub(crate) async fn renew(&mut self, tx: &mut PgConnection) -> Result<()> {
        let deadline = Instant::now() + self.length;
        let renewal = sqlx::query(AssertSqlSafe(format!(
            "UPDATE {} SET lease_until = clock_timestamp() + make_interval(secs => $3) WHERE id = $1 AND lease_token = $2",
            self.table
        )));
        let renewed =
            renewal.bind(self.row).bind(self.token).bind(self.length.as_secs_f64()).execute(tx).await?;
        if renewed.rows_affected() == 0 {
            return Err(Error::LeaseLost);
        }
        self.deadline = deadline;
        Ok(())
    }

    /// Frees the row for the next claim. Whoever held it can write no more.
    pub(crate) async fn end(tx: &mut PgConnection, table: LeasedTable, row: Uuid) -> Result<()> {
        let end = sqlx::query(AssertSqlSafe(format!(
            "UPDATE {table} SET lease_token = lease_token + 1, lease_until = '-infinity' WHERE id = $1"
        )));
        end.bind(row).execute(tx).await?;
        Ok(())
    }

    /// To be checked before each outside call.
    pub fn is_live(&self) -> bool {
        Instant::now() < self.deadline
    }
}
