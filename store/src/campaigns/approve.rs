//! A campaign's way from draft to stopped.

use domain::{
    campaigns::{CampaignStatus, Transition},
    fault::Code,
    ids::{CampaignId, CohortId},
    text,
};
use serde_json::json;
use sqlx::PgConnection;

use super::{Campaign, lock, read, replace, scan};
use crate::{
    Actor, Db, Error, Result,
    audit::{self, Action},
    db::Tx,
    jobs::{self, Job},
    runs,
};

const MAX_REASON_CHARS: usize = 1000;

pub async fn submit(db: &Db, actor: &Actor, id: CampaignId) -> Result<Campaign> {
    let mut change = Change::begin(db, actor, id, Transition::Submit).await?;
    if change.campaign.definition.is_one_time() {
        ready_list(&mut change.tx, id).await?;
    }
    jobs::enqueue(&mut change.tx, Job::CheckConnections(id)).await?;
    sqlx::query!(
        "UPDATE campaigns SET submitted_by = $2, rejection_reason = NULL WHERE id = $1",
        id.0,
        actor.id.0
    )
    .execute(&mut *change.tx)
    .await?;
    change.commit(Action::CampaignSubmitted).await
}

/// The approver names the revision that they read, so an edit in between cannot slip through.
pub async fn approve(db: &Db, actor: &Actor, id: CampaignId, revision: Option<i32>) -> Result<Campaign> {
    let mut change = Change::begin(db, actor, id, Transition::Approve).await?;
    if change.campaign.is_own_work(actor) {
        return Err(Error::Forbidden(Code::SelfApproval.fault()));
    }
    if revision.ok_or_else(|| Code::Required.at("/revision"))? != change.campaign.revision {
        return Err(Error::Conflict(
            Code::RevisionOutdated.at("/revision").number("revision", change.campaign.revision),
        ));
    }
    sqlx::query!(
        "UPDATE campaigns SET approved_by = $2, approved_at = business_now() WHERE id = $1",
        id.0,
        actor.id.0
    )
    .execute(&mut *change.tx)
    .await?;
    if change.campaign.definition.is_one_time() {
        let list = ready_list(&mut change.tx, id).await?;
        runs::schedule_first(&mut change.tx, id, list, None).await?;
    } else {
        replace::take_over(&mut change.tx, &change.campaign).await?;
        scan::begin(&mut change.tx, actor, &change.campaign).await?;
    }
    change.commit(Action::CampaignApproved).await
}

/// A one-time campaign's list, unless it has none or another is being read.
async fn ready_list(tx: &mut PgConnection, id: CampaignId) -> Result<CohortId> {
    let lists = sqlx::query!(
        "SELECT id, status FROM cohorts WHERE campaign_id = $1 AND NOT dry_run AND status <> 'FAILED'",
        id.0
    )
    .fetch_all(tx)
    .await?;
    match &lists[..] {
        [list] if list.status == "READY" => Ok(list.id.into()),
        _ => Err(Error::Conflict(Code::OneTimeListMissing.fault())),
    }
}

pub async fn reject(db: &Db, actor: &Actor, id: CampaignId, reason: Option<&str>) -> Result<Campaign> {
    let mut change = Change::begin(db, actor, id, Transition::Reject).await?;
    let reason = text::optional(reason, |reason| text::required(Some(reason), "/reason", MAX_REASON_CHARS))?;
    sqlx::query!(
        "UPDATE campaigns SET rejection_reason = $2, submitted_by = NULL WHERE id = $1",
        id.0,
        reason.unwrap_or_default()
    )
    .execute(&mut *change.tx)
    .await?;
    change.commit(Action::CampaignRejected).await
}

pub async fn pause(db: &Db, actor: &Actor, id: CampaignId) -> Result<Campaign> {
    Change::begin(db, actor, id, Transition::Pause).await?.commit(Action::CampaignPaused).await
}

pub async fn resume(db: &Db, actor: &Actor, id: CampaignId) -> Result<Campaign> {
    Change::begin(db, actor, id, Transition::Resume).await?.commit(Action::CampaignResumed).await
}

pub async fn stop(db: &Db, actor: &Actor, id: CampaignId) -> Result<Campaign> {
    let mut change = Change::begin(db, actor, id, Transition::Stop).await?;
    runs::stop_all(&mut change.tx, id).await?;
    change.commit(Action::CampaignStopped).await
}

/// A transition that is allowed, with its campaign locked.
struct Change<'a> {
    tx: Tx,
    actor: &'a Actor,
    campaign: Campaign,
    next: CampaignStatus,
}

impl<'a> Change<'a> {
    async fn begin(db: &Db, actor: &'a Actor, id: CampaignId, transition: Transition) -> Result<Self> {
        let mut tx = db.begin().await?;
        let campaign = lock(&mut tx, actor, id).await?;
        let next = campaign.status.after(transition).map_err(Error::Conflict)?;
        Ok(Self { tx, actor, campaign, next })
    }

    async fn commit(mut self, action: Action) -> Result<Campaign> {
        let id = self.campaign.id;
        sqlx::query!("UPDATE campaigns SET status = $2 WHERE id = $1", id.0, self.next.to_string())
            .execute(&mut *self.tx)
            .await?;
        audit::record(
            &mut self.tx,
            self.actor,
            action,
            Some(id.0),
            json!({ "revision": self.campaign.revision }),
        )
        .await?;
        let campaign = read::one(&mut self.tx, self.actor, id).await?;
        self.tx.commit().await?;
        Ok(campaign)
    }
}
