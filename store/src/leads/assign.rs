use domain::{
    access::Permission,
    fault::{Code, Fault},
    ids::{LeadId, UserId},
    leads::HistoryKind,
    text,
};
use sqlx::PgConnection;
use uuid::Uuid;

use super::{HistoryDetail, authorise, history, lock_all};
use crate::{Actor, Db, Paging, Result};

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

/// Moves all of someone's active leads, but for those whose investor the successor already has.
pub(crate) async fn hand_over(
    tx: &mut PgConnection,
    actor: &Actor,
    from: UserId,
    successor_email: Option<&str>,
) -> Result<usize> {
    let agents = agents_in(tx, actor).await?;
    let successor = choose_agent(actor, &agents, successor_email)?;
    let moved = sqlx::query_scalar!(
        "UPDATE leads SET agent_id = $3 WHERE id IN (
             SELECT id FROM leads own WHERE tenant_id = $1 AND agent_id = $2 AND status = 'Active' AND NOT EXISTS (
                 SELECT FROM leads WHERE investor_user_id = own.investor_user_id AND tenant_id = $1
                     AND agent_id IS NOT DISTINCT FROM $3 AND status = 'Active'
             )
             ORDER BY id FOR NO KEY UPDATE
         ) RETURNING id",
        actor.tenant.id.0, from.0, successor.map(|successor| successor.id.0)
    )
    .fetch_all(&mut *tx)
    .await?;
    let moved: Vec<LeadId> = moved.into_iter().map(LeadId).collect();
    record_assignment(tx, actor, &moved, successor).await?;
    Ok(moved.len())
}

pub(super) async fn record_assignment(
    tx: &mut PgConnection,
    actor: &Actor,
    leads: &[LeadId],
    agent: Option<&Agent>,
) -> Result<()> {
    let kind = if agent.is_some() { HistoryKind::Assigned } else { HistoryKind::Unassigned };
    history::record(tx, actor, leads, kind, assignment(agent)).await
}

pub(super) fn assignment(agent: Option<&Agent>) -> HistoryDetail {
    HistoryDetail { agent: agent.map(|agent| agent.name.clone()), ..Default::default() }
}
