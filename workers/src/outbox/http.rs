//! What the destinations that speak HTTP share.

use std::time::{Duration, SystemTime};

use domain::{connections::without_secrets_of, fault::Code, outbox::Undelivered, text};
use reqwest::{Client, RequestBuilder, Response, StatusCode, header::RETRY_AFTER};
use store::reach::Reach;
use url::Url;

use super::{Sent, timed_out};
use crate::{
    probe::{find_refusal, http_client},
    traced::traced,
};

const REPLY_CHARS: usize = 300;
/// Room for the longest token, which must be whole to be hidden.
const READ_BYTES: usize = 4096;
const TIMEOUT: Duration = Duration::from_secs(10);
/// A mistaken `Retry-After` must not stop deliveries for days.
const LONGEST_THROTTLE: Duration = Duration::from_secs(3600);

pub fn client(reach: &Reach) -> reqwest::Result<Client> {
    http_client(reach).timeout(TIMEOUT).user_agent("Leadline").build()
}

pub async fn send(request: RequestBuilder) -> Sent<Response> {
    traced(request).send().await.map_err(no_reply)
}

pub fn no_reply(error: reqwest::Error) -> Undelivered {
    if error.is_timeout() {
        return timed_out();
    }
    Undelivered::Retryable(find_refusal(&error).unwrap_or(Code::DestinationUnreachable.fault()))
}

/// For a reply that is no success. Its body is not kept here, because a CRM's may quote the person.
pub fn undelivered(response: &Response) -> Undelivered {
    let status = response.status();
    let fault = |code: Code| code.fault().text("status", status.as_u16());
    match (status, retry_after(response)) {
        (StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE, Some(wait)) => {
            Undelivered::Throttled(wait, fault(Code::DestinationThrottled))
        }
        (StatusCode::TOO_MANY_REQUESTS | StatusCode::REQUEST_TIMEOUT, _) => {
            Undelivered::Retryable(fault(Code::DestinationFailed))
        }
        _ if status.is_client_error() || status.is_redirection() => {
            Undelivered::Final(fault(Code::DestinationRefused))
        }
        _ => Undelivered::Retryable(fault(Code::DestinationFailed)),
    }
}

/// On one line. Only for a destination that is sent no personal data, and so can quote none.
pub async fn start_of_reply(response: &mut Response, address: &Url) -> Option<String> {
    let chunk = response.chunk().await.ok().flatten()?;
    let start = String::from_utf8_lossy(&chunk[..chunk.len().min(READ_BYTES)]);
    let start: String = without_secrets_of(address, &start).chars().take(REPLY_CHARS).collect();
    text::present(Some(&text::one_line(&start)))
}

fn retry_after(response: &Response) -> Option<Duration> {
    let text = response.headers().get(RETRY_AFTER)?.to_str().ok()?.trim();
    let until_date =
        || Some(httpdate::parse_http_date(text).ok()?.duration_since(SystemTime::now()).unwrap_or_default());
    Some(
        text.parse()
            .ok()
            .map(Duration::from_secs)
            .or_else(until_date)?
            .clamp(Duration::from_secs(1), LONGEST_THROTTLE),
    )
}
