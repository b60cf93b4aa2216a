//! A campaign's way from draft to stopped.

use domain::{
    campaigns::{CampaignTransition, RejectionInput},
    fault::Code,
    ids::{CampaignId, CohortId},
    input::Checked,
    notifications::NotificationKind,
};
use serde_json::json;
use sqlx::PgConnection;

use crate::{
    Actor, Db, Error, Result,
    audit::{self, Action},
    campaigns::{self, Campaign},
    cohorts::scan,
    db::Tx,
    journeys, notifications,
    queue::{self, Job},
    runs, sending,
};

pub async fn submit(db: &Db, actor: &Actor, id: CampaignId) -> Result<()> {
    let mut change = Change::begin(db, actor, id, CampaignTransition::Submit).await?;
    if change.campaign.definition.takes_list() {
        ready_list(&mut change.tx, &change.campaign).await?;
    }
    change.campaign.definition.check_send_time(actor.now).map_err(Error::Conflict)?;
    campaigns::fix_footer(&mut change.tx, actor, &change.campaign).await?;
    if change.campaign.definition.takes_list() {
        journeys::rehearse_list_again(db, &mut change.tx, actor, id).await?;
    }
    let first_people = [change.campaign.first_people(), vec![actor.id]].concat();
    let approvers = notifications::campaign_people(&mut change.tx, &actor.tenant.id, &first_people).await?;
    notifications::add_for(&mut change.tx, &approvers, NotificationKind::ApprovalAsked, id.0).await?;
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
pub async fn approve(db: &Db, actor: &Actor, id: CampaignId, revision: Option<i32>) -> Result<()> {
    let mut tx = actor.begin_change(db).await?;
    let campaign = campaigns::lock(&mut tx, actor, id).await?;
    let outdated = revision.is_some_and(|revision| revision != campaign.revision);
    let outdated =
        outdated.then(|| Code::RevisionOutdated.at("/revision").number("revision", campaign.revision));
    let allowed = campaign.status.check(CampaignTransition::Approve);
    allowed.map_err(|refusal| Error::Conflict(outdated.clone().unwrap_or(refusal)))?;
    if campaign.is_own_work(actor) {
        return Err(Error::Forbidden(Code::SelfApproval.fault()));
    }
    revision.ok_or_else(|| Code::Required.at("/revision"))?;
    outdated.map_or(campaign.definition.check_send_time(actor.now), Err).map_err(Error::Conflict)?;

    let mut change = Change { tx, actor, campaign, transition: CampaignTransition::Approve };
    change.decide("approved", NotificationKind::CampaignApproved).await?;
    sqlx::query!(
        "UPDATE campaigns SET approved_by = $2, approved_at = business_now(), contributors = '{}' WHERE id = $1",
        id.0,
        actor.id.0
    )
    .execute(&mut *change.tx)
    .await?;
    let Change { tx, campaign, .. } = &mut change;
    let list = match campaign.definition.takes_list() {
        true => Some(ready_list(tx, campaign).await?),
        false => None,
    };
    match (&campaign.definition.journey, list) {
        (Some(journey), _) => journeys::lifecycle::begin(tx, actor, id, journey).await?,
        (None, Some(list)) => runs::schedule_first(tx, id, list, None).await?,
        (None, None) => {}
    }
    campaigns::take_over(tx, campaign).await?;
    if campaign.definition.takes_sales() {
        scan::begin(tx, actor, campaign).await?;
    }
    change.commit(Action::CampaignApproved).await
}

/// The campaign's list, unless it has none or another is being read.
async fn ready_list(tx: &mut PgConnection, campaign: &Campaign) -> Result<CohortId> {
    let lists = sqlx::query!(
        "SELECT id, status FROM cohorts WHERE campaign_id = $1 AND NOT dry_run AND status <> 'FAILED'",
        campaign.id.0
    );
    let list = match &lists.fetch_all(&mut *tx).await?[..] {
        [list] if list.status == "READY" => list.id.into(),
        _ => return Err(Error::Conflict(Code::OneTimeListMissing.fault())),
    };
    if let Some(journey) = &campaign.definition.journey {
        journeys::lifecycle::check_list(tx, journey, list).await?;
    }
    Ok(list)
}

pub async fn reject(db: &Db, actor: &Actor, id: CampaignId, input: &Checked<RejectionInput>) -> Result<()> {
    let mut change = Change::begin(db, actor, id, CampaignTransition::Reject).await?;
    actor.check_version(&change.campaign.version())?;
    let reason = input.valid()?.reason.as_deref();
    change.decide("sent_back", NotificationKind::CampaignSentBack).await?;
    sqlx::query!(
        "UPDATE campaigns SET rejection_reason = $2, submitted_by = NULL WHERE id = $1",
        id.0,
        reason.unwrap_or_default()
    )
    .execute(&mut *change.tx)
    .await?;
    change.commit(Action::CampaignRejected).await
}

/// Returns an approved campaign that has sent nothing to draft.
pub async fn withdraw_approval(db: &Db, actor: &Actor, id: CampaignId) -> Result<()> {
    let mut change = Change::begin(db, actor, id, CampaignTransition::Edit).await?;
    // A worker does not lock the campaign to claim a run, so the run is locked too before it is judged.
    sqlx::query!("SELECT FROM campaign_runs WHERE campaign_id = $1 FOR UPDATE", id.0)
        .execute(&mut *change.tx)
        .await?;
    let campaign = campaigns::one(&mut change.tx, actor, id).await?;
    if campaign.approval.is_none() {
        return Err(Error::Conflict(campaign.status.refusal()));
    } else if !campaign.can_lose_approval() {
        return Err(Error::Conflict(Code::CampaignStarted.fault()));
    }
    let runs = sqlx::query_scalar!("DELETE FROM campaign_runs WHERE campaign_id = $1 RETURNING id", id.0);
    let runs = runs.fetch_all(&mut *change.tx).await?;
    sqlx::query!("DELETE FROM notifications WHERE subject_id = ANY($1)", &runs)
        .execute(&mut *change.tx)
        .await?;
    campaigns::return_to_draft(&mut change.tx, actor, &campaign, &campaign.definition).await?;
    change.commit(Action::CampaignApprovalWithdrawn).await
}

pub async fn pause(db: &Db, actor: &Actor, id: CampaignId) -> Result<()> {
    Change::begin(db, actor, id, CampaignTransition::Pause).await?.commit(Action::CampaignPaused).await
}

pub async fn resume(db: &Db, actor: &Actor, id: CampaignId) -> Result<()> {
    let mut change = Change::begin(db, actor, id, CampaignTransition::Resume).await?;
    if change.campaign.definition.journey.is_some() {
        journeys::lifecycle::resume(&mut change.tx, id).await?;
    }
    change.commit(Action::CampaignResumed).await
}

pub async fn stop(db: &Db, actor: &Actor, id: CampaignId) -> Result<()> {
    let mut change = Change::begin(db, actor, id, CampaignTransition::Stop).await?;
    sending::stop_all(&mut change.tx, id).await?;
    journeys::lifecycle::stop(&mut change.tx, id).await?;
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

    /// Keeps an approver's decision with the revision, and tells whoever asked for it.
    async fn decide(&mut self, decision: &str, told: NotificationKind) -> Result<()> {
        let Campaign { id, revision, submitted_by, .. } = self.campaign;
        sqlx::query!(
            "UPDATE campaign_revisions SET decision = $3 WHERE campaign_id = $1 AND revision = $2",
            id.0,
            revision,
            decision
        )
        .execute(&mut *self.tx)
        .await?;
        campaigns::forget_approval_requests(&mut self.tx, id).await?;
        let asker = submitted_by.filter(|&asker| asker != self.actor.id);
        notifications::add_for(&mut self.tx, asker.as_slice(), told, id.0).await
    }

    async fn commit(mut self, action: Action) -> Result<()> {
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
        Ok(self.tx.commit().await?)
    }
}
