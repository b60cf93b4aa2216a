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

struct Waiting {
    campaign: CampaignId,
    status: RunStatus,
    hold: Option<Code>,
    uploaded_by: Option<Uuid>,
    author: Uuid,
}

/// A held run needs a second person. One that has expired or may have been sent before a restore needs an admin.
pub async fn release(db: &Db, actor: &Actor, id: RunId) -> Result<CampaignId> {
    let mut tx = db.begin().await?;
    let run = lock_waiting(&mut tx, actor, id).await?;
    // Nobody uploads a scanned day, so its ceiling is kept from whoever wrote it.
    let first_person = run.uploaded_by.or((run.hold == Some(Code::RunOverCeiling)).then_some(run.author));
    if run.status == RunStatus::Expired || run.hold == Some(Code::RunRestored) {
        actor.require(Permission::Administer)?;
    } else if first_person == Some(actor.id.0) && !actor.tenant.business.allows_self_approval {
        return Err(Error::Forbidden(Code::SelfApproval.fault()));
    }
    sqlx::query!(
        "UPDATE campaign_runs SET status = CASE WHEN snapshot_id IS NULL THEN 'SCHEDULED' ELSE 'SENDING' END,
             released_from = array_append(released_from, fault ->> 'code'), fault = NULL,
             due_at = business_now(), wake_at = business_now(), retry_at = '-infinity', failures = 0
         WHERE id = $1",
        id.0
    )
    .execute(&mut *tx)
    .await?;
    audit::record(&mut tx, actor, Action::RunReleased, Some(run.campaign.0), json!({ "run": id })).await?;
    tx.commit().await?;
    Ok(run.campaign)
}

pub async fn drop_run(db: &Db, actor: &Actor, id: RunId) -> Result<CampaignId> {
    let mut tx = db.begin().await?;
    let run = lock_waiting(&mut tx, actor, id).await?;
    cancel_with_follow_up(&mut tx, id, Code::RunDropped).await?;
    audit::record(&mut tx, actor, Action::RunDropped, Some(run.campaign.0), json!({ "run": id })).await?;
    tx.commit().await?;
    Ok(run.campaign)
}

async fn lock_waiting(tx: &mut PgConnection, actor: &Actor, id: RunId) -> Result<Waiting> {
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
    match run.status.parse()? {
        status @ (RunStatus::Held | RunStatus::Expired) => {
            let hold = run.fault.map(serde_json::from_value::<Fault>).transpose()?.map(|fault| fault.code);
            Ok(Waiting { campaign, status, hold, uploaded_by: run.created_by, author: run.author_id })
        }
        _ => Err(Error::Conflict(Code::RunWrongState.fault())),
    }
}
