use std::{collections::HashMap, time::Duration};

use domain::{activity::Contract, ids::TenantId};
use store::{Db, retention::Retention};
use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;

use crate::{
    Alerting,
    kafka::KafkaSettings,
    mail::Mailer,
    ocs::OcsClient,
    outbox::{Publisher, SuiteCrm, Webhook},
    sales::SalesSettings,
    sms::Sender,
};

/// What every job may use.
pub struct Context {
    pub db: Db,
    pub contract: Contract,
    pub kafka: Option<KafkaSettings>,
    pub publisher: Option<Publisher>,
    pub mailer: Option<Mailer>,
    pub tenants: HashMap<TenantId, Connections>,
    /// A run that could not work for this long expires.
    pub late_run_hours: i64,
    /// An event that fails this often at a destination becomes a dead letter.
    pub outbox_attempts: usize,
    pub retention: Retention,
    pub alerting: Alerting,
    /// How the overview names this process.
    pub node_name: String,
    pub shutdown: CancellationToken,
    /// Saves the Kafka reader a poll when this process wrote its batch.
    pub batch_written: Notify,
}

/// A tenant's outside systems.
#[derive(Default)]
pub struct Connections {
    pub sms: Option<Sender>,
    pub ocs: Option<OcsClient>,
    pub sales: SalesSettings,
    pub suitecrm: Option<SuiteCrm>,
    pub webhook: Option<Webhook>,
}

impl Context {
    pub(crate) fn sender(&self, tenant: &TenantId) -> Option<&Sender> {
        self.tenants.get(tenant)?.sms.as_ref()
    }

    /// Waits, and returns false if the process began to shut down instead.
    pub(crate) async fn sleep(&self, duration: Duration) -> bool {
        self.shutdown.run_until_cancelled(tokio::time::sleep(duration)).await.is_some()
    }
}
