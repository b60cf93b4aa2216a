//! Makes entries of the candidates who may enter, and keeps why the others did not.

use std::collections::HashSet;

use chrono::TimeDelta;
use domain::{
    fault::Fault,
    journeys::{GoalKind, HOLDOUT, JourneyStep},
    named::Named,
    sms::LINK_CODE_CHARS,
    time::{Timestamp, start_of_day},
};
use rand::distr::{Alphanumeric, SampleString};
use serde_json::json;
use sqlx::PgConnection;

use super::{
    candidates::{Candidate, Screen},
    goals, holds,
    locked::LockedJourney,
};
use crate::{
    Db, Result,
    figures::{Changes, NO_STEP},
};

pub(super) struct Entry {
    pub id: i64,
    pub variant: i16,
    pub round: i32,
    pub entered_at: Timestamp,
    pub is_held: bool,
}

/// `hold` is why all of them must wait for a person, if they must.
pub(super) async fn enter(
    db: &Db,
    tx: &mut PgConnection,
    journey: &LockedJourney,
    mut candidates: Vec<Candidate>,
    hold: Option<Fault>,
) -> Result<()> {
    if candidates.is_empty() {
        return Ok(());
    }
    let mut screen = Screen {
        tenant: &journey.tenant,
        family: journey.family,
        journey: &journey.journey,
        admitted: HashSet::new(),
    };
    screen.judge(db, tx, &mut candidates).await?;
    let (admitted, refused): (Vec<_>, Vec<_>) =
        candidates.into_iter().partition(|candidate| candidate.refusal.is_none());
    keep_refusals(tx, journey, &refused).await?;
    if admitted.is_empty() {
        return Ok(());
    }
    let room = if hold.is_some() { 0 } else { room_under_ceiling(tx, journey).await? };
    let (held, started): (Vec<Entry>, Vec<Entry>) =
        insert(tx, journey, admitted, room).await?.into_iter().partition(|entry| entry.is_held);
    if let Some(why) = hold.or_else(|| holds::over_ceiling(journey)) {
        holds::add(tx, journey, &why, &held).await?;
    }
    let mut changes = Changes::default();
    started
        .iter()
        .filter(|entry| entry.variant != HOLDOUT)
        .for_each(|_| changes.count(NO_STEP, 0, "admitted"));
    changes.write(tx, journey.id, journey.today()).await?;
    // A purchase must also end the journey for whoever is held.
    if started.is_empty() {
        note_entering(tx, journey).await?;
    }
    start(tx, journey, &started).await
}

async fn keep_refusals(tx: &mut PgConnection, journey: &LockedJourney, refused: &[Candidate]) -> Result<()> {
    let mut changes = Changes::default();
    let mut numbers = Vec::new();
    let mut reasons = Vec::new();
    for (candidate, reason) in refused.iter().filter_map(|candidate| Some((candidate, candidate.refusal?))) {
        changes.count(NO_STEP, 0, format!("refused {reason}"));
        if candidate.person.bytes().all(|digit| digit.is_ascii_digit()) {
            numbers.push(candidate.person.as_str());
            reasons.push(reason.as_str());
        }
    }
    changes.write(tx, journey.id, journey.today()).await?;
    note_refusals(tx, journey, &numbers, &reasons).await
}

pub(super) async fn note_refusals(
    tx: &mut PgConnection,
    journey: &LockedJourney,
    numbers: &[&str],
    reasons: &[&str],
) -> Result<()> {
    if numbers.is_empty() {
        return Ok(());
    }
    sqlx::query!(
        "INSERT INTO journey_refusals SELECT DISTINCT ON (isdn) isdn, $1, reason, $2 FROM unnest($3::text[], $4::text[]) AS refused (isdn, reason)
         ON CONFLICT (isdn, campaign_id) DO UPDATE SET reason = excluded.reason, at = excluded.at",
        journey.id.0, journey.now, numbers as &[&str], reasons as &[&str]
    )
    .execute(tx)
    .await?;
    Ok(())
}

/// How many more may get messages today, here and in the journeys that it replaces. Those whom a person released do not count.
async fn room_under_ceiling(tx: &mut PgConnection, journey: &LockedJourney) -> Result<i64> {
    let Some(ceiling) = journey.definition.max_recipients_per_day else { return Ok(i64::MAX) };
    let admitted = sqlx::query_scalar!(
        r#"SELECT coalesce(sum(amount), 0)::bigint AS "count!" FROM daily_figures
           WHERE campaign_id = ANY(ARRAY(SELECT id FROM campaigns WHERE tenant_id = $1 AND family_id = $2)) AND day = $3 AND figure = 'admitted'"#,
        journey.tenant.id.0,
        journey.family,
        journey.today()
    );
    Ok(ceiling - admitted.fetch_one(tx).await?)
}

