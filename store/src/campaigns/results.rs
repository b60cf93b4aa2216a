//! What a campaign has achieved, in total or for one cohort.

use domain::{
    campaigns::Day,
    ids::{CampaignId, CohortId, RunId},
    time::Timestamp,
};

use super::get;
use crate::{Actor, Db, Result};

const COMING_RUNS: i64 = 6;

pub struct Funnel {
    pub bought: i64,
    pub d0: i64,
    pub logged_in_by_d3: i64,
    pub d3: i64,
    pub logged_in_by_d5: i64,
    pub d5: i64,
    pub delivered: i64,
    pub parts: i64,
}

pub struct ComingRun {
    pub id: RunId,
    pub day: Day,
    pub business_date: chrono::NaiveDate,
    pub wake_at: Timestamp,
}

pub struct Results {
    pub funnel: Funnel,
    pub coming: Vec<ComingRun>,
}

pub async fn results(db: &Db, actor: &Actor, id: CampaignId, cohort: Option<CohortId>) -> Result<Results> {
    get(db, actor, id).await?;
    let cohort = cohort.map(|cohort| cohort.0);
    let funnel = sqlx::query_as!(
        Funnel,
        r#"SELECT (SELECT coalesce(sum(member_count), 0) FROM cohorts
               WHERE campaign_id = $1 AND NOT dry_run AND coalesce(id = $2, true))::bigint AS "bought!",
               coalesce(sum(sent) FILTER (WHERE day = 'D0'), 0)::bigint AS "d0!",
               coalesce(sum((login_counts ->> 'LOGGED_IN')::bigint) FILTER (WHERE day = 'D3'),
                   0)::bigint AS "logged_in_by_d3!",
               coalesce(sum(sent) FILTER (WHERE day = 'D3'), 0)::bigint AS "d3!",
               coalesce(sum((login_counts ->> 'LOGGED_IN')::bigint) FILTER (WHERE day = 'D5'),
                   0)::bigint AS "logged_in_by_d5!",
               coalesce(sum(sent) FILTER (WHERE day = 'D5'), 0)::bigint AS "d5!",
               coalesce(sum(delivered), 0)::bigint AS "delivered!", coalesce(sum(parts), 0)::bigint AS "parts!"
           FROM campaign_runs WHERE campaign_id = $1 AND coalesce(cohort_id = $2, true)"#,
        id.0, cohort
    )
    .fetch_one(&db.pool)
    .await?;
    let rows = sqlx::query!(
        "SELECT id, day, business_date, wake_at FROM campaign_runs
         WHERE campaign_id = $1 AND coalesce(cohort_id = $2, true) AND status = 'SCHEDULED'
         ORDER BY wake_at, id LIMIT $3",
        id.0,
        cohort,
        COMING_RUNS
    )
    .fetch_all(&db.pool)
    .await?;
    let coming = rows
        .into_iter()
        .map(|row| {
            Ok(ComingRun {
                id: row.id.into(),
                day: row.day.parse()?,
                business_date: row.business_date,
                wake_at: row.wake_at,
            })
        })
        .collect::<Result<_>>()?;
    Ok(Results { funnel, coming })
}
