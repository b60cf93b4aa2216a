//! Kannel's `sendsms`. It gets one part at a time, because its own splitting cuts an emoji in two.

use std::time::Instant;

use anyhow::Context;
use domain::sms::{Encoding, IdBase, Outgoing, Submission, Submitted, gateway_id};
use reqwest::StatusCode;
use secrecy::ExposeSecret;
use store::Lease;
use url::{Url, form_urlencoded::byte_serialize};

use super::{
    SmsSettings, http,
    parts::{self, LAST_PART_WITHIN},
};
use crate::{signature::Signer, traced::traced};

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

    /// Sends the parts that Kannel does not have yet, in order.
    pub async fn submit(&self, message: &Outgoing, from: &str, lease: Option<Lease>) -> Submitted {
        let mut submitted = Submitted {
            submission: Submission::Refused,
            parts: message.parts_taken,
            gateway_ids: Vec::new(),
            receipts: 0,
        };
        let Some(parts) = parts::with_headers(message) else { return submitted };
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
            let submission = if in_time {
                self.call(self.address(message, from, &id, &header, text)).await
            } else {
                Submission::Retryable
            };
            if submission != Submission::Accepted {
                return Submitted { submission, ..submitted };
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
        ]);
        if let Some((address, signer)) = &self.receipts {
            url.query_pairs_mut()
                .append_pair("dlr-mask", FINAL_REPORTS)
                .append_pair("dlr-url", &format!("{address}?id={id}&token={}&status=%d", signer.token(id)));
        }
        if !header.is_empty() {
            url.set_query(Some(&format!(
                "{}&udh={}",
                url.query().unwrap_or_default(),
                byte_serialize(header).collect::<String>()
            )));
        }
        url
    }

    async fn call(&self, url: Url) -> Submission {
        match traced(self.http.get(url)).send().await.map(|response| response.status()) {
            // A wrong password or address is no recipient's fault.
            Ok(StatusCode::FORBIDDEN | StatusCode::NOT_FOUND) => Submission::Retryable,
            reply => http::classify(reply),
        }
    }
}
