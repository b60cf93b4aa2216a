//! The client of the OCS login-status API.

use std::{collections::HashMap, time::Duration};

use backon::{ExponentialBuilder, Retryable};
use domain::{
    campaigns::{LOGIN_STATUS_PATH, LoginReply, LoginRequest, LoginStatus, MAX_LOGIN_BATCH},
    fault::{Code, Fault},
    phone::Isdn,
};
use futures::future::try_join_all;
use reqwest::StatusCode;
use secrecy::{ExposeSecret, SecretString};
use serde::Deserialize;
use store::reach::Reach;
use url::Url;

use crate::probe;

const CONCURRENT_BATCHES: usize = 4;
const FIRST_RETRY_WAIT: Duration = Duration::from_millis(250);
/// A batch is then asked again for about a minute, because starting over would waste all the answers so far.
pub(crate) const RETRIES_ONCE_ANSWERED: usize = 8;

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OcsSettings {
    pub url: Url,
    pub api_key: SecretString,
    #[serde(default = "OcsSettings::largest_batch")]
    pub batch_size: usize,
    /// How long one batch may take.
    #[serde(default = "OcsSettings::usual_timeout_seconds")]
    pub timeout_seconds: u64,
    #[serde(skip)]
    pub reach: Reach,
}

impl OcsSettings {
    /// Longer than the service's own, so that its answer names the cause.
    pub fn usual_timeout_seconds() -> u64 {
        15
    }

    pub fn largest_batch() -> usize {
        MAX_LOGIN_BATCH
    }
}

pub struct OcsClient {
    http: reqwest::Client,
    settings: OcsSettings,
}

impl OcsClient {
    pub fn new(settings: OcsSettings) -> anyhow::Result<Self> {
        Ok(Self {
            http: probe::http_client(&settings.reach)
                .timeout(Duration::from_secs(settings.timeout_seconds))
                .build()?,
            settings,
        })
    }

    pub(crate) async fn probe(&self) -> Result<(), Fault> {
        probe::connect(&self.settings.url, &self.settings.reach).await
    }

    /// How many numbers it asks about at once.
    pub fn numbers_at_once(&self) -> usize {
        self.settings.batch_size * CONCURRENT_BATCHES
    }

    /// Any number of numbers, in batches. `retries` is how often a batch is asked again.
    pub async fn check_all(
        &self,
        request_id: &str,
        numbers: &[Isdn],
        retries: usize,
    ) -> Result<Vec<(Isdn, LoginStatus)>, Fault> {
        let waits = ExponentialBuilder::new().with_min_delay(FIRST_RETRY_WAIT).with_max_times(retries);
        let ask = async |batch: &[Isdn]| (|| self.check(request_id.to_owned(), batch)).retry(waits).await;
        let mut answers = Vec::new();
        for together in numbers.chunks(self.numbers_at_once()) {
            let batches: Vec<_> = together.chunks(self.settings.batch_size).map(ask).collect();
            answers.extend(try_join_all(batches).await?.into_iter().flatten());
        }
        Ok(answers)
    }

    /// An answer for every number, or a fault: a missing answer is never taken for "not logged in".
    pub async fn check(
        &self,
        request_id: String,
        numbers: &[Isdn],
    ) -> Result<Vec<(Isdn, LoginStatus)>, Fault> {
        let request = LoginRequest {
            request_id: Some(request_id),
            isdns: numbers.iter().map(|isdn| isdn.digits().to_owned()).collect(),
        };
        let url = format!("{}{LOGIN_STATUS_PATH}", self.settings.url.as_str().trim_end_matches('/'));
        let response = crate::traced::traced(self.http.post(url))
            .header("x-api-key", self.settings.api_key.expose_secret())
            .json(&request)
            .send()
            .await;
        let reply: LoginReply = response
            .and_then(reqwest::Response::error_for_status)
            .map_err(fault)?
            .json()
            .await
            .map_err(fault)?;

        let mut statuses: HashMap<&str, LoginStatus> = HashMap::new();
        for answer in &reply.results {
            let status = statuses.entry(answer.isdn.trim_start_matches('+')).or_insert(answer.status);
            // Should a number come twice, any other answer outweighs the one that sends an SMS.
            if *status == LoginStatus::NotLoggedIn {
                *status = answer.status;
            }
        }
        let answers = numbers.iter().map(|isdn| Some((isdn.clone(), *statuses.get(isdn.digits())?)));
        answers.collect::<Option<_>>().ok_or_else(|| Code::OcsReplyIncomplete.fault())
    }
}

fn fault(error: reqwest::Error) -> Fault {
    match error.status() {
        Some(StatusCode::GATEWAY_TIMEOUT) => Code::OcsTimeout.fault(),
        Some(status) => Code::OcsUnavailable.fault().text("status", status.as_u16()),
        None if error.is_timeout() => Code::OcsTimeout.fault(),
        None if error.is_decode() => Code::OcsReplyIncomplete.fault(),
        None => probe::find_refusal(&error).unwrap_or(Code::OcsUnavailable.fault().text("status", "none")),
    }
}
