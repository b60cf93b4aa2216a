use app::{
    i18n::Language,
    web::{Id, Query, Reply, Web, accepted_language, upload},
};
use axum::{
    body::Body,
    http::{HeaderMap, StatusCode},
};
use chrono::{DateTime, NaiveDate, Utc};
use domain::{
    cohorts::{CohortStatus, LeftOutCounts, Rehearsal},
    fault::Code,
    ids::{CampaignId, CohortId},
};
use serde::Serialize;
use store::{
    Listing, Paging,
    cohorts::{self, CohortOptions, Rejection, scan},
    once::or_first,
};
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{Caller, FileBytes, Json, OfKind, Subject};

pub fn routes() -> OpenApiRouter<Web> {
    OpenApiRouter::new()
        .routes(routes!(list_cohorts, upload_cohort))
        .routes(routes!(get_cohort))
        .routes(routes!(upload_to_journey))
        .routes(routes!(cancel_cohort))
        .routes(routes!(list_rejected_rows))
        .routes(routes!(read_scan, scan_now))
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Cohort {
    id: CohortId,
    status: CohortStatus,
    business_date: NaiveDate,
    dry_run: bool,
    rows_read: i64,
    member_count: i64,
    /// Rows that made no member, counted by reason.
    #[schema(value_type = Object)]
    left_out: LeftOutCounts,
    /// The file's columns that have values and were not used.
    ignored_columns: Vec<String>,
    /// For a dry run or a one-time list.
    rehearsal: Option<Rehearsal>,
    cohort_anchor_at: Option<DateTime<Utc>>,
    cancelled_at: Option<DateTime<Utc>>,
    error_code: Option<Code>,
    error_message: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Scan {
    last_completed_business_date: Option<NaiveDate>,
    last_success_at: Option<DateTime<Utc>>,
    due_at: DateTime<Utc>,
    last_error_code: Option<Code>,
}

impl From<scan::Scan> for Scan {
    fn from(scan: scan::Scan) -> Self {
        Self {
            last_completed_business_date: scan.last_completed_day,
            last_success_at: scan.last_success_at,
            due_at: scan.due_at,
            last_error_code: scan.fault.map(|fault| fault.code),
        }
    }
}

fn explained(cohort: cohorts::Cohort, language: Language) -> Cohort {
    let (error_code, error_message) =
        cohort.fault.as_ref().map(|fault| (fault.code, language.fault(fault))).unzip();
    let ignored_columns =
        cohort.source.layout.as_ref().map(|layout| layout.ignored_columns()).unwrap_or_default();
    let cohorts::Cohort {
        id,
        status,
        business_date,
        dry_run,
        rows_read,
        member_count,
        left_out,
        rehearsal,
        anchor_at,
        cancelled_at,
        ..
    } = cohort;
    Cohort {
        id,
        status,
        business_date,
        dry_run,
        rows_read,
        member_count,
        left_out,
        ignored_columns,
        rehearsal,
        cohort_anchor_at: anchor_at,
        cancelled_at,
        error_code,
        error_message,
    }
}

/// Make a cohort from a sales file
///
/// The body is the file: CSV, TSV, XLSX, XLS or ODS. A worker reads it; the cohort then becomes READY or FAILED.
#[utoipa::path(
    post, path = "/campaigns/{id}/cohorts", tag = "cohorts", params(("id" = CampaignId, Path), CohortOptions),
    request_body(content = inline(FileBytes), content_type = "application/octet-stream"), responses((status = ACCEPTED, body = Subject))
)]
async fn upload_cohort(
    Caller { db, actor }: Caller,
    Id(campaign): Id<CampaignId>,
    Query(options): Query<CohortOptions>,
    headers: HeaderMap,
    body: Body,
) -> Reply<(StatusCode, Json<Subject>)> {
    let file = upload(&headers, None, body.into_data_stream());
    let id = or_first(cohorts::upload(&db, &actor, campaign, &options, file).await)?;
    Ok((StatusCode::ACCEPTED, Json(Subject { id: id.0 })))
}

