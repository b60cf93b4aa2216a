//! Notes who has reached a journey's goal, in the holdout as among the others, and ends the journey for them.

use domain::{ids::CampaignId, journeys::GoalKind, time::Timestamp};
use sqlx::PgConnection;

use super::{BATCH, locked::LockedJourney};
use crate::{Result, db::lock_name};

/// Whoever changes many of a journey's entries takes it first, so that no two wait for each other's.
pub(super) async fn take_turn(tx: &mut PgConnection, journey: CampaignId) -> Result<()> {
    lock_name(tx, &format!("journey {journey}")).await
}

/// For entries that have just started. Their goal may have come before their trigger did.
pub(super) async fn watch(tx: &mut PgConnection, journey: &LockedJourney, entries: &[i64]) -> Result<()> {
    match journey.journey.goal.as_ref().map(|goal| goal.kind) {
        Some(GoalKind::Event | GoalKind::Reply) => look_at(tx, journey.id, entries).await,
        Some(GoalKind::Login) => {
            sqlx::query!(
                "INSERT INTO login_watches SELECT unnest($1::bigint[]), $2, $3::timestamptz + interval '24 hours'",
                entries, journey.id.0, journey.now
            )
            .execute(tx)
            .await?;
            Ok(())
        }
        Some(GoalKind::Sale | GoalKind::Click) | None => Ok(()),
    }
}

/// Acts on the events and replies that have come. Returns how many.
pub(super) async fn take_inputs(tx: &mut PgConnection, journey: &LockedJourney) -> Result<usize> {
    let numbers = sqlx::query_scalar!(
        r#"DELETE FROM journey_inputs WHERE campaign_id = $1 AND NOT is_trigger
               AND id = ANY(ARRAY(SELECT id FROM journey_inputs WHERE campaign_id = $1 AND NOT is_trigger ORDER BY id LIMIT $2))
           RETURNING isdn AS "isdn!""#,
        journey.id.0,
        BATCH
    );
    let numbers = numbers.fetch_all(&mut *tx).await?;
    if !numbers.is_empty() {
        let entries = sqlx::query_scalar!(
            "SELECT id FROM journey_entries WHERE person = ANY($1) AND campaign_id = $2 AND NOT is_held",
            &numbers,
            journey.id.0
        );
        let entries = entries.fetch_all(&mut *tx).await?;
        look_at(tx, journey.id, &entries).await?;
        sqlx::query!(
            "WITH replied AS (
                 UPDATE journey_entries entry SET exit = 'replied_first', exited_at = first_reply_at(entry, $2)
                 WHERE id = ANY($1) AND lead_id IS NOT NULL AND exit IS NULL AND has_replied(entry, $2) RETURNING id
             )
             DELETE FROM waiting_steps WHERE entry_id = ANY(ARRAY(TABLE replied))",
            &entries, journey.tenant.id.0
        )
        .execute(tx)
        .await?;
    }
    Ok(numbers.len())
}

async fn look_at(tx: &mut PgConnection, journey: CampaignId, entries: &[i64]) -> Result<()> {
    let reached = sqlx::query!(
        r#"SELECT id AS "id!", at AS "at!" FROM (
               SELECT entry.id, goal_reached_at(entry, journey) AS at FROM journey_entries entry, journeys journey
               WHERE entry.id = ANY($1) AND journey.campaign_id = $2 AND converted_at IS NULL OFFSET 0
           ) looked_at WHERE at IS NOT NULL"#,
        entries,
        journey.0
    );
    let reached: Vec<_> =
        reached.fetch_all(&mut *tx).await?.into_iter().map(|entry| (entry.id, entry.at)).collect();
    convert(tx, journey, reached).await
}

/// Each entry comes once, with the time at which its person reached the goal.
pub(super) async fn convert(
    tx: &mut PgConnection,
    journey: CampaignId,
    reached: Vec<(i64, Timestamp)>,
) -> Result<()> {
    if reached.is_empty() {
        return Ok(());
    }
    let (entries, times): (Vec<i64>, Vec<Timestamp>) = reached.into_iter().unzip();
    sqlx::query_file!("src/journeys/convert.sql", journey.0, &entries, &times).execute(tx).await?;
    Ok(())
}
