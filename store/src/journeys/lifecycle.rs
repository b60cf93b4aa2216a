//! What approving, resuming and stopping mean for a journey. The caller has locked its campaign.

use domain::{
    campaigns::RunTransition,
    fault::Code,
    ids::{CampaignId, CohortId},
    journeys::{Journey, TriggerKind},
    named::Named,
};
use sqlx::PgConnection;

use crate::{Actor, Error, Result, sending};

/// A list must have every column that the texts and the filter use.
pub async fn check_list(tx: &mut PgConnection, journey: &Journey, list: CohortId) -> Result<()> {
    let read = sqlx::query_scalar!("SELECT source -> 'variables' FROM cohorts WHERE id = $1", list.0)
        .fetch_one(tx)
        .await?;
    let read: Vec<String> = read.map(serde_json::from_value).transpose()?.unwrap_or_default();
    match journey.columns().into_iter().find(|&column| !read.iter().any(|known| known == column)) {
        Some(column) => Err(Error::Conflict(Code::ListColumnMissing.fault().text("name", column))),
        None => Ok(()),
    }
}

pub async fn begin(tx: &mut PgConnection, actor: &Actor, id: CampaignId, journey: &Journey) -> Result<()> {
    let goal = journey.goal.as_ref();
    let trigger = &journey.trigger;
    // An earlier approval let nobody in, or the journey could not have been changed.
    sqlx::query!("DELETE FROM journeys WHERE campaign_id = $1", id.0).execute(&mut *tx).await?;
    sqlx::query!("DELETE FROM journey_inputs WHERE campaign_id = $1", id.0).execute(&mut *tx).await?;
    sqlx::query!(
        "INSERT INTO journeys (campaign_id, tenant_id, trigger_kind, trigger_name, goal_kind, goal_event, goal_days, has_entries)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
        id.0,
        actor.tenant.id.0,
        trigger.kind.as_str(),
        trigger.name,
        goal.map(|goal| goal.kind.as_str()),
        goal.and_then(|goal| goal.name.as_deref()),
        goal.map(|goal| goal.within_days as i32),
        trigger.kind == TriggerKind::List
    )
    .execute(&mut *tx)
    .await?;
    sqlx::query!(
        "UPDATE cohorts SET entered_up_to = '' WHERE campaign_id = $1 AND status = 'READY' AND NOT dry_run",
        id.0
    )
    .execute(tx)
    .await?;
    Ok(())
}

/// Whoever resumes it has decided that what is late is still sent.
pub async fn resume(tx: &mut PgConnection, id: CampaignId) -> Result<()> {
    sqlx::query!(
        "UPDATE journeys SET resumed_at = business_now(), resumed_from = pause_fault ->> 'code', pause_fault = NULL WHERE campaign_id = $1",
        id.0
    )
    .execute(&mut *tx)
    .await?;
    let unfinished = sqlx::query!(
        r#"UPDATE campaign_runs SET due_at = greatest(due_at, business_now()), retry_at = '-infinity', failures = 0,
               released_from = CASE WHEN status = 'HELD' THEN array_append(released_from, fault ->> 'code') ELSE released_from END
           WHERE id IN (
               SELECT id FROM campaign_runs WHERE campaign_id = $1 AND status NOT IN ('COMPLETED', 'CANCELLED') ORDER BY id FOR NO KEY UPDATE
           )
           RETURNING id, status IN ('HELD', 'EXPIRED') AS "waits_for_a_person!",
               status = 'SENDING' AND NOT coalesce(lease_until > now(), false) AS "was_interrupted!""#,
        id.0
    );
    for run in unfinished.fetch_all(&mut *tx).await? {
        // What OCS said before the pause may no longer hold, so it is prepared again.
        if run.was_interrupted {
            sending::transition(tx, run.id.into(), RunTransition::Expire, None).await?;
        }
        if run.waits_for_a_person || run.was_interrupted {
            sending::transition(tx, run.id.into(), RunTransition::ReleaseToPrepare, None).await?;
        }
    }
    Ok(())
}

