//! Makes runs.

use chrono_tz::Tz;
use domain::{
    campaigns::{CampaignStatus, Day, Definition, due_after, occurrence_key},
    fault::{Code, Fault},
    ids::{CampaignId, CohortId, RunId},
    time::Timestamp,
};
use sqlx::PgConnection;
use uuid::Uuid;

use super::stop_all;
use crate::{
    Error, Result, cohorts,
    jobs::{self, Job},
};

/// What every run of one cohort shares.
pub(super) struct Series {
    pub cohort: CohortId,
    pub anchor: Timestamp,
    pub definition: Definition,
    pub zone: Tz,
}

impl Series {
    pub fn wake_at(&self, at: Timestamp) -> Timestamp {
        self.definition.send_window.map_or(at, |window| window.next_open(at, self.zone))
    }

    /// D5's source is its parent's snapshot, and nothing else.
    pub async fn add_run(
        &self,
        tx: &mut PgConnection,
        day: Day,
        parent: Option<RunId>,
        previous_sent: Timestamp,
    ) -> Result<RunId> {
        let id = Uuid::now_v7();
        let due_at = due_after(day, self.anchor, previous_sent);
        sqlx::query!(
            "INSERT INTO campaign_runs (
                 id, campaign_id, revision, cohort_id, day, occurrence_key, root_run_id, parent_run_id,
                 source_snapshot_id, status, due_at, wake_at
             )
             SELECT $1, campaign.id, coalesce(parent.revision, campaign.revision), cohort.id, $3, $4,
                 coalesce(parent.root_run_id, $1), parent.id,
                 CASE WHEN $3 = 'D5' THEN parent.snapshot_id END, 'SCHEDULED', $6, $7
             FROM cohorts cohort
             JOIN campaigns campaign ON campaign.id = cohort.campaign_id
             LEFT JOIN campaign_runs parent ON parent.id = $5
             WHERE cohort.id = $2",
            id,
            self.cohort.0,
            day.to_string(),
            occurrence_key(self.cohort, (!self.definition.is_one_time()).then_some(day)),
            parent.map(|parent| parent.0),
            due_at,
            self.wake_at(due_at)
        )
        .execute(tx)
        .await?;
        Ok(id.into())
    }
}

/// The D0 and D3 runs of a cohort that has just become READY, or the one run of a list that has
/// just been approved. `hold` is why it must wait for a person, if it must.
pub(crate) async fn schedule_first(
    tx: &mut PgConnection,
    campaign: CampaignId,
    cohort: CohortId,
    hold: Option<Fault>,
) -> Result<()> {
    let row = sqlx::query!(
        r#"SELECT campaign.status, edition.definition, tenant.timezone, cohort.anchor_at AS "anchor!",
               business_now() AS "now!", campaign.family_id, cohort.business_date
           FROM campaigns campaign
           JOIN campaign_revisions edition ON edition.campaign_id = campaign.id AND edition.revision = campaign.revision
           JOIN tenants tenant ON tenant.id = campaign.tenant_id
           JOIN cohorts cohort ON cohort.id = $2
           WHERE campaign.id = $1 FOR SHARE OF campaign"#,
        campaign.0,
        cohort.0
    )
    .fetch_one(&mut *tx)
    .await?;
    let definition: Definition = serde_json::from_value(row.definition)?;
    let anchor = if definition.is_one_time() {
        definition.send_at.unwrap_or(row.now).max(row.now)
    } else {
        row.anchor
    };
    let series = Series { cohort, anchor, definition, zone: row.timezone.parse().map_err(Error::internal)? };
    let d0 = series.add_run(tx, Day::D0, None, anchor).await?;
    if !series.definition.is_one_time() {
        series.add_run(tx, Day::D3, Some(d0), anchor).await?;
    }
    if row.status.parse::<CampaignStatus>()? == CampaignStatus::Stopped {
        return stop_all(tx, campaign).await;
    }
    let recipients = cohorts::members_of_day(tx, row.family_id, row.business_date).await?;
    let ceiling = series.definition.max_recipients_per_day.filter(|&ceiling| recipients > ceiling);
    let Some(fault) = ceiling
        .map(|ceiling| Code::RunOverCeiling.fault().number("count", recipients).number("ceiling", ceiling))
        .or(hold)
    else {
        return jobs::enqueue(tx, Job::PrepareRun(d0)).await;
    };
    sqlx::query!(
        "UPDATE campaign_runs SET status = 'HELD', fault = $2 WHERE id = $1",
        d0.0,
        serde_json::to_value(fault)?
    )
    .execute(tx)
    .await?;
    Ok(())
}
