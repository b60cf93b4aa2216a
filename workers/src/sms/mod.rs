//! SMS gateways. Each classes its own errors as retryable, final or unclear.

mod http;
mod kannel;
mod parts;
mod settings;
mod smpp;
pub mod twilio;

use std::time::Duration;

use domain::{
    connections::Passed,
    fault::{Code, Fault},
    ids::{ConnectionId, RunId, TenantId},
    sms::{Outgoing, Submission, Submitted, analyse},
};
pub use settings::{GatewayKind, MAX_WINDOW, SmsSettings};
pub use smpp::check_smpp;
use store::{
    Db, Lease,
    connections::{ConnectionRow, gateways, health},
    sending::GatewayInUse,
};
use tokio_util::sync::CancellationToken;

use self::{http::HttpGateway, kannel::Kannel, smpp::Smpp, twilio::Twilio};
use crate::probe;

/// Under a rate, messages leave in bursts of a tenth of a second's worth.
const BURSTS_PER_SECOND: usize = 10;
/// A node with a bind says so more often than this.
const BIND_REPORT_SECONDS: i64 = 10;

/// What a gateway said to one message or part.
struct Answer {
    submission: Submission,
    status: Option<String>,
}

impl Answer {
    fn new(submission: Submission, status: impl ToString) -> Self {
        Self { submission, status: Some(status.to_string()) }
    }
}

impl From<Submission> for Answer {
    fn from(submission: Submission) -> Self {
        Self { submission, status: None }
    }
}

enum Protocol {
    Smpp(Smpp),
    Kannel(Box<Kannel>),
    Http(Box<HttpGateway>),
    Twilio(Box<Twilio>),
    Sandbox,
}

/// Signs in or binds where the protocol allows that without a message.
pub(crate) async fn test(settings: &SmsSettings) -> Result<Passed, Fault> {
    match (settings.kind, settings.web_address()) {
        (GatewayKind::Smpp, _) => smpp::bind_once(settings).await.map(|()| Passed::Bound),
        (GatewayKind::Kannel, _) => Kannel::new(settings, String::new()).map_err(unusable)?.sign_in().await,
        (GatewayKind::Twilio, _) => Twilio::new(settings, String::new()).map_err(unusable)?.sign_in().await,
        (GatewayKind::Http, Some(url)) => {
            probe::connect(&url, &settings.reach).await.map(|()| Passed::Reachable)
        }
        (GatewayKind::Http | GatewayKind::Sandbox, _) => Ok(Passed::Sandbox),
    }
}

fn unusable(error: anyhow::Error) -> Fault {
    probe::why(error.as_ref())
}

/// The client of one gateway connection.
pub(crate) struct Gateway {
    pub id: ConnectionId,
    pub tenant: TenantId,
    /// Cancelled when the connection leaves the registry.
    pub closed: CancellationToken,
    protocol: Protocol,
    settings: SmsSettings,
    db: Db,
}

impl Gateway {
    /// `site` is where the gateway can reach Leadline.
    pub fn new(settings: SmsSettings, db: &Db, row: &ConnectionRow, site: &str) -> anyhow::Result<Self> {
        let name = if row.settings.is_some() { row.id.to_string() } else { row.tenant.to_string() };
        let protocol = match settings.kind {
            GatewayKind::Smpp => Protocol::Smpp(Smpp::default()),
            GatewayKind::Kannel => {
                let receipts_url = format!("{site}/api/v1/sms/{name}/kannel/receipts");
                Protocol::Kannel(Box::new(Kannel::new(&settings, receipts_url)?))
            }
            GatewayKind::Http => Protocol::Http(Box::new(HttpGateway::new(&settings)?)),
            GatewayKind::Twilio => {
                let receipts_url = format!("{site}/api/v1/sms/{name}/twilio/receipts");
                Protocol::Twilio(Box::new(Twilio::new(&settings, receipts_url)?))
            }
            GatewayKind::Sandbox => Protocol::Sandbox,
        };
        Ok(Self {
            id: row.id,
            tenant: row.tenant.clone(),
            closed: CancellationToken::new(),
            protocol,
            settings,
            db: db.clone(),
        })
    }

    pub fn needs_bind(&self) -> bool {
        matches!(self.protocol, Protocol::Smpp(_))
    }