/// Once there is no room, the holdout is held too, so that the two groups stay alike. Only the variables that a text uses are kept.
async fn insert(
    tx: &mut PgConnection,
    journey: &LockedJourney,
    admitted: Vec<Candidate>,
    mut room: i64,
) -> Result<Vec<Entry>> {
    let used = journey.journey.variables();
    let has_links = journey.journey.steps.iter().any(JourneyStep::has_tracked_link);
    let rows = admitted.into_iter().map(|mut candidate| {
        let variant = journey.journey.group_of(journey.family, &candidate.person);
        let is_held = room <= 0;
        room -= i64::from(variant != HOLDOUT);
        candidate.variables.retain(|name, _| variant != HOLDOUT && used.contains(name.as_str()));
        json!({
            "person": candidate.person,
            "round": candidate.round,
            "may_be_texted": candidate.may_be_texted,
            "lead_id": candidate.lead,
            "cohort_id": candidate.cohort,
            "variant": variant,
            "language": candidate.language,
            "variables": (!candidate.variables.is_empty()).then_some(candidate.variables),
            "link_code": (has_links && variant != HOLDOUT).then(|| Alphanumeric.sample_string(&mut rand::rng(), LINK_CODE_CHARS)),
            "triggered_at": candidate.triggered_at,
            "entered_at": candidate.entered_at,
            "is_held": is_held,
        })
    });
    let rows = serde_json::Value::from_iter(rows);
    let inserted = sqlx::query_as!(
        Entry,
        "INSERT INTO journey_entries (
             campaign_id, family_id, person, round, isdn, lead_id, cohort_id, variant, language, variables, link_code, triggered_at, entered_at, is_held
         )
         SELECT $1, $2, person, round, CASE WHEN may_be_texted THEN person END, lead_id, cohort_id, variant, language, variables, link_code,
             triggered_at, entered_at, is_held
         FROM jsonb_to_recordset($3) AS (
             person text, round integer, may_be_texted boolean, lead_id uuid, cohort_id uuid, variant smallint, language text, variables jsonb,
             link_code text, triggered_at timestamptz, entered_at timestamptz, is_held boolean
         )
         ON CONFLICT (person, family_id, round) DO NOTHING
         RETURNING id, variant, round, entered_at, is_held",
        journey.id.0, journey.family, rows
    );
    let inserted = inserted.fetch_all(&mut *tx).await?;
    sqlx::query!(
        "UPDATE journeys SET has_entries = true WHERE campaign_id = $1 AND NOT has_entries",
        journey.id.0
    )
    .execute(tx)
    .await?;
    Ok(inserted)
}

/// From here on they count, wait for their first step, and can reach the goal.
pub(super) async fn start(tx: &mut PgConnection, journey: &LockedJourney, entries: &[Entry]) -> Result<()> {
    if entries.is_empty() {
        return Ok(());
    }
    let mut changes = Changes::default();
    for entry in entries {
        changes.count(NO_STEP, entry.variant, "entered");
        if entry.round == 0 {
            changes.count(NO_STEP, entry.variant, "measured");
        }
    }
    changes.write(tx, journey.id, journey.today()).await?;
    let treated = entries.iter().filter(|entry| entry.variant != HOLDOUT);
    journey
        .schedule(tx, treated.filter_map(|entry| journey.next_step(entry.id, 0, entry.entered_at)).collect())
        .await?;
    note_entering(tx, journey).await?;
    goals::watch(tx, journey, &entries.iter().map(|entry| entry.id).collect::<Vec<_>>()).await
}

/// The sales are then read for its goal, and its day is reported.
async fn note_entering(tx: &mut PgConnection, journey: &LockedJourney) -> Result<()> {
    let goal_days = journey.journey.goal.as_ref().map_or(0, |goal| goal.within_days);
    let next_scan = journey
        .tenant
        .scan
        .filter(|_| journey.journey.has_goal(GoalKind::Sale))
        .map(|scan| scan.next_after(journey.now));
    sqlx::query!(
        "UPDATE journeys SET measured_until = greatest(measured_until, $2), sales_due_at = coalesce(sales_due_at, $3),
             sales_read_until = CASE WHEN sales_due_at IS NULL THEN $4::date - 2 ELSE sales_read_until END,
             unreported_day = coalesce(unreported_day, $4), report_at = coalesce(report_at, $5)
         WHERE campaign_id = $1",
        journey.id.0,
        journey.now + TimeDelta::days(goal_days),
        next_scan,
        journey.today(),
        start_of_day(journey.today() + TimeDelta::days(1), journey.tenant.zone)
    )
    .execute(tx).await?;
    Ok(())
}
