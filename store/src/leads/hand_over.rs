//! Finds a new agent for every active lead of someone who leaves, or no longer works on leads.

use domain::{
    fault::Code,
    ids::{LeadId, TenantId, UserId},
    leads::HistoryKind,
    text,
};
use serde::{Deserialize, Serialize};
use sqlx::PgConnection;

use super::{
    Agent,
    assign::{assignment, move_notifications, record_assignment},
    history,
};
use crate::{Actor, Result, signals};

#[derive(Serialize, Deserialize)]
pub struct Share {
    /// A name; absent for the leads that were left unassigned.
    pub agent: Option<String>,
    pub count: usize,
}

/// `successor` is an agent's address. With `none`, or without one, the leads are left unassigned.
/// Nobody may have two active leads of one investor, so such a lead goes to the admin who asks, or to another agent.
pub(crate) async fn hand_over(
    tx: &mut PgConnection,
    tenant: &TenantId,
    by: Option<&Actor>,
    from: UserId,
    successor: Option<&str>,
) -> Result<Vec<Share>> {
    let others = sqlx::query_as!(
        Agent,
        r#"SELECT id AS "id!", name AS "name!", email AS "email!" FROM users_who_work_leads
           WHERE tenant_id = $1 AND id <> $2 ORDER BY id IS DISTINCT FROM $3, role <> 'agent', name"#,
        tenant.0,
        from.0,
        by.map(|actor| actor.id.0)
    );
    let others = others.fetch_all(&mut *tx).await?;
    let successor = text::optional(successor.filter(|&email| email != "none"), |email| {
        let found = others.iter().find(|agent| agent.email == email.to_lowercase());
        found.ok_or_else(|| Code::AgentUnknown.at("/agentEmail"))
    })?;

    let own = sqlx::query_scalar!(
        "SELECT id FROM leads WHERE tenant_id = $1 AND agent_id = $2 AND status = 'Active' ORDER BY id FOR NO KEY UPDATE",
        tenant.0,
        from.0
    );
    let own = own.fetch_all(&mut *tx).await?;
    signals::lock(tx, &own).await?;
    let mut shares = Vec::new();
    for agent in [successor].into_iter().chain(others.iter().map(Some)).chain([None]) {
        let moved = move_leads(tx, tenant, from, agent).await?;
        if moved.is_empty() {
            continue;
        }
        match by {
            Some(actor) => record_assignment(tx, actor, &moved, agent).await?,
            None => {
                let kind = if agent.is_some() { HistoryKind::Assigned } else { HistoryKind::Unassigned };
                history::append(tx, None, &moved, kind, &assignment(agent)).await?;
                move_notifications(tx, tenant, &moved, agent).await?;
            }
        }
        shares.push(Share { agent: agent.map(|agent| agent.name.clone()), count: moved.len() });
    }
    Ok(shares)
}

/// Moves all but those whose investor the new agent already has.
async fn move_leads(
    tx: &mut PgConnection,
    tenant: &TenantId,
    from: UserId,
    to: Option<&Agent>,
) -> Result<Vec<LeadId>> {
    let moved = sqlx::query_scalar!(
        "UPDATE leads SET agent_id = $3 WHERE id IN (
             SELECT id FROM leads own
             WHERE tenant_id = $1 AND agent_id = $2 AND status = 'Active' AND NOT EXISTS (
                 SELECT FROM leads
                 WHERE investor_user_id = own.investor_user_id AND tenant_id = $1
                     AND agent_id IS NOT DISTINCT FROM $3 AND status = 'Active'
             )
             ORDER BY id FOR NO KEY UPDATE
         )
         RETURNING id",
        tenant.0,
        from.0,
        to.map(|agent| agent.id.0)
    );
    Ok(moved.fetch_all(tx).await?.into_iter().map(LeadId).collect())
}
