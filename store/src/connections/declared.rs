//! Copies the connections of the settings file into the table.

use domain::{
    connections::{ConnectionKind, DEFAULT_PRIORITY},
    ids::TenantId,
    named::{Named, names},
    outbox::{DestinationKind, EventKind},
};
use rust_decimal::Decimal;
use sqlx::PgConnection;
use uuid::Uuid;

use crate::Result;

/// What the database keeps of a connection in the settings. None of it is secret.
#[derive(Debug, Clone)]
pub struct DeclaredConnection {
    pub kind: ConnectionKind,
    /// Its section in the settings.
    pub name: String,
    pub address: Option<String>,
    /// This and the next three are a gateway's.
    pub sender: Option<String>,
    pub deduplicates: bool,
    pub priority: Option<i32>,
    pub price: Option<Decimal>,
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
            priority: None,
            price: None,
            event_types: Vec::new(),
        }
    }

    pub fn destination(kind: DestinationKind, event_types: Option<Vec<EventKind>>) -> Self {
        Self {
            event_types: event_types.unwrap_or_else(|| kind.default_event_types()),
            ..Self::new(kind.into(), kind.as_str())
        }
    }
}

/// Enables these connections of the tenant, and disables its others from the settings.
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
    for kind in DestinationKind::STANDING {
        let standing = sqlx::query_scalar!(
            "INSERT INTO connections (tenant_id, kind, name, enabled) VALUES ($1, $2, $2, false) ON CONFLICT DO NOTHING RETURNING id",
            tenant.0,
            kind.as_str()
        );
        if let Some(id) = standing.fetch_optional(&mut *tx).await? {
            subscribe(tx, id, &kind.default_event_types()).await?;
        }
    }
    let mut enabled = Vec::new();
    for connection in declared {
        enabled.push(upsert(tx, tenant, connection).await?);
    }
    sqlx::query!(
        "UPDATE connections SET enabled = id = ANY($2) WHERE tenant_id = $1 AND sealed IS NULL",
        tenant.0,
        &enabled
    )
    .execute(tx)
    .await?;
    Ok(())
}

/// Of a kind that a tenant has once, it takes the place of one that was made on a page.
async fn upsert(tx: &mut PgConnection, tenant: &TenantId, connection: &DeclaredConnection) -> Result<Uuid> {
    let on_page = sqlx::query!(
        "SELECT FROM connections WHERE tenant_id = $1 AND kind = $2 AND name = $3 AND sealed IS NOT NULL",
        tenant.0,
        connection.kind.as_str(),
        connection.name
    );
    if on_page.fetch_optional(&mut *tx).await?.is_some() {
        tracing::warn!(%tenant, kind = %connection.kind, "a connection in the settings replaces the one that was made on a page");
    }
    // A gateway at another address has never seen the messages that were given to the one before.
    let id = sqlx::query_scalar!(
        "INSERT INTO connections AS known (tenant_id, kind, name, enabled, address, sender, deduplicates_since, priority, price)
         VALUES ($1, $2, $3, false, $4, $5, CASE WHEN $6 THEN '-infinity'::timestamptz END, $7, $8::text::numeric)
         ON CONFLICT (tenant_id, kind, name) DO UPDATE SET address = $4, sender = $5, priority = $7, price = excluded.price,
             title = NULL, sealed = NULL,
             -- A restart often brings a new password, so a resting gateway is tried at once.
             rests_until = CASE WHEN known.is_gateway THEN '-infinity' ELSE known.rests_until END,
             deduplicates_since = CASE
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
        connection.deduplicates,
        connection.priority.unwrap_or(DEFAULT_PRIORITY),
        connection.price.map(|price| price.to_string())
    )
    .fetch_one(&mut *tx)
    .await?;
    if connection.kind.role().is_none() {
        subscribe(tx, id, &connection.event_types).await?;
    }
    Ok(id)
}

pub(super) async fn subscribe(
    tx: &mut PgConnection,
    destination: Uuid,
    event_types: &[EventKind],
) -> Result<()> {
    sqlx::query!(
        "INSERT INTO outbox_destinations (id, event_types) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET event_types = $2",
        destination,
        &names(event_types)
    )
    .execute(tx)
    .await?;
    Ok(())
}
