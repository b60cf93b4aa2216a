//! Changes to tenants: from the settings file, by an operator, and by their own admins.

use chrono_tz::Tz;
use domain::{
    access::Permission, business::BusinessSettings, campaigns::ScanSchedule, ids::TenantId, input::Checked,
    phone::Country,
};

use crate::{
    Actor, Db, Error, Result,
    audit::{self, Action},
    connections::{self, DeclaredConnection},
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

/// A tenant that leaves the settings keeps its data.
pub async fn declare(db: &Db, tenant: &DeclaredTenant<'_>) -> Result<()> {
    let mut tx = db.begin_system_work().await?;
    sqlx::query!(
        "INSERT INTO tenants (id, name, country, timezone, object_url, scan, variables)
         VALUES ($1, $2, $3, $4, $5, $6, $7)
         ON CONFLICT (id) DO UPDATE
         SET name = $2, country = $3, timezone = $4, object_url = $5, scan = $6, variables = $7",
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
    Ok(tx.commit().await?)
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
    audit::record(&mut tx, actor, action, None, serde_json::json!({ "tenant": name })).await?;
    Ok(tx.commit().await?)
}

/// The audit entry has each value that changed.
pub async fn set_business(
    db: &Db,
    actor: &Actor,
    input: &Checked<BusinessSettings>,
) -> Result<BusinessSettings> {
    actor.require(Permission::Administer)?;
    let settings = input.normalised(actor.tenant.country)?;
    let before = serde_json::to_value(&actor.tenant.business)?;
    let after = serde_json::to_value(&settings)?;
    let changed = after.as_object().into_iter().flatten().filter(|(name, value)| before[name] != **value);
    let mut tx = actor.begin_change(db).await?;
    sqlx::query!("UPDATE tenants SET business = $2 WHERE id = $1", actor.tenant.id.0, after)
        .execute(&mut *tx)
        .await?;
    audit::record(
        &mut tx,
        actor,
        Action::SettingsChanged,
        None,
        changed.map(|(name, value)| (name, value.clone())).collect(),
    )
    .await?;
    tx.commit().await?;
    Ok(settings)
}
