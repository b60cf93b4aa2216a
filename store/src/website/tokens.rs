//! A website's token belongs to the company, so it outlasts whoever made it, and it can read nothing.

use chrono::{DateTime, Utc};
use domain::{
    access::{Permission, TokenInput},
    fault::Code,
    ids::TokenId,
    input::Checked,
    time::Timestamp,
};
use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{
    Actor, Db, Error, Result,
    access::secret,
    audit::{self, Action},
    rates::Rate,
    tenant::{self, Tenant},
};

pub const PREFIX: &str = "llw_";
const MAX_TOKENS: usize = 100;

/// Whoever has shown a website's token.
pub struct Website {
    pub(crate) tenant: Tenant,
    pub(crate) now: Timestamp,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct WebsiteToken {
    pub id: TokenId,
    pub name: String,
    pub created_at: DateTime<Utc>,
    /// To the minute.
    pub last_used_at: Option<DateTime<Utc>>,
}

pub async fn use_token(db: &Db, token: &str, calls_per_minute: i32) -> Result<Website> {
    let found = sqlx::query!(
        r#"WITH used AS (
               UPDATE website_tokens SET last_used_at = business_now()
               WHERE sha256 = $1 AND coalesce(last_used_at < business_now() - interval '1 minute', true)
           )
           SELECT to_jsonb(tenant) AS "tenant!", business_now() AS "now!"
           FROM website_tokens JOIN tenant_profiles tenant ON tenant.id = tenant_id
           WHERE sha256 = $1 AND NOT (SELECT is_suspended FROM tenants WHERE id = tenant_id)"#,
        secret::hash(token)
    );
    let found = found.fetch_optional(&db.pool).await?.ok_or(Error::Unauthenticated)?;
    Rate::of_token(secret::hash(token), calls_per_minute).count(db).await?;
    Ok(Website { tenant: tenant::from_row(found.tenant)?, now: found.now })
}

pub async fn list(db: &Db, actor: &Actor) -> Result<Vec<WebsiteToken>> {
    actor.require(Permission::Administer)?;
    let query = sqlx::query_as!(
        WebsiteToken,
        "SELECT id, name, created_at, last_used_at FROM website_tokens WHERE tenant_id = $1 ORDER BY id",
        actor.tenant.id.0
    );
    Ok(query.fetch_all(&db.pool).await?)
}

/// Returns the token too, which nobody can read again.
pub async fn add(db: &Db, actor: &Actor, input: &Checked<TokenInput>) -> Result<(TokenId, String)> {
    let existing = list(db, actor).await?;
    let mut tx = actor.begin_change(db).await?;
    let name = &input.valid()?.name;
    if existing.len() >= MAX_TOKENS {
        return Err(Code::TooMany.fault().number("max", MAX_TOKENS).into());
    }
    let id = TokenId(Uuid::now_v7());
    let token = format!("{PREFIX}{}", secret::random());
    sqlx::query!(
        "INSERT INTO website_tokens (id, tenant_id, name, sha256) VALUES ($1, $2, $3, $4)",
        id.0,
        actor.tenant.id.0,
        name.as_deref(),
        secret::hash(&token)
    )
    .execute(&mut *tx)
    .await?;
    audit::record(&mut tx, actor, Action::WebsiteTokenAdded, None, json!({ "name": name })).await?;
    Ok((actor.commit_with(tx, id).await?, token))
}

pub async fn revoke(db: &Db, actor: &Actor, id: TokenId) -> Result<()> {
    actor.require(Permission::Administer)?;
    let mut tx = actor.begin_change(db).await?;
    let revoked = sqlx::query_scalar!(
        "DELETE FROM website_tokens WHERE id = $1 AND tenant_id = $2 RETURNING name",
        id.0,
        actor.tenant.id.0
    );
    let name = revoked.fetch_optional(&mut *tx).await?.ok_or(Error::NotFound)?;
    audit::record(&mut tx, actor, Action::WebsiteTokenRevoked, None, json!({ "name": name })).await?;
    Ok(tx.commit().await?)
}
