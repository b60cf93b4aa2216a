//! Kannel's `sendsms`. Kannel splits long messages, and reports each once.

use anyhow::Context;
use domain::sms::{Encoding, Submission};
use reqwest::StatusCode;
use secrecy::ExposeSecret;
use store::runs::Outgoing;
use url::Url;

use super::{SmsSettings, http};
use crate::signature::Signer;

/// Delivered, not delivered, and refused by the SMSC.
const FINAL_REPORTS: &str = "19";

pub struct Kannel {
    http: reqwest::Client,
    url: Url,
    /// Without a secret, no receipts are asked for.
    receipts: Option<(String, Signer)>,
}

impl Kannel {
    pub fn new(settings: &SmsSettings, receipts_url: String) -> anyhow::Result<Self> {
        let mut url = settings.url.clone().context("Kannel needs `url`")?;
        if url.path() == "/" {
            url.set_path("/cgi-bin/sendsms");
        }
        let password = settings.password.as_ref().map_or("", |password| password.expose_secret());
        url.query_pairs_mut()
            .append_pair("username", settings.username.as_deref().unwrap_or_default())
            .append_pair("password", password);
        Ok(Self {
            http: http::client()?,
            url,
            receipts: settings.secret.clone().map(|signer| (receipts_url, signer)),
        })
    }

    pub async fn submit(&self, message: &Outgoing, from: &str) -> Submission {
        let (mut url, id) = (self.url.clone(), message.id.to_string());
        let coding = if Encoding::of(&message.text) == Encoding::Gsm7 { "0" } else { "2" };
        let to = format!("+{}", message.isdn.digits());
        url.query_pairs_mut().extend_pairs([
            ("from", from),
            ("to", &to),
            ("text", &message.text),
            ("charset", "UTF-8"),
            ("coding", coding),
        ]);
        if let Some((address, signer)) = &self.receipts {
            url.query_pairs_mut()
                .append_pair("dlr-mask", FINAL_REPORTS)
                .append_pair("dlr-url", &format!("{address}?id={id}&token={}&status=%d", signer.token(&id)));
        }
        match self.http.get(url).send().await.map(|response| response.status()) {
            // A wrong password or address is no recipient's fault.
            Ok(StatusCode::FORBIDDEN | StatusCode::NOT_FOUND) => Submission::Retryable,
            reply => http::classify(reply),
        }
    }
}
