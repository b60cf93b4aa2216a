use chrono::NaiveDate;
use domain::{
    columns::{Choices, Purpose},
    dates::DateOrder,
    fault::{Code, Faults},
    ids::{CampaignId, CohortId, SavedListId},
    text,
    time::date_in,
};
use serde::Deserialize;
use serde_json::{Value, json};
use sqlx::PgConnection;
use utoipa::IntoParams;
use uuid::Uuid;

use super::Source;
use crate::{
    Actor, Db, Error, Result,
    audit::{self, Action},
    campaigns::{self, Campaign},
    db::Tx,
    headings,
    queue::{self, Job},
    saved_lists,
    uploads::{self, Bytes, Upload},
};

#[derive(Debug, Clone, Default, Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct CohortOptions {
    /// The day whose sales make the cohort, as `2026-08-05`. A one-time list needs none.
    pub business_date: Option<String>,
    /// Counts the buyers and sends nothing.
    pub dry_run: Option<bool>,
    /// `dmy` or `mdy`, for a file whose dates could be either.
    pub date_order: Option<String>,
    /// It is for the page, which shows how the columns were read.
    #[serde(skip)]
    #[param(ignore)]
    pub is_previewed: bool,
}

struct NewCohort {
    business_date: NaiveDate,
    dry_run: bool,
    upload: Option<Uuid>,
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
    let found = campaigns::get(db, actor, campaign).await?;
    // Whether it is a repeat is known only once the file has been read.
    if actor.refuse_repeat(db).await.is_ok() {
        check_accepts(&found, dry_run)?;
    }
    let (business_date, date_order) = validate(actor, &found, options)?;
    let source = Source {
        file_name: text::present(file.file_name.as_deref()),
        date_order,
        choices: Choices { is_previewed: options.is_previewed, date_order, ..Choices::default() },
        ..Source::default()
    };
    let saved = uploads::save(db, actor, file).await?;
    let upload = Some(saved.id.0);
    let actor = &actor.with_content(&(saved.sha256, &options.business_date, &options.date_order))?;

    let mut tx = actor.begin_change(db).await?;
    let campaign = campaigns::lock(&mut tx, actor, campaign).await?;
    insert(
        tx,
        actor,
        &campaign,
        NewCohort { business_date, dry_run, upload, source: serde_json::to_value(source)? },
    )
    .await
}

/// Makes a campaign's list from the people that a saved list has now.
pub async fn use_saved_list(
    db: &Db,
    actor: &Actor,
    campaign: CampaignId,
    list: SavedListId,
) -> Result<CohortId> {
    let mut tx = actor.begin_change(db).await?;
    let campaign = campaigns::lock(&mut tx, actor, campaign).await?;
    let list = saved_lists::get(&mut tx, actor, list).await?;
    if !campaign.definition.takes_list() {
        return Err(Error::Conflict(Code::JourneyTakesNoFile.fault()));
    }
    let source = serde_json::to_value(Source {
        file_name: Some(list.name.clone()),
        saved_list: Some(list),
        ..Source::default()
    })?;
    let business_date = date_in(actor.now, actor.tenant.zone);
    insert(tx, actor, &campaign, NewCohort { business_date, dry_run: false, upload: None, source }).await
}

/// A dry run on a day of the sales database. A journey's is on the week that ends with that day.
pub async fn rehearse_day(
    db: &Db,
    actor: &Actor,
    campaign: CampaignId,
    business_date: Option<String>,
) -> Result<CohortId> {
    let mut tx = actor.begin_change(db).await?;
    let campaign = campaigns::lock(&mut tx, actor, campaign).await?;
    if actor.tenant.scan.is_none() || !campaign.definition.takes_sales() {
        return Err(Error::Conflict(Code::SalesNotConfigured.fault()));
    }
    let (business_date, _) =
        validate(actor, &campaign, &CohortOptions { business_date, ..CohortOptions::default() })?;
    let earlier_days = if campaign.definition.journey.is_some() { 6 } else { 0 };
    let source = serde_json::to_value(Source { scanned: true, earlier_days, ..Source::default() })?;
    insert(tx, actor, &campaign, NewCohort { business_date, dry_run: true, upload: None, source }).await
}

pub(super) async fn insert_scan(
    tx: &mut PgConnection,
    campaign: CampaignId,
    business_date: NaiveDate,
    source: Source,
) -> Result<CohortId> {
    insert_row(
        tx,
        campaign,
        None,
        &NewCohort { business_date, dry_run: false, upload: None, source: serde_json::to_value(source)? },
    )
    .await
}

