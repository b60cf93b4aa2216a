//! Checking, changing and resetting passwords. Any change ends the user's sessions.

use argon2::{
    Argon2,
    password_hash::{PasswordHasher, PasswordVerifier, phc::PasswordHash},
};
use domain::{
    access::check_password,
    fault::Code,
    ids::{TenantId, UserId},
};
use serde_json::json;
use sqlx::PgConnection;
use tokio::sync::Semaphore;
use uuid::Uuid;

use super::{manage, secret, users};
use crate::{
    Actor, Db, Error, Keyring, Result,
    audit::{self, Action},
    rates::Rate,
};

pub const LINK_HOURS: i32 = 48;
/// Each hash takes 19 MB, so a burst of sign-ins waits instead of taking all memory.
static HASHING: Semaphore = Semaphore::const_new(2);

pub async fn change(db: &Db, keys: &Keyring, actor: &Actor, current: &str, new: &str) -> Result<()> {
    check_password(new)?;
    Rate::new(keys, &format!("change {}", actor.id), None, 10, 15).count(db).await?;
    if !verify(current, Actor::load(db, actor.id.0).await?.1).await? {
        return Err(Code::PasswordWrong.at("/current").into());
    }
    let hash = hash(new).await?;
    let mut tx = actor.begin_change(db).await?;
    store_hash(&mut tx, actor.id.0, &hash).await?;
    Ok(tx.commit().await?)
}

/// The old password stops working. Returns the secret of a link that sets a new one, once.
pub async fn reset(db: &Db, actor: &Actor, user: UserId) -> Result<String> {
    let mut tx = actor.begin_change(db).await?;
    manage::lock_other(&mut tx, actor, user).await?;
    let link = new_link(&mut tx, &actor.tenant.id, Some(actor.id.0), user).await?;
    tx.commit().await?;
    Ok(link)
}

/// For the command line.
pub async fn reset_by_email(db: &Db, email: &str) -> Result<String> {
    let user = users::find_by_email(db, email).await?;
    let mut tx = db.begin_system_work().await?;
    let link = new_link(&mut tx, &user.tenant.id, None, user.id).await?;
    tx.commit().await?;
    Ok(link)
}

pub(super) async fn new_link(
    tx: &mut PgConnection,
    tenant: &TenantId,
    by: Option<Uuid>,
    user: UserId,
) -> Result<String> {
    let link = secret::random();
    sqlx::query!(
        "WITH unset AS (UPDATE users SET password_hash = gen_random_uuid() WHERE id = $1)
         INSERT INTO password_links VALUES ($1, $2, now() + make_interval(hours => $3))
         ON CONFLICT (user_id) DO UPDATE SET sha256 = $2, expires_at = excluded.expires_at",
        user.0,
        secret::hash(&link),
        LINK_HOURS
    )
    .execute(&mut *tx)
    .await?;
    audit::insert(tx, tenant, by, Action::UserPasswordReset, &[Some(user.0)], json!({})).await?;
    Ok(link)
}

/// Whose password the link sets.
pub async fn link_owner(db: &Db, link: &str) -> Result<String> {
    let query = sqlx::query_scalar!(
        "SELECT email FROM password_links JOIN users ON id = user_id
         WHERE sha256 = $1 AND expires_at > now() AND disabled_at IS NULL",
        secret::hash(link)
    );
    query.fetch_optional(&db.pool).await?.ok_or_else(link_invalid)
}

pub async fn use_link(db: &Db, link: &str, password: &str) -> Result<()> {
    link_owner(db, link).await?;
    check_password(password)?;
    let hash = hash(password).await?;
    let mut tx = db.begin_system_work().await?;
    let user = sqlx::query_scalar!(
        "DELETE FROM password_links WHERE sha256 = $1 RETURNING user_id",
        secret::hash(link)
    );
    let user = user.fetch_optional(&mut *tx).await?.ok_or_else(link_invalid)?;
    store_hash(&mut tx, user, &hash).await?;
    Ok(tx.commit().await?)
}

fn link_invalid() -> Error {
    Error::Gone(Code::PasswordLinkInvalid.fault())
}

async fn store_hash(tx: &mut PgConnection, user: Uuid, hash: &str) -> Result<()> {
    let tenant = sqlx::query_scalar!(
        "UPDATE users SET password_hash = $2 WHERE id = $1 RETURNING tenant_id",
        user,
        hash
    )
    .fetch_one(&mut *tx)
    .await?;
    audit::insert(tx, &TenantId(tenant), Some(user), Action::UserPasswordChanged, &[Some(user)], json!({}))
        .await
}

pub(super) async fn hash(password: &str) -> Result<String> {
    let password = password.to_owned();
    off_the_runtime(move || Argon2::default().hash_password(password.as_bytes()).map(|hash| hash.to_string()))
        .await?
        .map_err(Error::internal)
}

/// It takes as long when `stored` is no hash, so the time reveals no account.
pub(super) async fn verify(password: &str, stored: String) -> Result<bool> {
    let Ok(stored) = PasswordHash::new(&stored) else { return hash(password).await.map(|_| false) };
    let password = password.to_owned();
    off_the_runtime(move || Argon2::default().verify_password(password.as_bytes(), &stored).is_ok()).await
}

async fn off_the_runtime<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    let permit = HASHING.acquire().await.map_err(Error::internal)?;
    let held = move || {
        let _permit = permit;
        work()
    };
    tokio::task::spawn_blocking(held).await.map_err(Error::internal)
}
