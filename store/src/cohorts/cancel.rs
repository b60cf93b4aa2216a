//! Takes back a cohort that was started by mistake.

use domain::{
    access::Permission,
    cohorts::CohortStatus,
    fault::Code,
    ids::{CampaignId, CohortId},
};
use serde_json::json;

use super::{Source, mark_failed};
use crate::{
    Actor, Db, Error, Result,
    audit::{self, Action},
    campaigns, journeys, runs,
};

/// Ends all its unsent runs, or the reading of its file. Returns its campaign.
pub async fn cancel(db: &Db, actor: &Actor, id: CohortId) -> Result<CampaignId> {
    actor.require(Permission::RunCampaigns)?;
    let mut tx = actor.begin_change(db).await?;
    // A cohort that is being built is locked before its campaign, as its builder does.
    sqlx::query!("SELECT FROM cohorts WHERE id = $1 AND status = 'BUILDING' FOR NO KEY UPDATE", id.0)
        .execute(&mut *tx)
        .await?;
    let cohort =
        sqlx::query!(r#"SELECT campaign_id, business_date, status, source, status = 'READY' AND NOT dry_run AND cancelled_at IS NULL AS "can_have_entries!"
               FROM cohorts WHERE id = $1"#, id.0)
            .fetch_optional(&mut *tx)
            .await?
            .ok_or(Error::NotFound)?;
    let found = campaigns::lock(&mut tx, actor, cohort.campaign_id.into()).await?;
    let campaign = found.id;
    let has_entries =
        found.definition.journey.is_some() && found.approval.is_some() && cohort.can_have_entries;
    let unfinished = sqlx::query_scalar!(
        "SELECT id FROM campaign_runs WHERE cohort_id = $1 AND status NOT IN ('COMPLETED', 'CANCELLED') LIMIT 1",
        id.0
    );
    // The scan would read a day again whose reading was cut short.
    let source: Source = serde_json::from_value(cohort.source)?;
    let is_reading_file = cohort.status.parse::<CohortStatus>()? == CohortStatus::Building && !source.scanned;
    match unfinished.fetch_optional(&mut *tx).await? {
        Some(run) => runs::cancel_cohort_of(&mut tx, run.into(), Code::CohortCancelled).await?,
        None if is_reading_file => mark_failed(&mut tx, id, &Code::CohortCancelled.fault()).await?,
        None if has_entries => journeys::lifecycle::drop_cohort(&mut tx, id).await?,
        None => return Err(Error::Conflict(Code::CohortHasNothingUnsent.fault())),
    }
    let detail = json!({ "businessDate": cohort.business_date });
    audit::record(&mut tx, actor, Action::CohortCancelled, Some(campaign.0), detail).await?;
    actor.commit_with(tx, campaign).await
}
