//! What a worker stores while it reads an import's file.

use domain::{
    columns::{Choices, Layout},
    fault::Fault,
    ids::{ImportId, UploadId},
    leads::{ImportKind, ImportTransition},
};
use serde_json::json;

use super::{ImportRow, transition};
use crate::{Actor, Db, Result};

/// An import that a worker has something to do for. It works with its owner's rights of today.
pub struct PendingImport {
    pub id: ImportId,
    pub kind: ImportKind,
    pub owner: Actor,
    /// Set while the file is still to be read.
    pub upload: Option<UploadId>,
    pub choices: Choices,
}

pub async fn pending(db: &Db, id: ImportId) -> Result<Option<PendingImport>> {
    let query = sqlx::query!(
        "SELECT kind, user_id, choices, CASE WHEN status = 'READING' THEN upload_id END AS upload FROM lead_imports
        WHERE id = $1 AND status IN ('READING', 'CHECKING', 'APPLYING')",
        id.0
    );
    let Some(row) = query.fetch_optional(&db.pool).await? else { return Ok(None) };
    Ok(Some(PendingImport {
        id,
        kind: row.kind.parse()?,
        owner: Actor::load(db, row.user_id).await?.0.importing(),
        upload: row.upload.map(UploadId),
        choices: serde_json::from_value(row.choices)?,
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
        FROM jsonb_to_recordset($2) AS (line bigint, input jsonb, faults jsonb)
        ON CONFLICT DO NOTHING",
        id.0,
        serde_json::Value::Array(rows)
    )
    .execute(&db.pool)
    .await?;
    Ok(())
}

pub async fn keep_layout(db: &Db, id: ImportId, layout: &Layout) -> Result<()> {
    sqlx::query!("UPDATE lead_imports SET layout = $2 WHERE id = $1", id.0, json!(layout))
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
