//! A person's change of mind, as said about one of their requests. It covers the person.

use domain::{access::Permission, ids::RequestId, people::PersonInput};

use super::get;
use crate::{Actor, Db, Result, leads, privacy};

/// A second withdrawal changes nothing, even if contact has been allowed since.
pub async fn withdraw_consent(db: &Db, actor: &Actor, id: RequestId) -> Result<()> {
    get(db, actor, id).await?;
    let mut tx = actor.begin_change(db).await?;
    leads::do_not_contact::take_turn(&mut tx, actor).await?;
    // Locked, so that a merge cannot move it to another lead meanwhile.
    let lead = sqlx::query_scalar!(
        "SELECT lead_id FROM interest_requests WHERE id = $1 AND consent_withdrawn_at IS NULL FOR NO KEY UPDATE",
        id.0
    );
    if let Some(lead) = lead.fetch_optional(&mut *tx).await? {
        leads::do_not_contact::mark(&mut tx, actor, lead.into()).await?;
    }
    Ok(tx.commit().await?)
}

pub async fn erase(db: &Db, actor: &Actor, id: RequestId) -> Result<privacy::Erased> {
    actor.require(Permission::Administer)?;
    let lead_id = Some(get(db, actor, id).await?.lead_id);
    privacy::erase(db, actor, &PersonInput { lead_id, ..PersonInput::default() }).await
}
