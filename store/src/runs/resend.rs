//! A person's order about a run's failed or unknown messages. Only this moves a message back.

use domain::{
    access::Permission,
    campaigns::{CampaignStatus, RunStatus},
    fault::Code,
    ids::RunId,
    named::Named,
    sms::DeliveryReason,
};
use serde_json::json;

use super::Run;
use crate::{
    Actor, Db, Error, Result,
    audit::{self, Action},
    campaigns,
};

domain::named_enum! {
    pub enum Order as "run-order" {
        RetryFailed = "retry-failed",
        ResendUnknown = "resend-unknown",
        CountUnknownAsSent = "count-unknown-as-sent",
    }
}

impl Order {
    pub fn is_open_to(self, actor: &Actor, run: &Run) -> bool {
        self.allow(actor, run.campaign_status, run.status).is_ok()
    }

    fn resends(self) -> bool {
        self != Self::CountUnknownAsSent
    }

    fn allow(self, actor: &Actor, campaign: CampaignStatus, run: RunStatus) -> Result<()> {
        if self != Self::RetryFailed {
            actor.require(Permission::Administer)?;
        }
        match (campaign, run) {
            _ if !self.resends() => Ok(()),
            (CampaignStatus::Stopped, _) => Err(Error::Conflict(campaign.refusal())),
            (_, RunStatus::Sending | RunStatus::Completed) => Ok(()),
            _ => Err(Error::Conflict(Code::RunWrongState.fault())),
        }
    }
}

/// Returns how many messages it concerns.
pub async fn order(db: &Db, actor: &Actor, id: RunId, order: Order) -> Result<u64> {
    let (run, _) = super::get(db, actor, id).await?;
    let (from, action) = match order {
        Order::RetryFailed => ("failed", Action::RunFailedRetried),
        Order::ResendUnknown => ("unknown", Action::RunUnknownResent),
        Order::CountUnknownAsSent => ("unknown", Action::RunUnknownCounted),
    };
    let resends = order.resends();
    let mut tx = db.begin().await?;
    let campaign = campaigns::lock(&mut tx, actor, run.campaign_id).await?;
    let status: RunStatus =
        sqlx::query_scalar!("SELECT status FROM campaign_runs WHERE id = $1 FOR NO KEY UPDATE", id.0)
            .fetch_one(&mut *tx)
            .await?
            .parse()?;
    order.allow(actor, campaign.status, status)?;
    // A new id, or a gateway that drops repeats would drop it, and an old receipt would settle it.
    // A message that was refused part of the way keeps its id, and goes on from that part.
    let changed = sqlx::query!(
        "UPDATE deliveries SET state = CASE WHEN $3 THEN 'queued' ELSE 'sent' END,
             reason = CASE WHEN NOT $3 THEN $4 END,
             id = CASE WHEN $3 AND NOT (reason = 'refused' AND parts > 0) THEN gen_random_uuid() ELSE id END,
             parts = CASE WHEN $3 AND reason <> 'refused' THEN 0 ELSE parts END, receipt_at = NULL
         WHERE run_id = $1 AND state = $2",
        id.0,
        from,
        resends,
        DeliveryReason::CountedAsSent.as_str()
    )
    .execute(&mut *tx)
    .await?
    .rows_affected();
    if changed == 0 {
        return Ok(0);
    }
    sqlx::query!(
        "WITH reopened AS (UPDATE campaigns SET status = 'RUNNING'
             WHERE $3 AND id = $5 AND status = 'COMPLETED')
         UPDATE campaign_runs SET failed = failed - CASE WHEN $2 = 'failed' THEN $4::bigint ELSE 0 END,
             unknown = unknown - CASE WHEN $2 = 'unknown' THEN $4 ELSE 0 END,
             sent = sent + CASE WHEN $3 THEN 0 ELSE $4 END,
             status = CASE WHEN $3 THEN 'SENDING' ELSE status END,
             due_at = CASE WHEN $3 THEN business_now() ELSE due_at END,
             wake_at = CASE WHEN $3 THEN business_now() ELSE wake_at END
         WHERE id = $1",
        id.0,
        from,
        resends,
        changed as i64,
        campaign.id.0
    )
    .execute(&mut *tx)
    .await?;
    audit::record(&mut tx, actor, action, Some(campaign.id.0), json!({ "run": id, "count": changed }))
        .await?;
    tx.commit().await?;
    Ok(changed)
}
