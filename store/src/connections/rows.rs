//! Connections with their secrets, for the workers' clients and the gateways' callbacks.

use domain::{
    connections::{ConnectionKind, Settings},
    ids::{ConnectionId, TenantId},
    text,
};
use uuid::Uuid;

use crate::{Db, Result, sealed};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ConnectionRow {
    pub id: ConnectionId,
    pub tenant: TenantId,
    pub kind: ConnectionKind,
    pub name: String,
    pub address: Option<String>,
    pub sender: Option<String>,
    /// Absent for one whose settings are in the file.
    pub settings: Option<Settings>,
}

#[derive(Default)]
struct Wanted<'a> {
    /// Also one that was turned off on its page.
    even_if_off: bool,
    /// A tenant's id or a connection's.
    name: Option<&'a str>,
    only_gateways: bool,
}

pub async fn list_enabled(db: &Db) -> Result<Vec<ConnectionRow>> {
    select(db, Wanted::default()).await
}

/// A callback's address names a gateway by its own id, or all of a tenant's. One that is turned off may still report a STOP.
pub async fn called_back(db: &Db, name: &str) -> Result<Vec<ConnectionRow>> {
    select(db, Wanted { even_if_off: true, name: Some(&text::clean(name)), only_gateways: true }).await
}

/// Its rule and its variables apply to uploaded files too, also while it is turned off.
pub async fn sales_made_on_page(db: &Db, tenant: &TenantId) -> Result<Option<ConnectionRow>> {
    let rows = select(db, Wanted { even_if_off: true, name: Some(&tenant.0), ..Wanted::default() }).await?;
    Ok(rows.into_iter().find(|row| row.kind == ConnectionKind::Sales && row.settings.is_some()))
}

pub(super) async fn by_id(db: &Db, id: Uuid) -> Result<Option<ConnectionRow>> {
    Ok(select(db, Wanted { even_if_off: true, name: Some(&id.to_string()), ..Wanted::default() })
        .await?
        .pop())
}

async fn select(db: &Db, wanted: Wanted<'_>) -> Result<Vec<ConnectionRow>> {
    let query = sqlx::query!(
        "SELECT id, tenant_id, kind, name, address, sender, sealed FROM connections
         WHERE (enabled OR $1 AND sealed IS NOT NULL) AND coalesce($2 IN (tenant_id, id::text), true) AND (is_gateway OR NOT $3)
             AND tenant_id IN (SELECT id FROM tenants WHERE NOT is_suspended)
         ORDER BY tenant_id, sealed IS NOT NULL, name, id",
        wanted.even_if_off,
        wanted.name,
        wanted.only_gateways
    );
    let rows = query.fetch_all(&db.pool).await?.into_iter().map(|row| {
        Ok(ConnectionRow {
            id: row.id.into(),
            tenant: TenantId(row.tenant_id),
            kind: row.kind.parse()?,
            name: row.name,
            address: row.address,
            sender: row.sender,
            settings: row.sealed.map(|sealed| sealed::open(db, &sealed)).transpose()?,
        })
    });
    rows.collect()
}
