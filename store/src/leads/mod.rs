//! Leads. An agent reaches their own and the unassigned ones; an admin all of the tenant.

pub(crate) mod assign;
pub(crate) mod edit;
mod hand_over;
pub(crate) mod history;
mod insight;
mod lifecycle;
mod list;
pub(crate) mod requests;
mod timeline;
mod walk;

pub use assign::{Agent, agents, assign};
pub use edit::{create, update};
pub use hand_over::Share;
pub(crate) use hand_over::hand_over;
pub use history::{HistoryDetail, add_note};
pub use insight::{FeedSource, feed_source, interests, mark_seen};
pub(crate) use lifecycle::expire_due;
pub use lifecycle::{expire, extend, reopen};
pub use list::{Lead, LeadFilter, LeadSort, LeadStatusFilter, get, list};
pub use timeline::{Entry, EntryContent, EntryKind, FeedEvent, events, timeline};
pub use walk::{begin_export, walk};

use domain::{
    access::Permission,
    fault::Code,
    ids::{InvestorId, LeadId},
    leads::{LeadDetails, LeadStatus},
    phone::Isdn,
    time::Timestamp,
    version::Version,
};
use sqlx::PgConnection;
use uuid::Uuid;

use crate::{Actor, Error, Result};

/// The user to whose leads the actor is confined, if any. Queries pass it to `lead_is_within_reach`.
pub(crate) fn authorise(actor: &Actor) -> Result<Option<Uuid>> {
    actor.require(Permission::WorkLeads)?;
    Ok((!actor.role.may(Permission::Administer)).then_some(actor.id.0))
}

pub(crate) struct Locked {
    id: LeadId,
    pub details: LeadDetails,
    pub agent: Option<Uuid>,
    agent_email: Option<String>,
    status: LeadStatus,
    expires_at: Timestamp,
}

/// Of what a person can edit.
fn version(details: &LeadDetails, agent_email: Option<&str>) -> Version {
    Version::default()
        .field("/name", Some(&details.name))
        .field("/phone", details.phone.as_ref().map(Isdn::readable))
        .field("/email", details.email.as_ref())
        .field("/investorUserId", details.investor)
        .field("/agentEmail", agent_email)
}

/// Locks leads for a change. If one is beyond the actor's reach, none is found.
async fn lock_all(tx: &mut PgConnection, actor: &Actor, ids: &[LeadId]) -> Result<Vec<Locked>> {
    let confined_to = authorise(actor)?;
    let mut ids: Vec<Uuid> = ids.iter().map(|id| id.0).collect();
    ids.sort_unstable();
    ids.dedup();
    let rows = sqlx::query!(
        "SELECT id, name, phone, email, investor_user_id, agent_id, status, expires_at,
             (SELECT email FROM users WHERE id = agent_id) AS agent_email
         FROM leads
         WHERE id = ANY($1) AND tenant_id = $2 AND lead_is_within_reach(agent_id, $3)
         ORDER BY id FOR NO KEY UPDATE",
        &ids,
        actor.tenant.id.0,
        confined_to
    )
    .fetch_all(&mut *tx)
    .await?;
    if rows.len() != ids.len() {
        return Err(Error::NotFound);
    }
    // Asked after the lock, so that it sees an erasure which it waited for.
    let erased = sqlx::query!("SELECT FROM lead_history WHERE lead_id = ANY($1) AND kind = 'erased'", &ids);
    if erased.fetch_optional(tx).await?.is_some() {
        return Err(Error::Conflict(Code::LeadErased.fault()));
    }
    let locked = rows.into_iter().map(|row| {
        let details = LeadDetails {
            name: row.name,
            investor: row.investor_user_id.map(InvestorId),
            phone: row.phone.map(Isdn::stored),
            email: row.email,
        };
        Ok(Locked {
            id: row.id.into(),
            details,
            agent: row.agent_id,
            agent_email: row.agent_email,
            status: row.status.parse()?,
            expires_at: row.expires_at,
        })
    });
    locked.collect()
}

pub(crate) async fn lock(tx: &mut PgConnection, actor: &Actor, id: LeadId) -> Result<Locked> {
    lock_all(tx, actor, &[id]).await?.pop().ok_or(Error::NotFound)
}
