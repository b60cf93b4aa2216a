//! Twilio's Messages resource, and the signature of its callbacks.

use std::collections::BTreeSet;

use anyhow::Context;
use base64::{Engine, engine::general_purpose::STANDARD};
use domain::{
    connections::Passed,
    fault::Fault,
    sms::{Outgoing, Submission},
};
use hmac::{Hmac, KeyInit, Mac};
use secrecy::{ExposeSecret, SecretString};
use serde::Deserialize;
use sha1::Sha1;
use url::{Position, Url, form_urlencoded};

use super::{Answer, SmsSettings, http};
use crate::probe;

/// The recipient has replied STOP to Twilio.
pub const UNSUBSCRIBED: u32 = 21610;
/// Too many requests, and a sender's queue that is full.
const BUSY: [u32; 2] = [20429, 21611];
/// No such number, no mobile, no route, a country that is not enabled, one that a trial has not verified, and too long a text.
const ABOUT_THE_NUMBER: [u32; 6] = [21211, 21614, 21612, 21408, 21608, 21617];
/// The token, the account, the sender, the service or the callback's address is wrong.
const ABOUT_THE_ACCOUNT: [u32; 10] = [20003, 20005, 20404, 21212, 21603, 21606, 21609, 21659, 21660, 21701];
const LONGEST_VALIDITY_SECONDS: u64 = 36_000;
const SERVICE_SID_CHARS: usize = 34;

pub(super) struct Twilio {
    http: reqwest::Client,
    url: Url,
    account: String,
    token: SecretString,
    receipts_url: String,
}

#[derive(Deserialize)]
struct Refusal {
    code: u32,
}

impl Twilio {
    pub fn new(settings: &SmsSettings, receipts_url: String) -> anyhow::Result<Self> {
        let (account, token) = settings
            .account_sid
            .clone()
            .zip(settings.auth_token.clone())
            .context("Twilio needs `account_sid` and `auth_token`")?;
        let mut url = settings.web_address().context("Twilio has no address")?;
        url.set_path(&format!(
            "{}/2010-04-01/Accounts/{account}/Messages.json",
            url.path().trim_end_matches('/')
        ));
        Ok(Self { http: http::client(&settings.reach)?, url, account, token, receipts_url })
    }

    /// It reads the list of messages, which needs the same rights as sending one.
    pub async fn sign_in(&self) -> Result<Passed, Fault> {
        let mut url = self.url.clone();
        url.set_query(Some("PageSize=1"));
        let request = self.http.get(url).basic_auth(&self.account, Some(self.token.expose_secret()));
        match request.send().await.map_err(|error| probe::why(&error))?.status() {
            status if status.is_success() => Ok(Passed::SignedIn),
            status => Err(http::refused_sign_in(status)),
        }
    }

    /// The callback's address has the message's own id, so a receipt finds a message whose reply was lost.
    pub async fn submit(&self, message: &Outgoing, from: &str) -> Answer {
        let is_service = from.starts_with("MG") && from.len() == SERVICE_SID_CHARS;
        let form = form_urlencoded::Serializer::new(String::new())
            .append_pair("To", &format!("+{}", message.isdn.digits()))
            .append_pair(if is_service { "MessagingServiceSid" } else { "From" }, from)
            .append_pair("Body", &message.text)
            .append_pair("StatusCallback", &format!("{}?id={}", self.receipts_url, message.id))
            .append_pair(
                "ValidityPeriod",
                &message.validity().as_secs().clamp(1, LONGEST_VALIDITY_SECONDS).to_string(),
            )
            .finish();
        let request =
            self.http.post(self.url.clone()).basic_auth(&self.account, Some(self.token.expose_secret()));
        match request.header("content-type", "application/x-www-form-urlencoded").body(form).send().await {
            Ok(refusal) if refusal.status().is_client_error() => {
                let general = http::classify(Ok(refusal.status()));
                match refusal.json().await {
                    Ok(Refusal { code }) => Answer::new(meaning(code).unwrap_or(general.submission), code),
                    Err(_) => general,
                }
            }
            other => http::classify(other.map(|response| response.status())),
        }
    }
}

fn meaning(code: u32) -> Option<Submission> {
    match code {
        UNSUBSCRIBED => Some(Submission::OptedOut),
        _ if BUSY.contains(&code) => Some(Submission::Retryable),
        _ if ABOUT_THE_NUMBER.contains(&code) => Some(Submission::NumberRefused),
        _ => ABOUT_THE_ACCOUNT.contains(&code).then_some(Submission::AccountRefused),
    }
}

/// Twilio signs the address that it called, followed by the form's sorted fields. It may or may not write the port.
pub fn is_signed(token: &SecretString, called: &Url, form: &[u8], signature: &str) -> bool {
    let fields: BTreeSet<_> = form_urlencoded::parse(form).collect();
    let fields: String = fields.iter().flat_map(|(name, value)| [name.as_ref(), value.as_ref()]).collect();
    let mac = Hmac::<Sha1>::new_from_slice(token.expose_secret().as_bytes());
    let (Ok(signature), Ok(mac)) = (STANDARD.decode(signature), mac) else { return false };
    let ports = [String::new(), format!(":{}", called.port_or_known_default().unwrap_or_default())];
    ports.iter().any(|port| {
        let address = [&called[..Position::AfterHost], port, &called[Position::BeforePath..]].concat();
        mac.clone().chain_update(address).chain_update(&fields).verify_slice(&signature).is_ok()
    })
}
