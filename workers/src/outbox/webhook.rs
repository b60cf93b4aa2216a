use domain::{
    outbox::{Envelope, Settled},
    text,
};
use serde::Deserialize;
use serde_json::json;
use url::Url;
use uuid::Uuid;

use super::{Sent, http};
use crate::signature::Signer;

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WebhookSettings {
    pub url: Url,
    pub secret: Signer,
}

pub struct Webhook {
    http: reqwest::Client,
    settings: WebhookSettings,
}

impl Webhook {
    pub fn new(settings: WebhookSettings) -> reqwest::Result<Self> {
        Ok(Self { http: http::client()?, settings })
    }

    pub(super) async fn deliver(&self, event: &Envelope) -> Sent<Settled> {
        self.post(event.event_id, json!(event).to_string()).await
    }

    pub(crate) async fn post(&self, id: Uuid, json: String) -> Sent<Settled> {
        let request =
            self.settings.secret.sign(self.http.post(self.settings.url.clone()), &id.to_string(), json);
        let mut response = http::send(request).await?;
        if response.status().is_success() {
            return Ok(Settled::Delivered);
        }
        // An event holds no personal data, so the receiver's explanation can quote none.
        let undelivered = http::undelivered(&response);
        let start = response.chunk().await.ok().flatten().unwrap_or_default();
        match text::present(Some(&text::one_line(&String::from_utf8_lossy(&start)))) {
            Some(reply) => Err(undelivered.with_reply(&reply)),
            None => Err(undelivered),
        }
    }
}
