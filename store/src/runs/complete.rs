//! What follows when a run has nothing more to send.

use domain::{
    campaigns::{CampaignStatus, Day, RunStatus, due_after},
    outbox::EventKind,
};
use serde_json::json;

use super::{ClaimedRun, claim::Held};
use crate::{Result, outbox};

impl ClaimedRun {
    pub(super) async fn complete(&self, held: &mut Held) -> Result<()> {
        self.leave(&mut held.tx, RunStatus::Completed, None).await?;
        let one_time = self.series.definition.is_one_time();
        let run = sqlx::query!(
            "WITH campaign AS (UPDATE campaigns SET status = 'COMPLETED'
                 WHERE $2 AND id = $3 AND status <> 'STOPPED')
             UPDATE campaign_runs run SET completed_before = true FROM campaign_runs before
             WHERE run.id = $1 AND before.id = $1
             RETURNING before.completed_before, run.target_count, run.sent, run.failed, run.unknown, run.skipped",
            self.id.0,
            one_time,
            self.campaign.0
        )
        .fetch_one(&mut *held.tx)
        .await?;
        self.put_off_follow_up(held).await?;
        if run.completed_before {
            return Ok(());
        }
        let counts =
            json!({ "sent": run.sent, "failed": run.failed, "unknown": run.unknown, "skipped": run.skipped });
        let data = json!({
            "campaign_id": self.campaign,
            "run_id": self.id,
            "online_purchase_day": (!one_time).then_some(self.day),
            "counts": counts,
        });
        outbox::emit(&mut held.tx, &self.tenant.id, EventKind::RunCompleted, self.campaign.0, data).await?;
        if self.day == Day::D3 && run.target_count > 0 && held.campaign_status != CampaignStatus::Stopped {
            self.series.add_run(&mut held.tx, Day::D5, Some(self.id), held.now).await?;
        }
        Ok(())
    }

    /// The gap counts from the last message, also when that was a retry.
    async fn put_off_follow_up(&self, held: &mut Held) -> Result<()> {
        let next = if self.day == Day::D0 { Day::D3 } else { Day::D5 };
        let due_at = due_after(next, self.series.anchor, held.now);
        sqlx::query!(
            "UPDATE campaign_runs SET due_at = $2, wake_at = $3 WHERE parent_run_id = $1 AND status = 'SCHEDULED'",
            self.id.0,
            due_at,
            self.series.wake_at(due_at)
        )
        .execute(&mut *held.tx)
        .await?;
        Ok(())
    }
}
