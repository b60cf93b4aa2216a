use chrono::{DateTime, NaiveDate, Utc};
use domain::{
    campaigns::{CampaignStatus, Day, LoginCounts, RunStatus},
    fault::Fault,
    ids::{CampaignId, CohortId, RunId, SnapshotId},
};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::decide::Hold;
use crate::{Actor, Db, Error, Listing, Paging, Result, campaigns};

#[derive(Debug, Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Run {
    pub id: RunId,
    pub campaign_id: CampaignId,
    /// Absent in a one-time campaign.
    pub online_purchase_day: Option<Day>,
    pub business_date: NaiveDate,
    pub status: RunStatus,
    pub revision: i32,
    pub schedule_occurrence_key: String,
    pub root_run_id: RunId,
    pub parent_campaign_run_id: Option<RunId>,
    pub source_segment_version_id: CohortId,
    pub source_target_snapshot_id: Option<SnapshotId>,
    pub target_snapshot_id: Option<SnapshotId>,
    pub cohort_anchor_at: Option<DateTime<Utc>>,
    pub due_at: DateTime<Utc>,
    /// When the send window next lets it work.
    pub wake_at: DateTime<Utc>,
    pub finished_at: Option<DateTime<Utc>>,
    pub counts: Counts,
    /// What OCS answered, by status.
    #[schema(value_type = Object)]
    pub login_counts: LoginCounts,
    /// Why it waits, is held, or ended early.
    #[serde(rename = "errorCode", serialize_with = "code_alone")]
    #[schema(value_type = Option<String>)]
    pub fault: Option<Fault>,
    /// Of its cohort.
    #[serde(skip)]
    pub members: i64,
    /// Whether the actor who read it could release it from its hold.
    #[serde(skip)]
    pub may_release: bool,
    #[serde(skip)]
    pub(super) campaign_status: CampaignStatus,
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

fn code_alone<S: serde::Serializer>(
    fault: &Option<Fault>,
    serializer: S,
) -> std::result::Result<S::Ok, S::Error> {
    fault.as_ref().map(|fault| fault.code).serialize(serializer)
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
        "SELECT run.id, day, run.status, revision, occurrence_key, root_run_id, parent_run_id,
             cohort_id, source_snapshot_id, snapshot_id,
             anchor_at, due_at, wake_at, finished_at, target_count, sent, failed, unknown, skipped, delivered, parts,
             business_date, login_counts, run.fault, member_count, created_by, author_id
         FROM campaign_runs run JOIN campaign_revisions USING (campaign_id, revision)
         JOIN cohorts cohort ON cohort.id = cohort_id
         WHERE run.campaign_id = $1 AND ($2::uuid[] IS NULL OR cohort_id = ANY($2)) AND run.id < $3
         ORDER BY run.id DESC LIMIT $4",
        campaign.0,
        cohorts.as_deref(),
        paging.after()?.unwrap_or(Uuid::max()),
        paging.rows()?
    )
    .fetch_all(&db.pool)
    .await?;
    paging.page(
        rows,
        |row| row.id,
        |row| {
            let (status, fault) = (row.status.parse()?, row.fault.map(serde_json::from_value).transpose()?);
            let hold = Hold::of(status, fault.as_ref(), row.created_by, row.author_id);
            Ok(Run {
                id: row.id.into(),
                campaign_id: campaign,
                online_purchase_day: Some(row.day.parse()?).filter(|_| !found.definition.is_one_time()),
                business_date: row.business_date,
                status,
                revision: row.revision,
                schedule_occurrence_key: row.occurrence_key,
                root_run_id: row.root_run_id.into(),
                parent_campaign_run_id: row.parent_run_id.map(RunId),
                source_segment_version_id: row.cohort_id.into(),
                source_target_snapshot_id: row.source_snapshot_id.map(SnapshotId),
                target_snapshot_id: row.snapshot_id.map(SnapshotId),
                cohort_anchor_at: row.anchor_at,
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
                may_release: hold.is_some_and(|hold| hold.allow(actor).is_ok()),
                campaign_status: found.status,
            })
        },
    )
}

/// The run, and all the runs of its cohort, oldest first.
pub async fn get(db: &Db, actor: &Actor, id: RunId) -> Result<(Run, Vec<Run>)> {
    actor.require(domain::access::Permission::RunCampaigns)?;
    let place = sqlx::query!("SELECT campaign_id, cohort_id FROM campaign_runs WHERE id = $1", id.0)
        .fetch_optional(&db.pool)
        .await?
        .ok_or(Error::NotFound)?;
    let mut series =
        list(db, actor, place.campaign_id.into(), Some(&[place.cohort_id.into()]), &Paging::default())
            .await?
            .items;
    series.sort_by_key(|run| run.online_purchase_day);
    Ok((series.iter().find(|run| run.id == id).ok_or(Error::NotFound)?.clone(), series))
}
