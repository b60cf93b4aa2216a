//! Kannel's `sendsms`. It gets one part at a time, because its own splitting cuts an emoji in two.

use std::time::Instant;

use anyhow::Context;
use domain::{
    connections::Passed,
    fault::Fault,
    sms::{Encoding, IdBase, Outgoing, Submission, Submitted, gateway_id},
};
use reqwest::StatusCode;
use secrecy::ExposeSecret;
use store::Lease;
use url::{Url, form_urlencoded::byte_serialize};

use super::{
    Answer, SmsSettings, http,
    parts::{self, LAST_PART_WITHIN},
};
use crate::{probe, signature::Signer, traced::traced};

/// Delivered, not delivered, and refused by the SMSC.
const FINAL_REPORTS: &str = "19";

const NUMBER_REFUSALS: [&str; 2] = ["Not routable", "denied by"];

pub struct Kannel {
    http: reqwest::Client,
    url: Url,
    receipts_url: String,
    signer: Signer,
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
            http: http::client(&settings.reach)?,
            url,
            receipts_url,
            signer: settings.secret.clone().context("Kannel needs `secret`")?,
        })
    }

    /// Kannel checks the password before it misses the recipient, so a call without one sends nothing.
    pub async fn sign_in(&self) -> Result<Passed, Fault> {
        let response = self.http.get(self.url.clone()).send().await.map_err(|error| probe::why(&error))?;
        match response.status() {
            StatusCode::BAD_REQUEST => Ok(Passed::SignedIn),
            status => Err(http::refused_sign_in(status)),
        }
    }

    /// Sends the parts that Kannel does not have yet, in order.
    pub async fn submit(&self, message: &Outgoing, from: &str, lease: Option<Lease>) -> Submitted {
        let mut submitted = Submitted::nothing_more(message, Submission::NumberRefused);
        let Some(parts) = parts::with_headers(message, Encoding::of(&message.text)) else { return submitted };
        submitted.submission = Submission::Accepted;
        submitted.receipts = parts.len();
        let started = Instant::now();
        for (header, text) in parts.into_iter().skip(message.parts_taken) {
            let id = if header.is_empty() {
                message.id.to_string()
            } else {
                format!("{}-{}", message.id, submitted.parts + 1)
            };
            let in_time = started.elapsed() < LAST_PART_WITHIN && lease.is_none_or(|lease| lease.is_live());
            let Answer { submission, status } = if in_time {
                self.call(self.address(message, from, &id, &header, text)).await
            } else {
                Submission::Retryable.into()
            };
            if submission != Submission::Accepted {
                return Submitted { submission, status, ..submitted };
            }
            // The message's own id is known before it is sent.
            submitted.gateway_ids.extend((!header.is_empty()).then(|| gateway_id(&id, IdBase::Text)));
            submitted.parts += 1;
        }
        submitted
    }

    fn address(&self, message: &Outgoing, from: &str, id: &str, header: &[u8], text: &str) -> Url {
        let mut url = self.url.clone();
        let coding = if Encoding::of(&message.text) == Encoding::Gsm7 { "0" } else { "2" };
        let to = format!("+{}", message.isdn.digits());
        url.query_pairs_mut().extend_pairs([
            ("from", from),
            ("to", &to),
            ("text", text),
            ("charset", "UTF-8"),
            ("coding", coding),
            // In minutes. Kannel answers 202 while its link is down, and would send whenever that returns.
            ("validity", &(message.validity().as_secs() / 60).max(1).to_string()),
            ("dlr-mask", FINAL_REPORTS),
            ("dlr-url", &format!("{}?id={id}&token={}&status=%d", self.receipts_url, self.signer.token(id))),
        ]);
        if !header.is_empty() {
            url.set_query(Some(&format!(
                "{}&udh={}",
                url.query().unwrap_or_default(),
                byte_serialize(header).collect::<String>()
            )));
        }
        url
    }

    async fn call(&self, url: Url) -> Answer {
        let response = traced(self.http.get(url)).send().await;
        match response {
            // Kannel has one status for a wrong password and for a number that it cannot route.
            Ok(refusal) if [StatusCode::FORBIDDEN, StatusCode::NOT_FOUND].contains(&refusal.status()) => {
                let status = refusal.status().as_u16();
                let text = refusal.text().await.unwrap_or_default();
                let is_about_number = NUMBER_REFUSALS.iter().any(|words| text.contains(words));
                Answer::new(
                    if is_about_number { Submission::NumberRefused } else { Submission::AccountRefused },
                    status,
                )
            }
            other => http::classify(other.map(|response| response.status())),
        }
    }
}
