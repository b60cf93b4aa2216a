use chrono::NaiveDate;
use domain::{
    cohorts::{CohortStatus, LeftOut, LeftOutCounts, OnlineRule, Rehearsal},
    columns::{Choices, Layout, Samples},
    dates::DateOrder,
    fault::Fault,
    ids::{CampaignId, CohortId},
    time::Timestamp,
};
use serde::{Deserialize, Serialize};

use uuid::Uuid;

use crate::{Actor, Db, Error, Listing, Paging, Result, campaigns, saved_lists::SavedList};

#[derive(Debug, Clone)]
pub struct Cohort {
    pub id: CohortId,
    pub status: CohortStatus,
    pub business_date: NaiveDate,
    pub dry_run: bool,
    pub source: Source,
    pub rows_read: i64,
    pub member_count: i64,
    pub left_out: LeftOutCounts,
    pub rehearsal: Option<Rehearsal>,
    pub fault: Option<Fault>,
    pub anchor_at: Option<Timestamp>,
    pub created_at: Timestamp,
    pub cancelled_at: Option<Timestamp>,
    /// Absent once its file is gone, or has made another cohort.
    pub samples: Option<Samples>,
}

/// How a cohort's rows were chosen, kept for tracing.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Source {
    /// Read from the table `sale_trans`, between the two midnights of `zone`.
    pub scanned: bool,
    pub zone: Option<chrono_tz::Tz>,
    /// A missed day other than the latest.
    pub catching_up: bool,
    pub file_name: Option<String>,
    pub date_order: Option<DateOrder>,
    pub online_rule: OnlineRule,
    /// The file has none of the online rule's columns, so every row counts.
    pub lacks_online_columns: bool,
    pub choices: Choices,
    /// Set once the file has been read.
    pub layout: Option<Layout>,
    /// Those that it has a column for.
    pub variables: Vec<String>,
    /// In the place of a file.
    pub saved_list: Option<SavedList>,
    /// A journey's rehearsal reads so many days before its date too.
    pub earlier_days: u32,
}

#[derive(Debug, Clone, Serialize, utoipa::ToSchema)]
pub struct Rejection {
    pub line: i64,
    pub reason: LeftOut,
    pub value: String,
}

/// Newest first, without dry runs.
pub async fn list(db: &Db, actor: &Actor, campaign: CampaignId, paging: &Paging) -> Result<Listing<Cohort>> {
    paging.page(select(db, actor, campaign, None, paging).await?, |cohort| cohort.id, Ok)
}

pub async fn get(db: &Db, actor: &Actor, campaign: CampaignId, id: CohortId) -> Result<Cohort> {
    select(db, actor, campaign, Some(id.0), &Paging::default()).await?.pop().ok_or(Error::NotFound)
}

pub async fn rejections(
    db: &Db,
    actor: &Actor,
    campaign: CampaignId,
    id: CohortId,
    paging: &Paging,
) -> Result<Listing<Rejection>> {
    get(db, actor, campaign, id).await?;
    let rows = sqlx::query!(
        "SELECT line, reason, value FROM cohort_rejections WHERE cohort_id = $1 AND line > $2
         ORDER BY line LIMIT $3",
        id.0,
        paging.after()?.unwrap_or(0_i64),
        paging.rows()?
    )
    .fetch_all(&db.pool)
    .await?;
    paging.page(
        rows,
        |row| row.line,
        |row| Ok(Rejection { line: row.line, reason: row.reason.parse()?, value: row.value }),
    )
}

async fn select(
    db: &Db,
    actor: &Actor,
    campaign: CampaignId,
    only: Option<Uuid>,
    paging: &Paging,
) -> Result<Vec<Cohort>> {
    campaigns::get(db, actor, campaign).await?;
    let rows = sqlx::query!(
        "SELECT id, status, business_date, dry_run, source, rows_read, member_count, left_out,
             rehearsal, fault, anchor_at, created_at, cancelled_at, (SELECT samples FROM uploads WHERE id = upload_id)
        FROM cohorts
         WHERE campaign_id = $1 AND coalesce(id = $2, NOT dry_run) AND id < $3 ORDER BY id DESC LIMIT $4",
        campaign.0,
        only,
        paging.after()?.unwrap_or(Uuid::max()),
        paging.rows()?
    )
    .fetch_all(&db.pool)
    .await?;
    let cohorts = rows.into_iter().map(|row| {
        Ok(Cohort {
            id: row.id.into(),
            status: row.status.parse()?,
            business_date: row.business_date,
            dry_run: row.dry_run,
            source: serde_json::from_value(row.source)?,
            rows_read: row.rows_read,
            member_count: row.member_count,
            left_out: serde_json::from_value(row.left_out)?,
            rehearsal: row.rehearsal.map(serde_json::from_value).transpose()?,
            fault: row.fault.map(serde_json::from_value).transpose()?,
            anchor_at: row.anchor_at,
            created_at: row.created_at,
            cancelled_at: row.cancelled_at,
            samples: row.samples.map(serde_json::from_value).transpose()?,
        })
    });
    cohorts.collect()
}
