//! Where a tracked link leads, and who has clicked it.

use domain::{campaigns::Definition, ids::CampaignId, journeys::GoalKind, sms::LINK_CODE_CHARS};
use sqlx::PgConnection;

use super::goals;
use crate::{Db, Error, Result, error::unless_unavailable};

/// No person reads and taps so fast. A scanner on the message's way does.
const SCANNER_SECONDS: f64 = 5.0;

/// The approved address behind a link. Unless `is_person`, the visit is not counted.
pub async fn follow(db: &Db, link: &str, is_person: bool) -> Result<String> {
    let (code, number) = link
        .split_at_checked(LINK_CODE_CHARS)
        .filter(|_| link.bytes().all(|b| b.is_ascii_alphanumeric()))
        .ok_or(Error::NotFound)?;
    let found = sqlx::query!(
        "SELECT entry.id, entry.campaign_id, definition FROM journey_entries entry JOIN campaigns campaign ON campaign.id = campaign_id
         JOIN campaign_revisions revised ON revised.campaign_id = campaign.id AND revised.revision = campaign.revision
         WHERE link_code = $1",
        code
    );
    let found = found.fetch_optional(&db.pool).await?.ok_or(Error::NotFound)?;
    let journey = serde_json::from_value::<Definition>(found.definition)?.journey.ok_or(Error::NotFound)?;
    let (step, address) = number
        .parse()
        .ok()
        .and_then(|number: usize| journey.links().get(number).copied())
        .ok_or(Error::NotFound)?;
    // Another step's link, which is easy to guess, leads nowhere until that step has been sent.
    let is_read = sqlx::query_scalar!(
        "SELECT max(attempted_at) < business_now() - make_interval(secs => $3)
         FROM journey_entries entry JOIN deliveries message ON message.isdn = person AND entry_id = entry.id JOIN campaign_runs run ON run.id = run_id
         WHERE entry.id = $1 AND step = $2 AND state NOT IN ('queued', 'skipped')",
        found.id, step as i16, SCANNER_SECONDS
    );
    if is_read.fetch_one(&db.pool).await?.ok_or(Error::NotFound)? && is_person {
        let mut tx = db.begin_system_work().await?;
        count_click(
            &mut tx,
            found.campaign_id.into(),
            found.id,
            step as i16,
            journey.has_goal(GoalKind::Click),
        )
        .await?;
        unless_unavailable(tx.commit().await)?;
    }
    Ok(url::Url::parse(address).map_err(Error::internal)?.into())
}

/// Only a person's first click on a step counts.
async fn count_click(
    tx: &mut PgConnection,
    journey: CampaignId,
    entry: i64,
    step: i16,
    is_goal: bool,
) -> Result<()> {
    let first = sqlx::query_scalar!(
        r#"WITH clicked AS (
               UPDATE journey_entries SET clicks = coalesce(clicks, '{}') || jsonb_build_object($2::smallint, business_now())
               WHERE id = $1 AND NOT coalesce(clicks ? $2::smallint::text, false) RETURNING campaign_id, variant
           )
           INSERT INTO figure_changes SELECT campaign_id, day_of(campaign_id, business_now()), $2, variant, 'clicked', 1 FROM clicked
           RETURNING business_now() AS "at!""#,
        entry,
        step
    );
    let first = first.fetch_optional(&mut *tx).await?.filter(|_| is_goal);
    goals::convert(tx, journey, first.map(|at| (entry, at)).into_iter().collect()).await
}