    pub fn in_use(&self) -> GatewayInUse {
        GatewayInUse { connection: self.id, receipts_name_our_id: !self.needs_bind() }
    }

    /// Whether this node can send now.
    pub fn is_ready(&self) -> bool {
        !matches!(&self.protocol, Protocol::Smpp(smpp) if smpp.next_session().is_none())
    }

    /// Holds this node's share of an SMPP gateway's binds until `stop` is cancelled.
    /// Once `shutdown` is cancelled, it opens no new one.
    pub async fn keep_bound(&self, shutdown: &CancellationToken, stop: &CancellationToken) {
        if let Protocol::Smpp(smpp) = &self.protocol {
            let slots = 0..self.settings.binds.unwrap_or(1);
            futures::future::join_all(slots.map(|slot| smpp::keep_bound(self, smpp, slot, shutdown, stop)))
                .await;
        }
    }

    /// `None` if some node has a bind.
    pub async fn why_no_node_is_bound(&self) -> store::Result<Option<Fault>> {
        Ok(match health::get(&self.db, self.id).await? {
            Some(health) if health.fault.is_some() || health.age_seconds < BIND_REPORT_SECONDS => {
                health.fault
            }
            _ => Some(Code::SmsGatewayUnavailable.fault()),
        })
    }

    /// Whether it answers at all.
    pub async fn probe(&self) -> Result<(), Fault> {
        match self.settings.web_address() {
            Some(url) if self.settings.kind != GatewayKind::Sandbox => {
                probe::connect(&url, &self.settings.reach).await
            }
            _ => Ok(()),
        }
    }

    /// It has taken nothing. Returns whether another gateway is well, and now goes first.
    pub async fn pass_over(&self, run: Option<RunId>, cause: &Fault) -> store::Result<bool> {
        let fails_over = gateways::pass_over(&self.db, &self.tenant, self.id, run, cause).await?;
        if fails_over {
            tracing::warn!(tenant = %self.tenant, gateway = %self.id, errorCode = %cause.code, "another gateway sends in this one's place");
        }
        Ok(fails_over)
    }

    pub fn has_rate(&self) -> bool {
        self.settings.per_second.is_some()
    }

    /// Waits until the rate allows some messages of `parts` parts, and says how many.
    pub async fn wait_for_window(&self, parts: usize) -> store::Result<usize> {
        let Some(rate) = self.settings.per_second else { return Ok(self.settings.window()) };
        let messages = (rate.get() as usize / BURSTS_PER_SECOND / parts).clamp(1, self.settings.window());
        tokio::time::sleep(self.book(messages * parts).await?).await;
        Ok(messages)
    }

    /// Counts parts against the rate that all nodes share, and returns how long to wait for them.
    pub async fn book(&self, parts: usize) -> store::Result<Duration> {
        match self.settings.per_second.filter(|_| parts > 0) {
            Some(rate) => {
                store::sms::pace::book(&self.db, self.id, Duration::from_secs(parts as u64) / rate.get())
                    .await
            }
            None => Ok(Duration::ZERO),
        }
    }

    /// Nothing is sent once the `lease` has run out.
    pub async fn submit(&self, message: &Outgoing, lease: Option<Lease>) -> Submitted {
        let from = self.settings.sender.as_deref().unwrap_or_default();
        let Answer { submission, status } = match &self.protocol {
            Protocol::Smpp(smpp) => return smpp.submit(message, &self.settings, lease).await,
            Protocol::Kannel(kannel) => return kannel.submit(message, from, lease).await,
            _ if lease.is_some_and(|lease| !lease.is_live()) => Submission::Retryable.into(),
            Protocol::Http(gateway) => gateway.submit(message, from).await,
            Protocol::Twilio(twilio) => twilio.submit(message, from).await,
            Protocol::Sandbox => store::sms::sandbox::keep(&self.db, self.id, &self.tenant, from, message)
                .await
                .map_or(Submission::Unclear, |()| Submission::Accepted)
                .into(),
        };
        let submission = match submission {
            Submission::Unclear if self.settings.drops_repeats() => Submission::Repeatable,
            other => other,
        };
        let taken = if submission == Submission::Accepted { analyse(&message.text).parts } else { 0 };
        Submitted {
            parts: taken.max(message.parts_taken),
            status,
            ..Submitted::nothing_more(message, submission)
        }
    }
}
