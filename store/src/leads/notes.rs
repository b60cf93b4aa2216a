//! What agents write down about a lead. A pinned note stands above its timeline.

use chrono::{DateTime, Utc};
use domain::{
    ids::LeadId,
    input::Checked,
    leads::{HistoryKind, NoteInput},
};
use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

use super::{HistoryDetail, get, history, lock_survivor};
use crate::{
    Actor, Db, Error, Listing, Paging, Result,
    audit::{self, Action},
};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Note {
    pub id: i64,
    pub text: String,
    pub author_name: Option<String>,
    pub created_at: DateTime<Utc>,
    pub pinned: bool,
}

pub async fn add_note(db: &Db, actor: &Actor, id: LeadId, note: &Checked<NoteInput>) -> Result<()> {
    let mut tx = actor.begin_change(db).await?;
    let id = lock_survivor(&mut tx, actor, id).await?.id;
    let text = note.valid()?.text.clone();
    history::record(&mut tx, actor, &[id], HistoryKind::Note, HistoryDetail { text, ..Default::default() })
        .await?;
    Ok(tx.commit().await?)
}

/// Newest first, with those of logged contacts.
pub async fn notes(
    db: &Db,
    actor: &Actor,
    id: LeadId,
    only_pinned: bool,
    paging: &Paging,
) -> Result<Listing<Note>> {
    let rows = sqlx::query_as!(
        Note,
        r#"SELECT seq AS id, detail ->> 'text' AS "text!", (SELECT name FROM users WHERE id = actor_id) AS author_name,
               occurred_at AS created_at, is_pinned AS pinned
           FROM lead_history WHERE lead_id = $1 AND kind IN ('note', 'contacted') AND detail ? 'text' AND is_pinned >= $2 AND seq < $3
           ORDER BY seq DESC LIMIT $4"#,
        get(db, actor, id).await?.id.0,
        only_pinned,
        paging.after()?.unwrap_or(i64::MAX),
        paging.rows()?
    );
    paging.page(rows.fetch_all(&db.pool).await?, |note| note.id, Ok)
}

pub async fn pin_note(db: &Db, actor: &Actor, id: LeadId, note: i64, pinned: bool) -> Result<()> {
    let mut tx = actor.begin_change(db).await?;
    let id = lock_survivor(&mut tx, actor, id).await?.id;
    let changed = sqlx::query!(
        "UPDATE lead_history SET is_pinned = $3 WHERE lead_id = $1 AND seq = $2 AND kind IN ('note', 'contacted') RETURNING seq",
        id.0,
        note,
        pinned
    );
    changed.fetch_optional(&mut *tx).await?.ok_or(Error::NotFound)?;
    let action = if pinned { Action::LeadNotePinned } else { Action::LeadNoteUnpinned };
    audit::record(&mut tx, actor, action, Some(id.0), json!({})).await?;
    Ok(tx.commit().await?)
}
