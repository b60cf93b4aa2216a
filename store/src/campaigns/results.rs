//! What a campaign has achieved, in total or for one cohort.

use domain::{
    business::Costs,
    campaigns::Day,
    ids::{CampaignId, CohortId, RunId},
    time::Timestamp,
};

use super::get;
use crate::{Actor, Db, Result};

const COMING_RUNS: i64 = 6;

#[derive(Default)]
pub struct Funnel {
    pub bought: i64,
    pub d0: i64,
    /// Those whom OCS was asked about at D3, those of them who had logged in, and those who were chosen for D3.
    pub checked_at_d3: i64,
    pub logged_in_by_d3: i64,
    pub chosen_at_d3: i64,
    pub d3: i64,
    /// Only those chosen at D3 are checked again.
    pub checked_at_d5: i64,
    pub logged_in_after_d3: i64,
    /// Those whose check is still to come.
    pub waiting_for_d3: i64,
    pub waiting_for_d5: i64,
    pub d5: i64,
    pub delivered: i64,
    pub parts: i64,
}

impl Funnel {
    /// The share of those checked. `None` until somebody has been.
    pub fn share_logged_in_by_d3(&self) -> Option<f64> {
        share(self.logged_in_by_d3, self.checked_at_d3)
    }

    /// It includes those of D3. Those who still wait for D5 are taken to do as those who have reached it.
    pub fn share_logged_in_by_d5(&self) -> Option<f64> {
        let later =
            share(self.logged_in_after_d3, self.checked_at_d5).or((self.chosen_at_d3 == 0).then_some(0.0))?;
        Some(self.share_logged_in_by_d3()? + share(self.chosen_at_d3, self.checked_at_d3)? * later)
    }
}

fn share(part: i64, whole: i64) -> Option<f64> {
    (whole > 0).then(|| part as f64 / whole as f64)
}

pub struct ComingRun {
    pub id: RunId,
    pub day: Day,
    pub business_date: chrono::NaiveDate,
    pub wake_at: Timestamp,
}

pub struct Results {
    pub funnel: Funnel,
    /// At the prices of when the messages were sent.
    pub costs: Costs,
    pub coming: Vec<ComingRun>,
}

pub async fn results(db: &Db, actor: &Actor, id: CampaignId, cohort: Option<CohortId>) -> Result<Results> {
    get(db, actor, id).await?;
    let cohort = cohort.map(|cohort| cohort.0);
    let funnel = sqlx::query_as!(
        Funnel,
        r#"SELECT (SELECT coalesce(sum(member_count - cancelled_count), 0) FROM cohorts
               WHERE campaign_id = $1 AND NOT dry_run AND coalesce(id = $2, true))::bigint AS "bought!",
               coalesce(sum(sent) FILTER (WHERE day = 'D0'), 0)::bigint AS "d0!",
               coalesce(sum(checked) FILTER (WHERE day = 'D3'), 0)::bigint AS "checked_at_d3!",
               coalesce(sum(logged_in) FILTER (WHERE day = 'D3'), 0)::bigint AS "logged_in_by_d3!",
               coalesce(sum(target_count) FILTER (WHERE day = 'D3'), 0)::bigint AS "chosen_at_d3!",
               coalesce(sum(sent) FILTER (WHERE day = 'D3'), 0)::bigint AS "d3!",
               coalesce(sum(checked) FILTER (WHERE day = 'D5'), 0)::bigint AS "checked_at_d5!",
               coalesce(sum(logged_in) FILTER (WHERE day = 'D5'), 0)::bigint AS "logged_in_after_d3!",
               coalesce(sum(sent) FILTER (WHERE day = 'D5'), 0)::bigint AS "d5!",
               (
                   SELECT coalesce(sum(member_count), 0) FROM cohorts JOIN campaign_runs run ON cohort_id = cohorts.id
                   WHERE run.campaign_id = $1 AND coalesce(cohort_id = $2, true)
                       AND day = 'D3' AND snapshot_id IS NULL AND run.status <> 'CANCELLED'
               )::bigint AS "waiting_for_d3!",
               coalesce(sum(target_count) FILTER (WHERE day = 'D3' AND status <> 'CANCELLED' AND NOT EXISTS (
                   SELECT FROM campaign_runs next
                   WHERE next.cohort_id = campaign_runs.cohort_id AND next.day = 'D5'
                       AND (next.snapshot_id IS NOT NULL OR next.status = 'CANCELLED')
               )), 0)::bigint AS "waiting_for_d5!",
               coalesce(sum(delivered), 0)::bigint AS "delivered!", coalesce(sum(parts), 0)::bigint AS "parts!"
           FROM campaign_runs, LATERAL (
               SELECT sum(value::bigint) AS checked, sum(value::bigint) FILTER (WHERE key = 'LOGGED_IN') AS logged_in
               FROM jsonb_each_text(login_counts)
           ) logins
           WHERE campaign_id = $1 AND coalesce(cohort_id = $2, true) AND snapshot_id IS NOT NULL AND cohort_id IS NOT NULL"#,
        id.0, cohort
    )
    .fetch_one(&db.pool)
    .await?;
    let rows = sqlx::query!(
        r#"SELECT id, day AS "day!", business_date, wake_at FROM campaign_runs
           WHERE campaign_id = $1 AND coalesce(cohort_id = $2, true) AND status = 'SCHEDULED' AND cohort_id IS NOT NULL
           ORDER BY wake_at, id LIMIT $3"#,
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
    let costs = sqlx::query_scalar!(
        "SELECT costs FROM campaign_runs WHERE campaign_id = $1 AND coalesce(cohort_id = $2, true) AND costs <> '{}' AND cohort_id IS NOT NULL",
        id.0,
        cohort
    );
    let costs = costs.fetch_all(&db.pool).await?.into_iter().map(serde_json::from_value::<Costs>);
    Ok(Results { funnel, costs: costs.sum::<serde_json::Result<Costs>>()?, coming })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rates_are_of_those_checked_and_add_up() {
        let funnel = Funnel {
            bought: 273,
            checked_at_d3: 147,
            logged_in_by_d3: 53,
            chosen_at_d3: 88,
            checked_at_d5: 44,
            logged_in_after_d3: 11,
            ..Funnel::default()
        };
        let percent = |share: Option<f64>| share.map(|share| (share * 100.0).round());
        assert_eq!(percent(funnel.share_logged_in_by_d3()), Some(36.0));
        assert_eq!(percent(funnel.share_logged_in_by_d5()), Some(51.0));
        assert_eq!(Funnel { checked_at_d5: 0, ..funnel }.share_logged_in_by_d5(), None);
    }
}
