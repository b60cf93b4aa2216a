//! The settings file and the environment. docs/settings.md describes every key.

mod check;
mod load;

use std::{collections::BTreeMap, net::SocketAddr, path::PathBuf};

use chrono_tz::Tz;
use domain::{activity::Contract, cohorts::OnlineRule, ids::TenantId, phone::Country};
pub use load::load;
use secrecy::SecretString;
use serde::Deserialize;
use url::Url;
use workers::{kafka::KafkaSettings, ocs::OcsSettings, sms::SmsSettings};

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub database_url: Option<SecretString>,
    pub database_connections: u32,
    /// Where the private PostgreSQL's programs are.
    pub postgres_bin: Option<PathBuf>,
    pub listen: SocketAddr,
    pub public_url: Option<Url>,
    pub app_keys: Vec<SecretString>,
    pub sandbox: bool,
    pub late_run_hours: u32,
    pub activity: ActivitySettings,
    pub kafka: Option<KafkaSettings>,
    pub tenants: BTreeMap<TenantId, TenantSettings>,
    pub ocs_service: Option<OcsServiceSettings>,
    /// Keys that were given, are part of the interface, and do nothing in this version.
    #[serde(skip)]
    pub inactive: Vec<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            database_url: None,
            database_connections: 24,
            postgres_bin: None,
            listen: ([127, 0, 0, 1], 3000).into(),
            public_url: None,
            app_keys: Vec::new(),
            sandbox: false,
            late_run_hours: 48,
            activity: ActivitySettings::default(),
            kafka: None,
            tenants: BTreeMap::new(),
            ocs_service: None,
            inactive: Vec::new(),
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ActivitySettings {
    view_topics: Option<Vec<String>>,
    action_topics: Option<Vec<String>>,
    action_types: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TenantSettings {
    pub name: Option<String>,
    pub country: Option<Country>,
    pub timezone: Tz,
    pub object_url: Option<String>,
    pub sms: Option<SmsSettings>,
    pub ocs: Option<OcsSettings>,
    pub sales: SalesSettings,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SalesSettings {
    pub online_rule: OnlineRule,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OcsServiceSettings {
    #[serde(default = "default_ocs_listen")]
    pub listen: SocketAddr,
    pub api_key: SecretString,
    pub country: Country,
    #[serde(default)]
    pub stored_format: StoredFormat,
    pub source: SecretString,
}

fn default_ocs_listen() -> SocketAddr {
    ([127, 0, 0, 1], 3100).into()
}

/// How the subscriber report writes numbers.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum StoredFormat {
    #[default]
    International,
    National,
    Trunk,
}

impl Settings {
    pub fn contract(&self) -> Contract {
        let standard = Contract::default();
        Contract {
            view_topics: self.activity.view_topics.clone().unwrap_or(standard.view_topics),
            action_topics: self.activity.action_topics.clone().unwrap_or(standard.action_topics),
            action_types: self.activity.action_types.clone(),
        }
    }

    /// In a sandbox, a tenant without a gateway gets the sandbox's.
    pub fn sms(&self, tenant: &TenantSettings) -> Option<SmsSettings> {
        tenant.sms.clone().or(self.sandbox.then_some(SmsSettings::SANDBOX))
    }
}
