use chrono_tz::Tz;
use domain::{ids::TenantId, phone::Country};
use serde::Deserialize;

use crate::{Db, Result};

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
    Ok(())
}

/// Reads `to_jsonb(tenant)`, which lets any query bring its tenant along.
pub(crate) fn from_row(row: serde_json::Value) -> Result<Tenant> {
    Ok(serde_json::from_value(row)?)
}
