//! A second step after the password: a code from an authenticator app, or a recovery code that works once.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use domain::{fault::Code, ids::UserId, text};
use serde_json::json;
use totp_rs::{Builder, Secret, Totp};

use super::{manage, passwords, secret, sessions};
use crate::{
    Actor, Db, Error, Result,
    audit::{self, Action},
    rates::Rate,
    sealed,
};

const RECOVERY_CODES: usize = 10;
/// Together they leave a thief who has the password one chance in ten thousand a day.
const TRIES_IN_15_MINUTES: i32 = 10;
const FAILURES_A_DAY: i32 = 30;

type Key = [u8; 20];

/// A key that is not in use until a code has shown that the app has it.
pub struct Enrolment {
    /// For the app to scan.
    pub address: String,
    /// For someone who types it in.
    pub key: String,
    /// The form carries the key in this, sealed.
    pub ticket: String,
}

fn totp(actor: &Actor, key: Key) -> Result<Totp> {
    let builder = Builder::new().with_secret(Secret::new_stack(key)).with_issuer(Some("Leadline"));
    builder.with_account_name(actor.email.replace(':', "")).build().map_err(Error::internal)
}

fn key_in(db: &Db, actor: &Actor, ticket: &str) -> Option<Key> {
    let (owner, key): (UserId, Key) = sealed::open(db, &URL_SAFE_NO_PAD.decode(ticket).ok()?).ok()?;
    (owner == actor.id).then_some(key)
}

/// A phone may reload the page while its owner is in the app, so a session is offered one key until that has been in use.
async fn key_of_session(db: &Db, actor: &Actor) -> Result<Key> {
    let Some(session) = actor.session.and_then(|session| session.id) else { return Ok(rand::random()) };
    let offered = sqlx::query_scalar!(
        r#"UPDATE user_sessions SET offered_key = coalesce(offered_key, $2) WHERE id = $1 RETURNING offered_key AS "key!""#,
        session.0,
        sealed::seal(db, &rand::random::<Key>())?
    );
    // One that was sealed under a key which is gone cannot be offered again.
    let offered = offered.fetch_optional(&db.pool).await?.and_then(|key| sealed::open(db, &key).ok());
    Ok(offered.unwrap_or_else(rand::random))
}

/// With the `ticket` of a form that was refused, it has the same key again.
pub async fn enrolment(db: &Db, actor: &Actor, ticket: Option<&str>) -> Result<Enrolment> {
    let key = match ticket.and_then(|ticket| key_in(db, actor, ticket)) {
        Some(key) => key,
        None => key_of_session(db, actor).await?,
    };
    let totp = totp(actor, key)?;
    Ok(Enrolment {
        address: totp.to_url().map_err(Error::internal)?,
        key: totp.secret().to_base32(),
        ticket: URL_SAFE_NO_PAD.encode(sealed::seal(db, &(actor.id, key))?),
    })
}

/// Apps and people put spaces and dashes in, and some keyboards have other digits.
fn plain(typed: &str) -> String {
    typed
        .chars()
        .map(|c| text::ascii_digit(c).unwrap_or(c))
        .filter(char::is_ascii_alphanumeric)
        .collect::<String>()
        .to_lowercase()
}

/// The codes, and their hashes.
fn new_recovery_codes() -> (Vec<String>, Vec<Vec<u8>>) {
    let new_code = |_| rand::random::<[u16; 5]>().map(|group| format!("{group:04x}")).join("-");
    (0..RECOVERY_CODES).map(new_code).map(|code| (code.clone(), secret::hash(&plain(&code)))).unzip()
}

/// Ends their other sessions, and returns their recovery codes.
pub async fn turn_on(
    db: &Db,
    actor: &Actor,
    ticket: &str,
    code: &str,
    password: &str,
) -> Result<Vec<String>> {
    actor.refuse_repeat(db).await?;
    passwords::confirm(db, actor, password, "/password").await?;
    let wrong = || Code::CodeWrong.at("/code");
    let key = key_in(db, actor, ticket).ok_or_else(wrong)?;
    let step = totp(actor, key)?.check_current(&plain(code)).ok_or_else(wrong)?;
    let (codes, hashes) = new_recovery_codes();
    let mut tx = actor.begin_change(db).await?;
    let added = sqlx::query!(
        "INSERT INTO second_steps VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
        actor.id.0,
        sealed::seal(db, &key)?,
        step.cast_signed(),
        &hashes
    );
    expect_change(added.execute(&mut *tx).await?.rows_affected())?;
    sqlx::query!("UPDATE user_sessions SET offered_key = NULL WHERE user_id = $1", actor.id.0)
        .execute(&mut *tx)
        .await?;
    sessions::end_others(&mut tx, actor, None).await?;
    audit::record(&mut tx, actor, Action::UserTwoStepOn, Some(actor.id.0), json!({})).await?;
    tx.commit().await?;
    Ok(codes)
}

