//! A campaign's definition and its revisions. `campaign_lifecycle` approves, pauses and stops it.

mod ceiling;
mod edit;
mod read;
mod replace;
mod results;

pub(crate) use ceiling::ceiling_counts;
use domain::{
    access::Permission,
    campaigns::CampaignTransition,
    ids::{CampaignId, TenantId},
    states::Transition,
};
pub use edit::{create, delete, duplicate, update};
pub(crate) use edit::{fix_footer, forget_approval_requests, insert, return_to_draft, revise, save};
pub(crate) use read::one;
pub use read::{Campaign, Listed, get, list, previous_definition};
pub use replace::replace;
pub(crate) use replace::{complete_finished, take_over};
pub use results::{ComingRun, Funnel, Results, results};
use sqlx::PgConnection;

use crate::{Actor, Db, Error, Result};

/// A campaign is always locked before its runs. Only a cohort that is being built is locked before it.
pub(crate) async fn lock(tx: &mut PgConnection, actor: &Actor, id: CampaignId) -> Result<Campaign> {
    actor.require(Permission::RunCampaigns)?;
    let query = sqlx::query!(
        "SELECT id FROM campaigns WHERE id = $1 AND tenant_id = $2 FOR NO KEY UPDATE",
        id.0,
        actor.tenant.id.0
    );
    query.fetch_optional(&mut *tx).await?.ok_or(Error::NotFound)?;
    read::one(tx, actor, id).await
}

/// As [`lock`], for a worker. Returns the campaign's tenant.
pub(crate) async fn lock_row(tx: &mut PgConnection, id: CampaignId) -> Result<TenantId> {
    let query = sqlx::query_scalar!("SELECT tenant_id FROM campaigns WHERE id = $1 FOR NO KEY UPDATE", id.0);
    Ok(TenantId(query.fetch_one(tx).await?))
}

/// `None` if there is no such campaign.
pub async fn is_journey(db: &Db, id: CampaignId) -> Result<Option<bool>> {
    Ok(sqlx::query_scalar!("SELECT is_journey FROM campaigns WHERE id = $1", id.0)
        .fetch_optional(&db.pool)
        .await?)
}

pub async fn tenant_of(db: &Db, id: CampaignId) -> Result<TenantId> {
    let query = sqlx::query_scalar!("SELECT tenant_id FROM campaigns WHERE id = $1", id.0);
    Ok(TenantId(query.fetch_one(&db.pool).await?))
}

/// It changes nothing if the campaign is in a state from which the transition is not allowed.
pub(crate) async fn transition(
    tx: &mut PgConnection,
    id: CampaignId,
    transition: CampaignTransition,
) -> Result<()> {
    sqlx::query!(
        "UPDATE campaigns SET status = $2 WHERE id = $1 AND status = ANY($3)",
        id.0,
        transition.target_name(),
        &transition.source_names()
    )
    .execute(tx)
    .await?;
    Ok(())
}
