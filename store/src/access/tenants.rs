use chrono_tz::Tz;
use domain::{access::Permission, ids::TenantId, named::Named, outbox::DestinationKind, phone::Country};
use serde::Deserialize;

use crate::{
    Actor, Db, Error, Result,
    audit::{self, Action},
};

#[derive(Debug, Clone, Deserialize)]
pub struct Tenant {
    pub id: TenantId,
    pub name: String,
    pub country: Option<Country>,
    #[serde(rename = "timezone")]
    pub zone: Tz,
    pub sms_gateway: Option<String>,
    pub has_ocs: bool,
    /// A storefront address with `{id}` in the place of a property object's id.
    pub object_url: Option<String>,
    pub receives_activity: bool,
    pub allows_self_approval: bool,
    pub lead_lifetime_days: i32,
}

/// The part of a tenant that comes from the settings file.
#[derive(Debug)]
pub struct Declared<'a> {
    pub id: &'a TenantId,
    pub name: &'a str,
    pub country: Option<Country>,
    pub zone: Tz,
    pub sms_gateway: Option<&'a str>,
    pub has_ocs: bool,
    pub object_url: Option<&'a str>,
    /// The outbox destinations that are turned on.
    pub destinations: Vec<DestinationKind>,
}

/// A tenant that leaves the settings keeps its data.
pub async fn declare(db: &Db, tenant: &Declared<'_>) -> Result<()> {
    sqlx::query!(
        "INSERT INTO tenants (id, name, country, timezone, sms_gateway, has_ocs, object_url) VALUES ($1, $2, $3, $4, $5, $6, $7)
        ON CONFLICT (id) DO UPDATE SET name = $2, country = $3, timezone = $4, sms_gateway = $5, has_ocs = $6, object_url = $7",
        tenant.id.0,
        tenant.name,
        tenant.country.map(String::from),
        tenant.zone.name(),
        tenant.sms_gateway,
        tenant.has_ocs,
        tenant.object_url
    )
    .execute(&db.pool)
    .await?;
    let (kinds, enabled): (Vec<&str>, Vec<bool>) =
        DestinationKind::ALL.iter().map(|kind| (kind.as_str(), tenant.destinations.contains(kind))).unzip();
    sqlx::query!(
        "INSERT INTO outbox_destinations (tenant_id, kind, enabled) SELECT $1, * FROM unnest($2::text[], $3::bool[])
         ON CONFLICT (tenant_id, kind) DO UPDATE SET enabled = excluded.enabled",
        tenant.id.0, &kinds as &[&str], &enabled
    ).execute(&db.pool).await?;
    Ok(())
}

pub async fn list(db: &Db, actor: &Actor) -> Result<Vec<Tenant>> {
    actor.require(Permission::Operate)?;
    let rows =
        sqlx::query_scalar!(r#"SELECT to_jsonb(tenant) AS "tenant!" FROM tenants tenant ORDER BY name"#);
    rows.fetch_all(&db.pool).await?.into_iter().map(from_row).collect()
}

/// Any tenant could link any investor, so an operator can bar one from their activity.
pub async fn set_receives_activity(db: &Db, actor: &Actor, tenant: &TenantId, receives: bool) -> Result<()> {
    actor.require(Permission::Operate)?;
    let mut tx = db.begin().await?;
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

/// Reads `to_jsonb(tenant)`, which lets any query bring its tenant along.
pub(crate) fn from_row(row: serde_json::Value) -> Result<Tenant> {
    Ok(serde_json::from_value(row)?)
}
