//! Leads. An agent reaches their own and the unassigned ones; a manager or an admin all of the tenant.

pub(crate) mod assign;
mod bulk;
mod cards;
pub(crate) mod create;
pub(crate) mod delete;
pub(crate) mod do_not_contact;
mod duplicates;
pub(crate) mod edit;
mod filter;
mod former_activity;
mod hand_over;
pub(crate) mod history;
mod insight;
mod lifecycle;
mod list;
mod merge;
mod notes;
mod reach;
pub(crate) mod requests;
pub(crate) mod routing;
pub(crate) mod stage;
mod timeline;
mod walk;
mod work_filter;

pub use assign::{Agent, agents, assign};
pub use bulk::{BulkAction, BulkInput, MAX_BULK_LEADS, bulk};
pub use cards::{Card, LastEvent, Task, cards};
pub use create::create;
pub use delete::delete;
pub use do_not_contact::set_do_not_contact;
pub use duplicates::{Duplicate, LikelyPair, already_known, duplicates, likely_pairs, mark_distinct};
pub use edit::update;
pub use filter::{LeadFilter, LeadSort, LeadStatusFilter};
pub use former_activity::{former_activity, settle_former_activity};
pub use hand_over::Share;
pub(crate) use hand_over::hand_over;
pub use history::HistoryDetail;
pub use insight::{FeedSource, feed_source, interests, mark_seen};
pub(crate) use lifecycle::expire_due;
pub use lifecycle::{expire, extend, reopen};
pub(crate) use list::get_all;
pub use list::{Count, Lead, count, get, list, neighbour};
pub use merge::{former_details, merge};
pub use notes::{Note, add_note, notes, pin_note};
pub(crate) use reach::Reach;
pub use stage::set_stage;
pub use timeline::{Entry, EntryContent, EntryKind, FeedEvent, events, timeline};
pub use walk::{begin_export, walk};
pub use work_filter::{ContactFilter, NextStepFilter};

use domain::{
    access::Permission,
    fault::Code,
    ids::{InvestorId, LeadId},
    leads::{LeadDetails, LeadExtras, LeadStatus},
    own_fields::OwnField,
    phone::Isdn,
    time::Timestamp,
    version::Version,
};
use sqlx::PgConnection;
use uuid::Uuid;

use crate::{Actor, Error, Result, signals};

/// The user to whose leads the actor is confined, if any. Queries pass it to `lead_is_within_reach`.
pub(crate) fn authorise(actor: &Actor) -> Result<Option<Uuid>> {
    actor.require(Permission::WorkLeads)?;
    Ok((!actor.role.may(Permission::ManageLeads)).then_some(actor.id.0))
}

pub(crate) struct Locked {
    pub id: LeadId,
    pub details: LeadDetails,
    pub extras: LeadExtras,
    pub do_not_contact: bool,
    pub agent: Option<Uuid>,
    agent_email: Option<String>,
    status: LeadStatus,
    expires_at: Timestamp,
}

/// Of what a person can edit.
fn version(
    details: &LeadDetails,
    extras: &LeadExtras,
    agent_email: Option<&str>,
    own_fields: &[OwnField],
) -> Version {
    let fixed = Version::default()
        .field("/name", Some(&details.name))
        .field("/phone", details.phone.as_ref().map(Isdn::readable))
        .field("/email", details.email.as_ref())
        .field("/investorUserId", details.investor)
        .field("/agentEmail", agent_email)
        .field("/source", extras.source.as_ref())
        .field("/tags", Some(extras.tags.join(", ")));
    own_fields
        .iter()
        .fold(fixed, |version, field| version.field(field.pointer(), extras.fields.get(&field.key)))
}

/// Locks leads for a change. If one is beyond the actor's reach, none is found.
async fn lock_all(tx: &mut PgConnection, actor: &Actor, ids: &[LeadId]) -> Result<Vec<Locked>> {
    let confined_to = authorise(actor)?;
    let mut ids: Vec<Uuid> = ids.iter().map(|id| id.0).collect();
    ids.sort_unstable();
    ids.dedup();
    let rows = sqlx::query!(
        "SELECT id, name, phone, email, investor_user_id, agent_id, status, expires_at, source, tags, fields, do_not_contact_at,
            erased_at, merged_into,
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
    if rows.iter().any(|row| row.erased_at.is_some()) {
        return Err(Error::Conflict(Code::LeadErased.fault()));
    }
    if rows.iter().any(|row| row.merged_into.is_some()) {
        return Err(Error::Conflict(Code::LeadMerged.fault()));
    }
    // A trigger would otherwise lock their work in any order, and workers lock it by id.
    if ids.len() > 1 {
        signals::lock(tx, &ids).await?;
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
            extras: LeadExtras {
                source: row.source,
                tags: row.tags,
                fields: serde_json::from_value(row.fields)?,
            },
            do_not_contact: row.do_not_contact_at.is_some(),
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

/// As [`lock`], for a change that is meant for the person, and so follows a merge.
pub(crate) async fn lock_survivor(tx: &mut PgConnection, actor: &Actor, id: LeadId) -> Result<Locked> {
    let survivor = sqlx::query_scalar!("SELECT merged_into FROM leads WHERE id = $1", id.0)
        .fetch_optional(&mut *tx)
        .await?;
    lock(tx, actor, survivor.flatten().map_or(id, LeadId)).await
}
