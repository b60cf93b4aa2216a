//! An import and its rows, for whoever uploaded it.

use domain::{
    columns::{Choices, Layout, Samples},
    fault::Fault,
    ids::{ImportId, LeadId},
    leads::{ImportKind, ImportStatus, ImportedRow},
    named::{Named, names},
    time::Timestamp,
};
use serde::Deserialize;
use uuid::Uuid;

use crate::{Actor, Db, Error, Listing, Paging, Result};

const RECENT: i64 = 10;

domain::named_enum! {
    pub enum RowState as "import-row" {
        Read = "read",
        Accepted = "accepted",
        /// Its person has a lead.
        Known = "known",
        Rejected = "rejected",
        Applied = "applied",
        /// It was known, and has been skipped or has added to its person's lead.
        Matched = "matched",
    }
}

#[derive(Deserialize)]
pub struct Import {
    pub id: ImportId,
    pub kind: ImportKind,
    pub status: ImportStatus,
    pub is_confirmed: bool,
    pub file_name: Option<String>,
    pub fault: Option<Fault>,
    pub choices: Choices,
    /// Set once the file has been read.
    pub layout: Option<Layout>,
    /// Absent once its file is gone.
    pub samples: Option<Samples>,
    pub created_at: Timestamp,
    /// A row of opt-outs may have several numbers. These are the ones after each row's first.
    pub further_numbers: i64,
    counts: std::collections::BTreeMap<RowState, i64>,
}

impl Import {
    pub fn count(&self, states: &[RowState]) -> i64 {
        states.iter().filter_map(|state| self.counts.get(state)).sum()
    }

    pub fn total(&self) -> i64 {
        self.count(RowState::ALL)
    }
}

pub struct ImportRow {
    pub line: i64,
    pub input: ImportedRow,
    /// Why it is rejected, or whose client its person is.
    pub faults: Vec<Fault>,
    /// The lead that it made, or that its person has.
    pub lead: Option<LeadId>,
}

pub async fn get(db: &Db, actor: &Actor, id: ImportId) -> Result<Import> {
    select(db, actor, Some(id.0)).await?.pop().ok_or(Error::NotFound)
}

/// The actor's latest that were confirmed, newest first.
pub async fn recent(db: &Db, actor: &Actor) -> Result<Vec<Import>> {
    select(db, actor, None).await
}

async fn select(db: &Db, actor: &Actor, only: Option<Uuid>) -> Result<Vec<Import>> {
    let rows = sqlx::query_scalar!(
        r#"SELECT to_jsonb(import) || jsonb_build_object(
            'samples', (SELECT samples FROM uploads WHERE id = upload_id),
            'further_numbers', (
                SELECT coalesce(sum(jsonb_array_length(input -> 'furtherNumbers')), 0) FROM lead_import_rows
                WHERE kind = 'opt_outs' AND import_id = import.id AND state IN ('accepted', 'applied')
            ),
            'counts', (
                SELECT coalesce(jsonb_object_agg(state, count), '{}')
                FROM (SELECT state, count(*) FROM lead_import_rows WHERE import_id = import.id GROUP BY state) counted
            )
        ) AS "import!"
        FROM lead_imports import WHERE user_id = $1 AND coalesce(id = $2, is_confirmed) ORDER BY id DESC LIMIT $3"#,
        actor.id.0,
        only,
        RECENT
    );
    Ok(rows
        .fetch_all(&db.pool)
        .await?
        .into_iter()
        .map(serde_json::from_value)
        .collect::<serde_json::Result<_>>()?)
}

/// The rows of a file of listings that change a price, the largest change first.
pub async fn price_changes(db: &Db, import: &Import, limit: i64) -> Result<Vec<ImportRow>> {
    let rows = sqlx::query!(
        "SELECT line, input, faults FROM lead_import_rows
         WHERE import_id = $1 AND state IN ('accepted', 'applied') AND faults <> '[]'
         ORDER BY faults -> 0 -> 'args' -> 'percent' DESC, line LIMIT $2",
        import.id.0,
        limit
    );
    let rows = rows.fetch_all(&db.pool).await?.into_iter().map(|row| {
        let (input, faults) = (serde_json::from_value(row.input)?, serde_json::from_value(row.faults)?);
        Ok(ImportRow { line: row.line, input, faults, lead: None })
    });
    rows.collect()
}

pub async fn rows(
    db: &Db,
    actor: &Actor,
    id: ImportId,
    states: &[RowState],
    paging: &Paging,
) -> Result<Listing<ImportRow>> {
    let layout = sqlx::query_scalar!("SELECT layout FROM lead_imports WHERE id = $1", id.0);
    let layout = layout.fetch_optional(&db.pool).await?.flatten();
    let layout: Layout = layout.map(serde_json::from_value).transpose()?.unwrap_or_default();
    let rows = sqlx::query!(
        "SELECT line, input, faults, lead_id FROM lead_import_rows
        WHERE import_id = (SELECT id FROM lead_imports WHERE id = $1 AND user_id = $2) AND state = ANY($3) AND line > $4
        ORDER BY line LIMIT $5",
        id.0,
        actor.id.0,
        &names(states),
        paging.after()?.unwrap_or(0_i64),
        paging.rows()?
    );
    paging.page(
        rows.fetch_all(&db.pool).await?,
        |row| row.line,
        |row| {
            let input = serde_json::from_value(row.input)?;
            let faults: Vec<Fault> = serde_json::from_value(row.faults)?;
            let faults = faults.into_iter().map(|fault| layout.with_column(fault)).collect();
            Ok(ImportRow { line: row.line, input, faults, lead: row.lead_id.map(LeadId) })
        },
    )
}
