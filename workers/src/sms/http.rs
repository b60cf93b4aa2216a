use std::time::Duration;

use anyhow::Context;
use domain::sms::Outgoing;
use domain::sms::Submission;
use reqwest::{StatusCode, redirect};
use serde_json::json;
use url::Url;

use super::SmsSettings;
use crate::{signature::Signer, traced::traced};

/// Shorter than a lease, and than the time that a shutdown waits.
const TIMEOUT: Duration = Duration::from_secs(10);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
/// Below common servers' keep-alive: a connection that closes as it is reused makes a message unclear.
const IDLE_TIMEOUT: Duration = Duration::from_secs(1);

pub struct HttpGateway {
    http: reqwest::Client,
    url: Url,
    signer: Signer,
}

pub fn client() -> reqwest::Result<reqwest::Client> {
    let builder = reqwest::Client::builder()
        .timeout(TIMEOUT)
        .connect_timeout(CONNECT_TIMEOUT)
        .pool_idle_timeout(IDLE_TIMEOUT);
    builder.redirect(redirect::Policy::none()).build()
}

pub fn classify(reply: reqwest::Result<StatusCode>) -> Submission {
    match reply {
        Ok(status) if status.is_success() => Submission::Accepted,
        Ok(StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE) => Submission::Retryable,
        Ok(status) if status.is_client_error() => Submission::Refused,
        Err(error) if error.is_connect() => Submission::Retryable,
        Ok(_) | Err(_) => Submission::Unclear,
    }
}

impl HttpGateway {
    pub fn new(settings: &SmsSettings) -> anyhow::Result<Self> {
        let (url, signer) = settings
            .url
            .clone()
            .zip(settings.secret.clone())
            .context("the http gateway needs `url` and `secret`")?;
        Ok(Self { http: client()?, url, signer })
    }

    pub async fn submit(&self, message: &Outgoing, from: &str) -> Submission {
        let id = message.id.to_string();
        let body = json!({ "id": id, "to": message.isdn.digits(), "from": from, "text": message.text });
        let request = self.http.post(self.url.clone()).header("idempotency-key", &id);
        classify(
            self.signer
                .sign(traced(request), &id, body.to_string())
                .send()
                .await
                .map(|response| response.status()),
        )
    }
}
