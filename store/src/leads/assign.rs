use domain::{
    access::Permission,
    fault::{Code, Fault},
    ids::{LeadId, TenantId, UserId},
    leads::HistoryKind,
    notifications::NotificationKind,
    text,
};
use sqlx::PgConnection;
use uuid::Uuid;

use super::{HistoryDetail, authorise, history, lock_all};
use crate::{Actor, Db, Paging, Result, notifications};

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
        if actor.role.may(Permission::Administer) { Code::AgentUnknown } else { Code::AgentNotYourself };
    text::optional(email, |email| {
        agents.iter().find(|agent| agent.email == email.to_lowercase()).ok_or_else(|| code.at("/agentEmail"))
    })
}

/// Gives all the leads to one agent, or to nobody. Returns how many changed hands.
pub async fn assign(db: &Db, actor: &Actor, ids: &[LeadId], agent_email: Option<&str>) -> Result<usize> {
    let mut tx = actor.begin_change(db).await?;
    let agents = agents_in(&mut tx, actor).await?;
    match ids.len() as i64 {
        0 => return Err(Code::Required.at("/ids").into()),
        1..=Paging::MAX_LIMIT => {}
        _ => return Err(Code::TooMany.at("/ids").number("max", Paging::MAX_LIMIT).into()),
    }
    let leads = lock_all(&mut tx, actor, ids).await?;
    let agent = choose_agent(actor, &agents, agent_email)?;
    let agent_id = agent.map(|agent| agent.id.0);
    let moved: Vec<LeadId> = leads.iter().filter(|lead| lead.agent != agent_id).map(|lead| lead.id).collect();
    let moved_ids: Vec<Uuid> = moved.iter().map(|id| id.0).collect();
    sqlx::query!("UPDATE leads SET agent_id = $2 WHERE id = ANY($1)", &moved_ids, agent_id)
        .execute(&mut *tx)
        .await?;
    record_assignment(&mut tx, actor, &moved, agent).await?;
    tx.commit().await?;
    Ok(moved.len())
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
