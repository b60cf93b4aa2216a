use chrono::NaiveDate;
use domain::{
    campaigns::CampaignStatus,
    cohorts::DateOrder,
    fault::{Code, Faults},
    ids::{CampaignId, CohortId},
    text,
    time::date_in,
};
use serde::Deserialize;
use serde_json::{Value, json};
use utoipa::IntoParams;
use uuid::Uuid;

use super::Source;
use crate::{
    Actor, Db, Error, Result,
    audit::{self, Action},
    campaigns::{self, Campaign},
    db::Tx,
    jobs::{self, Job},
    uploads::{self, Bytes, Upload},
};

#[derive(Debug, Clone, Default, Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct CohortOptions {
    /// The day whose sales make the cohort, as `2026-08-05`.
    #[param(required = true)]
    pub business_date: Option<String>,
    /// Counts the buyers and sends nothing.
    pub dry_run: Option<bool>,
    /// `dmy` or `mdy`, for a file whose dates could be either.
    pub date_order: Option<String>,
}

struct NewCohort {
    business_date: NaiveDate,
    dry_run: bool,
    upload: Uuid,
    source: Value,
}

/// Stores a sales file for a worker to read.
pub async fn upload(
    db: &Db,
    actor: &Actor,
    campaign: CampaignId,
    options: &CohortOptions,
    file: Upload<impl Bytes>,
) -> Result<CohortId> {
    let dry_run = options.dry_run == Some(true);
    check_accepts(&campaigns::get(db, actor, campaign).await?, dry_run)?;
    let (business_date, date_order) = validate(actor, options)?;
    let source =
        Source { file_name: text::present(file.file_name.as_deref()), date_order, ..Source::default() };
    let upload = uploads::save(db, actor, file).await?.0;

    let mut tx = db.begin().await?;
    let campaign = campaigns::lock(&mut tx, actor, campaign).await?;
    insert(
        tx,
        actor,
        &campaign,
        NewCohort { business_date, dry_run, upload, source: serde_json::to_value(source)? },
    )
    .await
}

/// Makes a real cohort from the file of a dry run, which can be done once.
pub async fn confirm(db: &Db, actor: &Actor, campaign: CampaignId, preview: CohortId) -> Result<CohortId> {
    let mut tx = db.begin().await?;
    let campaign = campaigns::lock(&mut tx, actor, campaign).await?;
    let taken = sqlx::query_as!(
        NewCohort,
        r#"UPDATE cohorts SET upload_id = NULL FROM cohorts before
        WHERE cohorts.id = $1 AND before.id = $1 AND before.campaign_id = $2 AND before.dry_run AND before.status = 'READY' AND before.upload_id IS NOT NULL
        RETURNING before.business_date, false AS "dry_run!", before.upload_id AS "upload!", before.source"#,
        preview.0,
        campaign.id.0
    );
    let cohort = taken
        .fetch_optional(&mut *tx)
        .await?
        .ok_or_else(|| Error::Conflict(Code::PreviewUnusable.fault()))?;
    insert(tx, actor, &campaign, cohort).await
}

fn validate(actor: &Actor, options: &CohortOptions) -> Result<(NaiveDate, Option<DateOrder>)> {
    let mut faults = Faults::default();
    let date = faults.keep(text::date(options.business_date.as_deref().unwrap_or_default(), "/businessDate"));
    if date > Some(date_in(actor.now, actor.tenant.zone)) {
        faults.push(Code::BusinessDateInFuture.at("/businessDate"));
    }
    let order =
        faults.keep(text::optional(options.date_order.as_deref(), |order| text::choice(order, "/dateOrder")));
    Ok(faults.finish(date.zip(order))?)
}

fn check_accepts(campaign: &Campaign, dry_run: bool) -> Result<()> {
    let approved = matches!(campaign.status, CampaignStatus::Running | CampaignStatus::Paused);
    if approved || dry_run { Ok(()) } else { Err(Error::Conflict(campaign.status.refusal())) }
}

async fn insert(mut tx: Tx, actor: &Actor, campaign: &Campaign, cohort: NewCohort) -> Result<CohortId> {
    check_accepts(campaign, cohort.dry_run)?;
    let id = CohortId(Uuid::now_v7());
    sqlx::query!(
        "INSERT INTO cohorts (id, campaign_id, business_date, dry_run, upload_id, source, created_by) VALUES ($1, $2, $3, $4, $5, $6, $7)",
        id.0,
        campaign.id.0,
        cohort.business_date,
        cohort.dry_run,
        cohort.upload,
        cohort.source,
        actor.id.0
    )
    .execute(&mut *tx)
    .await?;
    let detail = json!({ "cohort": id, "businessDate": cohort.business_date, "dryRun": cohort.dry_run });
    audit::record(&mut tx, actor, Action::CohortUploaded, Some(campaign.id.0), detail).await?;
    jobs::enqueue(&mut tx, Job::BuildCohort(id)).await?;
    tx.commit().await?;
    Ok(id)
}
