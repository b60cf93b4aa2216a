use chrono::{DateTime, NaiveDate, Utc};
use domain::{
    business::Costs,
    campaigns::{CampaignStatus, Day, LoginCounts, RunStatus},
    fault::Fault,
    ids::{CampaignId, CohortId, RunId, SnapshotId},
    version::Version,
};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::decide::{Releaser, hold_version};
use crate::{Actor, Db, Error, Listing, Paging, Result, campaigns};

#[derive(Debug, Clone)]
pub struct Run {
    pub id: RunId,
    pub campaign: CampaignId,
    /// Absent in a one-time campaign.
    pub day: Option<Day>,
    pub business_date: NaiveDate,
    pub status: RunStatus,
    pub revision: i32,
    pub occurrence_key: String,
    pub root: RunId,
    pub parent: Option<RunId>,
    pub cohort: CohortId,
    pub source_snapshot: Option<SnapshotId>,
    /// Set once its recipients are fixed.
    pub snapshot: Option<SnapshotId>,
    pub anchor_at: Option<DateTime<Utc>>,
    pub due_at: DateTime<Utc>,
    /// When the send window next lets it work.
    pub wake_at: DateTime<Utc>,
    pub finished_at: Option<DateTime<Utc>>,
    pub counts: Counts,
    /// What OCS answered, by status.
    pub login_counts: LoginCounts,
    /// Why it waits, is held, or ended early.
    pub fault: Option<Fault>,
    /// Of its cohort.
    pub members: i64,
    /// Whether the actor who read it could release it from its hold.
    pub may_release: bool,
    /// At the prices of when its messages were sent.
    pub costs: Costs,
    /// When a message last became failed or unknown.
    pub last_failure_at: Option<DateTime<Utc>>,
    /// It has completed before, so what waits is a retry.
    pub is_retry: bool,
    /// With its variables as they are written.
    pub template: String,
    pub footer: Option<String>,
    pub(super) campaign_status: CampaignStatus,
    pub(super) is_cohort_cancelled: bool,
}

impl Run {
    /// Releasing a run from the hold that a page showed must not release it from another.
    pub fn hold_version(&self) -> Version {
        hold_version(self.fault.as_ref())
    }
}

#[derive(Debug, Clone, Copy, Serialize, ToSchema)]
pub struct Counts {
    pub target: i64,
    /// With the delivered.
    pub sent: i64,
    pub delivered: i64,
    /// What the gateway has taken, and so what is paid for.
    pub parts: i64,
    pub failed: i64,
    pub unknown: i64,
    pub skipped: i64,
}

/// Newest first; of some cohorts only, if they are given.
pub async fn list(
    db: &Db,
    actor: &Actor,
    campaign: CampaignId,
    cohorts: Option<&[CohortId]>,
    paging: &Paging,
) -> Result<Listing<Run>> {
    let found = campaigns::get(db, actor, campaign).await?;
    let cohorts: Option<Vec<Uuid>> = cohorts.map(|ids| ids.iter().map(|id| id.0).collect());
    let rows = sqlx::query!(
        r#"SELECT run.id, day AS "day!", run.status, revision, occurrence_key, root_run_id AS "root_run_id!", parent_run_id,
             cohort_id AS "cohort_id!", source_snapshot_id, snapshot_id,
             anchor_at, due_at, wake_at, finished_at, target_count, sent, failed, unknown, skipped, delivered, parts, run.business_date, login_counts, run.fault, member_count, created_by, author_id,
             costs, last_failure_at, completed_before, cancelled_at, template, footer
         FROM campaign_runs run JOIN campaign_revisions USING (campaign_id, revision)
         JOIN cohorts cohort ON cohort.id = cohort_id
         WHERE run.campaign_id = $1 AND cohort_id IS NOT NULL AND ($2::uuid[] IS NULL OR cohort_id = ANY($2)) AND run.id < $3
               AND coalesce(run.updated_at >= $5, true)
           ORDER BY run.id DESC LIMIT $4"#,
        campaign.0,
        cohorts.as_deref(),
        paging.after()?.unwrap_or(Uuid::max()),
        paging.rows()?,
        paging.since
    )
    .fetch_all(&db.pool)
    .await?;
    paging.page(
        rows,
        |row| row.id,
        |row| {
            let status = row.status.parse()?;
            let fault = row.fault.map(serde_json::from_value).transpose()?;
            let releaser = Releaser::of(status, fault.as_ref(), row.created_by, row.author_id);
            Ok(Run {
                id: row.id.into(),
                campaign,
                day: found.definition.shown_day(row.day.parse()?),
                business_date: row.business_date,
                status,
                revision: row.revision,
                occurrence_key: row.occurrence_key,
                root: row.root_run_id.into(),
                parent: row.parent_run_id.map(RunId),
                cohort: row.cohort_id.into(),
                source_snapshot: row.source_snapshot_id.map(SnapshotId),
                snapshot: row.snapshot_id.map(SnapshotId),
                anchor_at: row.anchor_at,
                due_at: row.due_at,
                wake_at: row.wake_at,
                finished_at: row.finished_at,
                counts: Counts {
                    target: row.target_count,
                    sent: row.sent,
                    delivered: row.delivered,
                    parts: row.parts,
                    failed: row.failed,
                    unknown: row.unknown,
                    skipped: row.skipped,
                },
                login_counts: serde_json::from_value(row.login_counts)?,
                fault,
                members: row.member_count,
                may_release: releaser.is_some_and(|releaser| releaser.check(actor).is_ok()),
                costs: serde_json::from_value(row.costs)?,
                last_failure_at: row.last_failure_at,
                is_retry: row.completed_before,
                template: row.template,
                footer: row.footer,
                campaign_status: found.status,
                is_cohort_cancelled: row.cancelled_at.is_some(),
            })
        },
    )
}

/// The run, and all the runs of its cohort, oldest first.
pub async fn get(db: &Db, actor: &Actor, id: RunId) -> Result<(Run, Vec<Run>)> {
    actor.require(domain::access::Permission::RunCampaigns)?;
    let place = sqlx::query!(r#"SELECT campaign_id, cohort_id AS "cohort_id!" FROM campaign_runs WHERE id = $1 AND cohort_id IS NOT NULL"#, id.0)
        .fetch_optional(&db.pool)
        .await?
        .ok_or(Error::NotFound)?;
    let mut series =
        list(db, actor, place.campaign_id.into(), Some(&[place.cohort_id.into()]), &Paging::default())
            .await?
            .items;
    series.sort_by_key(|run| run.day);
    Ok((series.iter().find(|run| run.id == id).ok_or(Error::NotFound)?.clone(), series))
}
