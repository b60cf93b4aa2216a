//! Whose a reply is, and who is told of it.

use domain::{
    ids::{CampaignId, LeadId, MessageId, UserId},
    notifications::NotificationKind,
    signals::{Signal, SignalCode},
    sms::{Columns, Variables},
};
use sqlx::PgConnection;

use crate::{Result, notifications, signals, tenant::Tenant};

/// Without a lead, it is the marketers'.
#[derive(Default)]
pub struct Route {
    pub lead: Option<LeadId>,
    pub author: Option<UserId>,
    pub campaign: Option<CampaignId>,
    pub answered_text: Option<String>,
    /// The company has texted this number before.
    pub is_known: bool,
}

/// A reply answers the latest message that was sent to its number. With none, it is for an active lead with the number.
/// It also stays with the active lead that had the reply before it, as after a marketer has handed that on.
pub async fn find(tx: &mut PgConnection, tenant: &Tenant, number: &str) -> Result<Route> {
    let single = sqlx::query!(
        r#"SELECT lead_id, author_id, campaign_id, CASE WHEN kind = 'test' THEN text END AS test, coalesce(attempted_at, created_at) AS "at!"
           FROM messages WHERE tenant_id = $1 AND isdn = $2 AND (
               kind IN ('text', 'test') AND state IN ('sending', 'sent', 'delivered', 'unknown')
               OR kind = 'reply' AND (SELECT status = 'Active' FROM leads WHERE id = lead_id)
           )
           ORDER BY 5 DESC, seq DESC LIMIT 1"#,
        tenant.id.0,
        number
    );
    let single = single.fetch_optional(&mut *tx).await?;
    let bulk = sqlx::query!(
        "SELECT campaign_id, template, footer, business_date, delivery.variables, (SELECT lead_id FROM journey_entries WHERE id = entry_id)
         FROM deliveries delivery JOIN campaign_runs run ON run.id = run_id JOIN campaigns campaign ON campaign.id = campaign_id
         WHERE isdn = $2 AND tenant_id = $1 AND state IN ('sending', 'sent', 'delivered', 'unknown')
             AND attempted_at > coalesce($3::timestamptz, '-infinity')
         ORDER BY attempted_at DESC LIMIT 1",
        tenant.id.0,
        number,
        single.as_ref().map(|single| single.at)
    );
    if let Some(bulk) = bulk.fetch_optional(&mut *tx).await? {
        let columns: Columns = bulk.variables.map(serde_json::from_value).transpose()?.unwrap_or_default();
        let variables =
            Variables { isdn: number, business_date: &bulk.business_date.to_string(), columns: &columns };
        let text = tenant.wording_with(bulk.footer).render(&bulk.template, variables);
        return Ok(Route {
            // A journey for leads speaks for their agents.
            lead: bulk.lead_id.map(LeadId),
            campaign: Some(bulk.campaign_id.into()),
            answered_text: Some(text),
            is_known: true,
            ..Route::default()
        });
    }
    Ok(match single {
        Some(single) => Route {
            lead: single.lead_id.map(LeadId),
            author: single.author_id.map(UserId),
            campaign: single.campaign_id.filter(|_| single.test.is_some()).map(CampaignId),
            answered_text: single.test,
            is_known: true,
        },
        None => Route { lead: active_lead(tx, tenant, number).await?, ..Route::default() },
    })
}

/// Of several, the one that was contacted last.
pub async fn active_lead(tx: &mut PgConnection, tenant: &Tenant, number: &str) -> Result<Option<LeadId>> {
    let lead = sqlx::query_scalar!(
        "SELECT lead_id FROM lead_work WHERE lead_id = ANY(leads_with_number($1, $2)) AND is_active
         ORDER BY last_contact_at DESC NULLS LAST, lead_id DESC LIMIT 1",
        tenant.id.0,
        number
    );
    Ok(lead.fetch_optional(tx).await?.map(LeadId))
}

/// Locks the lead, or the one that it has been merged into. `None` if it has been deleted or erased.
pub async fn lock_lead(tx: &mut PgConnection, lead: Option<LeadId>) -> Result<Option<LeadId>> {
    let mut next = lead.map(|lead| lead.0);
    while let Some(id) = next {
        let locked = sqlx::query_scalar!(
            "SELECT merged_into FROM leads WHERE id = $1 AND erased_at IS NULL FOR NO KEY UPDATE",
            id
        );
        next = match locked.fetch_optional(&mut *tx).await? {
            Some(None) => return Ok(Some(id.into())),
            merged_into => merged_into.flatten(),
        };
    }
    Ok(None)
}

pub async fn put_on_today(
    tx: &mut PgConnection,
    tenant: &Tenant,
    lead: LeadId,
    reply: MessageId,
) -> Result<()> {
    signals::raise(tx, &tenant.lead_settings, &[(lead.0, Signal::about(SignalCode::Reply, reply.0))]).await
}

/// Tells the lead's agent, and the `author` of what was answered if they can still open it. With neither, the managers are told.
/// Nobody is told again before they have looked.
pub async fn tell(
    tx: &mut PgConnection,
    tenant: &Tenant,
    lead: LeadId,
    author: Option<UserId>,
) -> Result<()> {
    let people = sqlx::query_scalar!(
        r#"WITH concerned AS (
               SELECT person.id FROM users_who_work_leads person, leads
               WHERE leads.id = $2 AND (person.id = agent_id OR person.id = $3 AND (role <> 'agent' OR agent_id IS NULL))
           )
           SELECT id AS "id!" FROM users_who_work_leads
           WHERE tenant_id = $1 AND (id IN (TABLE concerned) OR role <> 'agent' AND NOT EXISTS (TABLE concerned))
               AND id NOT IN (SELECT user_id FROM notifications WHERE subject_id = $2 AND kind = 'reply' AND NOT is_read)"#,
        tenant.id.0,
        lead.0,
        author.map(|author| author.0)
    );
    let people: Vec<UserId> = people.fetch_all(&mut *tx).await?.into_iter().map(UserId).collect();
    notifications::add_for(tx, &people, NotificationKind::Reply, lead.0).await
}
