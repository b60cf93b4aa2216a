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

/// Returns how many messages it concerns.
pub async fn order(db: &Db, actor: &Actor, id: RunId, order: Order) -> Result<u64> {
    let (run, _) = super::get(db, actor, id).await?;
    let (from, action) = match order {
        Order::RetryFailed => ("failed", Action::RunFailedRetried),
        Order::ResendUnknown => ("unknown", Action::RunUnknownResent),
        Order::CountUnknownAsSent => ("unknown", Action::RunUnknownCounted),
    };
    if order != Order::RetryFailed {
        actor.require(Permission::Administer)?;
    }
    let resends = order != Order::CountUnknownAsSent;
    let mut tx = db.begin().await?;
    let campaign = campaigns::lock(&mut tx, actor, run.campaign_id).await?;
    let status: RunStatus =
        sqlx::query_scalar!("SELECT status FROM campaign_runs WHERE id = $1 FOR NO KEY UPDATE", id.0)
            .fetch_one(&mut *tx)
            .await?
            .parse()?;
    if resends && campaign.status == CampaignStatus::Stopped {
        return Err(Error::Conflict(campaign.status.refusal()));
    } else if resends && !matches!(status, RunStatus::Sending | RunStatus::Completed) {
        return Err(Error::Conflict(Code::RunWrongState.fault()));
    }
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
