//! Makes runs, and cancels them.

use chrono_tz::Tz;
use domain::{
    campaigns::{CampaignStatus, Day, Definition, due_after, occurrence_key},
    fault::{Code, Fault},
    ids::{CampaignId, CohortId, RunId},
    sms::DeliveryReason,
    time::Timestamp,
};
use sqlx::PgConnection;
use uuid::Uuid;

use crate::{
    Error, Result,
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
            if self.definition.is_one_time() {
                format!("ONE_TIME:{}", self.cohort)
            } else {
                occurrence_key(self.cohort, day)
            },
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
               business_now() AS "now!", (
                   SELECT sum(member_count)::bigint FROM cohorts
                   WHERE campaign_id IN (SELECT id FROM campaigns WHERE family_id = campaign.family_id)
                       AND business_date = cohort.business_date AND NOT dry_run
               ) AS "recipients!"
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
    let ceiling = series.definition.max_recipients_per_day.filter(|&ceiling| row.recipients > ceiling);
    let Some(fault) = ceiling
        .map(|ceiling| {
            Code::RunOverCeiling.fault().number("count", row.recipients).number("ceiling", ceiling)
        })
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

/// Cancels what has not run. A run that is sending is woken to cancel itself, because its
/// worker may still have answers to record.
pub(crate) async fn stop_all(tx: &mut PgConnection, campaign: CampaignId) -> Result<()> {
    let waiting = sqlx::query_scalar!(
        "WITH woken AS (
             UPDATE campaign_runs SET wake_at = business_now(), retry_at = '-infinity'
             WHERE campaign_id = $1 AND status = 'SENDING'
         )
         SELECT id FROM campaign_runs WHERE campaign_id = $1 AND status NOT IN ('SENDING', 'COMPLETED', 'CANCELLED')",
        campaign.0
    )
    .fetch_all(&mut *tx)
    .await?;
    cancel(tx, &waiting, Code::RunCampaignStopped, DeliveryReason::CampaignStopped).await
}

/// The follow-up that has not started would go to the same people.
pub(crate) async fn cancel_with_follow_up(tx: &mut PgConnection, run: RunId, why: Code) -> Result<()> {
    let unfinished = sqlx::query_scalar!(
        "SELECT id FROM campaign_runs WHERE cohort_id = (SELECT cohort_id FROM campaign_runs
             WHERE id = $1)
             AND (id = $1 OR (parent_run_id = $1 AND snapshot_id IS NULL)) AND status NOT IN ('COMPLETED', 'CANCELLED')",
        run.0
    )
    .fetch_all(&mut *tx)
    .await?;
    cancel(tx, &unfinished, why, DeliveryReason::Dropped).await
}

/// Raises the token too, so a worker that is preparing one of the runs can write no more.
pub(super) async fn cancel(
    tx: &mut PgConnection,
    runs: &[Uuid],
    why: Code,
    reason: DeliveryReason,
) -> Result<()> {
    sqlx::query!(
        "WITH unsent AS (
             UPDATE deliveries SET state = 'skipped', reason = $3, attempted_at = business_now()
             WHERE run_id = ANY($1) AND state = 'queued' RETURNING run_id
         )
         UPDATE campaign_runs SET status = 'CANCELLED', fault = $2, finished_at = business_now(),
             lease_token = lease_token + 1,
             skipped = skipped + (SELECT count(*) FROM unsent WHERE run_id = campaign_runs.id)
         WHERE id = ANY($1)",
        runs,
        serde_json::to_value(why.fault())?,
        reason.to_string()
    )
    .execute(tx)
    .await?;
    Ok(())
}
