//! Signs and verifies requests as Standard Webhooks.

use std::{
    sync::Arc,
    time::{SystemTime, UNIX_EPOCH},
};

use base64::{Engine, engine::general_purpose::STANDARD};
use hmac::{Hmac, KeyInit, Mac};
use reqwest::{RequestBuilder, header::HeaderMap};
use serde::Deserialize;
use sha2::Sha256;
use standardwebhooks::Webhook;
use subtle::ConstantTimeEq;

#[derive(Clone, Deserialize)]
#[serde(try_from = "String")]
pub struct Signer {
    webhook: Arc<Webhook>,
    /// The same key, for the tokens of gateways that cannot sign.
    tokens: Hmac<Sha256>,
}

impl TryFrom<String> for Signer {
    type Error = &'static str;

    /// `whsec_` and base64, as the standard has it. Any other text is its own key.
    fn try_from(secret: String) -> Result<Self, Self::Error> {
        let key = match secret.strip_prefix("whsec_") {
            Some(encoded) => STANDARD.decode(encoded).map_err(|_| "what follows `whsec_` must be base64")?,
            None => secret.into_bytes(),
        };
        let tokens =
            Hmac::new_from_slice(&key).ok().filter(|_| !key.is_empty()).ok_or("the secret is empty")?;
        let webhook = Webhook::from_bytes(key).map_err(|_| "the secret cannot be used")?;
        Ok(Self { webhook: Arc::new(webhook), tokens })
    }
}

impl Signer {
    /// It has a further signature for each `previous` secret, so a receiver that knows any one accepts it.
    pub fn sign(
        &self,
        request: RequestBuilder,
        id: &str,
        json: String,
        previous: &[&Self],
    ) -> RequestBuilder {
        let timestamp = now().cast_signed();
        // Signing fails only for a body that is not text.
        let signatures = [self]
            .into_iter()
            .chain(previous.iter().copied())
            .filter_map(|signer| signer.webhook.sign(id, timestamp, json.as_bytes()).ok());
        let signature = signatures.collect::<Vec<_>>().join(" ");
        request
            .header("content-type", "application/json")
            .header("webhook-id", id)
            .header("webhook-timestamp", timestamp)
            .header("webhook-signature", signature)
            .body(json)
    }

    /// It refuses a request that was signed more than five minutes ago.
    pub fn verify(&self, headers: &HeaderMap, body: &[u8]) -> bool {
        self.webhook.verify(body, headers).is_ok()
    }

    /// For an address that a gateway which cannot sign calls back.
    pub fn token(&self, subject: &str) -> String {
        hex::encode(&self.tokens.clone().chain_update(subject).finalize().into_bytes()[..16])
    }

    pub fn accepts_token(&self, subject: &str, token: &str) -> bool {
        self.token(subject).as_bytes().ct_eq(token.as_bytes()).into()
    }

    /// For a gateway that can only repeat the secret.
    pub fn is_secret(&self, given: &str) -> bool {
        Self::try_from(given.to_owned())
            .is_ok_and(|given| self.accepts_token("secret", &given.token("secret")))
    }
}

/// Real time even in a sandbox: the other side checks it against its own clock.
fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs()
}
