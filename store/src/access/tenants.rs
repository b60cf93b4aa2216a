//! Changes to tenants: from the settings file, by an operator, and by their own admins.

use chrono_tz::Tz;
use domain::{
    access::Permission, business::BusinessSettings, campaigns::ScanSchedule, ids::TenantId, input::Checked,
    phone::Country,
};

use serde_json::{Value, json};
use sqlx::PgConnection;

use crate::{
    Actor, Db, Error, Result,
    audit::{self, Action},
    connections::{self, DeclaredConnection},
    db::lock_name,
    tenant::{self, Tenant},
};

/// The part of a tenant that comes from the settings file.
#[derive(Debug)]
pub struct DeclaredTenant<'a> {
    pub id: &'a TenantId,
    pub name: &'a str,
    pub country: Option<Country>,
    pub zone: Tz,

    pub scan: Option<ScanSchedule>,
    pub variables: Vec<String>,
    pub object_url: Option<&'a str>,
    pub connections: Vec<DeclaredConnection>,
}

/// Copies a tenant's settings, and logs and audits what that changes.
pub async fn declare(db: &Db, tenant: &DeclaredTenant<'_>) -> Result<()> {
    let mut tx = db.begin_system_work().await?;
    lock_name(&mut tx, &format!("declare {}", tenant.id)).await?;
    let before = declared_values(&mut tx, tenant.id).await?;
    sqlx::query!(
        "INSERT INTO tenants (id, name, country, timezone, object_url, scan, variables)
         VALUES ($1::text, $2::text, $3::text, $4::text, $5, $6::jsonb, $7::text[])
         ON CONFLICT (id) DO UPDATE SET object_url = $5, is_suspended = false,
             (name, country, timezone) = (
                 SELECT $2, $3, $4 WHERE NOT tenants.is_made_on_page
                 UNION ALL SELECT tenants.name, tenants.country, tenants.timezone WHERE tenants.is_made_on_page
             ),
             -- Sales that were connected on a page have written these two.
             (scan, variables) = (
                 SELECT CASE WHEN are_on_page THEN tenants.scan ELSE $6 END, CASE WHEN are_on_page THEN tenants.variables ELSE $7 END
                 FROM (
                     SELECT $6::jsonb IS NULL AND EXISTS (SELECT FROM connections WHERE tenant_id = $1 AND kind = 'sales' AND sealed IS NOT NULL)
                 ) sales (are_on_page)
             )",
        tenant.id.0,
        tenant.name,
        tenant.country.map(String::from),
        tenant.zone.name(),
        tenant.object_url,
        tenant.scan.map(serde_json::to_value).transpose()?,
        &tenant.variables
    )
    .execute(&mut *tx)
    .await?;
    connections::declare(&mut tx, tenant.id, &tenant.connections).await?;
    if let Some((before, after)) = before.zip(declared_values(&mut tx, tenant.id).await?)
        && before != after
    {
        let detail = audit::differences(&before, &after);
        tracing::warn!(tenant = %tenant.id, changed = %detail, "the settings have changed a tenant");
        audit::insert(&mut tx, tenant.id, None, Action::TenantSettingsApplied, &[None], detail).await?;
    }
    Ok(tx.commit().await?)
}

/// `None` for a new tenant. Nothing in it is secret.
async fn declared_values(tx: &mut PgConnection, tenant: &TenantId) -> Result<Option<Value>> {
    let query = sqlx::query_scalar!(
        r#"SELECT jsonb_build_object(
               'name', name, 'country', country, 'timezone', timezone, 'object_url', object_url,
               'variables', variables, 'scan_hour', scan -> 'hour', 'recheck_days', scan -> 'recheck_days',
               'suspended', is_suspended,
               'connections', ARRAY(
                   SELECT concat_ws(' ', kind, CASE WHEN is_gateway THEN address END, sender) FROM connections
                   WHERE tenant_id = $1 AND enabled ORDER BY kind, name
               )
           ) AS "values!" FROM tenants WHERE id = $1"#,
        tenant.0
    );
    Ok(query.fetch_optional(tx).await?)
}

/// A tenant that has left the settings keeps its data, and comes back with them.
pub async fn suspend_all_but(db: &Db, declared: &[&TenantId]) -> Result<()> {
    let declared: Vec<&str> = declared.iter().map(|tenant| tenant.0.as_str()).collect();
    let mut tx = db.begin_system_work().await?;
    let suspended = sqlx::query_scalar!(
        "UPDATE tenants SET is_suspended = true WHERE NOT is_suspended AND NOT is_made_on_page AND id <> ALL($1) RETURNING id",
        &declared as &[&str]
    );
    for tenant in suspended.fetch_all(&mut *tx).await?.into_iter().map(TenantId) {
        tracing::warn!(%tenant, "a tenant is not in the settings, and is suspended");
        connections::declare(&mut tx, &tenant, &[]).await?;
        audit::insert(&mut tx, &tenant, None, Action::TenantSuspended, &[None], json!({})).await?;
    }
    Ok(tx.commit().await?)
}

/// The suspended too.
pub async fn ids(db: &Db) -> Result<Vec<TenantId>> {
    let ids = sqlx::query_scalar!("SELECT id FROM tenants ORDER BY id").fetch_all(&db.pool).await?;
    Ok(ids.into_iter().map(TenantId).collect())
}

pub async fn list(db: &Db, actor: &Actor) -> Result<Vec<Tenant>> {
    actor.require(Permission::Operate)?;
    let rows = sqlx::query_scalar!(
        r#"SELECT to_jsonb(tenant) AS "tenant!" FROM tenant_profiles tenant ORDER BY name"#
    );
    rows.fetch_all(&db.pool).await?.into_iter().map(tenant::from_row).collect()
}

/// Any tenant could link any investor, so an operator can bar one from their activity.
pub async fn set_receives_activity(db: &Db, actor: &Actor, tenant: &TenantId, receives: bool) -> Result<()> {
    actor.require(Permission::Operate)?;
    let mut tx = actor.begin_change(db).await?;
    let changed = sqlx::query!(
        "UPDATE tenants SET receives_activity = $2 WHERE id = $1 RETURNING name",
        tenant.0,
        receives
    );
    let name = changed.fetch_optional(&mut *tx).await?.ok_or(Error::NotFound)?.name;
    let action = if receives { Action::TenantAdmitted } else { Action::TenantBarred };
    audit::record(&mut tx, actor, action, None, json!({ "tenant": name })).await?;
    Ok(tx.commit().await?)
}

/// The audit entry has each value that changed.
pub async fn set_business(
    db: &Db,
    actor: &Actor,
    input: &Checked<BusinessSettings>,
) -> Result<BusinessSettings> {
    actor.require(Permission::Administer)?;
    let mut tx = actor.begin_change(db).await?;
    let before = sqlx::query_scalar!(
        "SELECT business FROM tenants WHERE id = $1 FOR NO KEY UPDATE",
        actor.tenant.id.0
    );
    let before: BusinessSettings = serde_json::from_value(before.fetch_one(&mut *tx).await?)?;
    actor.check_version(&before.version())?;
    let settings = input.normalised(actor.tenant.country)?;
    let after = serde_json::to_value(&settings)?;
    sqlx::query!("UPDATE tenants SET business = $2 WHERE id = $1", actor.tenant.id.0, after)
        .execute(&mut *tx)
        .await?;
    let detail = audit::differences(&serde_json::to_value(before)?, &after);
    audit::record(&mut tx, actor, Action::SettingsChanged, None, detail).await?;
    tx.commit().await?;
    Ok(settings)
}
