//! What follows when a campaign's run has nothing more to send.

use domain::{
    campaigns::{CampaignStatus, CampaignTransition, Day, due_after},
    ids::RunId,
    outbox::EventKind,
    time::Timestamp,
};
use serde_json::json;
use sqlx::PgConnection;

use super::{Origin, origin};
use crate::{Result, campaigns, outbox, sending::CompletedRun};

/// Commits the completion together with its event and the next day's run.
pub async fn follow_up(run: CompletedRun) -> Result<()> {
    let CompletedRun { id, mut locked } = run;
    let tx = &mut *locked.tx;
    let origin = origin::read(tx, id).await?;
    if origin.schedule.definition.is_one_time() {
        campaigns::transition(tx, origin.campaign, CampaignTransition::Complete).await?;
    }
    put_off_next_day(tx, id, &origin, locked.now).await?;

    // A run that a person reopened has had its event and its follow-up.
    let first_completion = sqlx::query!(
        "UPDATE campaign_runs SET completed_before = true WHERE id = $1 AND NOT completed_before
         RETURNING target_count, sent, failed, unknown, skipped",
        id.0
    );
    if let Some(counts) = first_completion.fetch_optional(&mut *tx).await? {
        let data = json!({
            "campaign_id": origin.campaign,
            "run_id": id,
            "online_purchase_day": origin.schedule.definition.shown_day(origin.day),
            "counts": { "sent": counts.sent, "failed": counts.failed, "unknown": counts.unknown, "skipped": counts.skipped },
        });
        outbox::emit(tx, &origin.tenant, EventKind::RunCompleted, origin.campaign.0, data).await?;
        if origin.day == Day::D3
            && counts.target_count > 0
            && locked.campaign_status != CampaignStatus::Stopped
        {
            origin.schedule.add_run(tx, Day::D5, Some(id), locked.now).await?;
        }
    }
    Ok(locked.tx.commit().await?)
}

/// The gap between two messages counts from the last one that was sent, also when that was a retry.
async fn put_off_next_day(tx: &mut PgConnection, run: RunId, origin: &Origin, now: Timestamp) -> Result<()> {
    let next_day = if origin.day == Day::D0 { Day::D3 } else { Day::D5 };
    let due_at = due_after(next_day, origin.schedule.anchor, now);
    sqlx::query!(
        "UPDATE campaign_runs SET due_at = $2, wake_at = $3 WHERE parent_run_id = $1 AND status = 'SCHEDULED' AND snapshot_id IS NULL",
        run.0,
        due_at,
        origin.schedule.next_open(due_at)
    )
    .execute(tx)
    .await?;
    Ok(())
}
