//! A person's decision on a run that is held or has expired.

use domain::{
    access::Permission,
    campaigns::RunStatus,
    fault::{Code, Fault},
    ids::{CampaignId, RunId},
};
use serde_json::json;
use sqlx::PgConnection;
use uuid::Uuid;

use super::cancel_with_follow_up;
use crate::{
    Actor, Db, Error, Result,
    audit::{self, Action},
    campaigns,
};

/// Who may release a run that waits for a person.
pub(super) enum Hold {
    /// It has expired, or may have been sent before a restore.
    ForAnAdmin,
    /// Anyone but the first.
    ForASecondPerson { first: Option<Uuid> },
}

impl Hold {
    pub fn of(
        status: RunStatus,
        why: Option<&Fault>,
        uploaded_by: Option<Uuid>,
        author: Uuid,
    ) -> Option<Self> {
        Some(match (status, why.map(|fault| fault.code)) {
            (RunStatus::Expired, _) | (RunStatus::Held, Some(Code::RunRestored)) => Self::ForAnAdmin,
            // Nobody uploads a scanned day, so its ceiling is kept from whoever wrote it.
            (RunStatus::Held, Some(Code::RunOverCeiling)) => {
                Self::ForASecondPerson { first: uploaded_by.or(Some(author)) }
            }
            (RunStatus::Held, _) => Self::ForASecondPerson { first: uploaded_by },
            _ => return None,
        })
    }

    pub fn allow(&self, actor: &Actor) -> Result<()> {
        match *self {
            Self::ForAnAdmin => actor.require(Permission::Administer),
            Self::ForASecondPerson { first }
                if first == Some(actor.id.0) && !actor.tenant.business.allows_self_approval =>
            {
                Err(Error::Forbidden(Code::SelfApproval.fault()))
            }
            Self::ForASecondPerson { .. } => Ok(()),
        }
    }
}

pub async fn release(db: &Db, actor: &Actor, id: RunId) -> Result<CampaignId> {
    let mut tx = db.begin().await?;
    let (campaign, hold) = lock_waiting(&mut tx, actor, id).await?;
    hold.allow(actor)?;
    sqlx::query!(
        "UPDATE campaign_runs SET status = CASE WHEN snapshot_id IS NULL THEN 'SCHEDULED' ELSE 'SENDING' END,
             released_from = array_append(released_from, fault ->> 'code'), fault = NULL,
             due_at = greatest(due_at, business_now()), wake_at = greatest(wake_at, business_now()),
             retry_at = '-infinity', failures = 0
         WHERE id = $1",
        id.0
    )
    .execute(&mut *tx)
    .await?;
    audit::record(&mut tx, actor, Action::RunReleased, Some(campaign.0), json!({ "run": id })).await?;
    tx.commit().await?;
    Ok(campaign)
}

pub async fn drop_run(db: &Db, actor: &Actor, id: RunId) -> Result<CampaignId> {
    let mut tx = db.begin().await?;
    let (campaign, _) = lock_waiting(&mut tx, actor, id).await?;
    cancel_with_follow_up(&mut tx, id, Code::RunDropped).await?;
    audit::record(&mut tx, actor, Action::RunDropped, Some(campaign.0), json!({ "run": id })).await?;
    tx.commit().await?;
    Ok(campaign)
}

async fn lock_waiting(tx: &mut PgConnection, actor: &Actor, id: RunId) -> Result<(CampaignId, Hold)> {
    actor.require(Permission::RunCampaigns)?;
    let campaign = sqlx::query_scalar!("SELECT campaign_id FROM campaign_runs WHERE id = $1", id.0)
        .fetch_optional(&mut *tx)
        .await?;
    let campaign = campaigns::lock(tx, actor, campaign.ok_or(Error::NotFound)?.into()).await?.id;
    let run = sqlx::query!(
        "SELECT run.status, run.fault, cohort.created_by, edition.author_id FROM campaign_runs run
         JOIN campaign_revisions edition USING (campaign_id, revision)
         JOIN cohorts cohort ON cohort.id = run.cohort_id WHERE run.id = $1",
        id.0
    )
    .fetch_one(tx)
    .await?;
    let why: Option<Fault> = run.fault.map(serde_json::from_value).transpose()?;
    let hold = Hold::of(run.status.parse()?, why.as_ref(), run.created_by, run.author_id);
    Ok((campaign, hold.ok_or_else(|| Error::Conflict(Code::RunWrongState.fault()))?))
}
