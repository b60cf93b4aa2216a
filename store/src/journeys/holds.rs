//! Entries that wait for a second person, by journey and day.

use chrono::NaiveDate;
use domain::{
    fault::{Code, Fault},
    ids::{CampaignId, HoldId},
    journeys::EntryRefusal,
    named::Named,
    notifications::NotificationKind,
};
use serde_json::json;
use sqlx::PgConnection;
use uuid::Uuid;

use super::{
    BATCH,
    enter::{self, Entry},
    locked::LockedJourney,
};
use crate::{
    Actor, Db, Error, Result,
    audit::{self, Action},
    campaigns,
    figures::{Changes, NO_STEP},
    notifications,
    queue::{self, Job},
};

domain::named_enum! {
    pub enum HoldDecision as "hold-decision" {
        Release = "release",
        Drop = "drop",
    }
}

pub struct Hold {
    pub id: HoldId,
    pub day: NaiveDate,
    pub fault: Fault,
    pub people: i64,
    /// A decision that names it covers nobody who came later.
    pub last_entry: i64,
    /// Whether the actor who read it could release it.
    pub may_release: bool,
}

pub(super) fn over_ceiling(journey: &LockedJourney) -> Option<Fault> {
    Some(Code::JourneyOverCeiling.fault().number("ceiling", journey.definition.max_recipients_per_day?))
}

/// They join the journey's latest hold, if that is of today, for the same reason and from the same file. So a flood is told of once.
pub(super) async fn add(
    tx: &mut PgConnection,
    journey: &LockedJourney,
    why: &Fault,
    held: &[Entry],
) -> Result<()> {
    let ids = || held.iter().map(|entry| entry.id);
    let Some((first, last)) = ids().min().zip(ids().max()) else { return Ok(()) };
    let why = serde_json::to_value(why)?;
    let joined = sqlx::query!(
        "UPDATE journey_holds SET last_entry = $4, people = people + $5
         WHERE id = (SELECT id FROM journey_holds WHERE campaign_id = $1 ORDER BY last_entry DESC LIMIT 1)
             AND day = $2 AND fault = $3 AND decision IS NULL
             AND (SELECT cohort_id FROM journey_entries WHERE id = last_entry) IS NOT DISTINCT FROM (SELECT cohort_id FROM journey_entries WHERE id = $4)",
journey.id.0,
journey.today(),
        why,
        last,
        held.len() as i64
    );
    if joined.execute(&mut *tx).await?.rows_affected() > 0 {
        return Ok(());
    }
    sqlx::query!(
        "INSERT INTO journey_holds VALUES ($1, $2, $3, $4, $5, $6, $7)",
        Uuid::now_v7(),
        journey.id.0,
        journey.today(),
        why,
        first,
        last,
        held.len() as i64
    )
    .execute(&mut *tx)
    .await?;
    let people = notifications::campaign_people(tx, &journey.tenant.id, &[]).await?;
    notifications::add_for(tx, &people, NotificationKind::JourneyHeld, journey.id.0).await
}

/// Oldest first.
pub async fn list(db: &Db, actor: &Actor, journey: CampaignId) -> Result<Vec<Hold>> {
    super::get(db, actor, journey).await?;
    let mut connection = db.pool.acquire().await?;
    let holds = sqlx::query!(
        "SELECT id, day, fault, people, first_entry, last_entry FROM journey_holds WHERE campaign_id = $1 AND decision IS NULL ORDER BY first_entry",
        journey.0
    );
    let mut found = Vec::new();
    for hold in holds.fetch_all(&mut *connection).await? {
        found.push(Hold {
            id: hold.id.into(),
            day: hold.day,
            fault: serde_json::from_value(hold.fault)?,
            people: hold.people,
            last_entry: hold.last_entry,
            may_release: is_second_person(&mut connection, actor, journey, hold.first_entry).await?,
        });
    }
    Ok(found)
}

/// Whoever uploaded the file, or else wrote the ceiling, may not lift it.
async fn is_second_person(
    tx: &mut PgConnection,
    actor: &Actor,
    journey: CampaignId,
    first_entry: i64,
) -> Result<bool> {
    let first_person = sqlx::query_scalar!(
        "SELECT coalesce((SELECT created_by FROM cohorts WHERE id = (SELECT cohort_id FROM journey_entries WHERE id = $2)), author_id)
         FROM campaign_revisions WHERE campaign_id = $1 ORDER BY revision DESC LIMIT 1",
        journey.0, first_entry
    );
    Ok(first_person.fetch_one(tx).await? != Some(actor.id.0) || actor.tenant.business.allows_self_approval)
}

