use argon2::{
    Argon2,
    password_hash::{PasswordHasher, PasswordVerifier, phc::PasswordHash},
};
use domain::fault::Code;
use hmac::{Hmac, Mac};
use serde::{Deserialize, Serialize};
use serde_json::json;
use sha2::Sha256;
use tokio::sync::Semaphore;
use tower_sessions_sqlx_store::PostgresStore;
use uuid::Uuid;

use super::{Actor, Keyring, users::id_by_email};
use crate::{
    Db, Error, Result,
    audit::{self, Action},
};

/// Each hash takes 19 MB, so a burst of sign-ins waits instead of taking all memory.
static HASHING: Semaphore = Semaphore::const_new(2);

/// What a session remembers. The seal covers the password hash, so a new password ends it.
#[derive(Serialize, Deserialize)]
pub struct SignedIn {
    user: Uuid,
    seal: Vec<u8>,
}

fn seals(keys: &Keyring, user: Uuid, password_hash: &str) -> impl Iterator<Item = Hmac<Sha256>> {
    keys.current().map(move |key| key.mac("session").chain_update(user).chain_update(password_hash))
}

pub fn session_store(db: &Db) -> PostgresStore {
    PostgresStore::new(db.pool.clone())
}

/// An unknown address and a wrong password get the same answer in the same time.
pub async fn sign_in(db: &Db, keys: &Keyring, email: &str, password: &str) -> Result<SignedIn> {
    let refusal = || Error::from(Code::SignInFailed.fault());
    let password = password.to_owned();
    let Some(user) = id_by_email(db, email).await? else {
        hash_password(password).await?;
        return Err(refusal());
    };
    let (actor, stored) = Actor::load(db, user).await?;
    let seal = seals(keys, user, &stored).next().ok_or_else(|| Error::internal("`app_keys` is empty"))?;
    let verify = move || {
        PasswordHash::new(&stored)
            .is_ok_and(|hash| Argon2::default().verify_password(password.as_bytes(), &hash).is_ok())
    };
    if !off_the_runtime(verify).await? {
        return Err(refusal());
    }
    audit::record(&mut *db.pool.acquire().await?, &actor, Action::UserSignedIn, None, json!({})).await?;
    Ok(SignedIn { user, seal: seal.finalize().into_bytes().to_vec() })
}

pub async fn resume_session(db: &Db, keys: &Keyring, session: &SignedIn) -> Result<Actor> {
    let (actor, password_hash) = Actor::load(db, session.user).await?;
    let sealed =
        seals(keys, session.user, &password_hash).any(|seal| seal.verify_slice(&session.seal).is_ok());
    if sealed { Ok(actor) } else { Err(Error::Unauthenticated) }
}

pub(super) async fn hash_password(password: String) -> Result<String> {
    let hash = off_the_runtime(move || {
        Argon2::default().hash_password(password.as_bytes()).map(|hash| hash.to_string())
    });
    hash.await?.map_err(Error::internal)
}

async fn off_the_runtime<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    let permit = HASHING.acquire().await.map_err(Error::internal)?;
    let held = move || {
        let _permit = permit;
        work()
    };
    tokio::task::spawn_blocking(held).await.map_err(Error::internal)
}
