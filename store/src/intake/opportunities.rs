use chrono::{DateTime, Utc};
use domain::{
    access::Permission,
    fault::Code,
    ids::OpportunityId,
    input::Checked,
    intake::{OpportunityInput, RoutingInput},
    text,
};
use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{
    Actor, Db, Error, Listing, Paging, Result,
    audit::{self, Action},
};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Opportunity {
    pub id: OpportunityId,
    pub title: String,
    pub description: Option<String>,
    /// Its requests go to these in turn. With none, they go to all agents.
    pub agent_emails: Vec<String>,
    pub requests: i64,
    pub created_at: DateTime<Utc>,
    pub withdrawn_at: Option<DateTime<Utc>>,
}

/// What anyone may know of it.
pub struct PublicOpportunity {
    pub title: String,
    pub description: Option<String>,
    pub company: String,
    pub is_open: bool,
}

pub async fn create(db: &Db, actor: &Actor, input: &Checked<OpportunityInput>) -> Result<OpportunityId> {
    actor.require(Permission::Administer)?;
    let OpportunityInput { title, description } = input.valid()?.clone();
    let id = Uuid::now_v7();
    let mut tx = actor.begin_change(db).await?;
    sqlx::query!(
        "INSERT INTO opportunities (id, tenant_id, title, description) VALUES ($1, $2, $3, $4)",
        id,
        actor.tenant.id.0,
        title,
        description
    )
    .execute(&mut *tx)
    .await?;
    audit::record(&mut tx, actor, Action::OpportunityCreated, Some(id), json!({})).await?;
    actor.commit_with(tx, id.into()).await
}

pub async fn route(db: &Db, actor: &Actor, id: OpportunityId, input: &Checked<RoutingInput>) -> Result<()> {
    actor.require(Permission::Administer)?;
    let mut tx = actor.begin_change(db).await?;
    let emails: Vec<String> =
        input.valid()?.agent_emails.iter().map(|email| text::clean(email).to_lowercase()).collect();
    let agents = sqlx::query!(
        "SELECT id, name, email FROM users WHERE tenant_id = $1 AND role = 'agent' AND disabled_at IS NULL AND email = ANY($2)",
        actor.tenant.id.0,
        &emails
    );
    let agents = agents.fetch_all(&mut *tx).await?;
    let routed = sqlx::query!(
        "UPDATE opportunities SET agent_ids = $3 WHERE id = $1 AND tenant_id = $2 RETURNING id",
        id.0,
        actor.tenant.id.0,
        &agents.iter().map(|agent| agent.id).collect::<Vec<_>>()
    );
    routed.fetch_optional(&mut *tx).await?.ok_or(Error::NotFound)?;
    if let Some(unknown) = emails.iter().position(|email| agents.iter().all(|agent| agent.email != *email)) {
        return Err(Code::AgentUnknown.at(format!("/agentEmails/{unknown}")).into());
    }
    let names: Vec<&String> = agents.iter().map(|agent| &agent.name).collect();
    audit::record(&mut tx, actor, Action::OpportunityRouted, Some(id.0), json!({ "agent": names })).await?;
    Ok(tx.commit().await?)
}

/// It takes no new requests. Those that it has are still delivered.
pub async fn withdraw(db: &Db, actor: &Actor, id: OpportunityId) -> Result<()> {
    actor.require(Permission::Administer)?;
    let mut tx = actor.begin_change(db).await?;
    let found = sqlx::query_scalar!(
        "SELECT withdrawn_at FROM opportunities WHERE id = $1 AND tenant_id = $2 FOR NO KEY UPDATE",
        id.0,
        actor.tenant.id.0
    );
    if found.fetch_optional(&mut *tx).await?.ok_or(Error::NotFound)?.is_none() {
        sqlx::query!("UPDATE opportunities SET withdrawn_at = business_now() WHERE id = $1", id.0)
            .execute(&mut *tx)
            .await?;
        audit::record(&mut tx, actor, Action::OpportunityWithdrawn, Some(id.0), json!({})).await?;
    }
    Ok(tx.commit().await?)
}

pub async fn list(db: &Db, actor: &Actor, paging: &Paging) -> Result<Listing<Opportunity>> {
    actor.require(Permission::Administer)?;
    let rows = sqlx::query_as!(
        Opportunity,
        r#"SELECT id, title, description, created_at, withdrawn_at,
               ARRAY(SELECT email FROM users WHERE id = ANY(agent_ids) ORDER BY name) AS "agent_emails!",
               (SELECT count(*) FROM interest_requests WHERE opportunity_id = opportunities.id) AS "requests!"
           FROM opportunities WHERE tenant_id = $1 AND id < $2 AND coalesce(updated_at >= $4, true) ORDER BY id DESC LIMIT $3"#,
        actor.tenant.id.0,
        paging.after()?.unwrap_or(Uuid::max()),
        paging.rows()?,
        paging.since
    )
    .fetch_all(&db.pool)
    .await?;
    paging.page(rows, |row| row.id, Ok)
}

pub async fn get_public(db: &Db, id: OpportunityId) -> Result<PublicOpportunity> {
    let query = sqlx::query_as!(
        PublicOpportunity,
        r#"SELECT title, description, tenant.name AS company, withdrawn_at IS NULL AS "is_open!"
           FROM opportunities opportunity JOIN tenants tenant ON tenant.id = tenant_id WHERE opportunity.id = $1 AND NOT is_suspended"#,
        id.0
    );
    query.fetch_optional(&db.pool).await?.ok_or(Error::NotFound)
}
