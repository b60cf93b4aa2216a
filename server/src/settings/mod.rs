//! The settings file and the environment. docs/settings.md describes every key.

mod check;
mod connections;
mod load;
mod oidc;
mod variables;

use std::{
    collections::BTreeMap,
    net::{IpAddr, SocketAddr},
    num::NonZeroU64,
    path::PathBuf,
    time::Duration,
};

use chrono_tz::Tz;
use domain::{activity::Contract, company::only_zone_of, ids::TenantId, phone::Country};
use ipnet::IpNet;
pub use load::load;
pub use oidc::OidcSettings;
use secrecy::SecretString;
use serde::Deserialize;
use store::{Timing, retention::Retention};
use url::Url;
use workers::{
    kafka::KafkaSettings,
    mail::SmtpSettings,
    ocs::OcsSettings,
    outbox::{ClickHouseSettings, RabbitMqSettings, SuiteCrmSettings, WebhookSettings},
    sales::SalesSettings,
    sms::SmsSettings,
};

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub database_url: Option<SecretString>,
    pub database_connections: u32,
    /// Where the private PostgreSQL's programs are.
    pub postgres_bin: Option<PathBuf>,
    pub listen: SocketAddr,
    pub public_url: Option<Url>,
    /// Where `leadline work` answers `/metrics`, `/healthz` and `/readyz`.
    pub metrics_listen: Option<SocketAddr>,
    pub otlp_url: Option<Url>,
    pub app_keys: Vec<SecretString>,
    pub retired_keys: Vec<SecretString>,
    /// Sites whose pages may send interest requests.
    pub allowed_origins: Vec<Url>,
    /// Sites from which listings' pictures may load.
    pub image_origins: Vec<Url>,
    pub trusted_proxies: Vec<Network>,
    /// What connections that are made on a page may reach, beside public addresses.
    pub allowed_networks: Vec<Network>,
    /// Only the demo sets it.
    #[serde(skip)]
    pub stays_on_machine: bool,
    pub sandbox: bool,
    pub late_run_hours: u32,
    pub timing: TimingSettings,
    pub limits: Limits,
    pub retention: Retention,
    pub alerts: AlertSettings,
    pub smtp: Option<SmtpSettings>,
    pub activity: ActivitySettings,
    pub kafka: Option<KafkaSettings>,
    pub tenants: BTreeMap<TenantId, TenantSettings>,
    pub ocs_service: Option<OcsServiceSettings>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            database_url: None,
            // With those that it opens beside the pool, one process fits PgBouncer's default of 20.
            database_connections: 16,
            postgres_bin: None,
            listen: ([127, 0, 0, 1], 3000).into(),
            public_url: None,
            metrics_listen: None,
            otlp_url: None,
            app_keys: Vec::new(),
            retired_keys: Vec::new(),
            allowed_origins: Vec::new(),
            image_origins: Vec::new(),
            trusted_proxies: ["127.0.0.0/8", "::1/128"]
                .iter()
                .filter_map(|own| own.parse().ok())
                .map(Network)
                .collect(),
            allowed_networks: Vec::new(),
            stays_on_machine: false,
            sandbox: false,
            late_run_hours: 48,
            timing: TimingSettings::default(),
            limits: Limits::default(),
            retention: Retention::default(),
            alerts: AlertSettings::default(),
            smtp: None,
            activity: ActivitySettings::default(),
            kafka: None,
            tenants: BTreeMap::new(),
            ocs_service: None,
        }
    }
}

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Limits {
    pub intake_per_minute: i32,
    /// Of one token.
    pub api_per_minute: i32,
    pub outbox_attempts: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            intake_per_minute: 10,
            api_per_minute: 60_000,
            outbox_attempts: domain::outbox::DEFAULT_ATTEMPTS,
        }
    }
}

/// For tests, and so only for a sandbox.
#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TimingSettings {
    lease_seconds: Option<NonZeroU64>,
    sweep_milliseconds: Option<NonZeroU64>,
}

impl From<TimingSettings> for Timing {
    fn from(settings: TimingSettings) -> Self {
        let standard = Self::default();
        Self {
            lease: settings
                .lease_seconds
                .map_or(standard.lease, |seconds| Duration::from_secs(seconds.get())),
            sweep_interval: settings
                .sweep_milliseconds
                .map_or(standard.sweep_interval, |time| Duration::from_millis(time.get())),
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct AlertSettings {
    /// On unless it is false, wherever SMTP is set.
    pub email: Option<bool>,
    pub webhook: Option<WebhookSettings>,
}

/// An address, or a range of them.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub struct Network(pub IpNet);

impl TryFrom<String> for Network {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let network = text.trim().parse().or_else(|_| text.trim().parse::<IpAddr>().map(IpNet::from));
        network.map(Self).map_err(|_| {
            format!("`{text}` is not an address such as 10.0.0.1, or a range such as 10.0.0.0/8")
        })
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
    pub timezone: Option<Tz>,
    pub object_url: Option<String>,
    /// The Kafka topic that has its customer events.
    pub customer_events_topic: Option<String>,
    pub sms: Option<SmsSettings>,
    pub ocs: Option<OcsSettings>,
    pub sales: SalesSettings,
    pub suitecrm: Option<SuiteCrmSettings>,
    pub webhook: Option<WebhookSettings>,
    pub rabbitmq: Option<RabbitMqSettings>,
    pub clickhouse: Option<ClickHouseSettings>,
    pub oidc: Option<OidcSettings>,
}

impl TenantSettings {
    /// UTC only without a country. One with several zones must name its own, which `check` sees to.
    pub fn zone(&self) -> Tz {
        self.timezone.or(self.country.and_then(only_zone_of)).unwrap_or(Tz::UTC)
    }
    pub fn name<'a>(&'a self, id: &'a TenantId) -> &'a str {
        self.name.as_deref().unwrap_or(&id.0)
    }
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
    /// How long a query may take.
    pub timeout_seconds: Option<NonZeroU64>,
}

impl OcsServiceSettings {
    /// By default it is shorter than the client's own, so that the client learns the cause.
    pub fn timeout(&self) -> Duration {
        Duration::from_secs(self.timeout_seconds.map_or(12, NonZeroU64::get))
    }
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
            customer_topics: self
                .tenants
                .iter()
                .filter_map(|(id, tenant)| Some((tenant.customer_events_topic.clone()?, id.clone())))
                .collect(),
        }
    }

    /// Where people and gateways reach Leadline.
    pub fn site(&self) -> String {
        self.public_url
            .as_ref()
            .map_or_else(|| format!("http://{}", self.listen), |url| url.origin().ascii_serialization())
    }

    /// Where handsets reach tracked links. Only a sandbox's handset can reach an address of this machine.
    pub fn link_site(&self) -> Option<String> {
        (self.public_url.is_some() || self.sandbox).then(|| self.site())
    }

    /// Whether other machines can reach the pages, by themselves or through a proxy.
    pub fn is_public(&self) -> bool {
        let public_host = self.public_url.as_ref().and_then(Url::host_str);
        !self.listen.ip().is_loopback()
            || public_host.is_some_and(|host| !store::addresses::is_loopback(host))
    }

    pub fn events_topic(&self) -> Option<&str> {
        self.kafka.as_ref()?.events_topic.as_deref()
    }
}
