//! What interest requests do to leads.

use domain::{
    ids::{LeadId, UserId},
    leads::{HistoryKind, LeadDetails},
};
use sqlx::PgConnection;
use uuid::Uuid;

use super::{Agent, HistoryDetail, assign::assignment, edit::insert_row, history};
use crate::{Actor, Result, db::lock_name, tenant::Tenant};

/// Until the transaction ends, nobody else makes or erases a lead for this address.
pub(crate) async fn lock_address(tx: &mut PgConnection, tenant: &Tenant, email: Option<&str>) -> Result<()> {
    lock_name(tx, &format!("address {} {}", tenant.id, email.unwrap_or_default())).await
}

/// Adds to the active lead with the person's address, or makes one. Returns it with its agent:
/// the next in turn, if it had none who can still work on it.
pub(crate) async fn attach(
    tx: &mut PgConnection,
    tenant: &Tenant,
    person: &LeadDetails,
    request: &HistoryDetail,
) -> Result<(LeadId, Option<UserId>)> {
    lock_address(tx, tenant, person.email.as_deref()).await?;
    let existing = sqlx::query!(
        "SELECT id, investor_user_id,
             (SELECT id FROM users_who_work_leads WHERE id = agent_id) AS agent_id
         FROM leads
         WHERE id = ANY(ARRAY(SELECT lead_id FROM lead_search WHERE tenant_id = $1 AND email = $2)) AND status = 'Active'
         ORDER BY id DESC LIMIT 1 FOR NO KEY UPDATE",
        tenant.id.0,
        person.email
    )
    .fetch_optional(&mut *tx)
    .await?;
    let owner = existing.as_ref().and_then(|lead| lead.agent_id).map(UserId);
    let next = match owner {
        Some(_) => None,
        None => next_agent(tx, tenant, existing.as_ref().and_then(|lead| lead.investor_user_id)).await?,
    };
    let id = match existing {
        Some(lead) => LeadId(lead.id),
        None => {
            let id = insert_row(tx, tenant, person, next.as_ref()).await?;
            history::append(tx, None, &[id], HistoryKind::Created, &HistoryDetail::default()).await?;
            id
        }
    };
    if next.is_some() {
        history::append(tx, None, &[id], HistoryKind::Assigned, &assignment(next.as_ref())).await?;
    }
    history::append(tx, None, &[id], HistoryKind::InterestRequest, request).await?;
    let agent = owner.or(next.map(|agent| agent.id));
    sqlx::query!(
        "UPDATE leads SET agent_id = coalesce($2, agent_id), last_seq = currval('timeline_seq'),
             last_request_at = business_now(),
             expires_at = greatest(expires_at, business_now() + make_interval(days => $3))
         WHERE id = $1",
        id.0,
        agent.map(|agent| agent.0),
        tenant.business.lead_lifetime_days
    )
    .execute(tx)
    .await?;
    Ok((id, agent))
}

/// Racing requests take different agents, and wait for one only when all are being taken.
async fn next_agent(tx: &mut PgConnection, tenant: &Tenant, investor: Option<Uuid>) -> Result<Option<Agent>> {
    let query = sqlx::query_as!(
        Agent,
        "WITH candidates AS (
             SELECT id, last_turn_at FROM users WHERE tenant_id = $1 AND role = 'agent' AND available
                 AND disabled_at IS NULL
                 AND NOT EXISTS (SELECT FROM leads WHERE investor_user_id = $2 AND agent_id = users.id
                         AND status = 'Active')
         )
         UPDATE users SET last_turn_at = clock_timestamp() WHERE id = coalesce(
             (SELECT id FROM users WHERE id IN (SELECT id FROM candidates) ORDER BY last_turn_at, id LIMIT 1
                 FOR NO KEY UPDATE SKIP LOCKED), (SELECT id FROM candidates ORDER BY random() LIMIT 1)
         )
         RETURNING id, name, email",
        tenant.id.0,
        investor
    );
    Ok(query.fetch_optional(tx).await?)
}

/// Leaves nothing that describes the person: no contact details, notes, messages or activity.
pub(crate) async fn erase(
    tx: &mut PgConnection,
    actor: &Actor,
    leads: &[Uuid],
    placeholder: &str,
) -> Result<()> {
    let locked =
        sqlx::query_scalar!("SELECT id FROM leads WHERE id = ANY($1) ORDER BY id FOR NO KEY UPDATE", leads)
            .fetch_all(&mut *tx)
            .await?;
    let erasures = [
        sqlx::query!("DELETE FROM lead_events WHERE lead_id = ANY($1)", leads),
        sqlx::query!(
            "UPDATE lead_search SET email = NULL, phone = NULL, text = lower($2) WHERE lead_id = ANY($1)",
            leads,
            placeholder
        ),
        sqlx::query!("UPDATE lead_history SET detail = detail - 'text' - 'investor' WHERE lead_id = ANY($1)", leads),
        sqlx::query!(
            "UPDATE audit_log SET detail = detail - 'investor' WHERE tenant_id = $2 AND subject_id = ANY($1)",
            leads,
            actor.tenant.id.0
        ),
        sqlx::query!(
            "UPDATE leads SET name = $2, phone = NULL, email = NULL, investor_user_id = NULL, last_event_at = NULL,
                 engagement = 0, status = 'Expired', expires_at = least(expires_at, business_now())
             WHERE id = ANY($1)",
            leads,
            placeholder
        ),
    ];
    for erasure in erasures {
        erasure.execute(&mut *tx).await?;
    }
    let erased: Vec<LeadId> = locked.into_iter().map(LeadId).collect();
    history::append(tx, Some(actor.id), &erased, HistoryKind::Erased, &HistoryDetail::default()).await
}
