//! Who gets a request, and who gets it when they do not answer.

use domain::{
    ids::{LeadId, OpportunityId, TenantId, UserId},
    leads::HistoryKind,
    notifications::NotificationKind,
    signals::{Signal, SignalCode},
    time::Timestamp,
};
use serde_json::json;
use sqlx::PgConnection;
use uuid::Uuid;

use super::{
    Agent,
    assign::{assignment, move_notifications},
    history,
};
use crate::{
    Db, Result,
    audit::{self, Action},
    notifications, signals,
    tenant::{self, Tenant},
};

/// The available agent who has waited longest: of the opportunity's own, if any of them is available.
/// Racing requests take different agents, and wait for one only when all are being taken.
pub(crate) async fn next_agent(
    tx: &mut PgConnection,
    tenant: &TenantId,
    opportunity: OpportunityId,
    investor: Option<Uuid>,
    except: Option<Uuid>,
) -> Result<Option<Agent>> {
    let query = sqlx::query_as!(
        Agent,
        "WITH candidates AS (
             SELECT id FROM users WHERE tenant_id = $1 AND role = 'agent' AND available AND disabled_at IS NULL
                 AND id IS DISTINCT FROM $4
                 AND NOT EXISTS (SELECT FROM leads WHERE investor_user_id = $2 AND agent_id = users.id AND status = 'Active')
             ORDER BY id IN (SELECT unnest(agent_ids) FROM opportunities WHERE id = $3) DESC FETCH FIRST 1 ROW WITH TIES
         )
         UPDATE users SET last_turn_at = clock_timestamp() WHERE id = coalesce(
             (SELECT id FROM users WHERE id IN (TABLE candidates) ORDER BY last_turn_at, id LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED),
             (SELECT id FROM candidates ORDER BY random() LIMIT 1)
         )
         RETURNING id, name, email",
        tenant.0,
        investor,
        opportunity.0,
        except
    );
    Ok(query.fetch_optional(tx).await?)
}

/// The lead's requests that wait, but for those that came after `seen`, a place in its timeline.
pub(crate) async fn waiting_requests(
    tx: &mut PgConnection,
    lead: LeadId,
    seen: Option<i64>,
) -> Result<Vec<Uuid>> {
    let waiting = sqlx::query_scalar!(
        "SELECT id FROM interest_requests WHERE lead_id = $1 AND handled_at IS NULL AND id::text <> ALL(ARRAY(
             SELECT detail ->> 'request' FROM lead_history WHERE lead_id = $1 AND kind = 'interest_request' AND seq > $2
         ))",
        lead.0,
        seen
    );
    Ok(waiting.fetch_all(tx).await?)
}

/// Returns those that were not handled before.
pub(crate) async fn mark_handled(
    tx: &mut PgConnection,
    lead: LeadId,
    requests: &[Uuid],
) -> Result<Vec<Uuid>> {
    let handled = sqlx::query_scalar!(
        "UPDATE interest_requests SET handled_at = business_now(), answer_by = NULL
         WHERE lead_id = $1 AND handled_at IS NULL AND id = ANY($2) RETURNING id",
        lead.0,
        requests
    );
    let handled = handled.fetch_all(&mut *tx).await?;
    notifications::mark_read(tx, &handled).await?;
    signals::remove(tx, lead.0, SignalCode::NewRequest, &handled).await?;
    Ok(handled)
}

/// Their requests go to nobody else.
pub(super) async fn stop_waiting(tx: &mut PgConnection, leads: &[Uuid]) -> Result<()> {
    sqlx::query!(
        "UPDATE interest_requests SET answer_by = NULL WHERE lead_id = ANY($1) AND answer_by IS NOT NULL",
        leads
    )
    .execute(tx)
    .await?;
    Ok(())
}

/// A new agent has the whole limit to answer in.
pub(super) async fn restart_limit(
    tx: &mut PgConnection,
    tenant: &Tenant,
    leads: &[LeadId],
    now: Timestamp,
) -> Result<()> {
    sqlx::query!(
        "UPDATE interest_requests SET answer_by = $2 WHERE lead_id = ANY($1) AND answer_by IS NOT NULL",
        &leads.iter().map(|lead| lead.0).collect::<Vec<_>>(),
        tenant.lead_settings.answer_by(now, tenant.zone)
    )
    .execute(tx)
    .await?;
    Ok(())
}

