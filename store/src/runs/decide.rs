//! A person's decision on a run that is held or has expired.

use domain::{
    access::Permission,
    campaigns::{Day, RunStatus, RunTransition},
    fault::{Code, Fault},
    ids::{CampaignId, RunId},
    version::Version,
};
use serde_json::json;
use sqlx::PgConnection;
use uuid::Uuid;

use super::cancel_cohort_of;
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
    /// It has its recipients, and OCS has no say in them.
    can_go_on_sending: bool,
    /// It had completed, and only messages that a person ordered again wait.
    is_retry: bool,
}

pub(super) fn hold_version(why: Option<&Fault>) -> Version {
    Version::default().field("", why.map(|fault| fault.code))
}

pub async fn release(db: &Db, actor: &Actor, id: RunId) -> Result<CampaignId> {
    let mut tx = actor.begin_change(db).await?;
    let run = lock_waiting(&mut tx, actor, id).await?;
    run.releaser.check(actor)?;
    let_go_on(&mut tx, id, &run).await?;
    audit::record(&mut tx, actor, Action::RunReleased, Some(run.campaign.0), json!({ "run": id })).await?;
    actor.commit_with(tx, run.campaign).await
}

async fn let_go_on(tx: &mut PgConnection, id: RunId, run: &WaitingRun) -> Result<()> {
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
        if run.can_go_on_sending { RunTransition::ReleaseToSend } else { RunTransition::ReleaseToPrepare };
    sending::transition(tx, id, next, None).await.map(drop)
}

/// It ends the cohort, unless only a retry waits: that is given up, and the run completes again.
pub async fn drop_run(db: &Db, actor: &Actor, id: RunId) -> Result<CampaignId> {
    let mut tx = actor.begin_change(db).await?;
    let run = lock_waiting(&mut tx, actor, id).await?;
    let campaign = run.campaign;
    if run.is_retry {
        sending::resend::give_up(&mut tx, id).await?;
        let_go_on(&mut tx, id, &run).await?;
    } else {
        cancel_cohort_of(&mut tx, id, Code::RunDropped).await?;
    }
    audit::record(&mut tx, actor, Action::RunDropped, Some(campaign.0), json!({ "run": id })).await?;
    actor.commit_with(tx, campaign).await
}

async fn lock_waiting(tx: &mut PgConnection, actor: &Actor, id: RunId) -> Result<WaitingRun> {
    actor.require(Permission::RunCampaigns)?;
    let campaign = sqlx::query_scalar!("SELECT campaign_id FROM campaign_runs WHERE id = $1", id.0)
        .fetch_optional(&mut *tx)
        .await?;
    let campaign = campaigns::lock(tx, actor, campaign.ok_or(Error::NotFound)?.into()).await?.id;
    let run = sqlx::query!(
        r#"SELECT run.status, run.fault, day AS "day!", snapshot_id, completed_before, cohort.created_by, author_id
           FROM campaign_runs run JOIN campaign_revisions USING (campaign_id, revision)
           JOIN cohorts cohort ON cohort.id = run.cohort_id WHERE run.id = $1"#,
        id.0
    )
    .fetch_optional(tx)
    .await?
    .ok_or(Error::NotFound)?;
    let why: Option<Fault> = run.fault.map(serde_json::from_value).transpose()?;
    let releaser = Releaser::of(run.status.parse()?, why.as_ref(), run.created_by, run.author_id)
        .ok_or_else(|| Error::Conflict(Code::RunWrongState.fault()))?;
    actor.check_version(&hold_version(why.as_ref()))?;
    let can_go_on_sending = run.snapshot_id.is_some() && run.day.parse::<Day>()? == Day::D0;
    Ok(WaitingRun { campaign, releaser, can_go_on_sending, is_retry: run.completed_before })
}