/// Give a journey its list, or a day's sales
///
/// As for a campaign, whose other routes for cohorts take a journey's id too.
#[utoipa::path(
    post, path = "/journeys/{id}/cohorts", tag = "journeys",
    params(("id" = CampaignId, Path), CohortOptions),
    request_body(content = inline(FileBytes), content_type = "application/octet-stream"),
    responses((status = ACCEPTED, body = Subject))
)]
async fn upload_to_journey(
    caller: Caller,
    OfKind(journey): OfKind<true>,
    options: Query<CohortOptions>,
    headers: HeaderMap,
    body: Body,
) -> Reply<(StatusCode, Json<Subject>)> {
    upload_cohort(caller, Id(journey), options, headers, body).await
}

/// List a campaign's cohorts, newest first, without dry runs
#[utoipa::path(
    get, path = "/campaigns/{id}/cohorts", tag = "cohorts",
    params(("id" = CampaignId, Path), Paging), responses((status = OK, body = Listing<Cohort>))
)]
async fn list_cohorts(
    Caller { db, actor }: Caller,
    headers: HeaderMap,
    Id(campaign): Id<CampaignId>,
    Query(paging): Query<Paging>,
) -> Reply<Json<Listing<Cohort>>> {
    Ok(Json(
        cohorts::list(&db, &actor, campaign, &paging)
            .await?
            .map(|cohort| explained(cohort, accepted_language(&headers))),
    ))
}

/// Read a cohort or a dry run
#[utoipa::path(
    get, path = "/campaigns/{id}/cohorts/{cohort}", tag = "cohorts",
    params(("id" = CampaignId, Path), ("cohort" = CohortId, Path)), responses((status = OK, body = Cohort))
)]
async fn get_cohort(
    Caller { db, actor }: Caller,
    headers: HeaderMap,
    Id((campaign, id)): Id<(CampaignId, CohortId)>,
) -> Reply<Json<Cohort>> {
    Ok(Json(explained(cohorts::get(&db, &actor, campaign, id).await?, accepted_language(&headers))))
}

/// End all of a cohort's unsent runs
///
/// Those whom it never texted can then be in another cohort of the same day.
#[utoipa::path(
    post, path = "/cohorts/{id}/cancel", tag = "cohorts", params(("id" = CohortId, Path)),
    responses((status = ACCEPTED, body = Subject))
)]
async fn cancel_cohort(
    Caller { db, actor }: Caller,
    Id(id): Id<CohortId>,
) -> Reply<(StatusCode, Json<Subject>)> {
    or_first(cohorts::cancel(&db, &actor, id).await)?;
    Ok((StatusCode::ACCEPTED, Json(Subject { id: id.0 })))
}

/// List the rows of a cohort's file that were rejected
#[utoipa::path(
    get, path = "/campaigns/{id}/cohorts/{cohort}/rejected", tag = "cohorts",
    params(("id" = CampaignId, Path), ("cohort" = CohortId, Path), Paging),
    responses((status = OK, body = Listing<Rejection>))
)]
async fn list_rejected_rows(
    Caller { db, actor }: Caller,
    Id((campaign, id)): Id<(CampaignId, CohortId)>,
    Query(paging): Query<Paging>,
) -> Reply<Json<Listing<Rejection>>> {
    Ok(Json(cohorts::rejections(&db, &actor, campaign, id, &paging).await?))
}

/// Read where the daily scan has got to
#[utoipa::path(
    get, path = "/campaigns/{id}/scan", tag = "cohorts",
    params(("id" = CampaignId, Path)), responses((status = OK, body = Scan))
)]
async fn read_scan(Caller { db, actor }: Caller, Id(id): Id<CampaignId>) -> Reply<Json<Scan>> {
    Ok(Json(scan::read(&db, &actor, id).await?.ok_or(store::Error::NotFound)?.into()))
}

/// Read the missed and the recent days of sales now
#[utoipa::path(
    post, path = "/campaigns/{id}/scan", tag = "cohorts",
    params(("id" = CampaignId, Path)), responses((status = ACCEPTED, body = Subject))
)]
async fn scan_now(
    Caller { db, actor }: Caller,
    Id(id): Id<CampaignId>,
) -> Reply<(StatusCode, Json<Subject>)> {
    or_first(scan::scan_now(&db, &actor, id).await)?;
    Ok((StatusCode::ACCEPTED, Json(Subject { id: id.0 })))
}
