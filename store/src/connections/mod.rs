//! A tenant's outside systems, one row each. `workers::connections` opens a client for each row.

pub mod health;
pub(crate) mod streak;

use domain::{
    connections::ConnectionKind,
    ids::{ConnectionId, TenantId},
    named::{Named, names},
    outbox::{DestinationKind, EventKind},
};
use sqlx::PgConnection;
use uuid::Uuid;

use crate::{Db, Result};

/// What the database keeps of a connection in the settings. None of it is secret.
#[derive(Debug, Clone)]
pub struct DeclaredConnection {
    pub kind: ConnectionKind,
    /// Its section in the settings.
    pub name: String,
    /// This and the next two are a gateway's.
    pub address: Option<String>,
    pub sender: Option<String>,
    pub deduplicates: bool,
    /// What a destination subscribes to.
    pub event_types: Vec<EventKind>,
}

impl DeclaredConnection {
    pub fn new(kind: ConnectionKind, name: &str) -> Self {
        Self {
            kind,
            name: name.to_owned(),
            address: None,
            sender: None,
            deduplicates: false,
            event_types: Vec::new(),
        }
    }

    pub fn destination(kind: DestinationKind) -> Self {
        Self { event_types: kind.default_event_types().to_vec(), ..Self::new(kind.into(), kind.as_str()) }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ConnectionRow {
    pub id: ConnectionId,
    pub tenant: TenantId,
    pub kind: ConnectionKind,
    pub name: String,
    pub address: Option<String>,
}

/// Enables these connections of the tenant, and disables its others.
pub(crate) async fn declare(
    tx: &mut PgConnection,
    tenant: &TenantId,
    declared: &[DeclaredConnection],
) -> Result<()> {
    // A running worker locks its destination before that one's connection.
    sqlx::query!(
        "SELECT FROM outbox_destinations WHERE id IN (SELECT id FROM connections WHERE tenant_id = $1) ORDER BY id FOR NO KEY UPDATE",
        tenant.0
    )
    .execute(&mut *tx)
    .await?;
    // Every tenant has a destination of each kind, so that events wait for one that is not set up yet.
    for &kind in DestinationKind::ALL {
        upsert(tx, tenant, &DeclaredConnection::destination(kind)).await?;
    }
    let mut enabled = Vec::new();
    for connection in declared {
        enabled.push(upsert(tx, tenant, connection).await?);
    }
    sqlx::query!("UPDATE connections SET enabled = id = ANY($2) WHERE tenant_id = $1", tenant.0, &enabled)
        .execute(tx)
        .await?;
    Ok(())
}

async fn upsert(tx: &mut PgConnection, tenant: &TenantId, connection: &DeclaredConnection) -> Result<Uuid> {
    // A gateway at another address has never seen the messages that were given to the one before.
    let id = sqlx::query_scalar!(
        "INSERT INTO connections AS known (tenant_id, kind, name, enabled, address, sender, deduplicates_since)
         VALUES ($1, $2, $3, false, $4, $5, CASE WHEN $6 THEN '-infinity'::timestamptz END)
         ON CONFLICT (tenant_id, kind, name) DO UPDATE SET address = $4, sender = $5,
             -- A restart often brings a new password, so a resting gateway is tried at once.
             rests_until = CASE WHEN known.is_gateway THEN '-infinity' ELSE known.rests_until END, deduplicates_since = CASE
             WHEN NOT $6 THEN NULL
             WHEN known.address IS NULL THEN '-infinity'
             WHEN known.address = $4 THEN coalesce(known.deduplicates_since, business_now())
             ELSE business_now()
         END
         RETURNING id",
        tenant.0,
        connection.kind.as_str(),
        connection.name,
        connection.address,
        connection.sender,
        connection.deduplicates
    )
    .fetch_one(&mut *tx)
    .await?;
    if !connection.event_types.is_empty() {
        sqlx::query!(
            "INSERT INTO outbox_destinations (id, event_types) VALUES ($1, $2)
             ON CONFLICT (id) DO UPDATE SET event_types = $2",
            id,
            &names(&connection.event_types)
        )
        .execute(tx)
        .await?;
    }
    Ok(id)
}

pub async fn list_enabled(db: &Db) -> Result<Vec<ConnectionRow>> {
    select_enabled(db, None).await
}

/// A callback's address names a gateway by its tenant, or by the connection's own id.
pub async fn find_gateway(db: &Db, name: &str) -> Result<Option<ConnectionRow>> {
    Ok(select_enabled(db, Some(&domain::text::clean(name))).await?.into_iter().next())
}

async fn select_enabled(db: &Db, gateway: Option<&str>) -> Result<Vec<ConnectionRow>> {
    let query = sqlx::query!(
        "SELECT id, tenant_id, kind, name, address FROM connections
         WHERE enabled AND ($1::text IS NULL OR (is_gateway AND $1 IN (tenant_id, id::text))) ORDER BY name, id",
        gateway
    );
    let rows = query.fetch_all(&db.pool).await?.into_iter().map(|row| {
        Ok(ConnectionRow {
            id: row.id.into(),
            tenant: TenantId(row.tenant_id),
            kind: row.kind.parse()?,
            name: row.name,
            address: row.address,
        })
    });
    rows.collect()
}
