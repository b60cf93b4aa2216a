//! A campaign's way from draft to stopped.

use domain::{
    campaigns::{CampaignTransition, RejectionInput},
    fault::Code,
    ids::{CampaignId, CohortId},
    input::Checked,
};
use serde_json::json;
use sqlx::PgConnection;

use crate::{
    Actor, Db, Error, Result,
    audit::{self, Action},
    campaigns::{self, Campaign},
    cohorts::scan,
    db::Tx,
    queue::{self, Job},
    runs, sending,
};

pub async fn submit(db: &Db, actor: &Actor, id: CampaignId) -> Result<Campaign> {
    let mut change = Change::begin(db, actor, id, CampaignTransition::Submit).await?;
    if change.campaign.definition.is_one_time() {
        ready_list(&mut change.tx, id).await?;
    }
    queue::enqueue(&mut change.tx, Job::CheckConnections(id)).await?;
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
    let mut change = Change::begin(db, actor, id, CampaignTransition::Approve).await?;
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
        campaigns::take_over(&mut change.tx, &change.campaign).await?;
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

pub async fn reject(
    db: &Db,
    actor: &Actor,
    id: CampaignId,
    input: &Checked<RejectionInput>,
) -> Result<Campaign> {
    let mut change = Change::begin(db, actor, id, CampaignTransition::Reject).await?;
    let reason = input.valid()?.reason.as_deref();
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
    Change::begin(db, actor, id, CampaignTransition::Pause).await?.commit(Action::CampaignPaused).await
}

pub async fn resume(db: &Db, actor: &Actor, id: CampaignId) -> Result<Campaign> {
    Change::begin(db, actor, id, CampaignTransition::Resume).await?.commit(Action::CampaignResumed).await
}

pub async fn stop(db: &Db, actor: &Actor, id: CampaignId) -> Result<Campaign> {
    let mut change = Change::begin(db, actor, id, CampaignTransition::Stop).await?;
    sending::stop_all(&mut change.tx, id).await?;
    change.commit(Action::CampaignStopped).await
}

/// A transition that is allowed, with its campaign locked.
struct Change<'a> {
    tx: Tx,
    actor: &'a Actor,
    campaign: Campaign,
    transition: CampaignTransition,
}

impl<'a> Change<'a> {
    async fn begin(
        db: &Db,
        actor: &'a Actor,
        id: CampaignId,
        transition: CampaignTransition,
    ) -> Result<Self> {
        let mut tx = actor.begin_change(db).await?;
        let campaign = campaigns::lock(&mut tx, actor, id).await?;
        campaign.status.check(transition).map_err(Error::Conflict)?;
        Ok(Self { tx, actor, campaign, transition })
    }

    async fn commit(mut self, action: Action) -> Result<Campaign> {
        let id = self.campaign.id;
        campaigns::transition(&mut self.tx, id, self.transition).await?;
        audit::record(
            &mut self.tx,
            self.actor,
            action,
            Some(id.0),
            json!({ "revision": self.campaign.revision }),
        )
        .await?;
        let campaign = campaigns::one(&mut self.tx, self.actor, id).await?;
        self.tx.commit().await?;
        Ok(campaign)
    }
}
