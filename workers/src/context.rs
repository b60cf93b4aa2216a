use std::{collections::HashMap, sync::Arc, time::Duration};

use domain::{activity::Contract, ids::TenantId};
use store::{Db, retention::Retention};
use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;

use crate::{
    alerting::Alerting, connections::Registry, kafka::KafkaSettings, mail::Mailer, sales::SalesSettings,
};

/// What every job may use.
pub struct Context {
    pub db: Db,
    pub contract: Contract,
    pub kafka: Option<KafkaSettings>,

    pub mailer: Option<Arc<Mailer>>,
    pub connections: Registry,
    /// Each tenant's online rule and variables in the settings file. They apply to uploaded files too, which need no connection.
    pub sales_rules: HashMap<TenantId, SalesSettings>,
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

impl Context {
    /// Waits, and returns false if the process began to shut down instead.
    pub(crate) async fn sleep(&self, duration: Duration) -> bool {
        self.shutdown.run_until_cancelled(tokio::time::sleep(duration)).await.is_some()
    }
}
