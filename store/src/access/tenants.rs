use chrono_tz::Tz;
use domain::{
    access::Permission, business::BusinessSettings, campaigns::ScanSchedule, fault::Faults, ids::TenantId,
    named::Named, outbox::DestinationKind, phone::Country, sms::Wording,
};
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
    pub sms_sender: Option<String>,
    pub scan: Option<ScanSchedule>,
    pub variables: Vec<String>,
    pub business: BusinessSettings,
}

impl Tenant {
    pub fn wording(&self) -> Wording {
        Wording { columns: self.variables.clone(), footer: self.business.opt_out_footer.clone() }
    }
}

/// The part of a tenant that comes from the settings file.
#[derive(Debug)]
pub struct Declared<'a> {
    pub id: &'a TenantId,
    pub name: &'a str,
    pub country: Option<Country>,
    pub zone: Tz,
    pub sms_gateway: Option<&'a str>,
    pub sms_sender: Option<&'a str>,
    pub scan: Option<ScanSchedule>,
    pub variables: Vec<String>,
    pub has_ocs: bool,
    pub object_url: Option<&'a str>,
    /// The outbox destinations that are turned on.
    pub destinations: Vec<DestinationKind>,
}

/// A tenant that leaves the settings keeps its data.
pub async fn declare(db: &Db, tenant: &Declared<'_>) -> Result<()> {
    sqlx::query!(
        "INSERT INTO tenants (id, name, country, timezone, sms_gateway, has_ocs, object_url, sms_sender,
             scan, variables)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
         ON CONFLICT (id) DO UPDATE SET name = $2, country = $3, timezone = $4, sms_gateway = $5, has_ocs = $6,
             object_url = $7, sms_sender = $8, scan = $9, variables = $10",
        tenant.id.0,
        tenant.name,
        tenant.country.map(String::from),
        tenant.zone.name(),
        tenant.sms_gateway,
        tenant.has_ocs,
        tenant.object_url,
        tenant.sms_sender,
        tenant.scan.map(serde_json::to_value).transpose()?,
        &tenant.variables
    )
    .execute(&db.pool)
    .await?;
    let (kinds, enabled): (Vec<&str>, Vec<bool>) =
        DestinationKind::ALL.iter().map(|kind| (kind.as_str(), tenant.destinations.contains(kind))).unzip();
    sqlx::query!(
        "INSERT INTO outbox_destinations (tenant_id, kind, enabled) SELECT $1, *
         FROM unnest($2::text[], $3::bool[])
         ON CONFLICT (tenant_id, kind) DO UPDATE SET enabled = excluded.enabled",
        tenant.id.0,
        &kinds as &[&str],
        &enabled
    )
    .execute(&db.pool)
    .await?;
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

/// `faults` are those found in reading a form. The audit entry has each value that changed.
pub async fn set_business(
    db: &Db,
    actor: &Actor,
    settings: BusinessSettings,
    faults: Faults,
) -> Result<BusinessSettings> {
    actor.require(Permission::Administer)?;
    let settings = settings.validate(actor.tenant.country, faults)?;
    let (before, after) = (serde_json::to_value(&actor.tenant.business)?, serde_json::to_value(&settings)?);
    let changed = after.as_object().into_iter().flatten().filter(|(name, value)| before[name] != **value);
    let mut tx = db.begin().await?;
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

pub(crate) async fn get(tx: &mut sqlx::PgConnection, id: &TenantId) -> Result<Tenant> {
    from_row(
        sqlx::query_scalar!(
            r#"SELECT to_jsonb(tenant) AS "tenant!" FROM tenants tenant WHERE id = $1"#,
            id.0
        )
        .fetch_one(tx)
        .await?,
    )
}

/// Reads `to_jsonb(tenant)`, which lets any query bring its tenant along.
pub(crate) fn from_row(row: serde_json::Value) -> Result<Tenant> {
    Ok(serde_json::from_value(row)?)
}
