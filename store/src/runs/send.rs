//! The delivery log's side of sending. A message is committed as `sending` before the
//! gateway sees it, so after a crash it is known to be in doubt, and is not sent twice.

use domain::{
    campaigns::{CampaignStatus, RunStatus},
    fault::Code,
    ids::DeliveryId,
    named::Named,
    phone::Isdn,
    sms::{Columns, DeliveryReason, IdBase, Submitted, Variables, gateway_id},
};
use serde_json::json;

use super::{ClaimedRun, cancel::cancel, claim::Held};
use crate::{
    Result,
    db::lock_name,
    jobs::{self, Job},
};

#[derive(Debug, Clone)]
pub struct Outgoing {
    pub id: DeliveryId,
    pub isdn: Isdn,
    pub text: String,
    /// Parts that the gateway took in earlier attempts.
    pub parts_taken: usize,
}

impl ClaimedRun {
    /// Settles what an earlier worker left in flight. Only a gateway that drops repeats may get those again.
    pub async fn recover(&mut self, gateway_deduplicates: bool) -> Result<u64> {
        let mut held = self.lock().await?;
        let in_doubt = sqlx::query!(
            "UPDATE deliveries SET state = CASE WHEN $2 THEN 'queued' ELSE 'unknown' END,
                 reason = CASE WHEN NOT $2 THEN $3 END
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
    /// `by_our_id` says that the gateway's receipts name a message by its own id.
    pub async fn next_messages(&mut self, window: usize, by_our_id: bool) -> Result<Option<Vec<Outgoing>>> {
        let mut held = self.lock().await?;
        let messages = if !self.find_queued(&mut held).await? {
            self.complete(&mut held).await?;
            None
        } else if held.campaign_status == CampaignStatus::Stopped {
            cancel(&mut held.tx, &[self.id.0], Code::RunCampaignStopped, DeliveryReason::CampaignStopped)
                .await?;
            None
        } else if self.rest_if_barred(&mut held, RunStatus::Sending).await? {
            None
        } else {
            Some(self.take(&mut held, window, by_our_id).await?)
        };
        held.tx.commit().await?;
        Ok(messages)
    }

    /// Moves `send_from` on, so that each window does not wade through the dead index entries of those before.
    async fn find_queued(&mut self, held: &mut Held) -> Result<bool> {
        for from in [std::mem::take(&mut self.send_from), String::new()] {
            let first = sqlx::query_scalar!(
                r#"SELECT isdn AS "isdn!" FROM open_deliveries_from($1, $2, 1) WHERE state = 'queued'"#,
                self.id.0,
                from
            );
            if let Some(isdn) = first.fetch_optional(&mut *held.tx).await? {
                self.send_from = isdn;
                return Ok(true);
            }
        }
        Ok(false)
    }

    async fn take(&self, held: &mut Held, window: usize, by_our_id: bool) -> Result<Vec<Outgoing>> {
        let business = &self.tenant.business;
        // Two runs must not both take the last message that the cap allows.
        if business.cap_messages.is_some() {
            lock_name(&mut held.tx, &format!("cap {}", self.tenant.id)).await?;
        }
        let rows = sqlx::query_file!(
            "src/runs/take.sql",
            self.id.0,
            self.tenant.id.0,
            window as i64,
            business.cap_messages,
            business.cap_days,
            self.template.contains("{{").then_some(self.family),
            self.business_date,
            self.send_from
        )
        .fetch_all(&mut *held.tx)
        .await?;
        let (wording, business_date) = (self.tenant.wording(), self.business_date.to_string());
        let mut messages = Vec::new();
        for row in rows {
            let columns: Columns = row.variables.map(serde_json::from_value).transpose()?.unwrap_or_default();
            let text = wording.render(
                &self.template,
                Variables { isdn: &row.isdn, business_date: &business_date, columns: &columns },
            );
            messages.push(Outgoing {
                id: row.id.into(),
                isdn: Isdn::stored(row.isdn),
                text,
                parts_taken: row.parts.unsigned_abs().into(),
            });
        }
        // Now, so that a receipt can settle a message whose reply or worker is lost.
        if by_our_id {
            self.expect_receipts(
                held,
                messages
                    .iter()
                    .map(|message| (message, gateway_id(&message.id.to_string(), IdBase::Text), 1))
                    .collect(),
            )
            .await?;
        }
        Ok(messages)
    }

    /// A gateway may use an id again, and the newer message then has it.
    async fn expect_receipts(&self, held: &mut Held, parts: Vec<(&Outgoing, String, usize)>) -> Result<()> {
        let parts: Vec<_> = parts
            .into_iter()
            .map(|(message, id, receipts)| {
                json!({
                    "gateway_id": id,
                    "isdn": message.isdn.digits(),
                    "id": message.id,
                    "receipts": receipts,
                })
            })
            .collect();
        if !parts.is_empty() {
            sqlx::query!(
                "INSERT INTO sms_parts (tenant_id, run_id, gateway_id, isdn, delivery_id, receipts)
                 SELECT DISTINCT ON (gateway_id) $1, $2, *
                 FROM jsonb_to_recordset($3) AS (gateway_id text, isdn text, id uuid, receipts smallint)
                 ON CONFLICT (tenant_id, gateway_id) DO UPDATE SET run_id = $2, isdn = excluded.isdn,
                     delivery_id = excluded.delivery_id,
                     receipts = excluded.receipts, delivered = false, created_at = now()",
                self.tenant.id.0,
                self.id.0,
                json!(parts)
            )
            .execute(&mut *held.tx)
            .await?;
        }
        Ok(())
    }

    pub async fn record(&mut self, results: &[(Outgoing, Submitted)]) -> Result<()> {
        let rows = results.iter().map(|(message, submitted)| {
            let (state, reason) = submitted.submission.outcome();
            json!({
                "isdn": message.isdn.digits(),
                "state": state,
                "reason": reason,
                "parts": submitted.parts,
                "new_parts": submitted.parts - message.parts_taken,
            })
        });
        let rows = serde_json::Value::from_iter(rows);
        let mut held = self.lock().await?;
        sqlx::query_file!("src/runs/record.sql", self.id.0, rows).execute(&mut *held.tx).await?;
        let ids = results.iter().flat_map(|(message, submitted)| {
            submitted.gateway_ids.iter().map(move |id| (message, id.clone(), submitted.receipts))
        });
        self.expect_receipts(&mut held, ids.collect()).await?;
        Ok(held.tx.commit().await?)
    }

    /// Lets the numbers after this message go first, so that one whom the gateway always puts off delays no other.
    pub fn pass_over(&mut self, message: &Outgoing) {
        self.send_from = format!("{}0", message.isdn.digits());
    }

    /// Goes to the back of the queue, so that a large run cannot starve a small one.
    /// Without `any_node`, it waits for a node with a bind to come for it.
    pub async fn take_turns(mut self, any_node: bool) -> Result<()> {
        let mut held = self.lock().await?;
        self.leave(&mut held.tx, RunStatus::Sending, None).await?;
        if any_node {
            jobs::enqueue(&mut held.tx, Job::SendRun(self.id)).await?;
        }
        Ok(held.tx.commit().await?)
    }
}
