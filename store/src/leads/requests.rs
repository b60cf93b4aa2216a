//! What interest requests do to leads.

use domain::{
    ids::{LeadId, UserId},
    intake::Interest,
    leads::{HistoryKind, LeadExtras, MAX_SOURCE_CHARS},
};
use sqlx::PgConnection;

use super::{
    HistoryDetail,
    assign::assignment,
    create::{NewLead, insert_all},
    history,
    routing::next_agent,
    stage,
};
use crate::{Db, Result, db::lock_name, person, tenant::Tenant};

pub(crate) struct Attached {
    pub lead: LeadId,
    /// The next in turn, if the lead had none who can still work on it.
    pub agent: Option<UserId>,
    pub is_new: bool,
}

/// Adds to the person's active lead, whose details it leaves alone, or makes one.
pub(crate) async fn attach(
    db: &Db,
    tx: &mut PgConnection,
    tenant: &Tenant,
    interest: &Interest,
    request: &HistoryDetail,
) -> Result<Attached> {
    let details = &interest.person;
    if let Some(visitor) = details.investor {
        lock_name(tx, &format!("visitor {} {visitor}", tenant.id)).await?;
    }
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
    let investor = existing
        .as_ref()
        .and_then(|lead| lead.investor_user_id)
        .or(details.investor.map(|visitor| visitor.0));
    let next = match owner {
        Some(_) => None,
        None => next_agent(tx, &tenant.id, interest.opportunity, investor, None).await?,
    };
    let is_new = existing.is_none();
    let id = match existing {
        Some(lead) => {
            let id = LeadId(lead.id);
            if lead.investor_user_id != investor {
                link(tx, id, interest).await?;
            }
            stage::restart_if_lost(tx, &tenant.stages, id).await?;
            id
        }
        None => {
            let source = request
                .opportunity
                .as_ref()
                .map(|title| title.chars().take(MAX_SOURCE_CHARS).collect::<String>());
            let extras = LeadExtras {
                source: source.map(|source| source.trim_end().to_owned()),
                ..LeadExtras::default()
            };
            let lead =
                NewLead { details: details.clone(), extras, agent: next.as_ref(), do_not_contact: false };
            insert_all(db, tx, tenant, None, &[&lead], &known).await?[0]
        }
    };
    if next.is_some() {
        history::append(tx, None, &[id], HistoryKind::Assigned, &assignment(next.as_ref())).await?;
    }
    history::append(tx, None, &[id], HistoryKind::InterestRequest, request).await?;
    let agent = owner.or(next.map(|agent| agent.id));
    sqlx::query!(
        "UPDATE leads SET agent_id = coalesce($2, agent_id), last_seq = currval('timeline_seq'), last_request_at = business_now(),
             expires_at = greatest(expires_at, business_now() + make_interval(days => $3))
         WHERE id = $1",
        id.0,
        agent.map(|agent| agent.0),
        tenant.business.lead_lifetime_days
    )
    .execute(tx)
    .await?;
    Ok(Attached { lead: id, agent, is_new })
}

/// The company's own website has named the visitor, and the lead has no investor yet.
async fn link(tx: &mut PgConnection, lead: LeadId, interest: &Interest) -> Result<()> {
    let investor = interest.person.investor;
    sqlx::query!(
        "WITH indexed AS (UPDATE lead_search SET investor_user_id = $2 WHERE lead_id = $1)
         UPDATE leads SET investor_user_id = $2 WHERE id = $1",
        lead.0,
        investor.map(|investor| investor.0)
    )
    .execute(&mut *tx)
    .await?;
    history::append(tx, None, &[lead], HistoryKind::Linked, &HistoryDetail { investor, ..Default::default() })
        .await
}