/// `shown_up_to` is the hold's `last_entry` as the person saw it. Whoever came later stays held. Returns how many it covers.
pub async fn decide(
    db: &Db,
    actor: &Actor,
    journey: CampaignId,
    id: HoldId,
    decision: HoldDecision,
    shown_up_to: Option<i64>,
) -> Result<u64> {
    let mut tx = actor.begin_change(db).await?;
    campaigns::lock(&mut tx, actor, journey).await?.definition.journey.ok_or(Error::NotFound)?;
    let hold = sqlx::query!(
        r#"SELECT first_entry, people, last_entry, (
               SELECT count(*) FROM journey_entries WHERE campaign_id = $1 AND is_held AND id > greatest($3, first_entry) AND id <= last_entry
           ) AS "later!"
           FROM journey_holds WHERE campaign_id = $1 AND id = $2 AND decision IS NULL"#,
        journey.0,
        id.0,
        shown_up_to.unwrap_or(i64::MAX)
    );
    let hold =
        hold.fetch_optional(&mut *tx).await?.ok_or_else(|| Error::Conflict(Code::HoldDecided.fault()))?;
    if decision == HoldDecision::Release
        && !is_second_person(&mut tx, actor, journey, hold.first_entry).await?
    {
        return Err(Error::Forbidden(Code::SelfApproval.fault()));
    }
    let up_to = shown_up_to.unwrap_or(i64::MAX).clamp(hold.first_entry, hold.last_entry);
    sqlx::query!(
        "WITH rest AS (
             INSERT INTO journey_holds SELECT $5, campaign_id, day, fault, $3::bigint + 1, last_entry, $4::bigint FROM journey_holds WHERE id = $1 AND $4 > 0
         )
         UPDATE journey_holds SET decision = $2, last_entry = $3 WHERE id = $1",
        id.0, decision.as_str(), up_to, hold.later, Uuid::now_v7()
    )
    .execute(&mut *tx)
    .await?;
    let count = (hold.people - hold.later).unsigned_abs();
    let action = if decision == HoldDecision::Release { Action::HoldReleased } else { Action::HoldDropped };
    audit::record(&mut tx, actor, action, Some(journey.0), json!({ "count": count })).await?;
    queue::enqueue(&mut tx, Job::AdvanceJourney(journey)).await?;
    actor.commit_with(tx, count).await
}

/// The released enter now. The dropped are forgotten, so that their next trigger counts. Returns how many it handled.
pub(super) async fn carry_out_decision(tx: &mut PgConnection, journey: &LockedJourney) -> Result<usize> {
    let hold = sqlx::query!(
        r#"SELECT id, decision AS "decision!", ARRAY(
               SELECT id FROM journey_entries WHERE campaign_id = $1 AND is_held AND id BETWEEN first_entry AND last_entry ORDER BY id LIMIT $2
           ) AS "entries!"
           FROM journey_holds WHERE campaign_id = $1 AND decision IS NOT NULL LIMIT 1"#,
        journey.id.0,
        BATCH
    );
    let Some(hold) = hold.fetch_optional(&mut *tx).await? else { return Ok(0) };
    match hold.decision.parse()? {
        HoldDecision::Release => {
            let released = sqlx::query_as!(
                Entry,
                "UPDATE journey_entries SET is_held = false, entered_at = $2 WHERE id = ANY($1) RETURNING id, variant, round, entered_at, is_held",
                &hold.entries,
                journey.now
            );
            let released = released.fetch_all(&mut *tx).await?;
            enter::start(tx, journey, &released).await?;
        }
        HoldDecision::Drop => {
            let dropped = sqlx::query_scalar!(
                "DELETE FROM journey_entries WHERE id = ANY($1) RETURNING isdn",
                &hold.entries
            );
            let dropped = dropped.fetch_all(&mut *tx).await?;
            let mut changes = Changes::default();
            dropped
                .iter()
                .for_each(|_| changes.count(NO_STEP, 0, format!("refused {}", EntryRefusal::Dropped)));
            changes.write(tx, journey.id, journey.today()).await?;
            let numbers: Vec<&str> = dropped.iter().filter_map(Option::as_deref).collect();
            enter::note_refusals(tx, journey, &numbers, &vec![EntryRefusal::Dropped.as_str(); numbers.len()])
                .await?;
        }
    }
    if (hold.entries.len() as i64) < BATCH {
        sqlx::query!("DELETE FROM journey_holds WHERE id = $1", hold.id).execute(tx).await?;
    }
    Ok(hold.entries.len())
}
