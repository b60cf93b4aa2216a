//! The clients of the connections that are enabled now.
//!
//! The table `connections` says which exist, and the settings give their addresses and secrets. The registry
//! reloads the table with every sweep, so a worker takes up a connection, or lets go of one, without a restart.

use std::sync::{Arc, PoisonError, RwLock};

use domain::{
    campaigns::LoginStatus,
    connections::ConnectionKind,
    fault::{Code, Fault},
    ids::{ConnectionId, TenantId},
    outbox::DestinationKind,
    phone::Isdn,
};
use store::{
    Db, Error, Result,
    connections::{ConnectionRow, DeclaredConnection},
};

use crate::{
    ocs::{OcsClient, OcsSettings},
    outbox::{Destination, Publisher, SuiteCrm, SuiteCrmSettings, Webhook, WebhookSettings},
    sales::SalesSettings,
    sms::{Gateway, SmsSettings},
};

/// One section of a tenant's settings.
#[derive(Clone)]
pub enum ConnectionSettings {
    Gateway(Box<SmsSettings>),
    Sales(SalesSettings),
    Ocs(OcsSettings),
    SuiteCrm(SuiteCrmSettings),
    Webhook(WebhookSettings),
    /// The installation's `kafka.events_topic`.
    Kafka,
}

impl ConnectionSettings {
    pub fn to_declared(&self) -> DeclaredConnection {
        match self {
            Self::Gateway(sms) => DeclaredConnection {
                address: sms.address(),
                sender: sms.sender.clone(),
                deduplicates: sms.drops_repeats(),
                ..DeclaredConnection::new(sms.kind.into(), "sms")
            },
            Self::Sales(_) => DeclaredConnection::new(ConnectionKind::Sales, "sales"),
            Self::Ocs(_) => DeclaredConnection::new(ConnectionKind::Ocs, "ocs"),
            Self::SuiteCrm(_) => DeclaredConnection::destination(DestinationKind::SuiteCrm),
            Self::Webhook(_) => DeclaredConnection::destination(DestinationKind::Webhook),
            Self::Kafka => DeclaredConnection::destination(DestinationKind::Kafka),
        }
    }

    /// False if another process has since declared a gateway at another address.
    pub fn describes(&self, row: &ConnectionRow) -> bool {
        let declared = self.to_declared();
        declared.kind == row.kind && declared.name == row.name && declared.address == row.address
    }
}

#[derive(Clone)]
pub(crate) enum Client {
    Gateway(Arc<Gateway>),
    Sales(Arc<SalesSettings>),
    Ocs(Arc<OcsClient>),
    Destination(Arc<Destination>),
}

#[derive(Clone)]
pub(crate) struct Connection {
    pub row: ConnectionRow,
    pub client: Client,
}

pub struct Registry {
    db: Db,
    /// Where a gateway can reach Leadline.
    site: String,
    settings: Vec<(TenantId, ConnectionSettings)>,
    publisher: Option<Arc<Publisher>>,
    open: RwLock<Vec<Connection>>,
}

impl Registry {
    pub async fn open(
        db: &Db,
        site: String,
        settings: Vec<(TenantId, ConnectionSettings)>,
        publisher: Option<Publisher>,
    ) -> Result<Self> {
        let registry = Self {
            db: db.clone(),
            site,
            settings,
            publisher: publisher.map(Arc::new),
            open: RwLock::default(),
        };
        registry.reload().await?;
        Ok(registry)
    }

    /// A connection that has not changed keeps its client. A job keeps the one that it has until it ends.
    pub(crate) async fn reload(&self) -> Result<()> {
        let before = self.all();
        let mut after = Vec::new();
        for row in store::connections::list_enabled(&self.db).await? {
            if let Some(unchanged) = before.iter().find(|connection| connection.row == row) {
                after.push(unchanged.clone());
            } else if let Some(client) = self.new_client(&row).map_err(Error::internal)? {
                after.push(Connection { row, client });
            }
        }
        for old in before.iter().filter(|old| after.iter().all(|new| new.row != old.row)) {
            tracing::info!(tenant = %old.row.tenant, kind = %old.row.kind, "a connection is no longer used");
            if let Client::Gateway(gateway) = &old.client {
                gateway.closed.cancel();
            }
        }
        *self.open.write().unwrap_or_else(PoisonError::into_inner) = after;
        Ok(())
    }

    /// `None` if this process has no settings for the row.
    fn new_client(&self, row: &ConnectionRow) -> anyhow::Result<Option<Client>> {
        let found =
            self.settings.iter().find(|(tenant, settings)| *tenant == row.tenant && settings.describes(row));
        let Some((_, settings)) = found else { return Ok(None) };
        let destination = |destination: Destination| Client::Destination(Arc::new(destination));
        Ok(match settings.clone() {
            ConnectionSettings::Gateway(sms) => {
                Some(Client::Gateway(Arc::new(Gateway::new(*sms, &self.db, row, &self.site)?)))
            }
            ConnectionSettings::Sales(sales) => Some(Client::Sales(Arc::new(sales))),
            ConnectionSettings::Ocs(ocs) => Some(Client::Ocs(Arc::new(OcsClient::new(ocs)?))),
            ConnectionSettings::SuiteCrm(crm) => {
                Some(destination(Destination::SuiteCrm(SuiteCrm::new(crm)?)))
            }
            ConnectionSettings::Webhook(webhook) => {
                Some(destination(Destination::Webhook(Webhook::new(webhook)?)))
            }
            ConnectionSettings::Kafka => self.publisher.clone().map(Destination::Kafka).map(destination),
        })
    }

    pub(crate) fn all(&self) -> Vec<Connection> {
        self.open.read().unwrap_or_else(PoisonError::into_inner).clone()
    }

    fn find<T>(&self, pick: impl Fn(&Connection) -> Option<T>) -> Option<T> {
        self.open.read().unwrap_or_else(PoisonError::into_inner).iter().find_map(pick)
    }

    pub(crate) fn gateway(&self, tenant: &TenantId) -> Option<Arc<Gateway>> {
        self.find(|connection| match &connection.client {
            Client::Gateway(gateway) if connection.row.tenant == *tenant => Some(gateway.clone()),
            _ => None,
        })
    }

    pub(crate) fn ocs(&self, tenant: &TenantId) -> Option<Arc<OcsClient>> {
        self.find(|connection| match &connection.client {
            Client::Ocs(ocs) if connection.row.tenant == *tenant => Some(ocs.clone()),
            _ => None,
        })
    }

    pub(crate) fn sales(&self, tenant: &TenantId) -> Option<Arc<SalesSettings>> {
        self.find(|connection| match &connection.client {
            Client::Sales(sales) if connection.row.tenant == *tenant => Some(sales.clone()),
            _ => None,
        })
    }

    pub(crate) fn destination(&self, id: ConnectionId) -> Option<Arc<Destination>> {
        self.find(|connection| match &connection.client {
            Client::Destination(destination) if connection.row.id == id => Some(destination.clone()),
            _ => None,
        })
    }
}

impl Registry {
    /// An answer for every number, or a fault. `retries` is how often a batch is asked again.
    pub(crate) async fn ask_ocs(
        &self,
        tenant: &TenantId,
        request_id: &str,
        numbers: &[Isdn],
        retries: usize,
    ) -> std::result::Result<Vec<(Isdn, LoginStatus)>, Fault> {
        if numbers.is_empty() {
            return Ok(Vec::new());
        }
        self.ocs(tenant)
            .ok_or_else(|| Code::OcsNotConfigured.fault())?
            .check_all(request_id, numbers, retries)
            .await
    }
}
