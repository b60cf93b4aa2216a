use std::net::IpAddr;

use chrono::TimeDelta;
use domain::{fault::Code, ids::SessionId, text, time::Timestamp, time::real_now};
use futures::future::try_join_all;
use hmac::{Hmac, Mac};
use serde::{Deserialize, Serialize};
use serde_json::json;
use sha2::Sha256;
use tower_sessions_sqlx_store::PostgresStore;
use uuid::Uuid;

use super::{hashing, sessions, two_step, users::id_by_email};
use crate::{
    Actor, Db, Error, Keyring, Result,
    actor::Session,
    audit::{self, Action},
    rates::Rate,
};

/// The limits below count failed attempts within these minutes.
const THROTTLE_MINUTES: i32 = 15;
const FAILURES_AT_ACCOUNT_FROM_ADDRESS: i32 = 10;
const FAILURES_FROM_ADDRESS: i32 = 50;
/// This is high, so that a stranger cannot easily lock someone out.
const FAILURES_AT_ACCOUNT: i32 = 100;

const UNSENT_FORMS_FROM_ADDRESS: i32 = 100;
const TIME_FOR_CODE: TimeDelta = TimeDelta::minutes(10);

/// What a session remembers. The seal covers the password hash, so a new password ends it.
#[derive(Serialize, Deserialize)]
pub struct SignedIn {
    user: Uuid,
    seal: Vec<u8>,
    /// Its row in the list of sessions.
    #[serde(default)]
    pub id: Option<SessionId>,
    #[serde(default)]
    pub is_by_provider: bool,
}

/// What a session remembers between the password and the code.
#[derive(Serialize, Deserialize)]
pub struct AwaitsCode {
    user: Uuid,
    seal: Vec<u8>,
    until: Timestamp,
}

pub enum Admission {
    SignedIn(SignedIn),
    AwaitsCode(AwaitsCode),
}

fn seals(keys: &Keyring, user: Uuid, password_hash: &str) -> impl Iterator<Item = Hmac<Sha256>> {
    keys.current().map(move |key| key.mac("session").chain_update(user).chain_update(password_hash))
}

pub fn session_store(db: &Db) -> PostgresStore {
    PostgresStore::new(db.pool.clone())
}

/// An unknown address and a wrong password get the same answer in the same time.
pub async fn sign_in(
    db: &Db,
    keys: &Keyring,
    from: IpAddr,
    email: &str,
    password: &str,
) -> Result<Admission> {
    let (actor, stored) = match id_by_email(db, email).await? {
        Some(user) => Some(Actor::load(db, user).await?),
        None => None,
    }
    .unzip();
    let stored = stored.unwrap_or_default();
    // With the hash in it, a new password starts with no failures.
    let account = format!("sign-in {} {stored}", text::clean(email).to_lowercase());
    let rate = |subject: &str, address: Option<IpAddr>, limit: i32| {
        Rate::new(keys, subject, address, limit, THROTTLE_MINUTES)
    };
    let rates = [
        rate(&account, Some(from), FAILURES_AT_ACCOUNT_FROM_ADDRESS),
        rate("sign-in", Some(from), FAILURES_FROM_ADDRESS),
        rate(&account, None, FAILURES_AT_ACCOUNT),
    ];
    let check_rates = async || try_join_all(rates.iter().map(|rate| rate.check(db))).await;
    check_rates().await?;
    let is_right = hashing::verify(password, &stored).await?;
    // Guesses that were sent together all passed the first check.
    check_rates().await?;
    if let Some(actor) = actor.filter(|_| is_right) {
        if actor.has_two_step {
            let seal = new_seal(keys, actor.id.0, &stored)?;
            return Ok(Admission::AwaitsCode(AwaitsCode {
                user: actor.id.0,
                seal,
                until: real_now() + TIME_FOR_CODE,
            }));
        }
        return start_session(db, keys, &actor, &stored, false).await.map(Admission::SignedIn);
    }
    for rate in &rates {
        rate.count(db).await?;
    }
    Err(Code::SignInFailed.fault().into())
}

/// `code` is from their app, or one of their recovery codes.
pub async fn finish_sign_in(db: &Db, keys: &Keyring, waiting: &AwaitsCode, code: &str) -> Result<SignedIn> {
    let (actor, password_hash) = load_if_sealed(db, keys, waiting.user, &waiting.seal).await?;
    if waiting.until < real_now() {
        return Err(Error::Unauthenticated);
    }
    two_step::spend_code(db, &actor, code).await?;
    start_session(db, keys, &actor, &password_hash, false).await
}

/// Counts a form that someone who is signed out wants kept, because anyone can ask for that.
pub async fn admit_unsent_form(db: &Db, keys: &Keyring, from: IpAddr) -> Result<()> {
    Rate::new(keys, "unsent", Some(from), UNSENT_FORMS_FROM_ADDRESS, THROTTLE_MINUTES).count(db).await
}

fn new_seal(keys: &Keyring, user: Uuid, password_hash: &str) -> Result<Vec<u8>> {
    let seal =
        seals(keys, user, password_hash).next().ok_or_else(|| Error::internal("`app_keys` is empty"))?;
    Ok(seal.finalize().into_bytes().to_vec())
}

async fn load_if_sealed(db: &Db, keys: &Keyring, user: Uuid, seal: &[u8]) -> Result<(Actor, String)> {
    let (actor, password_hash) = Actor::load(db, user).await?;
    let is_sealed = seals(keys, user, &password_hash).any(|expected| expected.verify_slice(seal).is_ok());
    if is_sealed { Ok((actor, password_hash)) } else { Err(Error::Unauthenticated) }
}

pub(crate) async fn start_session(
    db: &Db,
    keys: &Keyring,
    actor: &Actor,
    password_hash: &str,
    is_by_provider: bool,
) -> Result<SignedIn> {
    audit::record(&mut *db.pool.acquire().await?, actor, Action::UserSignedIn, None, json!({})).await?;
    let id = Some(sessions::add(db, actor).await?);
    Ok(SignedIn { user: actor.id.0, seal: new_seal(keys, actor.id.0, password_hash)?, id, is_by_provider })
}

pub async fn resume_session(db: &Db, keys: &Keyring, session: &SignedIn) -> Result<Actor> {
    let (actor, _) = load_if_sealed(db, keys, session.user, &session.seal).await?;
    match session.id {
        Some(id) if !sessions::is_open(db, id).await? => Err(Error::Unauthenticated),
        id => Ok(actor.in_session(Session { id, is_by_provider: session.is_by_provider })),
    }
}
