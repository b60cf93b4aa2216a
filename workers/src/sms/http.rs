use std::time::Duration;

use domain::sms::Submission;
use reqwest::{StatusCode, redirect};
use serde_json::json;
use store::runs::Outgoing;
use url::Url;

use crate::signature::Signer;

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

impl HttpGateway {
    pub fn new(url: Url, signer: Signer) -> reqwest::Result<Self> {
        let builder = reqwest::Client::builder()
            .timeout(TIMEOUT)
            .connect_timeout(CONNECT_TIMEOUT)
            .pool_idle_timeout(IDLE_TIMEOUT);
        Ok(Self { http: builder.redirect(redirect::Policy::none()).build()?, url, signer })
    }

    pub async fn submit(&self, message: &Outgoing, from: &str, text: &str) -> Submission {
        let id = message.id.to_string();
        let body = json!({ "id": id, "to": message.isdn.digits(), "from": from, "text": text });
        let request = self.http.post(self.url.clone()).header("idempotency-key", &id);
        match self.signer.sign(request, &id, body.to_string()).send().await.map(|response| response.status())
        {
            Ok(status) if status.is_success() => Submission::Accepted,
            Ok(StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE) => Submission::Retryable,
            Ok(status) if status.is_client_error() => Submission::Refused,
            Err(error) if error.is_connect() => Submission::Retryable,
            Ok(_) | Err(_) => Submission::Unclear,
        }
    }
}