fn expect_change(rows: u64) -> Result<()> {
    if rows == 0 { Err(Error::Conflict(Code::TwoStepChanged.fault())) } else { Ok(()) }
}

/// The earlier ones stop working.
pub async fn renew_recovery_codes(db: &Db, actor: &Actor, password: &str) -> Result<Vec<String>> {
    actor.refuse_repeat(db).await?;
    passwords::confirm(db, actor, password, "/password").await?;
    let (codes, hashes) = new_recovery_codes();
    let mut tx = actor.begin_change(db).await?;
    let renewed =
        sqlx::query!("UPDATE second_steps SET recovery_codes = $2 WHERE user_id = $1", actor.id.0, &hashes);
    expect_change(renewed.execute(&mut *tx).await?.rows_affected())?;
    audit::record(&mut tx, actor, Action::UserRecoveryCodesRenewed, Some(actor.id.0), json!({})).await?;
    tx.commit().await?;
    Ok(codes)
}

pub async fn unused_recovery_codes(db: &Db, actor: &Actor) -> Result<i32> {
    let query = sqlx::query_scalar!(
        r#"SELECT cardinality(recovery_codes) AS "count!" FROM second_steps WHERE user_id = $1"#,
        actor.id.0
    );
    Ok(query.fetch_optional(&db.pool).await?.unwrap_or_default())
}

/// Where the company requires it, they must then set it up anew, which is how they change phones.
pub async fn turn_off(db: &Db, actor: &Actor, password: &str) -> Result<()> {
    actor.refuse_repeat(db).await?;
    passwords::confirm(db, actor, password, "/password").await?;
    remove(actor.begin_change(db).await?, actor, actor.id).await
}

/// An admin does this for someone who has lost their phone and their codes.
pub async fn reset(db: &Db, actor: &Actor, user: UserId) -> Result<()> {
    let mut tx = actor.begin_change(db).await?;
    manage::lock_other(&mut tx, actor, user).await?;
    sqlx::query!("DELETE FROM user_sessions WHERE user_id = $1", user.0).execute(&mut *tx).await?;
    remove(tx, actor, user).await
}

async fn remove(mut tx: crate::db::Tx, actor: &Actor, user: UserId) -> Result<()> {
    expect_change(
        sqlx::query!("DELETE FROM second_steps WHERE user_id = $1", user.0)
            .execute(&mut *tx)
            .await?
            .rows_affected(),
    )?;
    audit::record(&mut tx, actor, Action::UserTwoStepOff, Some(user.0), json!({})).await?;
    Ok(tx.commit().await?)
}

/// Fails unless the code is right and has not been used.
pub(super) async fn spend_code(db: &Db, actor: &Actor, typed: &str) -> Result<()> {
    let rate = |name: &str, limit: i32, minutes: i32| -> Result<Rate> {
        Ok(Rate::new(db.keyring()?, &format!("{name} {}", actor.id), None, limit, minutes))
    };
    let code = plain(typed);
    // A recovery code cannot be guessed, so someone whom a guesser has locked out still gets in with one.
    let recovered = sqlx::query!(
        "UPDATE second_steps SET recovery_codes = array_remove(recovery_codes, $2) WHERE user_id = $1 AND $2 = ANY(recovery_codes)",
        actor.id.0,
        secret::hash(&code)
    );
    if recovered.execute(&db.pool).await?.rows_affected() > 0 {
        return audit::record(
            &mut *db.pool.acquire().await?,
            actor,
            Action::UserRecoveryCodeUsed,
            Some(actor.id.0),
            json!({}),
        )
        .await;
    }
    let failures = rate("wrong codes", FAILURES_A_DAY, 24 * 60)?;
    failures.check(db).await?;
    rate("codes", TRIES_IN_15_MINUTES, 15)?.count(db).await?;
    let stored = sqlx::query_scalar!("SELECT sealed FROM second_steps WHERE user_id = $1", actor.id.0);
    let key: Key = sealed::open(db, &stored.fetch_optional(&db.pool).await?.ok_or(Error::Unauthenticated)?)?;
    let step = totp(actor, key)?.check_current(&code).map(u64::cast_signed);
    let spent = sqlx::query!(
        "UPDATE second_steps SET last_step = $2 WHERE user_id = $1 AND last_step < $2",
        actor.id.0,
        step
    );
    if spent.execute(&db.pool).await?.rows_affected() == 0 {
        failures.count(db).await?;
        return Err(Code::CodeWrong.at("/code").into());
    }
    Ok(())
}
