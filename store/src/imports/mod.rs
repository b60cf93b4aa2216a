//! Leads, investor ids or opt-outs from a file.
//! A worker reads and checks it; nothing changes until its owner confirms.

mod rows;

use crate::{
    Actor, Db, Error, Listing, Paging, Result,
    audit::{self, Action},
    queue::{self, Job},
    uploads::{self, Bytes, Upload},
};
use domain::{
    fault::{Code, Fault},
    ids::{ImportId, UploadId},
    leads::{ImportKind, ImportStatus, ImportTransition, LeadInput},
    states::Transition,
    text,
};
pub use rows::work_on_rows;
use serde_json::json;
use sqlx::PgConnection;
use uuid::Uuid;

pub struct Import {
    pub kind: ImportKind,
    pub status: ImportStatus,
    pub file_name: Option<String>,
    pub fault: Option<Fault>,
    pub unchecked: i64,
    pub accepted: i64,
    pub rejected: i64,
    pub applied: i64,
}

pub struct ImportRow {
    pub line: i64,
    pub input: LeadInput,
    pub faults: Vec<Fault>,
}

pub async fn upload(db: &Db, actor: &Actor, kind: &str, file: Upload<impl Bytes>) -> Result<ImportId> {
    let kind: ImportKind = text::choice(kind, "/kind")?;
    actor.require(kind.permission())?;
    let upload = uploads::save(db, actor, file).await?;
    let actor = &actor.with_content(&(upload.sha256, kind))?;
    let id = ImportId(Uuid::now_v7());
    let mut tx = actor.begin_change(db).await?;
    sqlx::query!(
        "INSERT INTO lead_imports (id, user_id, kind, upload_id, file_name)
         SELECT $1, $2, $3, id, file_name FROM uploads WHERE id = $4",
        id.0,
        actor.id.0,
        kind.to_string(),
        upload.id.0
    )
    .execute(&mut *tx)
    .await?;
    audit::record(&mut tx, actor, Action::LeadsUploaded, None, json!({ "kind": kind })).await?;
    queue::enqueue(&mut tx, Job::ImportLeads(id)).await?;
    actor.commit_with(tx, id).await
}

pub async fn confirm(db: &Db, actor: &Actor, id: ImportId) -> Result<()> {
    let import = get(db, actor, id).await?;
    let mut tx = actor.begin_change(db).await?;
    if !transition(&mut tx, id, ImportTransition::Confirm, None).await? {
        return Err(Error::Conflict(Code::PreviewUnusable.fault()));
    }
    audit::record(
        &mut tx,
        actor,
        Action::LeadsImported,
        None,
        json!({ "kind": import.kind, "rows": import.accepted }),
    )
    .await?;
    queue::enqueue(&mut tx, Job::ImportLeads(id)).await?;
    Ok(tx.commit().await?)
}

/// Only for whoever uploaded it.
pub async fn get(db: &Db, actor: &Actor, id: ImportId) -> Result<Import> {
    let row = sqlx::query!(
        r#"SELECT kind, status, file_name, fault, count(*) FILTER (WHERE state = 'read') AS "unchecked!",
               count(*) FILTER (WHERE state = 'accepted') AS "accepted!",
               count(*) FILTER (WHERE state = 'rejected') AS "rejected!",
               count(*) FILTER (WHERE state = 'applied') AS "applied!"
           FROM lead_imports LEFT JOIN lead_import_rows ON import_id = id WHERE id = $1 AND user_id = $2 GROUP BY id"#,
        id.0, actor.id.0
    )
    .fetch_optional(&db.pool)
    .await?.ok_or(Error::NotFound)?;
    Ok(Import {
        kind: row.kind.parse()?,
        status: row.status.parse()?,
        file_name: row.file_name,
        fault: row.fault.map(serde_json::from_value).transpose()?,
        unchecked: row.unchecked,
        accepted: row.accepted,
        rejected: row.rejected,
        applied: row.applied,
    })
}

/// The rejected rows, or else those that wait to be applied.
pub async fn rows(
    db: &Db,
    actor: &Actor,
    id: ImportId,
    rejected: bool,
    paging: &Paging,
) -> Result<Listing<ImportRow>> {
    let rows = sqlx::query!(
        "SELECT line, input, faults FROM lead_import_rows
         WHERE import_id = (SELECT id FROM lead_imports WHERE id = $1 AND user_id = $2) AND state = $3 AND line > $4
         ORDER BY line LIMIT $5",
        id.0,
        actor.id.0,
        if rejected { "rejected" } else { "accepted" },
        paging.after()?.unwrap_or(0_i64),
        paging.rows()?
    )
    .fetch_all(&db.pool)
    .await?;
    paging.page(
        rows,
        |row| row.line,
        |row| {
            Ok(ImportRow {
                line: row.line,
                input: serde_json::from_value(row.input)?,
                faults: serde_json::from_value(row.faults)?,
            })
        },
    )
}

/// An import that a worker has something to do for. It works with its owner's rights of today.
pub struct PendingImport {
    pub id: ImportId,
    pub kind: ImportKind,
    pub owner: Actor,
    /// Set while the file is still to be read.
    pub upload: Option<UploadId>,
}

pub async fn pending(db: &Db, id: ImportId) -> Result<Option<PendingImport>> {
    let query = sqlx::query!(
        "SELECT kind, user_id, CASE WHEN status = 'READING' THEN upload_id END AS upload
         FROM lead_imports
         WHERE id = $1 AND status IN ('READING', 'CHECKING', 'APPLYING')",
        id.0
    );
    let Some(row) = query.fetch_optional(&db.pool).await? else { return Ok(None) };
    Ok(Some(PendingImport {
        id,
        kind: row.kind.parse()?,
        owner: Actor::load(db, row.user_id).await?.0,
        upload: row.upload.map(UploadId),
    }))
}

/// Reading a file twice stores each row once.
pub async fn add_rows(db: &Db, id: ImportId, rows: &[ImportRow]) -> Result<()> {
    let rows: Vec<_> = rows
        .iter()
        .map(|row| json!({ "line": row.line, "input": row.input, "faults": row.faults }))
        .collect();
    sqlx::query!(
        "INSERT INTO lead_import_rows (import_id, line, input, faults, state)
         SELECT $1, line, input, faults, CASE WHEN faults = '[]' THEN 'read' ELSE 'rejected' END
         FROM jsonb_to_recordset($2) AS (line bigint, input jsonb, faults jsonb) ON CONFLICT DO NOTHING",
        id.0,
        json!(rows)
    )
    .execute(&db.pool)
    .await?;
    Ok(())
}

pub async fn finish_reading(db: &Db, id: ImportId) -> Result<()> {
    transition(&mut *db.pool.acquire().await?, id, ImportTransition::FinishReading, None).await?;
    Ok(())
}

pub async fn fail(db: &Db, id: ImportId, fault: &Fault) -> Result<()> {
    transition(&mut *db.pool.acquire().await?, id, ImportTransition::Fail, Some(fault)).await?;
    Ok(())
}

/// Returns false if the import is in a state from which the transition is not allowed.
pub(crate) async fn transition(
    tx: &mut PgConnection,
    id: ImportId,
    transition: ImportTransition,
    fault: Option<&Fault>,
) -> Result<bool> {
    let moved = sqlx::query!(
        "UPDATE lead_imports SET status = $2, fault = $3 WHERE id = $1 AND status = ANY($4)",
        id.0,
        transition.target_name(),
        fault.map(serde_json::to_value).transpose()?,
        &transition.source_names()
    );
    Ok(moved.execute(tx).await?.rows_affected() > 0)
}
