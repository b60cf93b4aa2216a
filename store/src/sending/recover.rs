//! Settles the messages that an earlier worker left in doubt. Each is judged by the gateway that it was given to.

use domain::{
    ids::{ConnectionId, RunId},
    named::Named,
    sms::{MessageReason, MessageState},
};
use sqlx::PgConnection;

use super::{ClaimedRun, CountChanges, add_to_counts};
use crate::Result;

impl ClaimedRun {
    /// `gateway` is the one that will send now. Returns how many messages became `unknown`.
    pub async fn recover(&mut self, gateway: Option<ConnectionId>) -> Result<i64> {
        let mut tx = self.lock_for_window().await?.tx;
        put_back_if_gateway_drops_repeats(&mut tx, self.id).await?;
        let mut unknown = mark_in_flight_unknown(&mut tx, self.id).await?;
        if let Some(gateway) = gateway {
            unknown += mark_unknown_if_gateway_is_gone(&mut tx, self.id).await?;
            let begun_elsewhere = sqlx::query!(
                "SELECT FROM deliveries WHERE run_id = $1 AND state = 'queued' AND connection_id <> $2 LIMIT 1",
                self.id.0,
                gateway.0
            );
            self.has_begun_elsewhere = begun_elsewhere.fetch_optional(&mut *tx).await?.is_some();
        }
        tx.commit().await?;
        Ok(unknown)
    }
}

async fn put_back_if_gateway_drops_repeats(tx: &mut PgConnection, run: RunId) -> Result<()> {
    sqlx::query!(
        "UPDATE deliveries SET state = 'queued' WHERE run_id = $1 AND state = 'sending'
             AND attempted_at >= (SELECT deduplicates_since FROM connections WHERE id = connection_id AND enabled)",
        run.0
    )
    .execute(tx)
    .await?;
    Ok(())
}

pub(super) async fn mark_in_flight_unknown(tx: &mut PgConnection, run: RunId) -> Result<i64> {
    let marked = sqlx::query!(
        "UPDATE deliveries SET state = 'unknown', reason = $2 WHERE run_id = $1 AND state = 'sending'",
        run.0,
        MessageReason::WorkerLost.as_str()
    );
    let count = marked.execute(&mut *tx).await?.rows_affected();
    count_as_unknown(tx, run, count).await
}

/// A queued message that names a gateway is partly sent, or was put back because that gateway drops repeats.
/// Any other gateway would text its recipient a second time.
async fn mark_unknown_if_gateway_is_gone(tx: &mut PgConnection, run: RunId) -> Result<i64> {
    let marked = sqlx::query!(
        "UPDATE deliveries SET state = 'unknown', reason = $2
         WHERE run_id = $1 AND state = 'queued' AND connection_id IS NOT NULL AND NOT EXISTS (
             SELECT FROM gateways WHERE id = connection_id AND (parts > 0 OR attempted_at >= deduplicates_since)
         )",
        run.0,
        MessageReason::ReplyUnclear.as_str()
    );
    let count = marked.execute(&mut *tx).await?.rows_affected();
    count_as_unknown(tx, run, count).await
}

async fn count_as_unknown(tx: &mut PgConnection, run: RunId, count: u64) -> Result<i64> {
    let count = count.cast_signed();
    add_to_counts(tx, run, CountChanges::default().with(MessageState::Unknown, count)).await?;
    Ok(count)
}