/// Gives one lead whose request is overdue to the next agent, or after that to an admin. Returns whether there was one.
pub(crate) async fn pass_on_unanswered(db: &Db) -> Result<bool> {
    let mut tx = db.begin_system_work().await?;
    let lead = sqlx::query!(
        r#"SELECT id, tenant_id, agent_id, investor_user_id, status = 'Active' AND do_not_contact_at IS NULL AS "may_be_called!"
           FROM leads WHERE id = (SELECT lead_id FROM interest_requests WHERE answer_by <= business_now() ORDER BY answer_by LIMIT 1)
           FOR NO KEY UPDATE"#
    );
    let Some(lead) = lead.fetch_optional(&mut *tx).await? else { return Ok(false) };
    // Read after the lock, so that an answer which was on its way counts.
    let request = sqlx::query!(
        r#"SELECT id, opportunity_id, times_passed_on, business_now() AS "now!" FROM interest_requests
           WHERE lead_id = $1 AND answer_by <= business_now() ORDER BY times_passed_on DESC, id LIMIT 1"#,
        lead.id
    );
    let Some(request) = request.fetch_optional(&mut *tx).await? else { return Ok(true) };
    let tenant = tenant::get(&mut tx, &TenantId(lead.tenant_id)).await?;
    let mut answer_by = None;
    if lead.may_be_called && tenant.lead_settings.answer_minutes.is_some() {
        let agent = match request.times_passed_on {
            0 => {
                next_agent(
                    &mut tx,
                    &tenant.id,
                    request.opportunity_id.into(),
                    lead.investor_user_id,
                    lead.agent_id,
                )
                .await?
            }
            _ => None,
        };
        notifications::mark_read(&mut tx, &[request.id]).await?;
        if let Some(agent) = agent {
            give(&mut tx, &tenant.id, lead.id.into(), &agent).await?;
            notifications::add_for(&mut tx, &[agent.id], NotificationKind::NewRequest, request.id).await?;
            answer_by = tenant.lead_settings.answer_by(request.now, tenant.zone);
        } else {
            give_to_admin(&mut tx, &tenant.id, lead.id.into(), lead.investor_user_id).await?;
            notifications::add(&mut tx, &tenant.id, None, NotificationKind::RequestUnanswered, request.id)
                .await?;
        }
        // Its former agent may have snoozed it.
        signals::raise(
            &mut tx,
            &tenant.lead_settings,
            &[(lead.id, Signal::about(SignalCode::NewRequest, request.id))],
        )
        .await?;
    }
    sqlx::query!(
        "UPDATE interest_requests SET answer_by = $2, times_passed_on = times_passed_on + 1 WHERE lead_id = $1 AND answer_by IS NOT NULL",
        lead.id,
        answer_by
    )
    .execute(&mut *tx)
    .await?;
    tx.commit().await?;
    Ok(true)
}

/// The lead stays where it is if every admin already has this investor.
async fn give_to_admin(
    tx: &mut PgConnection,
    tenant: &TenantId,
    lead: LeadId,
    investor: Option<Uuid>,
) -> Result<()> {
    let admin = sqlx::query!(
        "UPDATE users SET last_turn_at = clock_timestamp() WHERE id = (
             SELECT id FROM users WHERE tenant_id = $1 AND role IN ('admin', 'operator') AND disabled_at IS NULL
                 AND NOT EXISTS (SELECT FROM leads WHERE investor_user_id = $2 AND agent_id = users.id AND status = 'Active')
             ORDER BY role, last_turn_at, id LIMIT 1
         )
         RETURNING id, name, email",
        tenant.0,
        investor
    );
    match admin.fetch_optional(&mut *tx).await? {
        Some(admin) => {
            give(tx, tenant, lead, &Agent { id: UserId(admin.id), name: admin.name, email: admin.email })
                .await
        }
        None => Ok(()),
    }
}

async fn give(tx: &mut PgConnection, tenant: &TenantId, lead: LeadId, agent: &Agent) -> Result<()> {
    sqlx::query!("UPDATE leads SET agent_id = $2 WHERE id = $1", lead.0, agent.id.0)
        .execute(&mut *tx)
        .await?;
    history::append(tx, None, &[lead], HistoryKind::PassedOn, &assignment(Some(agent))).await?;
    audit::insert(tx, tenant, None, Action::LeadPassedOn, &[Some(lead.0)], json!({ "agent": agent.name }))
        .await?;
    move_notifications(tx, tenant, &[lead], Some(agent)).await
}
