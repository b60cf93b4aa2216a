//! SMS gateways. Each classes its own errors as retryable, final or unclear.

mod http;
mod pace;

use std::num::NonZeroU32;

use domain::{ids::TenantId, sms::Submission};
use serde::Deserialize;
use store::{Db, runs::Outgoing};
use url::Url;

use self::{http::HttpGateway, pace::Pace};
use crate::signature::Signer;

/// How many messages of one run are in flight at once, and so in doubt after a crash.
const WINDOW: usize = 32;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GatewayKind {
    Http,
    Sandbox,
}

impl GatewayKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Http => "http",
            Self::Sandbox => "sandbox",
        }
    }
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SmsSettings {
    pub kind: GatewayKind,
    /// The tenant's name when absent.
    pub sender: Option<String>,
    pub per_second: Option<NonZeroU32>,
    pub url: Option<Url>,
    pub secret: Option<Signer>,
    /// Whether the gateway drops a message whose id it has seen.
    #[serde(default)]
    pub deduplicates: bool,
}

impl SmsSettings {
    pub const SANDBOX: Self = Self {
        kind: GatewayKind::Sandbox,
        sender: None,
        per_second: None,
        url: None,
        secret: None,
        deduplicates: false,
    };
}

enum Gateway {
    Http(Box<HttpGateway>),
    Sandbox(Db, TenantId),
}

/// One tenant's way to send.
pub struct Sender {
    gateway: Gateway,
    from: String,
    pace: Option<Pace>,
    pub(crate) deduplicates: bool,
}

impl Sender {
    pub fn new(settings: SmsSettings, db: &Db, tenant: &TenantId, tenant_name: &str) -> anyhow::Result<Self> {
        let gateway = match (settings.kind, settings.url, settings.secret) {
            (GatewayKind::Sandbox, ..) => Gateway::Sandbox(db.clone(), tenant.clone()),
            (GatewayKind::Http, Some(url), Some(signer)) => {
                Gateway::Http(Box::new(HttpGateway::new(url, signer)?))
            }
            (GatewayKind::Http, ..) => anyhow::bail!("the http gateway needs `url` and `secret`"),
        };
        Ok(Self {
            deduplicates: settings.deduplicates && settings.kind == GatewayKind::Http,
            gateway,
            from: settings.sender.unwrap_or_else(|| tenant_name.to_owned()),
            pace: settings.per_second.map(Pace::new),
        })
    }

    /// Waits until the rate allows some messages of `parts` parts, and says how many.
    pub(crate) async fn window(&self, parts: usize) -> usize {
        match &self.pace {
            Some(pace) => pace.admit(parts, WINDOW).await,
            None => WINDOW,
        }
    }

    pub(crate) async fn submit(&self, message: &Outgoing, text: &str) -> Submission {
        let submission = match &self.gateway {
            Gateway::Http(gateway) => gateway.submit(message, &self.from, text).await,
            Gateway::Sandbox(db, tenant) => {
                let kept = store::sms::sandbox::keep(db, tenant, &self.from, &message.isdn, text).await;
                kept.map_or(Submission::Unclear, |()| Submission::Accepted)
            }
        };
        if submission == Submission::Unclear && self.deduplicates {
            Submission::Retryable
        } else {
            submission
        }
    }
}
