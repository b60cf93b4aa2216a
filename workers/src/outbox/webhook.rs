use domain::{
    ids::TenantId,
    outbox::{Envelope, EventKind, Settled, WebhookReply},
    time::{Timestamp, real_now},
};
use serde::Deserialize;
use serde_json::json;
use store::reach::Reach;
use url::Url;
use uuid::Uuid;

use super::{Sent, http};
use crate::signature::Signer;

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WebhookSettings {
    pub url: Url,
    pub secret: Signer,
    pub event_types: Option<Vec<EventKind>>,
    /// While a secret is being replaced, requests are signed with both.
    pub previous_secret: Option<Signer>,
    /// Those before it, when it was replaced more than once.
    #[serde(default)]
    pub older_secrets: Vec<Signer>,
    pub previous_secret_until: Option<Timestamp>,
    #[serde(skip)]
    pub reach: Reach,
}

pub struct Webhook {
    http: reqwest::Client,
    settings: WebhookSettings,
}

impl Webhook {
    pub fn new(settings: WebhookSettings) -> reqwest::Result<Self> {
        Ok(Self { http: http::client(&settings.reach)?, settings })
    }

    /// As a CloudEvent in binary mode.
    pub(crate) async fn deliver(
        &self,
        tenant: &TenantId,
        event: &Envelope,
    ) -> (Sent<Settled>, Option<WebhookReply>) {
        self.post(event.event_id, json!(event).to_string(), &event.attributes(tenant)).await
    }

    pub(crate) async fn post(
        &self,
        id: Uuid,
        json: String,
        attributes: &[(&str, String)],
    ) -> (Sent<Settled>, Option<WebhookReply>) {
        let WebhookSettings { url, secret, previous_secret, older_secrets, previous_secret_until, .. } =
            &self.settings;
        let request = attributes.iter().fold(self.http.post(url.clone()), |request, (name, value)| {
            request.header(format!("ce-{name}"), value)
        });
        let overlaps = previous_secret_until.is_none_or(|until| until > real_now());
        let previous: Vec<&Signer> =
            previous_secret.iter().chain(older_secrets).filter(|_| overlaps).collect();
        let request = secret.sign(request, &id.to_string(), json, &previous);
        let mut response = match http::send(request).await {
            Ok(response) => response,
            Err(undelivered) => return (Err(undelivered), None),
        };
        let start = http::start_of_reply(&mut response, url).await;
        let sent = match (response.status().is_success(), &start) {
            (true, _) => Ok(Settled::Delivered),
            (false, Some(start)) => Err(http::undelivered(&response).with_reply(start)),
            (false, None) => Err(http::undelivered(&response)),
        };
        (sent, Some(WebhookReply { status: response.status().as_u16(), start }))
    }
}
