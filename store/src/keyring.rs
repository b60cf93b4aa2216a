use std::sync::Arc;

use chacha20poly1305::{XChaCha20Poly1305, XNonce, aead::Aead};
use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

use crate::{Error, Result};

/// The first key signs and all current ones verify, so a key can be replaced without signing
/// anyone out. A retired key only compares old receipts, and opens what it sealed.
#[derive(Clone)]
pub struct Keyring {
    keys: Arc<[Key]>,
    current: usize,
}

pub(crate) struct Key {
    /// Names the key in a receipt, and reveals nothing of it.
    pub id: String,
    keyed: Hmac<Sha256>,
}

impl Keyring {
    pub fn new(current: &[String], retired: &[String]) -> Result<Self> {
        let keys = current.iter().chain(retired).map(|secret| {
            let keyed = Hmac::<Sha256>::new_from_slice(secret.as_bytes()).map_err(Error::internal)?;
            let id = keyed.clone().chain_update("key id").finalize().into_bytes();
            Ok(Key { id: hex::encode(&id[..6]), keyed })
        });
        if current.is_empty() {
            return Err(Error::internal("`app_keys` is empty"));
        }
        Ok(Self { keys: keys.collect::<Result<_>>()?, current: current.len() })
    }

    pub(crate) fn signing(&self) -> &Key {
        &self.keys[0]
    }

    pub(crate) fn current(&self) -> impl Iterator<Item = &Key> {
        self.keys[..self.current].iter()
    }

    pub(crate) fn find(&self, id: &str) -> Result<&Key> {
        self.keys.iter().find(|key| key.id == id).ok_or_else(|| {
            Error::internal(format!(
                "stored data needs a key (id {id}) that is in neither `app_keys` nor \
                 `retired_keys`: add it to `retired_keys`"
            ))
        })
    }
}

impl std::fmt::Debug for Keyring {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_list().entries(self.keys.iter().map(|key| &key.id)).finish()
    }
}

const NONCE_BYTES: usize = 24;

impl Key {
    /// Returns the nonce, followed by the secret in a form that only [`Self::open`] can read.
    pub fn seal(&self, secret: &[u8]) -> Result<Vec<u8>> {
        let nonce: [u8; NONCE_BYTES] = rand::random();
        let sealed = self.cipher().encrypt(&XNonce::from(nonce), secret).map_err(Error::internal)?;
        Ok([&nonce[..], &sealed].concat())
    }

    pub fn open(&self, sealed: &[u8]) -> Result<Vec<u8>> {
        let (nonce, sealed) = sealed
            .split_first_chunk::<NONCE_BYTES>()
            .ok_or_else(|| Error::internal("a sealed secret is cut short"))?;
        self.cipher().decrypt(&XNonce::from(*nonce), sealed).map_err(Error::internal)
    }

    fn cipher(&self) -> XChaCha20Poly1305 {
        XChaCha20Poly1305::new(&self.mac("sealing").finalize().into_bytes())
    }

    pub fn mac(&self, purpose: &str) -> Hmac<Sha256> {
        self.keyed.clone().chain_update(purpose)
    }
}
