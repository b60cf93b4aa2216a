//! A person's order about a run's failed or unknown messages.

use domain::{
    access::Permission,
    campaigns::{CampaignStatus, CampaignTransition, ResendOrder, RunStatus, RunTransition},
    fault::Code,
    ids::RunId,
    states::Transition,
};
use serde_json::json;

use super::Run;
use crate::{
    Actor, Db, Error, Result,
    audit::{self, Action},
    campaigns,
    sending::resend,
};

pub fn may_order(actor: &Actor, run: &Run, order: ResendOrder) -> bool {
    check(actor, order, run.campaign_status, run.status).is_ok()
}

fn check(actor: &Actor, order: ResendOrder, campaign: CampaignStatus, run: RunStatus) -> Result<()> {
    if order != ResendOrder::RetryFailed {
        actor.require(Permission::Administer)?;
    }
    if order == ResendOrder::CountUnknownAsSent {
        Ok(())
    } else if campaign == CampaignStatus::Stopped {
        Err(Error::Conflict(campaign.refusal()))
    } else if RunTransition::Reopen.is_allowed_from(run) {
        Ok(())
    } else {
        Err(Error::Conflict(Code::RunWrongState.fault()))
    }
}

/// Returns how many messages it concerns.
pub async fn order(db: &Db, actor: &Actor, id: RunId, order: ResendOrder) -> Result<u64> {
    let (run, _) = super::get(db, actor, id).await?;
    let mut tx = actor.begin_change(db).await?;
    let campaign = campaigns::lock(&mut tx, actor, run.campaign).await?;
    let status =
        sqlx::query_scalar!("SELECT status FROM campaign_runs WHERE id = $1 FOR NO KEY UPDATE", id.0)
            .fetch_one(&mut *tx)
            .await?;
    check(actor, order, campaign.status, status.parse()?)?;
    let (count, action) = match order {
        ResendOrder::RetryFailed => (resend::requeue_failed(&mut tx, id).await?, Action::RunFailedRetried),
        ResendOrder::ResendUnknown => (resend::requeue_unknown(&mut tx, id).await?, Action::RunUnknownResent),
        ResendOrder::CountUnknownAsSent => {
            (resend::count_unknown_as_sent(&mut tx, id).await?, Action::RunUnknownCounted)
        }
    };
    if count == 0 {
        return Ok(0);
    }
    if order != ResendOrder::CountUnknownAsSent {
        campaigns::transition(&mut tx, campaign.id, CampaignTransition::Reopen).await?;
    }
    audit::record(&mut tx, actor, action, Some(campaign.id.0), json!({ "run": id, "count": count })).await?;
    tx.commit().await?;
    Ok(count)
}
