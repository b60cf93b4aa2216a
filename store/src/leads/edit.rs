use domain::{
    ids::LeadId,
    input::Checked,
    leads::{HistoryKind, LeadDetails, LeadInput, search_text},
};
use sqlx::PgConnection;
use uuid::Uuid;

use super::{
    Agent, HistoryDetail, Locked,
    assign::{agents_in, choose_agent, record_assignment, tell_new_agent},
    authorise, history, lock, version,
};
use crate::{Actor, Db, Result, tenant::Tenant};

/// An agent who names nobody gets the lead; an admin's stays unassigned.
pub async fn create(db: &Db, actor: &Actor, input: &Checked<LeadInput>) -> Result<LeadId> {
    let confined = authorise(actor)?.is_some();
    let mut tx = actor.begin_change(db).await?;
    let agents = agents_in(&mut tx, actor).await?;
    let agent_email =
        input.with_faults().0.agent_email.as_deref().or(confined.then_some(actor.email.as_str()));
    let (details, agent) = validate(actor, &agents, input, agent_email)?;
    let id = insert(&mut tx, actor, &details, agent).await?;
    tell_new_agent(&mut tx, actor, &[id], agent).await?;
    actor.commit_with(tx, id).await
}

/// Replaces the details. An absent `agentEmail` keeps the agent; an empty one unassigns.
pub async fn update(db: &Db, actor: &Actor, id: LeadId, input: &Checked<LeadInput>) -> Result<()> {
    let mut tx = actor.begin_change(db).await?;
    let lead = lock(&mut tx, actor, id).await?;
    actor.check_version(&version(&lead.details, lead.agent_email.as_deref()))?;
    let agents = agents_in(&mut tx, actor).await?;
    // An agent who has left can be kept, though not chosen.
    let chosen = input
        .with_faults()
        .0
        .agent_email
        .as_deref()
        .filter(|email| Some(email.trim().to_lowercase()) != lead.agent_email);
    let (details, agent) = validate(actor, &agents, input, chosen)?;
    let agent_id = if chosen.is_some() { agent.map(|agent| agent.id.0) } else { lead.agent };
    change(&mut tx, actor, &lead, &details, agent_id).await?;
    if agent_id != lead.agent {
        record_assignment(&mut tx, actor, &[id], agent).await?;
    }
    Ok(tx.commit().await?)
}

pub(crate) fn validate<'a>(
    actor: &Actor,
    agents: &'a [Agent],
    input: &Checked<LeadInput>,
    agent_email: Option<&str>,
) -> Result<(LeadDetails, Option<&'a Agent>)> {
    let (input, mut faults) = input.with_faults();
    let details = input.details(actor.tenant.country, &mut faults);
    let agent = faults.check(choose_agent(actor, agents, agent_email));
    Ok(faults.finish(details.zip(agent))?)
}

pub(crate) async fn insert(
    tx: &mut PgConnection,
    actor: &Actor,
    lead: &LeadDetails,
    agent: Option<&Agent>,
) -> Result<LeadId> {
    let id = insert_row(tx, &actor.tenant, lead, agent).await?;
    let detail = HistoryDetail {
        agent: agent.map(|agent| agent.name.clone()),
        investor: lead.investor,
        ..Default::default()
    };
    history::record(tx, actor, &[id], HistoryKind::Created, detail).await?;
    Ok(id)
}

pub(super) async fn insert_row(
    tx: &mut PgConnection,
    tenant: &Tenant,
    lead: &LeadDetails,
    agent: Option<&Agent>,
) -> Result<LeadId> {
    let id = LeadId(Uuid::now_v7());
    sqlx::query!(
        "INSERT INTO leads (id, tenant_id, name, phone, email, investor_user_id, agent_id, expires_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7, business_now() + make_interval(days => $8))",
        id.0,
        tenant.id.0,
        lead.name,
        lead.phone.as_ref().map(|phone| phone.digits()),
        lead.email,
        lead.investor.map(|investor| investor.0),
        agent.map(|agent| agent.id.0),
        tenant.business.lead_lifetime_days
    )
    .execute(&mut *tx)
    .await?;
    index(tx, id, lead).await?;
    Ok(id)
}

pub(crate) async fn change(
    tx: &mut PgConnection,
    actor: &Actor,
    lead: &Locked,
    details: &LeadDetails,
    agent: Option<Uuid>,
) -> Result<()> {
    sqlx::query!(
        "UPDATE leads SET name = $2, phone = $3, email = $4, investor_user_id = $5, agent_id = $6
         WHERE id = $1",
        lead.id.0,
        details.name,
        details.phone.as_ref().map(|phone| phone.digits()),
        details.email,
        details.investor.map(|investor| investor.0),
        agent
    )
    .execute(&mut *tx)
    .await?;
    let before = &lead.details;
    if (&details.name, &details.phone, &details.email) != (&before.name, &before.phone, &before.email) {
        index(tx, lead.id, details).await?;
        history::record(tx, actor, &[lead.id], HistoryKind::Edited, HistoryDetail::default()).await?;
    }
    if details.investor != before.investor {
        let kind = if details.investor.is_some() { HistoryKind::Linked } else { HistoryKind::Unlinked };
        history::record(
            tx,
            actor,
            &[lead.id],
            kind,
            HistoryDetail { investor: details.investor, ..Default::default() },
        )
        .await?;
    }
    Ok(())
}

async fn index(tx: &mut PgConnection, id: LeadId, lead: &LeadDetails) -> Result<()> {
    sqlx::query!(
        "INSERT INTO lead_search (lead_id, tenant_id, email, phone, text)
         SELECT id, tenant_id, email, phone, $2 FROM leads WHERE id = $1
         ON CONFLICT (lead_id) DO UPDATE SET email = excluded.email, phone = excluded.phone, text = excluded.text",
        id.0,
        search_text(lead)
    )
    .execute(tx)
    .await?;
    Ok(())
}
