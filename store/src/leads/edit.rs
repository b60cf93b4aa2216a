use domain::{
    ids::LeadId,
    input::Checked,
    leads::{HistoryKind, LeadDetails, LeadExtras, LeadInput, search_text},
};
use serde_json::json;
use sqlx::PgConnection;
use uuid::Uuid;

use super::{
    Agent, HistoryDetail, Locked,
    assign::{agents_in, choose_agent, record_assignment},
    create::NewLead,
    do_not_contact, history, lock, version,
};
use crate::{Actor, Db, Result};

/// Replaces the details. An absent `agentEmail` keeps the agent; an empty one unassigns.
pub async fn update(db: &Db, actor: &Actor, id: LeadId, input: &Checked<LeadInput>) -> Result<()> {
    let mut tx = actor.begin_change(db).await?;
    let lead = lock(&mut tx, actor, id).await?;
    actor.check_version(&version(
        &lead.details,
        &lead.extras,
        lead.agent_email.as_deref(),
        &actor.tenant.lead_fields,
    ))?;
    let agents = agents_in(&mut tx, actor).await?;
    // An agent who has left can be kept, though not chosen.
    let chosen = input
        .with_faults()
        .0
        .agent_email
        .as_deref()
        .filter(|email| Some(email.trim().to_lowercase()) != lead.agent_email);
    let NewLead { details, extras, agent, .. } = validate(actor, &agents, input, chosen, &lead.extras)?;
    let agent_id = if chosen.is_some() { agent.map(|agent| agent.id.0) } else { lead.agent };
    change(&mut tx, actor, &lead, &details, &extras, agent_id).await?;
    if agent_id != lead.agent {
        record_assignment(&mut tx, actor, &[id], agent).await?;
    }
    Ok(tx.commit().await?)
}

pub(super) fn validate<'a>(
    actor: &Actor,
    agents: &'a [Agent],
    input: &Checked<LeadInput>,
    agent_email: Option<&str>,
    extras_before: &LeadExtras,
) -> Result<NewLead<'a>> {
    let (input, mut faults) = input.with_faults();
    let details = input.details(&actor.tenant.id, actor.tenant.country, &mut faults);
    let extras = extras_before.changed_by(input, &actor.tenant.lead_fields, &mut faults);
    let agent = faults.check(choose_agent(actor, agents, agent_email));
    let (details, agent) = faults.finish(details.zip(agent))?;
    Ok(NewLead { details, extras, agent, do_not_contact: false })
}

/// Writes the lead, and records on its timeline what differs.
pub(crate) async fn change(
    tx: &mut PgConnection,
    actor: &Actor,
    lead: &Locked,
    details: &LeadDetails,
    extras: &LeadExtras,
    agent: Option<Uuid>,
) -> Result<()> {
    write(tx, lead.id, details, extras, agent).await?;
    let before = &lead.details;
    if (&details.name, &details.phone, &details.email, extras)
        != (&before.name, &before.phone, &before.email, &lead.extras)
    {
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
    do_not_contact::follow_edit(tx, actor, lead, details).await
}

/// Search also finds it by the details of the leads that were merged into it.
pub(super) async fn write(
    tx: &mut PgConnection,
    id: LeadId,
    details: &LeadDetails,
    extras: &LeadExtras,
    agent: Option<Uuid>,
) -> Result<()> {
    let phone = details.phone.as_ref().map(|phone| phone.digits());
    let investor = details.investor.map(|investor| investor.0);
    sqlx::query!(
        "UPDATE leads SET name = $2, phone = $3, email = $4, investor_user_id = $5, agent_id = $6, tags = $7, tag_keys = $8,
            fields = $9, source = $10
        WHERE id = $1",
        id.0,
        details.name,
        phone,
        details.email,
        investor,
        agent,
        &extras.tags,
        &extras.tag_keys(),
        json!(extras.fields), extras.source
    )
    .execute(&mut *tx)
    .await?;
    sqlx::query!(
        "UPDATE lead_search SET phone = $2, email = $3, investor_user_id = $4, text = concat_ws(' ', $5::text, (
            SELECT string_agg(text, ' ') FROM lead_search JOIN leads ON leads.id = lead_id WHERE merged_into = $1
        ))
        WHERE lead_id = $1",
        id.0,
        phone,
        details.email,
        investor,
        search_text(details)
    )
    .execute(tx)
    .await?;
    Ok(())
}
