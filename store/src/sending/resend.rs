//! The statements behind a person's orders about failed and unknown messages. Each returns how many it moved.

use domain::{
    campaigns::RunTransition,
    ids::RunId,
    named::Named,
    sms::{MessageReason, MessageState},
};
use sqlx::PgConnection;

use super::{CountChanges, add_to_counts, transition};
use crate::Result;

pub async fn requeue_failed(tx: &mut PgConnection, run: RunId) -> Result<u64> {
    // A message that was refused part of the way keeps its id and its gateway, and goes on from that part.
    let continued = sqlx::query!(
        "UPDATE deliveries SET state = 'queued', reason = NULL
         WHERE run_id = $1 AND state = 'failed' AND reason = 'refused' AND parts > 0",
        run.0
    );
    let continued = continued.execute(&mut *tx).await?.rows_affected();
    let count = continued + requeue_as_new(tx, run, MessageState::Failed).await?;
    reopen(tx, run, MessageState::Failed, count).await
}

pub async fn requeue_unknown(tx: &mut PgConnection, run: RunId) -> Result<u64> {
    let count = requeue_as_new(tx, run, MessageState::Unknown).await?;
    reopen(tx, run, MessageState::Unknown, count).await
}

pub async fn count_unknown_as_sent(tx: &mut PgConnection, run: RunId) -> Result<u64> {
    let counted = sqlx::query!(
        "UPDATE deliveries SET state = 'sent', reason = $2 WHERE run_id = $1 AND state = 'unknown'",
        run.0,
        MessageReason::CountedAsSent.as_str()
    );
    let count = counted.execute(&mut *tx).await?.rows_affected();
    let changes = CountChanges::default()
        .with(MessageState::Unknown, -count.cast_signed())
        .with(MessageState::Sent, count.cast_signed());
    add_to_counts(tx, run, changes).await?;
    Ok(count)
}

/// Each gets a new id. Otherwise a gateway that drops repeats would drop it, and an old receipt would settle it.
async fn requeue_as_new(tx: &mut PgConnection, run: RunId, from: MessageState) -> Result<u64> {
    let requeued = sqlx::query!(
        "UPDATE deliveries SET state = 'queued', id = gen_random_uuid(), reason = NULL, parts = 0,
             connection_id = NULL, receipt_at = NULL
         WHERE run_id = $1 AND state = $2",
        run.0,
        from.as_str()
    );
    Ok(requeued.execute(tx).await?.rows_affected())
}

/// Lets the run send the messages that have left the state `from`.
async fn reopen(tx: &mut PgConnection, run: RunId, from: MessageState, count: u64) -> Result<u64> {
    if count > 0 {
        add_to_counts(tx, run, CountChanges::default().with(from, -count.cast_signed())).await?;
        transition(tx, run, RunTransition::Reopen, None).await?;
        sqlx::query!(
            "UPDATE campaign_runs SET due_at = business_now(), wake_at = business_now() WHERE id = $1",
            run.0
        )
        .execute(tx)
        .await?;
    }
    Ok(count)
}
