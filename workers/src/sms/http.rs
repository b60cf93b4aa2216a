use std::time::{Duration, SystemTime};

use anyhow::Context;
use chrono::{DateTime, SecondsFormat, Utc};
use domain::{
    fault::{Code, Fault},
    sms::{Outgoing, Submission},
};
use reqwest::StatusCode;
use serde_json::json;
use store::reach::Reach;
use url::Url;

use super::{Answer, SmsSettings};
use crate::{
    probe::{find_certificate_fault, http_client},
    signature::Signer,
    traced::traced,
};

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

pub fn client(reach: &Reach) -> reqwest::Result<reqwest::Client> {
    http_client(reach)
        .timeout(TIMEOUT)
        .connect_timeout(CONNECT_TIMEOUT)
        .pool_idle_timeout(IDLE_TIMEOUT)
        .build()
}

pub(super) fn classify(reply: reqwest::Result<StatusCode>) -> Answer {
    let status = match reply {
        Ok(status) => status,
        Err(error) if find_certificate_fault(&error).is_some() => {
            return Answer::new(Submission::AccountRefused, "certificate");
        }
        Err(error) if error.is_connect() => return Submission::Retryable.into(),
        Err(_) => return Submission::Unclear.into(),
    };
    let submission = match status.as_u16() {
        200..300 => Submission::Accepted,
        408 | 429 | 503 => Submission::Retryable,
        401 | 402 | 405 | 407 => Submission::AccountRefused,
        400..500 => Submission::Refused,
        _ => Submission::Unclear,
    };
    Answer::new(submission, status.as_u16())
}

pub(super) fn refused_sign_in(status: StatusCode) -> Fault {
    let is_about_account = [StatusCode::UNAUTHORIZED, StatusCode::FORBIDDEN].contains(&status);
    if is_about_account { Code::SignInRefused } else { Code::ReplyUnexpected }
        .fault()
        .text("status", status.as_u16())
}

impl HttpGateway {
    pub fn new(settings: &SmsSettings) -> anyhow::Result<Self> {
        let (url, signer) = settings
            .url
            .clone()
            .zip(settings.secret.clone())
            .context("the http gateway needs `url` and `secret`")?;
        Ok(Self { http: client(&settings.reach)?, url, signer })
    }

    pub async fn submit(&self, message: &Outgoing, from: &str) -> Answer {
        let id = message.id.to_string();
        let mut body = json!({ "id": id, "to": message.isdn.digits(), "from": from, "text": message.text });
        if let Some(valid_for) = message.valid_for {
            let until = DateTime::<Utc>::from(SystemTime::now() + valid_for);
            body["validUntil"] = until.to_rfc3339_opts(SecondsFormat::Secs, true).into();
        }
        let request = self.http.post(self.url.clone()).header("idempotency-key", &id);
        classify(
            self.signer
                .sign(traced(request), &id, body.to_string(), &[])
                .send()
                .await
                .map(|response| response.status()),
        )
    }
}
