//! E-mail to the tenant's own people, by SMTP.

use std::time::Duration;

use domain::{
    fault::{Code, Fault},
    ids::NotificationId,
};
use lettre::{
    AsyncSmtpTransport, AsyncTransport, Message, Tokio1Executor,
    message::{Mailbox, header::ContentType},
};
use secrecy::{ExposeSecret, SecretString};
use serde::Deserialize;
use store::notifications::Mail;
use uuid::Uuid;

/// Shorter than a lease.
const TIMEOUT: Duration = Duration::from_secs(15);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SmtpSettings {
    pub url: SecretString,
    pub from: Mailbox,
}

/// The subject and the text, in the recipient's language.
pub type Compose = Box<dyn Fn(&Mail) -> (String, String) + Send + Sync>;

pub struct Mailer {
    transport: AsyncSmtpTransport<Tokio1Executor>,
    from: Mailbox,
    compose: Compose,
}

impl Mailer {
    pub fn new(settings: &SmtpSettings, compose: Compose) -> anyhow::Result<Self> {
        let transport = AsyncSmtpTransport::<Tokio1Executor>::from_url(settings.url.expose_secret());
        let transport = transport.map_err(|_| {
            anyhow::anyhow!(
                "`smtp.url` must be like smtps://user:password@host or smtp://host:587?tls=required"
            )
        })?;
        Ok(Self { transport: transport.build(), from: settings.from.clone(), compose })
    }

    pub async fn check(&self) -> Result<(), Fault> {
        answered(self.transport.test_connection()).await
    }

    pub(crate) async fn notify(&self, id: NotificationId, mail: &Mail) -> Result<(), Fault> {
        self.send(id.0, &mail.to, (self.compose)(mail)).await
    }

    pub(crate) async fn send(
        &self,
        id: Uuid,
        to: &str,
        (subject, text): (String, String),
    ) -> Result<(), Fault> {
        // A fixed id lets a mailbox drop the copy that a lost reply causes.
        let message = Message::builder()
            .message_id(Some(format!("<{id}@{}>", self.from.email.domain())))
            .from(self.from.clone());
        let message = message
            .to(to.parse().map_err(|_| not_sent("address"))?)
            .subject(subject)
            .header(ContentType::TEXT_PLAIN);
        answered(self.transport.send(message.body(text).map_err(|_| not_sent("address"))?)).await
    }
}

/// Only the status is kept: a server's words quote addresses.
async fn answered<T>(
    exchange: impl Future<Output = Result<T, lettre::transport::smtp::Error>>,
) -> Result<(), Fault> {
    match tokio::time::timeout(TIMEOUT, exchange).await {
        Ok(Ok(_)) => Ok(()),
        Ok(Err(error)) => Err(error.status().map_or_else(|| not_sent("none"), not_sent)),
        Err(_) => Err(not_sent("none")),
    }
}

fn not_sent(status: impl ToString) -> Fault {
    Code::MailNotSent.fault().text("status", status)
}
