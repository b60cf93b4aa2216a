//! Makes the runs of a cohort.

use chrono_tz::Tz;
use domain::{
    campaigns::{CampaignStatus, Day, Definition, RunTransition, due_after, occurrence_key},
    fault::{Code, Fault},
    ids::{CampaignId, CohortId, RunId, TenantId},
    time::Timestamp,
};
use sqlx::PgConnection;
use uuid::Uuid;

use crate::{
    Error, Result, campaigns, notifications,
    queue::{self, Job},
    sending,
};

/// What every run of one cohort shares.
pub(super) struct CohortSchedule {
    pub cohort: CohortId,
    pub anchor: Timestamp,
    pub definition: Definition,
    pub zone: Tz,
}

impl CohortSchedule {
    /// `at` if the send window is open then, else the time when it next opens.
    pub fn next_open(&self, at: Timestamp) -> Timestamp {
        self.definition.next_open(at, self.zone)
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
        let template = self
            .definition
            .template(day)
            .ok_or_else(|| Error::internal("a definition lacks a day's text"))?;
        sqlx::query!(
            "INSERT INTO campaign_runs (
                 id, campaign_id, revision, cohort_id, day, occurrence_key, root_run_id, parent_run_id,
                 source_snapshot_id, status, due_at, wake_at, template, send_window, business_date,
                 footer, text_key
             )
             SELECT $1, campaign.id, coalesce(parent.revision, campaign.revision), cohort.id, $3, $4,
                 coalesce(parent.root_run_id, $1), parent.id, CASE WHEN $3 = 'D5' THEN parent.snapshot_id END,
                 'SCHEDULED', $6, $7, $8, $9, cohort.business_date,
                 $10, campaign.family_id || ' ' || $3
             FROM cohorts cohort JOIN campaigns campaign ON campaign.id = cohort.campaign_id
                 LEFT JOIN campaign_runs parent ON parent.id = $5
             WHERE cohort.id = $2",
            id,
            self.cohort.0,
            day.to_string(),
            occurrence_key(self.cohort, self.definition.shown_day(day)),
            parent.map(|parent| parent.0),
            due_at,
            self.next_open(due_at),
            template,
            self.definition.send_window.map(serde_json::to_value).transpose()?,
            self.definition.footer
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
        r#"SELECT campaign.status, revision_row.definition, tenant.timezone, cohort.anchor_at AS "anchor!",
               business_now() AS "now!", campaign.family_id, cohort.business_date, tenant.id AS tenant_id
           FROM campaigns campaign
           JOIN campaign_revisions revision_row ON revision_row.campaign_id = campaign.id AND revision_row.revision = campaign.revision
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
    let zone = row.timezone.parse().map_err(|_| Error::internal("a tenant's zone is unknown"))?;
    let schedule = CohortSchedule { cohort, anchor, definition, zone };
    let first = schedule.add_run(tx, Day::D0, None, anchor).await?;
    if !schedule.definition.is_one_time() {
        schedule.add_run(tx, Day::D3, Some(first), anchor).await?;
    }
    if row.status.parse::<CampaignStatus>()? == CampaignStatus::Stopped {
        return sending::stop_all(tx, campaign).await;
    }
    let counted = campaigns::ceiling_counts(tx, row.family_id, row.business_date).await?;
    let over_ceiling = |count: i64| {
        let ceiling = schedule.definition.max_recipients_per_day.filter(|&ceiling| count > ceiling)?;
        Some(Code::RunOverCeiling.fault().number("count", count).number("ceiling", ceiling))
    };
    let Some(why) = over_ceiling(counted.of_date).or(hold).or(over_ceiling(counted.started_today)) else {
        return queue::enqueue(tx, Job::PrepareRun(first)).await;
    };
    sending::transition(tx, first, RunTransition::Hold, Some(&why)).await?;
    notifications::tell_of_waiting_run(tx, &TenantId(row.tenant_id), first).await
}
