//! What a journey does once for all its runs: it pauses when a person must decide, and reports each day.

use chrono::TimeDelta;
use domain::{
    campaigns::{CampaignStatus, CampaignTransition, RunTransition},
    fault::{Code, Fault},
    ids::CampaignId,
    notifications::NotificationKind,
    outbox::EventKind,
    sms::{MessageReason, MessageState},
    time::start_of_day,
};
use serde_json::json;
use sqlx::PgConnection;

use super::locked::LockedJourney;
use crate::{
    Db, Result,
    audit::{self, Action},
    campaigns,
    figures::Figures,
    notifications, outbox,
    sending::{self, CountChanges},
};

pub(super) async fn pause_if_a_person_must_decide(db: &Db, id: CampaignId, late_hours: i64) -> Result<()> {
    let may_have_to = sqlx::query!(
        "SELECT FROM journeys WHERE campaign_id = $1 AND (
             EXISTS (SELECT FROM campaign_runs WHERE campaign_id = $1 AND status IN ('HELD', 'EXPIRED'))
             OR (SELECT greatest(min(due_at), resumed_at) FROM waiting_steps WHERE campaign_id = $1 HAVING min(due_at) IS NOT NULL)
                 < business_now() - make_interval(hours => $2)
         )",
        id.0, late_hours as i32
    );
    if may_have_to.fetch_optional(&db.pool).await?.is_none() {
        return Ok(());
    }
    let mut tx = db.begin_system_work().await?;
    let tenant = campaigns::lock_row(&mut tx, id).await?;
    let journey = LockedJourney::share(&mut tx, id).await?;
    if journey.status != CampaignStatus::Running {
        return Ok(());
    }
    give_up_on_numbers_that_are_always_put_off(&mut tx, &journey).await?;
    if let Some(why) = reason_to_pause(&mut tx, &journey, late_hours).await? {
        campaigns::transition(&mut tx, id, CampaignTransition::Pause).await?;
        sqlx::query!(
            "UPDATE journeys SET pause_fault = $2 WHERE campaign_id = $1",
            id.0,
            serde_json::to_value(&why)?
        )
        .execute(&mut *tx)
        .await?;
        audit::insert(
            &mut tx,
            &tenant,
            None,
            Action::CampaignPaused,
            &[Some(id.0)],
            json!({ "reason": why.code }),
        )
        .await?;
        let people = notifications::campaign_people(&mut tx, &tenant, &[]).await?;
        notifications::add_for(&mut tx, &people, NotificationKind::JourneyPaused, id.0).await?;
    }
    Ok(tx.commit().await?)
}

/// The gateway has taken the run's other messages, or a later run's, so it is not the gateway that is at fault.
async fn give_up_on_numbers_that_are_always_put_off(
    tx: &mut PgConnection,
    journey: &LockedJourney,
) -> Result<()> {
    let runs = sqlx::query_scalar!(
        "SELECT id FROM campaign_runs run WHERE campaign_id = $1 AND status = 'EXPIRED' AND failures > 0
         AND EXISTS (SELECT FROM deliveries WHERE run_id = run.id AND state = 'queued' AND attempted_at IS NOT NULL) AND (
             sent > 10 * (target_count - sent - failed - unknown - skipped)
             OR EXISTS (SELECT FROM campaign_runs later WHERE campaign_id = $1 AND id > run.id AND sent > 0
                        AND finished_at > business_now() - interval '24 hours')
         ) ORDER BY id FOR NO KEY UPDATE",
        journey.id.0
    );
    for run in runs.fetch_all(&mut *tx).await? {
        let skipped = sqlx::query!(
            "UPDATE deliveries SET state = 'skipped', reason = $2, attempted_at = $3 WHERE run_id = $1 AND state = 'queued'",
            run,
            MessageReason::TooLate.to_string(),
            journey.now
        );
        let skipped = skipped.execute(&mut *tx).await?.rows_affected().cast_signed();
        sending::add_to_counts(tx, run.into(), CountChanges::default().with(MessageState::Skipped, skipped))
            .await?;
        sending::transition(tx, run.into(), RunTransition::ReleaseToSend, None).await?;
    }
    Ok(())
}

async fn reason_to_pause(
    tx: &mut PgConnection,
    journey: &LockedJourney,
    late_hours: i64,
) -> Result<Option<Fault>> {
    let found = sqlx::query!(
        r#"SELECT EXISTS (SELECT FROM campaign_runs WHERE campaign_id = $1 AND status = 'HELD') AS "is_held!",
               EXISTS (SELECT FROM campaign_runs WHERE campaign_id = $1 AND status = 'EXPIRED') AS "has_expired!",
               (SELECT greatest(min(due_at), resumed_at) FROM waiting_steps WHERE campaign_id = $1 HAVING min(due_at) IS NOT NULL) AS due_since
           FROM journeys WHERE campaign_id = $1"#,
        journey.id.0
    );
    let found = found.fetch_one(tx).await?;
    let is_late = found.due_since.is_some_and(|since| {
        domain::campaigns::too_late_at(since, late_hours, journey.definition.send_window, journey.tenant.zone)
            < journey.now
    });
    let too_late =
        (found.has_expired || is_late).then(|| Code::JourneyTooLate.fault().number("hours", late_hours));
    Ok(found.is_held.then(|| Code::JourneyMostlyUnknown.fault()).or(too_late))
}

/// Writes the event of the last day on which the journey did something, once that day is over.
pub(super) async fn report_day(tx: &mut PgConnection, journey: &LockedJourney) -> Result<()> {
    let day = sqlx::query_scalar!(
        r#"UPDATE journeys SET (unreported_day, report_at) = (
               SELECT $3::date, $4::timestamptz FROM campaign_runs WHERE campaign_id = $1 AND status NOT IN ('COMPLETED', 'CANCELLED') LIMIT 1
           )
           FROM journeys before WHERE journeys.campaign_id = $1 AND before.campaign_id = $1 AND before.report_at <= $2
           RETURNING before.unreported_day AS "day!""#,
        journey.id.0,
        journey.now,
        journey.today(),
        start_of_day(journey.today() + TimeDelta::days(1), journey.tenant.zone)
    );
    let Some(day) = day.fetch_optional(&mut *tx).await? else { return Ok(()) };
    let sums = sqlx::query!(
        r#"SELECT figure AS "figure!", sum(amount)::text AS "amount!" FROM daily_figures WHERE campaign_id = $1 AND day = $2 GROUP BY 1"#,
        journey.id.0,
        day
    );
    let mut figures = Figures::default();
    for sum in sums.fetch_all(&mut *tx).await? {
        figures.add(&sum.figure, &sum.amount)?;
    }
    let Figures { entered, sent, failed, unknown, skipped, .. } = figures;
    if entered + sent + failed + unknown + skipped == 0 {
        return Ok(());
    }
    let counts =
        json!({ "entered": entered, "sent": sent, "failed": failed, "unknown": unknown, "skipped": skipped });
    let data = json!({ "campaign_id": journey.id, "day": day, "counts": counts });
    outbox::emit(tx, &journey.tenant.id, EventKind::JourneyDayCompleted, journey.id.0, data).await
}
