//! The delivery log's side of sending. A message is committed as `sending` before the
//! gateway sees it, so after a crash it is known to be in doubt, and is not sent twice.

use domain::{
    campaigns::{CampaignStatus, Day, RunStatus, due_after},
    fault::Code,
    ids::DeliveryId,
    named::Named,
    outbox::EventKind,
    phone::Isdn,
    sms::{DeliveryReason, Submission},
};

use serde_json::json;

use super::{ClaimedRun, claim::Held, schedule::cancel};
use crate::{
    Result,
    jobs::{self, Job},
    outbox,
};

#[derive(Debug, Clone)]
pub struct Outgoing {
    pub id: DeliveryId,
    pub isdn: Isdn,
}

impl ClaimedRun {
    /// Settles what an earlier worker left in flight. Only a gateway that drops repeats may get those again.
    pub async fn recover(&mut self, gateway_deduplicates: bool) -> Result<u64> {
        let mut held = self.lock().await?;
        let in_doubt = sqlx::query!(
            "UPDATE deliveries SET state = CASE WHEN $2 THEN 'queued' ELSE 'unknown' END, reason = CASE WHEN NOT $2 THEN $3 END
            WHERE run_id = $1 AND state = 'sending'",
            self.id.0,
            gateway_deduplicates,
            DeliveryReason::WorkerLost.as_str()
        );
        let in_doubt = in_doubt.execute(&mut *held.tx).await?.rows_affected();
        let unknown = if gateway_deduplicates { 0 } else { in_doubt };
        sqlx::query!(
            "UPDATE campaign_runs SET unknown = unknown + $2 WHERE id = $1",
            self.id.0,
            unknown as i64
        )
        .execute(&mut *held.tx)
        .await?;
        held.tx.commit().await?;
        Ok(unknown)
    }

    /// Commits up to `window` messages as `sending`. `None` means that the run is no longer
    /// this worker's: it is complete, cancelled or resting. A window of 0 only checks for that.
    pub async fn next_messages(&mut self, window: usize) -> Result<Option<Vec<Outgoing>>> {
        let mut held = self.lock().await?;
        let queued = sqlx::query_scalar!(
            r#"SELECT EXISTS (SELECT FROM deliveries WHERE run_id = $1 AND state = 'queued') AS "any!""#,
            self.id.0
        );
        let messages = if !queued.fetch_one(&mut *held.tx).await? {
            self.complete(&mut held).await?;
            None
        } else if held.campaign_status == CampaignStatus::Stopped {
            cancel(&mut held.tx, &[self.id.0], Code::RunCampaignStopped, DeliveryReason::CampaignStopped)
                .await?;
            None
        } else if self.rest_if_barred(&mut held, RunStatus::Sending).await? {
            None
        } else {
            Some(self.take(&mut held, window).await?)
        };
        held.tx.commit().await?;
        Ok(messages)
    }

    async fn take(&self, held: &mut Held, window: usize) -> Result<Vec<Outgoing>> {
        let rows = sqlx::query!(
            "WITH next AS (
                SELECT isdn, EXISTS (SELECT FROM opt_outs WHERE tenant_id = $2 AND opt_outs.isdn = deliveries.isdn) AS opted_out
                FROM deliveries WHERE run_id = $1 AND state = 'queued' ORDER BY isdn LIMIT $3
            ),
            counted AS (
                UPDATE campaign_runs SET skipped = skipped + (SELECT count(*) FROM next WHERE opted_out) WHERE id = $1
            )
            UPDATE deliveries SET state = CASE WHEN opted_out THEN 'skipped' ELSE 'sending' END, reason = CASE WHEN opted_out THEN $4 END, attempted_at = $5
            FROM next WHERE run_id = $1 AND deliveries.isdn = next.isdn
            RETURNING id, deliveries.isdn, state",
            self.id.0,
            self.tenant.0,
            window as i64,
            DeliveryReason::OptedOut.as_str(),
            held.now
        )
        .fetch_all(&mut *held.tx)
        .await?;
        Ok(rows
            .into_iter()
            .filter(|row| row.state == "sending")
            .map(|row| Outgoing { id: row.id.into(), isdn: Isdn::stored(row.isdn) })
            .collect())
    }

    pub async fn record(&mut self, results: &[(Outgoing, Submission)]) -> Result<()> {
        let numbers: Vec<&str> = results.iter().map(|(message, _)| message.isdn.digits()).collect();
        let outcomes = results.iter().map(|(_, submission)| submission.outcome());
        let (states, reasons): (Vec<&str>, Vec<Option<&str>>) =
            outcomes.map(|(state, reason)| (state.as_str(), reason.map(Named::as_str))).unzip();
        let mut held = self.lock().await?;
        sqlx::query!(
            "WITH recorded AS (
                UPDATE deliveries SET state = result.state, reason = result.reason
                FROM unnest($2::text[], $3::text[], $4::text[]) AS result (isdn, state, reason)
                WHERE run_id = $1 AND deliveries.isdn = result.isdn AND deliveries.state = 'sending'
                RETURNING deliveries.state
            )
            UPDATE campaign_runs SET
                sent = sent + (SELECT count(*) FROM recorded WHERE state = 'sent'),
                failed = failed + (SELECT count(*) FROM recorded WHERE state = 'failed'),
                unknown = unknown + (SELECT count(*) FROM recorded WHERE state = 'unknown'),
                failures = CASE WHEN 'sent' = ANY($3) THEN 0 ELSE failures END,
                fault = CASE WHEN 'sent' = ANY($3) THEN NULL ELSE fault END
            WHERE id = $1",
            self.id.0,
            &numbers as &[&str],
            &states as &[&str],
            &reasons as &[Option<&str>]
        )
        .execute(&mut *held.tx)
        .await?;
        Ok(held.tx.commit().await?)
    }

    /// Goes to the back of the queue, so that a large run cannot starve a small one.
    pub async fn take_turns(mut self) -> Result<()> {
        let mut held = self.lock().await?;
        self.leave(&mut held.tx, RunStatus::Sending, None).await?;
        jobs::enqueue(&mut held.tx, Job::SendRun(self.id)).await?;
        Ok(held.tx.commit().await?)
    }

    async fn complete(&self, held: &mut Held) -> Result<()> {
        self.leave(&mut held.tx, RunStatus::Completed, None).await?;
        let run = sqlx::query!(
            "SELECT target_count, sent, failed, unknown, skipped FROM campaign_runs WHERE id = $1",
            self.id.0
        )
        .fetch_one(&mut *held.tx)
        .await?;
        let counts =
            json!({ "sent": run.sent, "failed": run.failed, "unknown": run.unknown, "skipped": run.skipped });
        let data = json!({ "campaign_id": self.campaign, "run_id": self.id, "online_purchase_day": self.day, "counts": counts });
        outbox::emit(&mut held.tx, &self.tenant, EventKind::RunCompleted, self.campaign.0, data).await?;
        match self.day {
            Day::D0 => {
                let due_at = due_after(Day::D3, self.series.anchor, held.now);
                sqlx::query!(
                    "UPDATE campaign_runs SET due_at = $2, wake_at = $3 WHERE parent_run_id = $1 AND status = 'SCHEDULED'",
                    self.id.0,
                    due_at,
                    self.series.wake_at(due_at)
                )
                .execute(&mut *held.tx)
                .await?;
            }
            Day::D3 if run.target_count > 0 && held.campaign_status != CampaignStatus::Stopped => {
                self.series.add_run(&mut held.tx, Day::D5, Some(self.id), held.now).await?;
            }
            Day::D3 | Day::D5 => {}
        }
        Ok(())
    }
}
