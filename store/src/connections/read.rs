//! Connections as their admins see them: never with a secret.

use domain::{
    access::Permission,
    connections::{ConnectionKind, ConnectionStatus, Control, Settings, as_typed},
    fault::Fault,
    ids::ConnectionId,
    outbox::EventKind,
    time::Timestamp,
    time::real_now,
    version::Version,
};
use rust_decimal::Decimal;
use serde_json::{Map, Value};

use crate::{Actor, Db, Error, Result, sealed};

pub struct Connection {
    pub id: ConnectionId,
    pub kind: ConnectionKind,
    /// Absent for one from the settings file.
    pub title: Option<String>,
    /// Its section in that file.
    pub section: String,
    pub status: ConnectionStatus,
    pub fault: Option<Fault>,
    pub checked_seconds_ago: Option<i64>,
    pub address: Option<String>,
    pub sender: Option<String>,
    pub priority: i32,
    pub price: Option<Decimal>,
    pub event_types: Vec<EventKind>,
    pub(super) settings: Option<Settings>,
    pub(super) revision: i32,
}

impl Connection {
    pub fn is_made_on_page(&self) -> bool {
        self.settings.is_some()
    }

    pub fn shown_settings(&self) -> Map<String, Value> {
        self.settings.as_ref().map(|settings| settings.shown(self.kind)).unwrap_or_default()
    }

    pub fn has_setting(&self, key: &str) -> bool {
        self.settings.as_ref().is_some_and(|settings| settings.0.contains_key(key))
    }

    /// Until when a webhook is also signed with its previous secret.
    pub fn previous_secret_until(&self) -> Option<Timestamp> {
        self.settings.as_ref()?.previous_secret_until(real_now())
    }

    /// The revision stands for the secrets.
    pub fn version(&self) -> Version {
        let shown = self.shown_settings();
        let start = Version::default().field("", Some(self.revision)).field("/name", self.title.as_ref());
        self.kind.fields().iter().fold(start, |version, field| {
            let value = shown.get(&field.name()).map(as_typed);
            match field.control {
                Control::Price | Control::EventTypes => version.local_field(&field.pointer(), value),
                _ => version.field(field.pointer(), value),
            }
        })
    }
}

/// Gateways come first, in the order in which they are tried.
pub async fn list(db: &Db, actor: &Actor) -> Result<Vec<Connection>> {
    actor.require(Permission::Administer)?;
    let rows = sqlx::query!(
        r#"SELECT id, kind, name, title, sealed, revision, address, sender, priority, price::text, event_types AS "event_types?",
               coalesce(fault, passed_over_for) AS fault, extract(epoch FROM now() - checked_at)::bigint AS age,
               paused AS "paused?", enabled
           FROM connections LEFT JOIN outbox_destinations USING (id)
           WHERE tenant_id = $1 AND (enabled OR sealed IS NOT NULL) AND (kind <> 'sandbox' OR id IN (SELECT id FROM gateways))
           ORDER BY is_gateway DESC, priority, sealed IS NOT NULL, id"#,
        actor.tenant.id.0
    );
    let connections = rows.fetch_all(&db.pool).await?.into_iter().map(|row| {
        let status = match (&row.fault, row.age) {
            _ if !row.enabled => ConnectionStatus::Off,
            _ if row.paused == Some(true) => ConnectionStatus::Paused,
            (Some(_), _) => ConnectionStatus::Failing,
            (None, Some(_)) => ConnectionStatus::Ok,
            (None, None) => ConnectionStatus::Untested,
        };
        Ok(Connection {
            id: row.id.into(),
            kind: row.kind.parse()?,
            title: row.title,
            section: row.name,
            status,
            fault: row.fault.filter(|_| row.enabled).map(serde_json::from_value).transpose()?,
            checked_seconds_ago: row.age,
            address: row.address,
            sender: row.sender,
            priority: row.priority,
            price: row.price.and_then(|price| price.parse().ok()),
            event_types: row.event_types.into_iter().flatten().filter_map(|name| name.parse().ok()).collect(),
            settings: row.sealed.map(|sealed| sealed::open(db, &sealed)).transpose()?,
            revision: row.revision,
        })
    });
    connections.collect()
}

pub async fn get(db: &Db, actor: &Actor, id: ConnectionId) -> Result<Connection> {
    list(db, actor).await?.into_iter().find(|connection| connection.id == id).ok_or(Error::NotFound)
}
