//! Takes back an import of the wrong file.

use domain::{
    fault::Code,
    ids::ImportId,
    leads::{ImportKind, ImportStatus},
};
use serde_json::json;

use super::get;
use crate::{
    Actor, Db, Error, Result,
    audit::{self, Action},
    leads::{authorise, delete::delete_all},
};

/// Deletes the leads that it made, and to which nothing has happened since. Returns how many.
pub async fn undo(db: &Db, actor: &Actor, id: ImportId) -> Result<u64> {
    let import = get(db, actor, id).await?;
    let mut tx = actor.begin_change(db).await?;
    if import.kind != ImportKind::Leads
        || !import.is_confirmed
        || ![ImportStatus::Done, ImportStatus::Failed].contains(&import.status)
    {
        return Err(Error::Conflict(Code::ImportNotDone.fault()));
    }
    let made = sqlx::query_scalar!(
        "SELECT id FROM leads
        WHERE id IN (SELECT lead_id FROM lead_import_rows WHERE import_id = $1 AND state = 'applied')
            AND lead_is_within_reach(agent_id, $2)
        ORDER BY id FOR UPDATE",
        id.0,
        authorise(actor)?
    );
    let made = made.fetch_all(&mut *tx).await?;
    // Asked after the locks, so that it sees a note which it waited for.
    let untouched = sqlx::query_scalar!(
        "SELECT id FROM leads
        WHERE id = ANY($1) AND last_seq = 0 AND merged_into IS NULL AND do_not_contact_at IS NULL
            AND NOT EXISTS (SELECT FROM messages WHERE lead_id = leads.id)
            AND NOT EXISTS (SELECT FROM lead_history WHERE lead_id = id AND occurred_at <> created_at AND actor_id IS NOT NULL)",
        &made
    );
    let untouched = untouched.fetch_all(&mut *tx).await?;
    delete_all(&mut tx, &untouched).await?;
    audit::record(&mut tx, actor, Action::LeadsImportUndone, None, json!({ "count": untouched.len() }))
        .await?;
    actor.commit_with(tx, untouched.len() as u64).await
}
