//! E-mail to the tenant's own people, by SMTP.

use std::time::Duration;

use anyhow::Context;
use domain::{
    fault::{Code, Fault},
    ids::NotificationId,
};
use lettre::{
    AsyncSmtpTransport, AsyncTransport, Message, Tokio1Executor,
    message::{Mailbox, header::ContentType},
    transport::smtp::{self, SMTP_PORT, client::AsyncSmtpConnection, extension::ClientId},
};
use secrecy::{ExposeSecret, SecretString};
use serde::Deserialize;
use store::{addresses::is_loopback, notifications::Mail};
use url::Url;
use uuid::Uuid;

use crate::probe::find_certificate_fault;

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
    url: Url,
    from: Mailbox,
    compose: Compose,
}

impl Mailer {
    /// `own_host` is the name by which it greets the server, unless the address has one as its path.
    pub fn new(settings: &SmtpSettings, own_host: Option<&str>, compose: Compose) -> anyhow::Result<Self> {
        let url = Url::parse(settings.url.expose_secret()).ok().map(|url| with_defaults(url, own_host));
        let transport =
            url.as_ref().and_then(|url| AsyncSmtpTransport::<Tokio1Executor>::from_url(url.as_str()).ok());
        let (transport, url) = transport.zip(url).context(
            "`smtp.url` must be like smtps://user:password@host or smtp://host:587, with ?tls=required or ?tls=none",
        )?;
        Ok(Self { transport: transport.build(), url, from: settings.from.clone(), compose })
    }

    /// It goes as far as naming the sender, where a server that wants STARTTLS or a password says so.
    pub async fn check(&self) -> Result<(), Fault> {
        answered(self.transport.test_connection()).await?;
        let is_plain =
            self.url.scheme() == "smtp" && self.url.query().is_none() && self.url.password().is_none();
        if !is_plain {
            return Ok(());
        }
        let server = (
            self.url.host_str().unwrap_or_default().trim_matches(['[', ']']),
            self.url.port().unwrap_or(SMTP_PORT),
        );
        let own_name = self.url.path().strip_prefix('/').filter(|name| !name.is_empty());
        let own_name = own_name.map_or_else(ClientId::default, |name| ClientId::Domain(name.to_owned()));
        answered(async {
            let mut connection =
                AsyncSmtpConnection::connect_tokio1(server, None, &own_name, None, None).await?;
            connection.command(smtp::commands::Mail::new(Some(self.from.email.clone()), Vec::new())).await?;
            connection.quit().await
        })
        .await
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
        let sent = answered(self.transport.send(message.body(text).map_err(|_| not_sent("address"))?)).await;
        sent.inspect_err(
            |fault| tracing::warn!(errorCode = %fault.code, cause = ?fault.args, "an e-mail was not sent"),
        )
    }
}

/// Off this machine, STARTTLS is required unless the address says `tls=none`.
fn with_defaults(mut url: Url, own_host: Option<&str>) -> Url {
    let tls = url.query_pairs().find(|(key, _)| key == "tls").map(|(_, value)| value.into_owned());
    match tls.as_deref() {
        Some("none") => url.set_query(None),
        None if url.scheme() == "smtp" && !is_loopback(url.host_str().unwrap_or_default()) => {
            url.set_query(Some("tls=required"));
            let _has_a_host = url.set_port(url.port().or(Some(SMTP_PORT)));
        }
        _ => {}
    }
    if let Some(host) = own_host.filter(|_| url.path().len() <= 1) {
        url.set_path(host);
    }
    url
}

/// Of a refusal only the status is kept: a server's words quote addresses.
async fn answered<T>(exchange: impl Future<Output = Result<T, smtp::Error>>) -> Result<(), Fault> {
    let error = match tokio::time::timeout(TIMEOUT, exchange).await {
        Ok(Ok(_)) => return Ok(()),
        Ok(Err(error)) => error,
        Err(_) => return Err(not_sent("none")),
    };
    let words = error.to_string();
    Err(match error.status() {
        Some(_) if words.contains("STARTTLS") => not_sent("needs_tls"),
        Some(status) => not_sent(status),
        None if words.contains("STARTTLS") => not_sent("no_tls"),
        None if error.is_client() && words.contains("authentication") => not_sent("needs_tls"),
        None => find_certificate_fault(&error).unwrap_or_else(|| not_sent("none")),
    })
}

fn not_sent(status: impl ToString) -> Fault {
    Code::MailNotSent.fault().text("status", status)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn off_loopback_starttls_is_required_unless_the_address_says_otherwise() {
        let used = |url: &str| with_defaults(url.parse().unwrap(), Some("crm.example")).to_string();
        assert_eq!(used("smtp://relay.example"), "smtp://relay.example:25/crm.example?tls=required");
        assert_eq!(used("smtp://relay.example?tls=none"), "smtp://relay.example/crm.example");
        assert_eq!(used("smtp://127.0.0.1:2525/own.example"), "smtp://127.0.0.1:2525/own.example");
    }
}