/// Makes a real cohort from the file of a dry run, which can be done once.
pub async fn confirm(db: &Db, actor: &Actor, campaign: CampaignId, preview: CohortId) -> Result<CohortId> {
    let mut tx = actor.begin_change(db).await?;
    let campaign = campaigns::lock(&mut tx, actor, campaign).await?;
    let (business_date, upload, mut source) = take_file(&mut tx, &campaign, preview, &["READY"]).await?;
    if let Some(layout) = source.layout.take() {
        let purpose = if campaign.definition.takes_list() { Purpose::List } else { Purpose::Sales };
        headings::remember(&mut tx, &actor.tenant.id, purpose, &layout).await?;
        source.choices = layout.fixed(&source.choices);
    }
    insert(
        tx,
        actor,
        &campaign,
        NewCohort { business_date, dry_run: false, upload, source: serde_json::to_value(source)? },
    )
    .await
}

/// Makes another dry run from the file of one, read as a person has now chosen.
pub async fn preview_again(
    db: &Db,
    actor: &Actor,
    campaign: CampaignId,
    preview: CohortId,
    choices: Choices,
) -> Result<CohortId> {
    let mut tx = actor.begin_change(db).await?;
    let campaign = campaigns::lock(&mut tx, actor, campaign).await?;
    let (business_date, upload, Source { file_name, .. }) =
        take_file(&mut tx, &campaign, preview, &["READY", "FAILED"]).await?;
    let source = serde_json::to_value(Source {
        file_name,
        date_order: choices.date_order,
        choices,
        ..Source::default()
    })?;
    insert(tx, actor, &campaign, NewCohort { business_date, dry_run: true, upload, source }).await
}

/// Takes its file from a dry run that has one of the statuses.
async fn take_file(
    tx: &mut PgConnection,
    campaign: &Campaign,
    preview: CohortId,
    statuses: &[&str],
) -> Result<(NaiveDate, Option<Uuid>, Source)> {
    let taken = sqlx::query!(
        "UPDATE cohorts SET upload_id = NULL FROM cohorts before
        WHERE cohorts.id = $1 AND before.id = $1 AND before.campaign_id = $2 AND before.dry_run AND before.status = ANY($3)
            AND before.upload_id IS NOT NULL
        RETURNING before.business_date, before.upload_id, before.source",
        preview.0,
        campaign.id.0,
        statuses as &[&str]
    );
    let taken =
        taken.fetch_optional(tx).await?.ok_or_else(|| Error::Conflict(Code::PreviewUnusable.fault()))?;
    Ok((taken.business_date, taken.upload_id, serde_json::from_value(taken.source)?))
}

fn validate(
    actor: &Actor,
    campaign: &Campaign,
    options: &CohortOptions,
) -> Result<(NaiveDate, Option<DateOrder>)> {
    let mut faults = Faults::default();
    let today = date_in(actor.now, actor.tenant.zone);
    let date = match text::present(options.business_date.as_deref()) {
        None if campaign.definition.takes_list() => Some(today),
        typed => faults.check(text::date(&typed.unwrap_or_default(), "/businessDate")),
    };
    if date > Some(today) {
        faults.push(Code::BusinessDateInFuture.at("/businessDate"));
    }
    let order = faults
        .check(text::optional(options.date_order.as_deref(), |order| text::choice(order, "/dateOrder")));
    Ok(faults.finish(date.zip(order))?)
}

fn check_accepts(campaign: &Campaign, dry_run: bool) -> Result<()> {
    match campaign.replaced_by {
        _ if !campaign.definition.takes_list() && !campaign.definition.takes_sales() => {
            Err(Error::Conflict(Code::JourneyTakesNoFile.fault()))
        }
        _ if dry_run || campaign.takes_uploads() => Ok(()),
        Some(_) => Err(Error::Conflict(Code::CampaignReplaced.fault())),
        None => Err(Error::Conflict(campaign.status.refusal())),
    }
}

async fn insert(mut tx: Tx, actor: &Actor, campaign: &Campaign, cohort: NewCohort) -> Result<CohortId> {
    check_accepts(campaign, cohort.dry_run)?;
    // The list is part of what is approved, so another list is another revision.
    if campaign.list_author.is_some() && !cohort.dry_run {
        campaigns::revise(&mut tx, actor, campaign, &campaign.definition).await?;
    }
    let id = insert_row(&mut tx, campaign.id, Some(actor), &cohort).await?;
    let detail = json!({ "businessDate": cohort.business_date, "dryRun": cohort.dry_run });
    audit::record(&mut tx, actor, Action::CohortUploaded, Some(campaign.id.0), detail).await?;
    actor.commit_with(tx, id).await
}

async fn insert_row(
    tx: &mut PgConnection,
    campaign: CampaignId,
    actor: Option<&Actor>,
    cohort: &NewCohort,
) -> Result<CohortId> {
    let id = CohortId(Uuid::now_v7());
    sqlx::query!(
        "INSERT INTO cohorts (id, campaign_id, business_date, dry_run, upload_id, source, created_by,
             traceparent) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
        id.0,
        campaign.0,
        cohort.business_date,
        cohort.dry_run,
        cohort.upload,
        cohort.source,
        actor.map(|actor| actor.id.0),
        crate::trace::current()
    )
    .execute(&mut *tx)
    .await?;
    queue::enqueue(tx, Job::BuildCohort(id)).await?;
    Ok(id)
}
