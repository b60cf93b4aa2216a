//! What interest requests do to leads.

use domain::{
    ids::{LeadId, UserId},
    leads::{HistoryKind, LeadDetails, LeadExtras},
};
use sqlx::PgConnection;
use uuid::Uuid;

use super::{
    Agent, HistoryDetail,
    assign::assignment,
    create::{NewLead, insert_all},
    history,
};
use crate::{Db, Result, person, tenant::Tenant};

/// Adds to the person's active lead, whose details it leaves alone, or makes one. Returns it with its agent:
/// the next in turn, if it had none who can still work on it.
pub(crate) async fn attach(
    db: &Db,
    tx: &mut PgConnection,
    tenant: &Tenant,
    details: &LeadDetails,
    request: &HistoryDetail,
) -> Result<(LeadId, Option<UserId>)> {
    person::lock_details(tx, &tenant.id, std::slice::from_ref(details)).await?;
    let known = person::known_by(tx, &tenant.id, &[details]).await?;
    let mut existing = None;
    // A lead may have expired or been merged since it was found.
    for lead in person::same_person(&known, details).into_iter().filter(|lead| lead.is_active) {
        let locked = sqlx::query!(
            "SELECT id, investor_user_id, (SELECT id FROM users_who_work_leads WHERE id = agent_id) AS agent_id
            FROM leads WHERE id = $1 AND status = 'Active' FOR NO KEY UPDATE",
            lead.lead.0
        );
        existing = locked.fetch_optional(&mut *tx).await?;
        if existing.is_some() {
            break;
        }
    }
    let owner = existing.as_ref().and_then(|lead| lead.agent_id).map(UserId);
    let next = match owner {
        Some(_) => None,
        None => next_agent(tx, tenant, existing.as_ref().and_then(|lead| lead.investor_user_id)).await?,
    };
    let id = match existing {
        Some(lead) => LeadId(lead.id),
        None => {
            let lead = NewLead {
                details: details.clone(),
                extras: LeadExtras::default(),
                agent: next.as_ref(),
                do_not_contact: false,
            };
            insert_all(db, tx, tenant, None, &[&lead], &known).await?[0]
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
