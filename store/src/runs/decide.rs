//! A person's decision on a run that is held or has expired.

use domain::{
    access::Permission,
    campaigns::{CampaignTransition, RunStatus, RunTransition},
    fault::{Code, Fault},
    ids::{CampaignId, RunId},
    sms::MessageReason,
};
use serde_json::json;
use sqlx::PgConnection;
use uuid::Uuid;

use super::origin;
use crate::{
    Actor, Db, Error, Result,
    audit::{self, Action},
    campaigns, sending,
};

/// Who may release a run that waits for a person.
pub(super) enum Releaser {
    /// It has expired, or may have been sent before a restore.
    Admin,
    /// The named person caused the hold, so a second one must judge it.
    AnyoneBut(Option<Uuid>),
}

impl Releaser {
    /// `None` if the run does not wait for a person.
    pub fn of(
        status: RunStatus,
        why: Option<&Fault>,
        uploaded_by: Option<Uuid>,
        author: Uuid,
    ) -> Option<Self> {
        Some(match (status, why.map(|fault| fault.code)) {
            (RunStatus::Expired, _) | (RunStatus::Held, Some(Code::RunRestored)) => Self::Admin,
            // Nobody uploads a scanned day, so there it is the author of the ceiling who may not lift it.
            (RunStatus::Held, Some(Code::RunOverCeiling)) => Self::AnyoneBut(uploaded_by.or(Some(author))),
            (RunStatus::Held, _) => Self::AnyoneBut(uploaded_by),
            _ => return None,
        })
    }

    pub fn check(&self, actor: &Actor) -> Result<()> {
        match *self {
            Self::Admin => actor.require(Permission::Administer),
            Self::AnyoneBut(first)
                if first == Some(actor.id.0) && !actor.tenant.business.allows_self_approval =>
            {
                Err(Error::Forbidden(Code::SelfApproval.fault()))
            }
            Self::AnyoneBut(_) => Ok(()),
        }
    }
}

struct WaitingRun {
    campaign: CampaignId,
    releaser: Releaser,
    has_recipients: bool,
}

pub async fn release(db: &Db, actor: &Actor, id: RunId) -> Result<CampaignId> {
    let mut tx = actor.begin_change(db).await?;
    let run = lock_waiting(&mut tx, actor, id).await?;
    run.releaser.check(actor)?;
    sqlx::query!(
        "UPDATE campaign_runs SET released_from = array_append(released_from, fault ->> 'code'),
             due_at = greatest(due_at, business_now()), wake_at = greatest(wake_at, business_now()),
             retry_at = '-infinity', failures = 0
         WHERE id = $1",
        id.0
    )
    .execute(&mut *tx)
    .await?;
    let next =
        if run.has_recipients { RunTransition::ReleaseToSend } else { RunTransition::ReleaseToPrepare };
    sending::transition(&mut tx, id, next, None).await?;
    audit::record(&mut tx, actor, Action::RunReleased, Some(run.campaign.0), json!({ "run": id })).await?;
    tx.commit().await?;
    Ok(run.campaign)
}

pub async fn drop_run(db: &Db, actor: &Actor, id: RunId) -> Result<CampaignId> {
    let mut tx = actor.begin_change(db).await?;
    let campaign = lock_waiting(&mut tx, actor, id).await?.campaign;
    cancel_with_follow_up(&mut tx, id, Code::RunDropped).await?;
    audit::record(&mut tx, actor, Action::RunDropped, Some(campaign.0), json!({ "run": id })).await?;
    tx.commit().await?;
    Ok(campaign)
}

/// The follow-up that has not started would go to the same people. A one-time campaign ends with its run.
pub(crate) async fn cancel_with_follow_up(tx: &mut PgConnection, run: RunId, why: Code) -> Result<()> {
    let origin = origin::read(tx, run).await?;
    campaigns::lock_row(tx, origin.campaign).await?;
    if origin.schedule.definition.is_one_time() {
        campaigns::transition(tx, origin.campaign, CampaignTransition::Stop).await?;
    }
    let unfinished = sqlx::query_scalar!(
        "SELECT id FROM campaign_runs
         WHERE cohort_id = $2 AND (id = $1 OR (parent_run_id = $1 AND snapshot_id IS NULL))
             AND status NOT IN ('COMPLETED', 'CANCELLED')",
        run.0,
        origin.cohort.0
    );
    for unfinished in unfinished.fetch_all(&mut *tx).await? {
        sending::cancel(tx, unfinished.into(), why, MessageReason::Dropped).await?;
    }
    Ok(())
}

async fn lock_waiting(tx: &mut PgConnection, actor: &Actor, id: RunId) -> Result<WaitingRun> {
    actor.require(Permission::RunCampaigns)?;
    let campaign = sqlx::query_scalar!("SELECT campaign_id FROM campaign_runs WHERE id = $1", id.0)
        .fetch_optional(&mut *tx)
        .await?;
    let campaign = campaigns::lock(tx, actor, campaign.ok_or(Error::NotFound)?.into()).await?.id;
    let run = sqlx::query!(
        "SELECT run.status, run.fault, snapshot_id, cohort.created_by, author_id
         FROM campaign_runs run JOIN campaign_revisions USING (campaign_id, revision)
             JOIN cohorts cohort ON cohort.id = run.cohort_id
         WHERE run.id = $1",
        id.0
    )
    .fetch_one(tx)
    .await?;
    let why: Option<Fault> = run.fault.map(serde_json::from_value).transpose()?;
    let releaser = Releaser::of(run.status.parse()?, why.as_ref(), run.created_by, run.author_id)
        .ok_or_else(|| Error::Conflict(Code::RunWrongState.fault()))?;
    Ok(WaitingRun { campaign, releaser, has_recipients: run.snapshot_id.is_some() })
}
