use std::collections::HashSet;

use domain::{
    access::Permission,
    fault::{Code, Fault},
    ids::{LeadId, TenantId, UserId},
    leads::{HistoryKind, LeadStatus},
    notifications::NotificationKind,
    text,
};
use sqlx::PgConnection;
use uuid::Uuid;

use super::{HistoryDetail, Locked, authorise, history, lock_all, routing};
use crate::{Actor, Db, Error, Result, notifications};

#[derive(Debug, Clone)]
pub struct Agent {
    pub id: UserId,
    pub name: String,
    pub email: String,
}

/// The people to whom the actor may give a lead. For an agent, that is only themselves.
pub async fn agents(db: &Db, actor: &Actor) -> Result<Vec<Agent>> {
    agents_in(&mut *db.pool.acquire().await?, actor).await
}

pub(crate) async fn agents_in(tx: &mut PgConnection, actor: &Actor) -> Result<Vec<Agent>> {
    let query = sqlx::query_as!(
        Agent,
        r#"SELECT id AS "id!", name AS "name!", email AS "email!" FROM users_who_work_leads
           WHERE tenant_id = $1 AND ($2::uuid IS NULL OR id = $2) ORDER BY role <> 'agent', name"#,
        actor.tenant.id.0,
        authorise(actor)?
    );
    Ok(query.fetch_all(tx).await?)
}

pub(super) fn choose_agent<'a>(
    actor: &Actor,
    agents: &'a [Agent],
    email: Option<&str>,
) -> std::result::Result<Option<&'a Agent>, Fault> {
    let code =
        if actor.role.may(Permission::ManageLeads) { Code::AgentUnknown } else { Code::AgentNotYourself };
    text::optional(email, |email| {
        agents.iter().find(|agent| agent.email == email.to_lowercase()).ok_or_else(|| code.at("/agentEmail"))
    })
}

/// Gives all the leads to one agent, or to nobody. Returns how many changed hands.
pub async fn assign(db: &Db, actor: &Actor, ids: &[LeadId], agent_email: Option<&str>) -> Result<usize> {
    let mut tx = actor.begin_change(db).await?;
    let leads = lock_all(&mut tx, actor, ids).await?;
    let moved = give_all(&mut tx, actor, &leads, agent_email).await?;
    tx.commit().await?;
    Ok(moved)
}

/// The caller has locked them.
pub(super) async fn give_all(
    tx: &mut PgConnection,
    actor: &Actor,
    leads: &[Locked],
    agent_email: Option<&str>,
) -> Result<usize> {
    let agents = agents_in(tx, actor).await?;
    let agent = choose_agent(actor, &agents, agent_email)?;
    let agent_id = agent.map(|agent| agent.id.0);
    let moved: Vec<LeadId> = leads.iter().filter(|lead| lead.agent != agent_id).map(|lead| lead.id).collect();
    let moved_ids: Vec<Uuid> = moved.iter().map(|id| id.0).collect();
    sqlx::query!("UPDATE leads SET agent_id = $2 WHERE id = ANY($1)", &moved_ids, agent_id)
        .execute(&mut *tx)
        .await?;
    record_assignment(tx, actor, &moved, agent).await?;
    Ok(moved.len())
}

