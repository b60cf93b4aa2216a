//! SuiteCRM's V8 API, which answers nearly every error with 400 and tells them apart only in words.

use domain::{fault::Code, outbox::Undelivered};
use reqwest::{Method, Response, StatusCode, header::CONTENT_TYPE};
use secrecy::ExposeSecret;
use serde_json::Value;
use tokio::sync::Mutex;
use url::form_urlencoded::Serializer;

use super::SuiteCrmSettings;
use crate::outbox::{Sent, http};

pub struct Api {
    http: reqwest::Client,
    settings: SuiteCrmSettings,
    token: Mutex<Option<String>>,
}

pub enum Answer {
    /// A record, or a list of them. Each has its `id` and its `attributes`.
    Data(Value),
    AlreadyExists,
    NotFound,
}

impl Api {
    pub fn new(settings: SuiteCrmSettings) -> reqwest::Result<Self> {
        Ok(Self { http: http::client(&settings.reach)?, settings, token: Mutex::default() })
    }

    /// A token lasts an hour. One that is refused is replaced, once.
    pub async fn call(&self, method: Method, path: &str, body: Option<&Value>) -> Sent<Answer> {
        let mut refused = None;
        loop {
            let token = self.token(refused.as_deref()).await?;
            let request =
                self.http.request(method.clone(), self.url(&format!("V8/module{path}"))).bearer_auth(&token);
            let request = request
                .header(CONTENT_TYPE, "application/vnd.api+json")
                .header("accept", "application/vnd.api+json");
            let response = http::send(request.body(body.map(Value::to_string).unwrap_or_default())).await?;
            match response.status() {
                StatusCode::UNAUTHORIZED if refused.is_none() => refused = Some(token),
                StatusCode::UNAUTHORIZED => return Err(sign_in_failed(&response)),
                _ => return answer(response, &method).await,
            }
        }
    }

    async fn token(&self, refused: Option<&str>) -> Sent<String> {
        let mut kept = self.token.lock().await;
        if let Some(token) = kept.as_deref().filter(|&token| Some(token) != refused) {
            return Ok(token.to_owned());
        }
        let fields = [
            ("grant_type", "client_credentials"),
            ("client_id", &self.settings.client_id),
            ("client_secret", self.settings.client_secret.expose_secret()),
        ];
        let form = Serializer::new(String::new()).extend_pairs(fields).finish();
        let response = http::send(
            self.http
                .post(self.url("access_token"))
                .header(CONTENT_TYPE, "application/x-www-form-urlencoded")
                .body(form),
        )
        .await?;
        let failure = sign_in_failed(&response);
        let reply: Value = response.json().await.unwrap_or_default();
        Ok(kept.insert(reply["access_token"].as_str().ok_or(failure)?.to_owned()).clone())
    }

    fn url(&self, path: &str) -> String {
        format!("{}/Api/{path}", self.settings.url.as_str().trim_end_matches('/'))
    }
}

/// Never the event's fault, so never final.
fn sign_in_failed(response: &Response) -> Undelivered {
    match http::undelivered(response) {
        throttled @ Undelivered::Throttled(..) => throttled,
        _ => Undelivered::Retryable(Code::CrmSignInFailed.fault().text("status", response.status().as_u16())),
    }
}

async fn answer(response: Response, method: &Method) -> Sent<Answer> {
    let status = response.status();
    let by_status = http::undelivered(&response);
    if !status.is_success() && status != StatusCode::BAD_REQUEST {
        return Err(by_status);
    }
    let body = response.bytes().await.map_err(http::no_reply)?;
    // A database failure adds plain text after the JSON, and an unhandled error is a page of HTML.
    let unclear = || Undelivered::Retryable(Code::DestinationFailed.fault().text("status", status.as_u16()));
    let mut reply: Value = serde_json::from_slice(&body).map_err(|_| unclear())?;
    if status.is_success() {
        return reply.get_mut("data").map(|data| Answer::Data(data.take())).ok_or_else(unclear);
    }
    match reply["errors"]["detail"].as_str().unwrap_or_default() {
        // It says the same of the API client's own user as of a record.
        detail if detail.starts_with("User") && detail.ends_with("is not found") => {
            Err(Undelivered::Retryable(Code::CrmUserMissing.fault()))
        }
        detail if method == Method::POST && detail.ends_with("is already exist") => Ok(Answer::AlreadyExists),
        detail if method != Method::POST && detail.ends_with("is not found") => Ok(Answer::NotFound),
        _ => Err(by_status),
    }
}
