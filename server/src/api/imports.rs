use app::web::{Id, Query, Reply, Web, accepted_language, upload};
use axum::{
    body::Body,
    http::{HeaderMap, StatusCode},
};
use domain::{
    fault::Code,
    ids::ImportId,
    leads::{ImportKind, ImportStatus},
};
use serde::Serialize;
use store::{
    Listing, Paging,
    imports::{self, ImportOptions, RowState},
    once::or_first,
};
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{Accepted, Caller, FileBytes, Json, Subject};

pub fn routes() -> OpenApiRouter<Web> {
    OpenApiRouter::new()
        .routes(routes!(import_leads))
        .routes(routes!(import_investors))
        .routes(routes!(import_listings))
        .routes(routes!(import_opt_outs))
        .routes(routes!(get_lead_import))
        .routes(routes!(list_rejected_leads))
        .routes(routes!(undo_lead_import))
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct LeadImport {
    id: ImportId,
    /// It ends as `DONE` or `FAILED`.
    status: ImportStatus,
    dry_run: bool,
    /// For a dry run, how many would be.
    created: i64,
    /// Rows about people who already have a lead.
    matched: i64,
    rejected: i64,
    /// The columns that have values and were not used.
    ignored_columns: Vec<String>,
    error_code: Option<Code>,
    error_message: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct RejectedLead {
    line: i64,
    /// Of its first fault.
    code: Option<Code>,
    message: String,
}

macro_rules! import_of {
    ($(#[$doc:meta])+ $name:ident, $kind:ident, $path:literal, $tag:literal) => {
        $(#[$doc])+
        #[utoipa::path(
            post, path = $path, tag = $tag, params(ImportOptions),
            request_body(content = inline(FileBytes), content_type = "application/octet-stream"),
            responses((status = ACCEPTED, body = Subject))
        )]
        async fn $name(
            Caller { db, actor }: Caller,
            Query(options): Query<ImportOptions>,
            headers: HeaderMap,
            body: Body,
        ) -> Reply<(StatusCode, Json<Subject>)> {
            let file = upload(&headers, None, body.into_data_stream());
            let id = or_first(imports::upload(&db, &actor, ImportKind::$kind, &options, file).await)?;
            Ok((StatusCode::ACCEPTED, Json(Subject { id: id.0 })))
        }
    };
}

import_of! {
    /// Import leads from a file
    ///
    /// The body is the file: CSV, TSV, XLSX, XLS or ODS. A worker reads it, with its columns as the page would propose them.
    import_leads, Leads, "/lead-imports", "leads"
}

import_of! {
    /// Link leads to their investor ids from a file
    ///
    /// Follow it at `/lead-imports/{id}`.
    import_investors, Investors, "/investor-imports", "leads"
}

import_of! {
    /// Import listings from a file
    ///
    /// Follow it at `/lead-imports/{id}`.
    import_listings, Listings, "/listing-imports", "listings"
}

import_of! {
    /// Opt out the numbers of a file
    ///
    /// Follow it at `/lead-imports/{id}`.
    import_opt_outs, OptOuts, "/opt-out-imports", "sms"
}

/// Read one of the caller's imports of the last 7 days
#[utoipa::path(
    get, path = "/lead-imports/{id}", tag = "leads",
    params(("id" = ImportId, Path)), responses((status = OK, body = LeadImport))
)]
async fn get_lead_import(
    Caller { db, actor }: Caller,
    headers: HeaderMap,
    Id(id): Id<ImportId>,
) -> Reply<Json<LeadImport>> {
    let import = imports::get(&db, &actor, id).await?;
    let is_previewed = import.status == ImportStatus::Previewed;
    let (error_code, error_message) =
        import.fault.as_ref().map(|fault| (fault.code, accepted_language(&headers).fault(fault))).unzip();
    Ok(Json(LeadImport {
        id,
        status: if is_previewed { ImportStatus::Done } else { import.status },
        dry_run: !import.is_confirmed,
        created: import.count(&[if is_previewed { RowState::Accepted } else { RowState::Applied }]),
        matched: import.count(&[RowState::Known, RowState::Matched]),
        rejected: import.count(&[RowState::Rejected]),
        ignored_columns: import.layout.map(|layout| layout.ignored_columns()).unwrap_or_default(),
        error_code,
        error_message,
    }))
}

/// List the rows of an import that were rejected
#[utoipa::path(
    get, path = "/lead-imports/{id}/rejected", tag = "leads",
    params(("id" = ImportId, Path), Paging), responses((status = OK, body = Listing<RejectedLead>))
)]
async fn list_rejected_leads(
    Caller { db, actor }: Caller,
    headers: HeaderMap,
    Id(id): Id<ImportId>,
    Query(paging): Query<Paging>,
) -> Reply<Json<Listing<RejectedLead>>> {
    imports::get(&db, &actor, id).await?;
    let language = accepted_language(&headers);
    Ok(Json(imports::rows(&db, &actor, id, &[RowState::Rejected], &paging).await?.map(|row| RejectedLead {
        line: row.line,
        code: row.faults.first().map(|fault| fault.code),
        message: row.faults.iter().map(|fault| language.fault(fault)).collect::<Vec<_>>().join(" "),
    })))
}

/// Delete the leads that an import made, and to which nothing has happened since
#[utoipa::path(
    post, path = "/lead-imports/{id}/undo", tag = "leads",
    params(("id" = ImportId, Path)), responses((status = OK, body = Accepted))
)]
async fn undo_lead_import(Caller { db, actor }: Caller, Id(id): Id<ImportId>) -> Reply<Json<Accepted>> {
    Ok(Json(Accepted { count: or_first(imports::undo(&db, &actor, id).await)? }))
}