/// Deals the active, unassigned ones to the available agents in turn. Nobody gets a second lead of one investor.
pub(super) async fn share_out(tx: &mut PgConnection, actor: &Actor, leads: &[Locked]) -> Result<usize> {
    actor.require(Permission::ManageLeads)?;
    let agents = sqlx::query_as!(
        Agent,
        "SELECT id, name, email FROM users WHERE tenant_id = $1 AND role = 'agent' AND available AND disabled_at IS NULL
         ORDER BY last_turn_at, id",
        actor.tenant.id.0
    );
    let agents = agents.fetch_all(&mut *tx).await?;
    if agents.is_empty() {
        return Err(Error::Conflict(Code::NoAgentAvailable.fault()));
    }
    let leads: Vec<&Locked> =
        leads.iter().filter(|lead| lead.agent.is_none() && lead.status == LeadStatus::Active).collect();
    let investors: Vec<Uuid> = leads.iter().filter_map(|lead| Some(lead.details.investor?.0)).collect();
    let taken = sqlx::query!(
        "SELECT investor_user_id, agent_id FROM leads WHERE investor_user_id = ANY($1) AND status = 'Active' AND agent_id IS NOT NULL",
        &investors
    );
    let taken: HashSet<_> = taken
        .fetch_all(&mut *tx)
        .await?
        .into_iter()
        .map(|row| (row.investor_user_id, row.agent_id))
        .collect();
    let mut shares: Vec<Vec<LeadId>> = vec![Vec::new(); agents.len()];
    for lead in leads {
        let is_free = |&place: &usize| {
            !taken.contains(&(lead.details.investor.map(|id| id.0), Some(agents[place].id.0)))
        };
        if let Some(place) = (0..agents.len()).filter(is_free).min_by_key(|&place| shares[place].len()) {
            shares[place].push(lead.id);
        }
    }
    for (agent, share) in agents.iter().zip(&shares).filter(|(_, share)| !share.is_empty()) {
        sqlx::query!(
            "WITH turn AS (UPDATE users SET last_turn_at = clock_timestamp() WHERE id = $2) UPDATE leads SET agent_id = $2 WHERE id = ANY($1)",
            &share.iter().map(|lead| lead.0).collect::<Vec<_>>(),
            agent.id.0
        )
        .execute(&mut *tx)
        .await?;
        record_assignment(tx, actor, share, Some(agent)).await?;
    }
    Ok(shares.iter().map(Vec::len).sum())
}

pub(super) async fn record_assignment(
    tx: &mut PgConnection,
    actor: &Actor,
    leads: &[LeadId],
    agent: Option<&Agent>,
) -> Result<()> {
    let kind = if agent.is_some() { HistoryKind::Assigned } else { HistoryKind::Unassigned };
    history::record(tx, actor, leads, kind, assignment(agent)).await?;
    move_notifications(tx, &actor.tenant.id, leads, agent).await?;
    routing::restart_limit(tx, &actor.tenant, leads, actor.now).await?;
    tell_new_agent(tx, actor, leads, agent).await
}

pub(super) async fn tell_new_agent(
    tx: &mut PgConnection,
    actor: &Actor,
    leads: &[LeadId],
    agent: Option<&Agent>,
) -> Result<()> {
    let Some(agent) = agent.filter(|agent| agent.id != actor.id) else { return Ok(()) };
    match leads {
        [] => Ok(()),
        [lead] => notifications::add_for(tx, &[agent.id], NotificationKind::LeadAssigned, lead.0).await,
        _ => notifications::add_for(tx, &[agent.id], NotificationKind::LeadsAssigned, actor.id.0).await,
    }
}

/// Nobody keeps a notification that they can no longer open. An unread request is announced to
/// the new agent instead, or without one to the admins.
pub(super) async fn move_notifications(
    tx: &mut PgConnection,
    tenant: &TenantId,
    leads: &[LeadId],
    agent: Option<&Agent>,
) -> Result<()> {
    let leads: Vec<Uuid> = leads.iter().map(|lead| lead.0).collect();
    let unread_requests = sqlx::query_scalar!(
        r#"WITH removed AS (
               DELETE FROM notifications
               WHERE subject_id = ANY($1 || ARRAY(SELECT id FROM interest_requests WHERE lead_id = ANY($1)))
                   AND user_id IS DISTINCT FROM $2
                   AND user_id NOT IN (SELECT id FROM users_who_work_leads WHERE tenant_id = $3 AND role <> 'agent')
               RETURNING subject_id, kind, is_read
           )
           SELECT DISTINCT subject_id AS "id!" FROM removed WHERE kind = 'new_request' AND NOT is_read"#,
        &leads,
        agent.map(|agent| agent.id.0),
        tenant.0
    );
    for request in unread_requests.fetch_all(&mut *tx).await? {
        notifications::add(tx, tenant, agent.map(|agent| agent.id), NotificationKind::NewRequest, request)
            .await?;
    }
    Ok(())
}

pub(super) fn assignment(agent: Option<&Agent>) -> HistoryDetail {
    HistoryDetail { agent: agent.map(|agent| agent.name.clone()), ..Default::default() }
}