/// Goals still count afterwards, in both groups alike.
pub async fn stop(tx: &mut PgConnection, id: CampaignId) -> Result<()> {
    let statements = [
        sqlx::query!("DELETE FROM waiting_steps WHERE campaign_id = $1", id.0),
        sqlx::query!("DELETE FROM journey_holds WHERE campaign_id = $1", id.0),
// They have had nothing, so a replacement may take them.
sqlx::query!(
            "WITH held AS (
                 DELETE FROM journey_entries WHERE campaign_id = $1 AND is_held RETURNING isdn
             ), noted AS (
                 INSERT INTO journey_refusals SELECT isdn, $1, 'dropped', business_now() FROM held WHERE isdn IS NOT NULL
                 ON CONFLICT (isdn, campaign_id) DO UPDATE SET reason = excluded.reason, at = excluded.at
             )
             INSERT INTO figure_changes SELECT $1, day_of($1, business_now()), -1, 0, 'refused dropped', count(*) FROM held HAVING count(*) > 0",
            id.0
),
        sqlx::query!("DELETE FROM journey_inputs WHERE campaign_id = $1 AND is_trigger", id.0),
        sqlx::query!(
            "UPDATE cohorts SET entered_up_to = NULL WHERE campaign_id = $1 AND entered_up_to IS NOT NULL",
            id.0
        ),
        sqlx::query!("UPDATE journeys SET pause_fault = NULL WHERE campaign_id = $1", id.0),
    ];
    for statement in statements {
        statement.execute(&mut *tx).await?;
    }
    Ok(())
}

/// Ends the journey for those who came in with the wrong file, and leaves them out of its result.
/// Whoever got nothing can enter with the right one.
pub async fn drop_cohort(tx: &mut PgConnection, cohort: CohortId) -> Result<()> {
    let statements = [
        sqlx::query!(
            "WITH held AS (DELETE FROM journey_entries WHERE cohort_id = $1 AND is_held RETURNING campaign_id, id)
             UPDATE journey_holds hold
             SET people = people - (SELECT count(*) FROM held WHERE campaign_id = hold.campaign_id AND id BETWEEN first_entry AND last_entry)
             WHERE campaign_id IN (SELECT campaign_id FROM held)",
            cohort.0
        ),
        sqlx::query!("DELETE FROM journey_holds WHERE people <= 0 AND campaign_id = (SELECT campaign_id FROM cohorts WHERE id = $1)", cohort.0),
        sqlx::query!(
            "WITH dropped AS (
                 UPDATE journey_entries SET exit = 'dropped', exited_at = business_now() WHERE cohort_id = $1 AND exit IS DISTINCT FROM 'dropped' RETURNING *
             ), unmeasured AS (
                 INSERT INTO figure_changes
                 SELECT campaign_id, day_of(campaign_id, business_now()), -1, variant, figure, -count(*)
                 FROM dropped, LATERAL (SELECT 'measured' AS figure UNION ALL SELECT 'measured converted' WHERE converted_at IS NOT NULL) counted
                 WHERE round = 0 GROUP BY campaign_id, variant, figure
             )
             DELETE FROM waiting_steps WHERE entry_id IN (SELECT id FROM dropped)",
            cohort.0
        ),
        sqlx::query!("UPDATE cohorts SET entered_up_to = NULL, cancelled_at = business_now() WHERE id = $1", cohort.0),
        sqlx::query!(
            "DELETE FROM cohort_members member USING cohorts cohort JOIN campaigns campaign ON campaign.id = campaign_id
             WHERE cohort.id = $1 AND NOT (source -> 'scanned')::boolean AND cohort_id = $1
                 AND member.family_id = campaign.family_id AND member.business_date = cohort.business_date",
            cohort.0
        ),
    ];
    for statement in statements {
        statement.execute(&mut *tx).await?;
    }
    Ok(())
}
