//! What a campaign's daily ceiling counts, with the cohorts of the campaigns that it replaces.

use chrono::NaiveDate;
use sqlx::PgConnection;
use uuid::Uuid;

use crate::Result;

pub(crate) struct CeilingCounts {
    /// The members of all cohorts with one business date.
    pub of_date: i64,
    /// Those of all cohorts that started today, whatever their dates, without the held and the released.
    pub started_today: i64,
}

pub(crate) async fn ceiling_counts(
    tx: &mut PgConnection,
    family: Uuid,
    date: NaiveDate,
) -> Result<CeilingCounts> {
    let query = sqlx::query_as!(
        CeilingCounts,
        r#"SELECT coalesce(sum(members) FILTER (WHERE business_date = $2), 0)::bigint AS "of_date!",
               coalesce(sum(members) FILTER (WHERE is_of_today AND started_by_itself), 0)::bigint AS "started_today!"
           FROM (
               SELECT cohort.business_date, member_count - cancelled_count AS members,
                   (anchor_at AT TIME ZONE timezone)::date >= (business_now() AT TIME ZONE timezone)::date AS is_of_today,
                   first.status <> 'HELD' AND first.released_from = '{}' AS started_by_itself
               FROM cohorts cohort
               JOIN campaigns campaign ON campaign.id = cohort.campaign_id
               JOIN tenants tenant ON tenant.id = campaign.tenant_id
               LEFT JOIN campaign_runs first ON first.cohort_id = cohort.id AND first.day = 'D0'
               WHERE family_id = $1 AND NOT dry_run
           ) counted"#,
        family,
        date
    );
    Ok(query.fetch_one(tx).await?)
}
