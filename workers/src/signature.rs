//! Signs requests as Standard Webhooks.

use std::time::{SystemTime, UNIX_EPOCH};

use base64::{Engine, engine::general_purpose::STANDARD};
use hmac::{Hmac, KeyInit, Mac};
use reqwest::RequestBuilder;
use serde::Deserialize;
use sha2::Sha256;

#[derive(Clone, Deserialize)]
#[serde(try_from = "String")]
pub struct Signer(Hmac<Sha256>);

impl TryFrom<String> for Signer {
    type Error = &'static str;

    /// `whsec_` and base64, as the standard has it. Any other text is its own key.
    fn try_from(secret: String) -> Result<Self, Self::Error> {
        let key = match secret.strip_prefix("whsec_") {
            Some(encoded) => STANDARD.decode(encoded).map_err(|_| "what follows `whsec_` must be base64")?,
            None => secret.into_bytes(),
        };
        Hmac::new_from_slice(&key).ok().filter(|_| !key.is_empty()).map(Self).ok_or("the secret is empty")
    }
}

impl Signer {
    pub fn sign(&self, request: RequestBuilder, id: &str, json: String) -> RequestBuilder {
        // Real time even in a sandbox: the receiver checks it against its own clock.
        let timestamp = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
        let signature =
            self.0.clone().chain_update(format!("{id}.{timestamp}.{json}")).finalize().into_bytes();
        request
            .header("content-type", "application/json")
            .header("webhook-id", id)
            .header("webhook-timestamp", timestamp)
            .header("webhook-signature", format!("v1,{}", STANDARD.encode(signature)))
            .body(json)
    }
}
