//! Checking, changing and resetting passwords. Any change ends the user's sessions.

use domain::{
    access::check_password,
    fault::Code,
    ids::{TenantId, UserId},
};
use serde_json::json;
use sqlx::PgConnection;
use uuid::Uuid;

use super::{
    hashing::{hash, verify},
    manage, secret, users,
};
use crate::{
    Actor, Db, Error, Keyring, Result,
    audit::{self, Action},
    rates::Rate,
};

pub const LINK_HOURS: i32 = 48;

pub async fn change(db: &Db, keys: &Keyring, actor: &Actor, current: &str, new: &str) -> Result<()> {
    check_password(new)?;
    Rate::new(keys, &format!("change {}", actor.id), None, 10, 15).count(db).await?;
    if !verify(current, &Actor::load(db, actor.id.0).await?.1).await? {
        return Err(Code::PasswordWrong.at("/current").into());
    }
    let hash = hash(new).await?;
    let mut tx = actor.begin_change(db).await?;
    store_hash(&mut tx, actor.id.0, &hash).await?;
    Ok(tx.commit().await?)
}

/// The old password stops working. Returns the secret of a link that sets a new one, once.
pub async fn reset(db: &Db, actor: &Actor, user: UserId, revokes_tokens: bool) -> Result<String> {
    let mut tx = actor.begin_change(db).await?;
    manage::lock_other(&mut tx, actor, user).await?;
    if revokes_tokens {
        let revoked = sqlx::query_scalar!("DELETE FROM api_tokens WHERE user_id = $1 RETURNING id", user.0);
        for token in revoked.fetch_all(&mut *tx).await? {
            audit::record(&mut tx, actor, Action::TokenRevoked, Some(user.0), json!({ "token": token }))
                .await?;
        }
    }
    let link = new_link(&mut tx, &actor.tenant.id, Some(actor.id.0), user).await?;
    tx.commit().await?;
    Ok(link)
}

/// For the demo, whose password depends on where it listens.
pub async fn set_in_sandbox(db: &Db, email: &str, password: &str) -> Result<()> {
    let user = users::act_as_sandbox_user(db, email).await?;
    if verify(password, &Actor::load(db, user.id.0).await?.1).await? {
        return Ok(());
    }
    let hash = hash(password).await?;
    let mut tx = db.begin_system_work().await?;
    manage::revoke_access(&mut tx, user.id).await?;
    store_hash(&mut tx, user.id.0, &hash).await?;
    Ok(tx.commit().await?)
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
