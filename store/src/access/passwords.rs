//! Checking, changing and resetting passwords. Any change ends the user's sessions.

use std::net::IpAddr;

use domain::{
    access::check_password,
    fault::Code,
    ids::{TenantId, UserId},
    named::Named,
    notifications::NotificationKind,
    text,
};
use serde_json::json;
use sqlx::PgConnection;
use uuid::Uuid;

use super::{
    hashing::{hash, verify},
    manage, secret, users,
};
use crate::{
    Actor, Db, Error, Result,
    audit::{self, Action},
    rates::Rate,
};

pub const LINK_HOURS: i32 = 48;

/// Of a link that someone asked for, and is waiting for.
pub const FORGOTTEN_LINK_HOURS: i32 = 1;
const ASKINGS_FROM_ADDRESS: i32 = 20;
const MAILS_AN_HOUR: i32 = 3;

/// Shows that whoever has the session also knows the password.
pub(super) async fn confirm(db: &Db, actor: &Actor, password: &str, pointer: &str) -> Result<()> {
    Rate::new(db.keyring()?, &format!("change {}", actor.id), None, 10, 15).count(db).await?;
    match verify(password, &Actor::load(db, actor.id.0).await?.1).await? {
        true => Ok(()),
        false => Err(Code::PasswordWrong.at(pointer).into()),
    }
}

pub async fn change(db: &Db, actor: &Actor, current: &str, new: &str) -> Result<()> {
    check_password(new)?;
    confirm(db, actor, current, "/current").await?;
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

/// It does the same, in the same time, whether or not the address has an account. The password stays until the link is used.
/// Someone whom a provider signs in gets none, because a password would outlast their place there.
pub async fn ask_for_link(db: &Db, from: IpAddr, email: &str) -> Result<()> {
    let email = text::email(email, "/email")?;
    Rate::new(db.keyring()?, "forgotten", Some(from), ASKINGS_FROM_ADDRESS, 15).count(db).await?;
    match Rate::new(db.keyring()?, &format!("forgotten {email}"), None, MAILS_AN_HOUR, 60).count(db).await {
        Err(Error::RateLimited { .. }) => return Ok(()),
        counted => counted?,
    }
    let mut tx = db.begin_system_work().await?;
    // A commit that waits for the disk would take longer when there is an account. The sweep finds the mail.
    sqlx::query("SET LOCAL synchronous_commit = off").execute(&mut *tx).await?;
    sqlx::query!(
        "WITH person AS (
             SELECT id, tenant_id FROM users WHERE email = $2 AND disabled_at IS NULL AND oidc_identity IS NULL
                 AND tenant_id IN (SELECT id FROM tenants WHERE NOT is_suspended)
         ), audited AS (
             INSERT INTO audit_log (tenant_id, action, subject_id, detail) SELECT tenant_id, $4, id, '{}' FROM person
         )
         INSERT INTO notifications (id, user_id, kind, subject_id, is_read) SELECT $1, id, $3, id, true FROM person",
        Uuid::now_v7(),
        email,
        NotificationKind::PasswordForgotten.as_str(),
        Action::UserPasswordForgotten.as_str()
    )
    .execute(&mut *tx)
    .await?;
    Ok(tx.commit().await?)
}

/// It is made as the mail is sent, so that its secret never waits in the database. `None` if the user is disabled by then.
pub async fn link_for_mail(
    db: &Db,
    user: UserId,
    to: &str,
    kind: NotificationKind,
) -> Result<Option<String>> {
    let link = secret::random();
    let made = sqlx::query!(
        "INSERT INTO password_links SELECT id, $2, now() + make_interval(hours => $3), true FROM users
         WHERE id = $1 AND email = $4 AND disabled_at IS NULL FOR SHARE",
        user.0,
        secret::hash(&link),
        if kind == NotificationKind::Invitation { LINK_HOURS } else { FORGOTTEN_LINK_HOURS },
        to
    );
    Ok((made.execute(&db.pool).await?.rows_affected() > 0).then_some(link))
}

/// For the command line. It ends the second step too, because a lone operator has nobody else to ask.
pub async fn reset_by_email(db: &Db, email: &str) -> Result<String> {
    let user = users::find_by_email(db, email).await?;
    let mut tx = db.begin_system_work().await?;
    sqlx::query!("DELETE FROM second_steps WHERE user_id = $1", user.id.0).execute(&mut *tx).await?;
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
        "WITH unset AS (UPDATE users SET password_hash = gen_random_uuid() WHERE id = $1),
             earlier AS (DELETE FROM password_links WHERE user_id = $1)
         INSERT INTO password_links VALUES ($1, $2, now() + make_interval(hours => $3))",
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
        "WITH links AS (DELETE FROM password_links WHERE user_id = $1) UPDATE users SET password_hash = $2 WHERE id = $1 RETURNING tenant_id",
        user,
        hash
    )
    .fetch_one(&mut *tx)
    .await?;
    audit::insert(tx, &TenantId(tenant), Some(user), Action::UserPasswordChanged, &[Some(user)], json!({}))
        .await
}
