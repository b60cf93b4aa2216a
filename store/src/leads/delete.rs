//! Takes away leads that were made by mistake.

use domain::{access::Permission, fault::Code, ids::LeadId, phone::Isdn};
use serde_json::json;
use sqlx::PgConnection;
use uuid::Uuid;

use super::lock;
use crate::{
    Actor, Db, Error, Result,
    audit::{self, Action},
    sms::opt_outs,
};

/// Not one with a request, which has gone on to other systems. A wish not to be contacted becomes an opt-out.
pub async fn delete(db: &Db, actor: &Actor, id: LeadId) -> Result<()> {
    actor.require(Permission::Administer)?;
    let mut tx = actor.begin_change(db).await?;
    let lead = lock(&mut tx, actor, id).await?;
    if sqlx::query!("SELECT FROM interest_requests WHERE lead_id = $1 LIMIT 1", id.0)
        .fetch_optional(&mut *tx)
        .await?
        .is_some()
    {
        return Err(Error::Conflict(Code::LeadHasRequests.fault()));
    }
    let rows = sqlx::query!("SELECT id, phone FROM leads WHERE id = $1 OR merged_into = $1", id.0)
        .fetch_all(&mut *tx)
        .await?;
    for phone in rows.iter().filter_map(|row| row.phone.clone()).filter(|_| lead.do_not_contact) {
        opt_outs::add(&mut tx, &actor.tenant.id, Some(actor), &Isdn::stored(phone)).await?;
    }
    delete_all(&mut tx, &rows.iter().map(|row| row.id).collect::<Vec<_>>()).await?;
    audit::record(&mut tx, actor, Action::LeadDeleted, None, json!({})).await?;
    Ok(tx.commit().await?)
}

/// The caller has locked them.
pub(crate) async fn delete_all(tx: &mut PgConnection, leads: &[Uuid]) -> Result<()> {
    let deletions = [
        sqlx::query!("DELETE FROM lead_events WHERE lead_id = ANY($1)", leads),
        sqlx::query!("DELETE FROM lead_history WHERE lead_id = ANY($1)", leads),
        sqlx::query!("DELETE FROM lead_views WHERE lead_id = ANY($1)", leads),
        sqlx::query!("DELETE FROM lead_search WHERE lead_id = ANY($1)", leads),
        sqlx::query!("DELETE FROM notifications WHERE subject_id = ANY($1)", leads),
        sqlx::query!("UPDATE dead_letter_attempts SET lead_id = NULL WHERE lead_id = ANY($1)", leads),
        sqlx::query!("DELETE FROM leads WHERE id = ANY($1)", leads),
    ];
    for deletion in deletions {
        deletion.execute(&mut *tx).await?;
    }
    Ok(())
}
