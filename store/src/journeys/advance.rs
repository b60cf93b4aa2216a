//! One round of a journey's worker: goals, then entries, then the steps that are due. It is one transaction, and a
//! journey has one at a time.

use domain::{campaigns::CampaignStatus, ids::CampaignId};

use super::{BATCH, candidates, enter, goals, holds, locked::LockedJourney, steps, upkeep};
use crate::{Db, Result, erased_numbers};

/// Returns whether more waits. A step that is later than `late_hours` pauses the journey.
pub async fn advance(db: &Db, id: CampaignId, late_hours: i64) -> Result<bool> {
    upkeep::pause_if_a_person_must_decide(db, id, late_hours).await?;
    let mut tx = db.begin_system_work().await?;
    let tenant = sqlx::query_scalar!(
        "SELECT tenant_id FROM journeys WHERE campaign_id = $1 AND tenant_id IN (TABLE tenants_that_may_send)",
        id.0
    );
    let Some(tenant) = tenant.fetch_optional(&mut *tx).await? else { return Ok(false) };
    erased_numbers::exclude_erasure(&mut tx, &domain::ids::TenantId(tenant)).await?;
    let journey = LockedJourney::share(&mut tx, id).await?;
    goals::take_turn(&mut tx, id).await?;
    // For thousands of keys the planner would read whole tables, of which it knows nothing while a list enters.
    sqlx::query("SET LOCAL enable_seqscan = off").execute(&mut *tx).await?;
    upkeep::report_day(&mut tx, &journey).await?;
    let mut most = goals::take_inputs(&mut tx, &journey).await?;
    match journey.status {
        CampaignStatus::Running => {
            most = most.max(holds::carry_out_decision(&mut tx, &journey).await?);
            let triggered = candidates::take_triggers(&mut tx, &journey).await?;
            let (listed, hold) = candidates::take_members(&mut tx, &journey).await?;
            most = most.max(triggered.len()).max(listed.len());
            enter::enter(db, &mut tx, &journey, triggered, None).await?;
            enter::enter(db, &mut tx, &journey, listed, hold).await?;
            most = most.max(steps::take_due(db, &mut tx, &journey).await?);
        }
        // Its triggers wait, for as long as they are fresh.
        CampaignStatus::Paused => {}
        _ => {
            sqlx::query!("DELETE FROM journey_inputs WHERE campaign_id = $1 AND is_trigger", id.0)
                .execute(&mut *tx)
                .await?;
        }
    }
    tx.commit().await?;
    Ok(most as i64 >= BATCH)
}
