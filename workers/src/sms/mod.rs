//! SMS gateways. Each classes its own errors as retryable, final or unclear.

mod http;
mod kannel;
mod parts;
mod settings;
mod smpp;

use std::time::Duration;

use domain::{
    fault::{Code, Fault},
    ids::TenantId,
    sms::{Submission, Submitted, analyse},
};
pub use settings::{GatewayKind, MAX_WINDOW, SmsSettings};
pub(crate) use smpp::Links;
pub use smpp::check_smpp;
use store::{
    Db, Lease,
    health::{self, Connection},
    runs::Outgoing,
};

use self::{http::HttpGateway, kannel::Kannel, smpp::Smpp};

/// Under a rate, messages leave in bursts of a tenth of a second's worth.
const BURSTS_PER_SECOND: usize = 10;
/// A node with a bind says so more often than this.
const BIND_REPORT_SECONDS: i64 = 10;

enum Gateway {
    Smpp(Smpp),
    Kannel(Box<Kannel>),
    Http(Box<HttpGateway>),
    Sandbox,
}

/// One tenant's way to send.
pub struct Sender {
    gateway: Gateway,
    settings: SmsSettings,
    from: String,
    db: Db,
    tenant: TenantId,
    pub(crate) deduplicates: bool,
}

impl Sender {
    /// `site` is where the gateway can reach Leadline.
    pub fn new(
        settings: SmsSettings,
        db: &Db,
        tenant: &TenantId,
        tenant_name: &str,
        site: &str,
    ) -> anyhow::Result<Self> {
        let gateway = match settings.kind {
            GatewayKind::Smpp => Gateway::Smpp(Smpp::default()),
            GatewayKind::Kannel => Gateway::Kannel(Box::new(Kannel::new(
                &settings,
                format!("{site}/api/v1/sms/{tenant}/kannel/receipts"),
            )?)),
            GatewayKind::Http => Gateway::Http(Box::new(HttpGateway::new(&settings)?)),
            GatewayKind::Sandbox => Gateway::Sandbox,
        };
        Ok(Self {
            gateway,
            from: settings.sender.clone().unwrap_or_else(|| tenant_name.to_owned()),
            db: db.clone(),
            tenant: tenant.clone(),
            deduplicates: settings.deduplicates && settings.kind == GatewayKind::Http,
            settings,
        })
    }

    pub(crate) fn needs_bind(&self) -> bool {
        matches!(self.gateway, Gateway::Smpp(_))
    }

    pub(crate) fn receipts_name_our_id(&self) -> bool {
        !self.needs_bind()
    }

    /// Whether this node can send now.
    pub(crate) fn is_ready(&self) -> bool {
        !matches!(&self.gateway, Gateway::Smpp(smpp) if smpp.link().is_none())
    }

    pub(crate) async fn why_no_node_is_bound(&self) -> store::Result<Option<Fault>> {
        Ok(match health::of_tenant(&self.db, &self.tenant).await?.remove(&Connection::Sms) {
            Some(health) if health.fault.is_some() || health.age_seconds < BIND_REPORT_SECONDS => {
                health.fault
            }
            _ => Some(Code::SmsGatewayUnavailable.fault()),
        })
    }

    /// `None` for SMPP, whose binds report by themselves.
    pub(crate) async fn probe(&self) -> Option<Result<(), Fault>> {
        match (&self.gateway, &self.settings.url) {
            (Gateway::Smpp(_), _) => None,
            (Gateway::Sandbox, _) | (_, None) => Some(Ok(())),
            (_, Some(url)) => {
                Some(crate::probe::connect(url).await.map_err(|_| Code::SmsGatewayUnavailable.fault()))
            }
        }
    }

    /// Waits until the rate allows some messages of `parts` parts, and says how many.
    pub(crate) async fn wait_for_window(&self, parts: usize) -> store::Result<usize> {
        let Some(rate) = self.settings.per_second else { return Ok(self.settings.window()) };
        let messages = (rate.get() as usize / BURSTS_PER_SECOND / parts).clamp(1, self.settings.window());
        tokio::time::sleep(self.book(messages * parts).await?).await;
        Ok(messages)
    }

    /// Counts parts against the rate that all nodes share, and returns how long to wait for them.
    pub(crate) async fn book(&self, parts: usize) -> store::Result<Duration> {
        match self.settings.per_second.filter(|_| parts > 0) {
            Some(rate) => {
                store::sms::pace::book(&self.db, &self.tenant, Duration::from_secs(parts as u64) / rate.get())
                    .await
            }
            None => Ok(Duration::ZERO),
        }
    }

    pub(crate) async fn submit(&self, message: &Outgoing, lease: Option<Lease>) -> Submitted {
        let submission = match &self.gateway {
            Gateway::Smpp(smpp) => {
                return smpp.submit(message, &self.from, self.settings.response_ids, lease).await;
            }
            Gateway::Kannel(kannel) => return kannel.submit(message, &self.from, lease).await,
            _ if lease.is_some_and(|lease| !lease.is_live()) => Submission::Retryable,

            Gateway::Http(gateway) => gateway.submit(message, &self.from).await,
            Gateway::Sandbox => store::sms::sandbox::keep(&self.db, &self.tenant, &self.from, message)
                .await
                .map_or(Submission::Unclear, |()| Submission::Accepted),
        };
        let submission = if submission == Submission::Unclear && self.deduplicates {
            Submission::Retryable
        } else {
            submission
        };
        let taken = if submission == Submission::Accepted { analyse(&message.text).parts } else { 0 };
        Submitted { submission, parts: taken.max(message.parts_taken), gateway_ids: Vec::new(), receipts: 1 }
    }
}
