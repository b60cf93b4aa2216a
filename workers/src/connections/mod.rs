//! The clients of the connections that are enabled now.
//!
//! The table `connections` says which exist. The registry reloads it with every sweep, so a worker takes up a
//! connection, a change to one, or its end, without a restart.

mod settings;
mod test;

use std::sync::{Arc, PoisonError, RwLock};

use domain::{
    campaigns::LoginStatus,
    fault::{Code, Fault},
    ids::{ConnectionId, RunId, TenantId},
    phone::Isdn,
};
pub use settings::{ConnectionSettings, Directory};
use store::{
    Db, Error, Result,
    connections::{ConnectionRow, gateways},
};
pub use test::Test;
use tokio::sync::Mutex;

use crate::{
    ocs::OcsClient,
    outbox::{ClickHouse, Destination, Publisher, RabbitMq, SuiteCrm, Webhook},
    sales::SalesSettings,
    sms::Gateway,
};

#[derive(Clone)]
pub(crate) enum Client {
    Gateway(Arc<Gateway>),
    Sales(Arc<SalesSettings>),
    Ocs(Arc<OcsClient>),
    Destination(Arc<Destination>),
    ClickHouse(Arc<ClickHouse>),
    /// It was made on a page, and cannot be dialled.
    Unusable(Fault),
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
    pub(crate) directory: Directory,
    pub(crate) publisher: Option<Arc<Publisher>>,
    open: RwLock<Vec<Connection>>,
    /// Two reloads at once could each open a client for one row.
    reloading: Mutex<()>,
}

impl Registry {
    pub async fn open(
        db: &Db,
        site: String,
        directory: Directory,
        publisher: Option<Publisher>,
    ) -> Result<Self> {
        let registry = Self {
            db: db.clone(),
            site,
            directory,
            publisher: publisher.map(Arc::new),
            open: RwLock::default(),
            reloading: Mutex::default(),
        };
        registry.reload().await?;
        Ok(registry)
    }

    /// A connection that has not changed keeps its client. A job keeps the one that it has until it ends.
    pub(crate) async fn reload(&self) -> Result<()> {
        let _alone = self.reloading.lock().await;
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
            tracing::info!(tenant = %old.row.tenant, kind = %old.row.kind, "a connection is no longer used as it was");
            if let Client::Gateway(gateway) = &old.client {
                gateway.closed.cancel();
            }
        }
        *self.open.write().unwrap_or_else(PoisonError::into_inner) = after;
        Ok(())
    }

    /// `None` if this process has no settings for the row.
    fn new_client(&self, row: &ConnectionRow) -> anyhow::Result<Option<Client>> {
        let settings = match self.directory.settings_to_dial(row) {
            Ok(settings) => settings,
            Err(fault) => return Ok(row.settings.is_some().then_some(Client::Unusable(fault))),
        };
        let destination = |destination: Destination| Client::Destination(Arc::new(destination));
        Ok(Some(match settings {
            ConnectionSettings::Gateway(sms) => {
                Client::Gateway(Arc::new(Gateway::new(*sms, &self.db, row, &self.site)?))
            }
            ConnectionSettings::Sales(sales) => Client::Sales(Arc::new(sales)),
            ConnectionSettings::Ocs(ocs) => Client::Ocs(Arc::new(OcsClient::new(ocs)?)),
            ConnectionSettings::SuiteCrm(crm) => destination(Destination::SuiteCrm(SuiteCrm::new(crm)?)),
            ConnectionSettings::Webhook(webhook) => {
                destination(Destination::Webhook(Box::new(Webhook::new(*webhook)?)))
            }
            ConnectionSettings::RabbitMq(broker) => destination(Destination::RabbitMq(RabbitMq::new(broker))),
            ConnectionSettings::ClickHouse(server) => Client::ClickHouse(Arc::new(ClickHouse::new(server)?)),
            ConnectionSettings::Kafka(_) => {
                return Ok(self.publisher.clone().map(Destination::Kafka).map(destination));
            }
        }))
    }

    pub(crate) fn all(&self) -> Vec<Connection> {
        self.open.read().unwrap_or_else(PoisonError::into_inner).clone()
    }

    fn find<T>(&self, pick: impl Fn(&Connection) -> Option<T>) -> Option<T> {
        self.open.read().unwrap_or_else(PoisonError::into_inner).iter().find_map(pick)
    }

    /// One that has only just been saved is taken up now.
    pub(crate) async fn client(&self, id: ConnectionId) -> Result<Option<Client>> {
        let known = || self.find(|connection| (connection.row.id == id).then(|| connection.client.clone()));
        if known().is_none() {
            self.reload().await?;
        }
        Ok(known())
    }

    pub(crate) async fn gateway(&self, id: ConnectionId) -> Result<Option<Arc<Gateway>>> {
        Ok(match self.client(id).await? {
            Some(Client::Gateway(gateway)) => Some(gateway),
            _ => None,
        })
    }

    /// The one that should send now, for this `run` or for a single message.
    pub(crate) async fn best_gateway(
        &self,
        tenant: &TenantId,
        run: Option<RunId>,
    ) -> Result<Option<Arc<Gateway>>> {
        for candidate in gateways::in_order(&self.db, tenant, run).await? {
            if let Some(gateway) = self.gateway(candidate.id).await? {
                return Ok(Some(gateway));
            }
        }
        Ok(None)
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

    pub(crate) async fn sales_made_on_page(&self, tenant: &TenantId) -> Result<Option<SalesSettings>> {
        let row = store::connections::sales_made_on_page(&self.db, tenant).await?;
        Ok(match row.and_then(|row| self.directory.settings_of(&row)) {
            Some(ConnectionSettings::Sales(sales)) => Some(sales),
            _ => None,
        })
    }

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
