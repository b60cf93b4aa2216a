//! Ends all of a cohort's runs that have not finished. Dropping one of its runs does the same.

use domain::{
    campaigns::CampaignTransition,
    fault::Code,
    ids::{CohortId, RunId},
    sms::MessageReason,
};
use sqlx::PgConnection;

use super::origin;
use crate::{Result, campaigns, sending};

/// A one-time campaign ends with its run. A journey's run has no cohort, and ends the journey for its own people.
pub(crate) async fn cancel_cohort_of(tx: &mut PgConnection, run: RunId, why: Code) -> Result<()> {
    if let Some(journey) = origin::journey_of(tx, run).await? {
        campaigns::lock_row(tx, journey).await?;
        let unfinished =
            sqlx::query!("SELECT FROM campaign_runs WHERE id = $1 AND finished_at IS NULL", run.0);
        return match unfinished.fetch_optional(&mut *tx).await? {
            Some(_) => sending::cancel(tx, run, why, MessageReason::Dropped).await,
            None => Ok(()),
        };
    }
    let origin = origin::read(tx, run).await?;
    campaigns::lock_row(tx, origin.campaign).await?;
    if origin.schedule.definition.is_one_time() {
        campaigns::transition(tx, origin.campaign, CampaignTransition::Stop).await?;
    }
    let unfinished = sqlx::query_scalar!(
        "SELECT id FROM campaign_runs WHERE cohort_id = $1 AND status NOT IN ('COMPLETED', 'CANCELLED') ORDER BY id",
        origin.cohort.0
    );
    for unfinished in unfinished.fetch_all(&mut *tx).await? {
        sending::cancel(tx, unfinished.into(), why, MessageReason::Dropped).await?;
    }
    let set_aside = set_aside_untexted_members(tx, origin.cohort).await?;
    sqlx::query!(
        "UPDATE cohorts SET cancelled_at = business_now(), cancelled_count = cancelled_count + $2 WHERE id = $1",
        origin.cohort.0,
        set_aside
    )
    .execute(tx)
    .await?;
    Ok(())
}

/// They can then be members of the right file's cohort, and count towards no ceiling.
async fn set_aside_untexted_members(tx: &mut PgConnection, cohort: CohortId) -> Result<i64> {
    let moved = sqlx::query!(
        "WITH texted AS MATERIALIZED (
             SELECT isdn FROM deliveries
             WHERE run_id = ANY(ARRAY(SELECT id FROM campaign_runs WHERE cohort_id = $1))
                 AND (state IN ('sent', 'delivered', 'unknown') OR parts > 0)
         ),
         moved AS (
             DELETE FROM cohort_members member
             USING cohorts cohort JOIN campaigns campaign ON campaign.id = cohort.campaign_id
             WHERE cohort.id = $1 AND member.cohort_id = $1
                 AND member.family_id = campaign.family_id AND member.business_date = cohort.business_date
                 AND NOT EXISTS (SELECT FROM texted WHERE texted.isdn = member.isdn)
             RETURNING member.*
         )
         INSERT INTO cancelled_members SELECT * FROM moved",
        cohort.0
    );
    Ok(moved.execute(tx).await?.rows_affected().cast_signed())
}
