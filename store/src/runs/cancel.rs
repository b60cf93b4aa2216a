//! Ends runs before their time, and accounts for each message that they still had.

use domain::{
    fault::Code,
    ids::{CampaignId, RunId},
    sms::DeliveryReason,
};
use sqlx::PgConnection;
use uuid::Uuid;

use crate::Result;

/// Cancels what has not run. A run that is sending is woken to cancel itself, because its
/// worker may still have answers to record.
pub(crate) async fn stop_all(tx: &mut PgConnection, campaign: CampaignId) -> Result<()> {
    let waiting = sqlx::query_scalar!(
        "WITH woken AS (
             UPDATE campaign_runs SET wake_at = business_now(), retry_at = '-infinity'
             WHERE campaign_id = $1 AND status = 'SENDING'
         )
         SELECT id FROM campaign_runs WHERE campaign_id = $1 AND status NOT IN ('SENDING', 'COMPLETED', 'CANCELLED')",
        campaign.0
    )
    .fetch_all(&mut *tx)
    .await?;
    cancel(tx, &waiting, Code::RunCampaignStopped, DeliveryReason::CampaignStopped).await
}

/// The follow-up that has not started would go to the same people. A one-time campaign ends with its run.
pub(crate) async fn cancel_with_follow_up(tx: &mut PgConnection, run: RunId, why: Code) -> Result<()> {
    // This locks a campaign of either kind.
    sqlx::query!(
        "UPDATE campaigns SET status = CASE
             WHEN occurrence_key LIKE 'ONE_TIME:%' AND campaigns.status IN ('RUNNING', 'PAUSED') THEN 'STOPPED'
             ELSE campaigns.status
         END
         FROM campaign_runs run WHERE run.id = $1 AND campaigns.id = campaign_id",
        run.0
    )
    .execute(&mut *tx)
    .await?;
    let unfinished = sqlx::query_scalar!(
        "SELECT id FROM campaign_runs WHERE cohort_id = (SELECT cohort_id FROM campaign_runs
             WHERE id = $1)
             AND (id = $1 OR (parent_run_id = $1 AND snapshot_id IS NULL)) AND status NOT IN ('COMPLETED', 'CANCELLED')",
        run.0
    )
    .fetch_all(&mut *tx)
    .await?;
    cancel(tx, &unfinished, why, DeliveryReason::Dropped).await
}

/// Raises the token too, so a worker that is preparing one of the runs can write no more.
pub(super) async fn cancel(
    tx: &mut PgConnection,
    runs: &[Uuid],
    why: Code,
    reason: DeliveryReason,
) -> Result<()> {
    sqlx::query!(
        "WITH unsent AS (
             UPDATE deliveries SET state = 'skipped', reason = $3, attempted_at = business_now()
             WHERE run_id = ANY($1) AND state = 'queued' RETURNING run_id
         ),
         in_doubt AS (
             UPDATE deliveries SET state = 'unknown', reason = $4
             WHERE run_id = ANY($1) AND state = 'sending' RETURNING run_id
         )
         UPDATE campaign_runs SET status = 'CANCELLED', fault = $2, finished_at = business_now(),
             lease_token = lease_token + 1,
             skipped = skipped + (SELECT count(*) FROM unsent WHERE run_id = campaign_runs.id),
             unknown = unknown + (SELECT count(*) FROM in_doubt WHERE run_id = campaign_runs.id)
         WHERE id = ANY($1)",
        runs,
        serde_json::to_value(why.fault())?,
        reason.to_string(),
        DeliveryReason::WorkerLost.to_string()
    )
    .execute(tx)
    .await?;
    Ok(())
}
