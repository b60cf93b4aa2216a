//! The statements behind a person's orders about failed and unknown messages. Each returns how many it moved.

use domain::{
    campaigns::ResendOrder,
    ids::RunId,
    named::Named,
    sms::{MessageReason, MessageState},
    time::Timestamp,
};
use sqlx::PgConnection;
use uuid::Uuid;

use super::{CountChanges, add_to_counts};
use crate::Result;

/// Which of a run's messages an order covers.
pub struct Covered {
    pub run: RunId,
    /// What failed or became unknown later was not on the page from which the order came.
    pub until: Option<Timestamp>,
    /// Their recipients are left out, because they would get this message after a later one.
    pub later_runs: Vec<Uuid>,
}

pub async fn carry_out(tx: &mut PgConnection, order: ResendOrder, covered: &Covered) -> Result<u64> {
    match order {
        ResendOrder::RetryFailed => requeue(tx, covered, MessageState::Failed).await,
        ResendOrder::ResendUnknown => requeue(tx, covered, MessageState::Unknown).await,
        ResendOrder::CountUnknownAsSent => count_unknown_as_sent(tx, covered).await,
    }
}

async fn count_unknown_as_sent(tx: &mut PgConnection, covered: &Covered) -> Result<u64> {
    let counted = sqlx::query!(
        "UPDATE deliveries SET state = 'sent', reason = $2
         WHERE run_id = $1 AND state = 'unknown' AND coalesce(attempted_at <= $3, true)",
        covered.run.0,
        MessageReason::CountedAsSent.as_str(),
        covered.until
    );
    let count = counted.execute(&mut *tx).await?.rows_affected();
    let changes = CountChanges::default()
        .with(MessageState::Unknown, -count.cast_signed())
        .with(MessageState::Sent, count.cast_signed());
    add_to_counts(tx, covered.run, changes).await?;
    Ok(count)
}

/// Skips what an order has put back and is still unsent.
pub async fn give_up(tx: &mut PgConnection, run: RunId) -> Result<()> {
    let skipped = sqlx::query!(
        "UPDATE deliveries SET state = 'skipped', reason = $2 WHERE run_id = $1 AND state = 'queued'",
        run.0,
        MessageReason::Dropped.as_str()
    );
    let count = skipped.execute(&mut *tx).await?.rows_affected().cast_signed();
    add_to_counts(tx, run, CountChanges::default().with(MessageState::Skipped, count)).await
}

/// A message that was refused part of the way keeps its id and its gateway, and goes on from that part.
/// Any other gets a new id. Otherwise a gateway that drops repeats would drop it, and an old receipt would settle it.
async fn requeue(tx: &mut PgConnection, covered: &Covered, from: MessageState) -> Result<u64> {
    let requeued = sqlx::query!(
        "UPDATE deliveries message SET
             state = 'queued', reason = NULL, receipt_at = NULL, is_ordered = true, was_refused = (state = 'failed'),
             id = CASE WHEN reason = 'refused' AND parts > 0 THEN id ELSE gen_random_uuid() END,
             parts = CASE WHEN reason = 'refused' THEN parts ELSE 0 END,
             connection_id = CASE WHEN reason = 'refused' AND parts > 0 THEN connection_id END
         WHERE run_id = $1 AND state = $2 AND coalesce(greatest(attempted_at, receipt_at) <= $3, true)
             AND NOT EXISTS (SELECT FROM deliveries WHERE run_id = ANY($4) AND isdn = message.isdn)",
        covered.run.0,
        from.as_str(),
        covered.until,
        &covered.later_runs
    );
    let count = requeued.execute(&mut *tx).await?.rows_affected();
    add_to_counts(tx, covered.run, CountChanges::default().with(from, -count.cast_signed())).await?;
    Ok(count)
}
