//! Signs and verifies requests as Standard Webhooks.

use std::time::{SystemTime, UNIX_EPOCH};

use base64::{Engine, engine::general_purpose::STANDARD};
use hmac::{Hmac, KeyInit, Mac};
use reqwest::{RequestBuilder, header::HeaderMap};
use serde::Deserialize;
use sha2::Sha256;
use subtle::ConstantTimeEq;

/// A captured request is worth nothing after this long.
const TOLERANCE_SECONDS: u64 = 300;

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
        let timestamp = now();
        let signature =
            self.0.clone().chain_update(format!("{id}.{timestamp}.{json}")).finalize().into_bytes();
        request
            .header("content-type", "application/json")
            .header("webhook-id", id)
            .header("webhook-timestamp", timestamp)
            .header("webhook-signature", format!("v1,{}", STANDARD.encode(signature)))
            .body(json)
    }

    pub fn verify(&self, headers: &HeaderMap, body: &[u8]) -> bool {
        let header = |name: &str| headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
        let timestamp = header("webhook-timestamp");
        let mac =
            self.0.clone().chain_update(format!("{}.{timestamp}.", header("webhook-id"))).chain_update(body);
        let mut signatures = header("webhook-signature")
            .split(' ')
            .filter_map(|signature| STANDARD.decode(signature.strip_prefix("v1,")?).ok());
        timestamp.parse().is_ok_and(|at: u64| at.abs_diff(now()) <= TOLERANCE_SECONDS)
            && signatures.any(|signature| mac.clone().verify_slice(&signature).is_ok())
    }

    /// For an address that a gateway which cannot sign calls back.
    pub fn token(&self, subject: &str) -> String {
        hex::encode(&self.0.clone().chain_update(subject).finalize().into_bytes()[..16])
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
