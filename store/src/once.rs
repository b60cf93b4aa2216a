//! Makes a form or an API call act once, however often it is sent, and never over a change that its sender
//! has not seen. `Actor::begin_change` writes the key, so every operation has this.

use domain::{fault::Code, ids::UserId};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use sha2::{Digest, Sha256};
use sqlx::PgConnection;
use uuid::Uuid;

use crate::{Db, Error, Result};

/// What a request says about itself, beside its data.
#[derive(Debug, Clone, Default)]
pub struct Preconditions {
    pub key: Option<OnceKey>,
    /// The tag of the `Version` that its sender had read.
    pub version: Option<String>,
}

#[derive(Debug, Clone)]
pub struct OnceKey {
    key_hash: Vec<u8>,
    request_hash: Vec<u8>,
    attempt: Uuid,
}

impl OnceKey {
    /// The same key with another request is refused.
    pub fn of_call(key: &[u8], address: &str, body: &[u8]) -> Self {
        let request =
            Sha256::new().chain_update(key).chain_update(address).chain_update([0]).chain_update(body);
        Self {
            key_hash: Sha256::digest(key).to_vec(),
            request_hash: request.finalize().to_vec(),
            attempt: Uuid::new_v4(),
        }
    }

    /// All the forms of a page share its nonce, so another form, or other data, is another change.
    pub fn of_form(nonce: &str, address: &str, body: &[u8]) -> Self {
        let call = Self::of_call(nonce.as_bytes(), address, body);
        Self { key_hash: call.request_hash.clone(), ..call }
    }

    /// For a file or a batch, which is read only after the key has been made.
    pub(crate) fn with_content(&self, content: &impl Serialize) -> Result<Self> {
        let request =
            Sha256::new().chain_update(&self.request_hash).chain_update(serde_json::to_vec(content)?);
        let request_hash = request.finalize().to_vec();
        let is_of_form = self.key_hash == self.request_hash;
        let key_hash = if is_of_form { request_hash.clone() } else { self.key_hash.clone() };
        Ok(Self { key_hash, request_hash, attempt: self.attempt })
    }

    /// A repeat waits here until the first request has committed or failed.
    pub(crate) async fn spend(&self, tx: &mut PgConnection, user: UserId) -> Result<()> {
        let first = sqlx::query!(
            "INSERT INTO once_keys AS known (user_id, key_hash, request_hash, attempt) VALUES ($1, $2, $3, $4)
             ON CONFLICT (user_id, key_hash) DO UPDATE SET attempt = known.attempt
             RETURNING request_hash, attempt, outcome",
            user.0,
            self.key_hash,
            self.request_hash,
            self.attempt
        )
        .fetch_one(tx)
        .await?;
        if first.attempt == self.attempt {
            Ok(())
        } else if first.request_hash == self.request_hash {
            Err(Error::Repeated(first.outcome))
        } else {
            Err(Error::Conflict(Code::IdempotencyConflict.fault()))
        }
    }

    pub(crate) async fn keep_outcome(
        &self,
        tx: &mut PgConnection,
        user: UserId,
        outcome: Value,
    ) -> Result<()> {
        sqlx::query!(
            "UPDATE once_keys SET outcome = $3 WHERE user_id = $1 AND key_hash = $2",
            user.0,
            self.key_hash,
            outcome
        )
        .execute(tx)
        .await?;
        Ok(())
    }

    /// Notes the page to which the form led, so that a repeat can lead there too.
    pub async fn keep_location(&self, db: &Db, user: UserId, location: &str) -> Result<()> {
        sqlx::query!(
            "UPDATE once_keys SET location = $4 WHERE user_id = $1 AND key_hash = $2 AND attempt = $3",
            user.0,
            self.key_hash,
            self.attempt,
            location
        )
        .execute(&db.pool)
        .await?;
        Ok(())
    }

    /// `None` until the first request has been answered.
    pub async fn location(&self, db: &Db, user: UserId) -> Result<Option<String>> {
        let query = sqlx::query_scalar!(
            "SELECT location FROM once_keys WHERE user_id = $1 AND key_hash = $2",
            user.0,
            self.key_hash
        );
        Ok(query.fetch_optional(&db.pool).await?.flatten())
    }
}

/// `None` for a repeated call. It is for an operation whose result is not kept, such as a secret.
pub fn unless_repeated<T>(outcome: Result<T>) -> Result<Option<T>> {
    match outcome {
        Err(Error::Repeated(_)) => Ok(None),
        outcome => outcome.map(Some),
    }
}

/// What the operation gave, now or when the same call was first made.
pub fn or_first<T: DeserializeOwned>(outcome: Result<T>) -> Result<T> {
    match outcome {
        Err(Error::Repeated(first)) => Ok(serde_json::from_value(first)?),
        other => other,
    }
}
