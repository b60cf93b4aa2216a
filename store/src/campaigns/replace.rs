//! Changes the text of a campaign whose own is locked: a copy takes the new buyers, while the old cohorts finish.

use domain::{
    campaigns::{CampaignStatus, CampaignTransition},
    fault::Code,
    ids::CampaignId,
};
use sqlx::PgConnection;

use super::{Campaign, edit, lock, transition};
use crate::{Actor, Db, Error, Result};

/// Makes the copy as a draft. Nothing changes until it is approved.
pub async fn replace(db: &Db, actor: &Actor, id: CampaignId) -> Result<CampaignId> {
    let mut tx = actor.begin_change(db).await?;
    let old = lock(&mut tx, actor, id).await?;
    if old.replaced_by.is_some() {
        return Err(Error::Conflict(Code::CampaignReplaced.fault()));
    } else if !old.is_replaceable() {
        return Err(Error::Conflict(old.status.refusal()));
    }
    // A journey's copy that is still being written is not made a second time.
    let begun = sqlx::query_scalar!(
        "SELECT id FROM campaigns WHERE tenant_id = $1 AND replaces = $2 AND is_journey AND status IN ('DRAFT', 'PENDING_APPROVAL')",
        actor.tenant.id.0,
        id.0
    );
    if let Some(copy) = begun.fetch_optional(&mut *tx).await? {
        return actor.commit_with(tx, copy.into()).await;
    }
    let copy = edit::insert(&mut tx, actor, &old.name, &old.definition, Some(&old)).await?;
    actor.commit_with(tx, copy).await
}

impl Campaign {
    pub fn is_replaceable(&self) -> bool {
        self.locked
            && self.replaced_by.is_none()
            && !self.definition.takes_list()
            && self.status.check(CampaignTransition::Stop).is_ok()
    }

    pub fn takes_uploads(&self) -> bool {
        if self.definition.takes_list() {
            matches!(self.status, CampaignStatus::Draft | CampaignStatus::PendingApproval)
        } else {
            matches!(self.status, CampaignStatus::Running | CampaignStatus::Paused)
                && self.replaced_by.is_none()
                && self.definition.takes_sales()
        }
    }
}

/// Of two copies of one campaign, only one can be approved.
pub(crate) async fn take_over(tx: &mut PgConnection, new: &Campaign) -> Result<()> {
    let Some(old) = new.replaces else { return Ok(()) };
    let taken = sqlx::query!(
        "UPDATE campaigns SET replaced_by = $2 WHERE id = $1 AND coalesce(replaced_by = $2, true)",
        old.0,
        new.id.0
    );
    if taken.execute(tx).await?.rows_affected() == 0 {
        Err(Error::Conflict(Code::CampaignReplaced.fault()))
    } else {
        Ok(())
    }
}

/// When a replacement is no longer approved, the campaign that it replaced takes the new buyers again.
/// Returns whether there is one.
pub(super) async fn give_back(tx: &mut PgConnection, replacement: &Campaign) -> Result<bool> {
    let old = sqlx::query_scalar!(
        "UPDATE campaigns SET replaced_by = NULL WHERE replaced_by = $1 RETURNING id",
        replacement.id.0
    );
    let Some(old) = old.fetch_optional(&mut *tx).await? else { return Ok(false) };
    transition(tx, old.into(), CampaignTransition::Reopen).await?;
    Ok(true)
}

/// Those that have been replaced, and the journeys of lists, once nothing is left to send.
pub(crate) async fn complete_finished(db: &Db) -> Result<()> {
    sqlx::query!(
        "UPDATE campaigns SET status = 'COMPLETED' WHERE id IN (
             SELECT id FROM campaigns campaign
             WHERE status = 'RUNNING' AND (replaced_by IS NOT NULL OR id IN (SELECT campaign_id FROM journeys WHERE trigger_kind = 'list'))
                 AND NOT EXISTS (SELECT FROM cohorts WHERE campaign_id = campaign.id AND (status = 'BUILDING' OR entered_up_to IS NOT NULL))
                 AND NOT EXISTS (SELECT FROM campaign_runs
                                 WHERE campaign_id = campaign.id AND status NOT IN ('COMPLETED', 'CANCELLED'))
                 AND (SELECT min(due_at) FROM waiting_steps WHERE campaign_id = campaign.id) IS NULL
                 AND NOT EXISTS (SELECT FROM journey_holds WHERE campaign_id = campaign.id)
                 AND NOT EXISTS (SELECT FROM journey_inputs WHERE campaign_id = campaign.id AND is_trigger)
             FOR NO KEY UPDATE SKIP LOCKED
         )"
    )
    .execute(&db.pool)
    .await?;
    Ok(())
}
