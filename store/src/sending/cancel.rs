//! Ends runs before their time, and accounts for each message that they still had.

use domain::{
    campaigns::RunTransition,
    fault::Code,
    ids::{CampaignId, RunId},
    named::Named,
    sms::{MessageReason, MessageState},
};
use sqlx::PgConnection;

use super::{CountChanges, add_to_counts, recover::mark_in_flight_unknown, transition};
use crate::{Lease, Result, lease::LeasedTable};

/// Cancels the campaign's runs that are not sending. One that is sending is woken to cancel itself,
/// because its worker may still have answers to record.
pub(crate) async fn stop_all(tx: &mut PgConnection, campaign: CampaignId) -> Result<()> {
    sqlx::query!(
        "UPDATE campaign_runs SET wake_at = business_now(), retry_at = '-infinity'
         WHERE campaign_id = $1 AND status = 'SENDING'",
        campaign.0
    )
    .execute(&mut *tx)
    .await?;
    let waiting = sqlx::query_scalar!(
        "SELECT id FROM campaign_runs WHERE campaign_id = $1 AND status NOT IN ('SENDING', 'COMPLETED', 'CANCELLED')",
        campaign.0
    );
    for run in waiting.fetch_all(&mut *tx).await? {
        cancel(tx, run.into(), Code::RunCampaignStopped, MessageReason::CampaignStopped).await?;
    }
    Ok(())
}

/// It ends the lease too, so a worker that has the run can write no more.
pub(crate) async fn cancel(
    tx: &mut PgConnection,
    run: RunId,
    why: Code,
    reason: MessageReason,
) -> Result<()> {
    transition(tx, run, RunTransition::Cancel, Some(&why.fault())).await?;
    Lease::end(tx, LeasedTable::CampaignRuns, run.0).await?;
    mark_in_flight_unknown(tx, run).await?;
    let skipped = sqlx::query!(
        "UPDATE deliveries SET state = 'skipped', reason = $2, attempted_at = (SELECT business_now())
         WHERE run_id = $1 AND state = 'queued'",
        run.0,
        reason.as_str()
    );
    let skipped = skipped.execute(&mut *tx).await?.rows_affected().cast_signed();
    add_to_counts(tx, run, CountChanges::default().with(MessageState::Skipped, skipped)).await
}
