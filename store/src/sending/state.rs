//! The two statements that change a run's status and its counts.

use domain::{
    business::Costs,
    campaigns::RunTransition,
    fault::{Code, Fault},
    ids::RunId,
    sms::MessageState,
    states::Transition,
};
use sqlx::PgConnection;

use crate::{Error, Result};

/// `fault` is why the run now waits, is held, or has ended early.
pub(crate) async fn transition(
    tx: &mut PgConnection,
    run: RunId,
    transition: RunTransition,
    fault: Option<&Fault>,
) -> Result<()> {
    let is_finished = matches!(transition, RunTransition::Complete | RunTransition::Cancel);
    let moved = sqlx::query!(
        "UPDATE campaign_runs SET status = $2, fault = $3, finished_at = CASE WHEN $4 THEN business_now() END
         WHERE id = $1 AND status = ANY($5)",
        run.0,
        transition.target_name(),
        fault.map(serde_json::to_value).transpose()?,
        is_finished,
        &transition.source_names()
    );
    match moved.execute(tx).await?.rows_affected() {
        0 => Err(Error::Conflict(Code::RunWrongState.fault())),
        _ => Ok(()),
    }
}

/// A run counts its messages by state, so that no page counts a million rows.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct CountChanges {
    pub sent: i64,
    pub failed: i64,
    pub unknown: i64,
    pub skipped: i64,
    pub parts: i64,
}

impl CountChanges {
    /// Notes that so many messages have entered the state, or left it if `count` is negative.
    pub fn with(mut self, state: MessageState, count: i64) -> Self {
        match state {
            MessageState::Sent | MessageState::Delivered => self.sent += count,
            MessageState::Failed => self.failed += count,
            MessageState::Unknown => self.unknown += count,
            MessageState::Skipped => self.skipped += count,
            MessageState::Queued | MessageState::Sending => {}
        }
        self
    }
}

pub(crate) async fn add_to_counts(tx: &mut PgConnection, run: RunId, changes: CountChanges) -> Result<()> {
    add_to_counts_and_costs(tx, run, changes, Costs::default()).await
}

pub(super) async fn add_to_counts_and_costs(
    tx: &mut PgConnection,
    run: RunId,
    changes: CountChanges,
    costs: Costs,
) -> Result<()> {
    if changes == CountChanges::default() {
        return Ok(());
    }
    sqlx::query!(
        "UPDATE campaign_runs SET sent = sent + $2, failed = failed + $3, unknown = unknown + $4,
             skipped = skipped + $5, parts = parts + $6,
             costs = costs || coalesce((
                 SELECT jsonb_object_agg(key, (coalesce(costs ->> key, '0')::numeric + value::numeric)::text) FROM jsonb_each_text($7)
             ), '{}'),
             last_failure_at = CASE WHEN $3 > 0 OR $4 > 0 THEN business_now() ELSE last_failure_at END
         WHERE id = $1",
        run.0,
        changes.sent,
        changes.failed,
        changes.unknown,
        changes.skipped,
        changes.parts, serde_json::to_value(costs)?)
    .execute(tx)
    .await?;
    Ok(())
}
