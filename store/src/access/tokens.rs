//! API tokens. Within its scopes, each has the rights that its owner has at the moment of use.

use std::collections::BTreeSet;

use chrono::{DateTime, Utc};
use domain::{
    access::{OwnTokenInput, TokenScope},
    fault::Code,
    ids::{TokenId, UserId},
    input::Checked,
    named::names,
};
use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;
use uuid::Uuid;

use sqlx::PgConnection;

use super::{manage, secret, users};
use crate::{
    Actor, Db, Error, Result,
    audit::{self, Action},
    error::unless_unavailable,
    rates::Rate,
};

/// Lets secret scanners and people recognise a leaked token.
const PREFIX: &str = "ll_";

/// Its times are real ones, also in a sandbox.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Token {
    pub id: TokenId,
    pub name: Option<String>,
    pub scopes: Vec<TokenScope>,
    pub created_at: DateTime<Utc>,
    pub expires_at: Option<DateTime<Utc>>,
    /// To within a minute.
    pub last_used_at: Option<DateTime<Utc>>,
}

/// For the command line.
pub async fn add_token(db: &Db, email: &str, input: &OwnTokenInput) -> Result<String> {
    let owner = users::find_by_email(db, email).await?;
    let mut tx = db.begin_system_work().await?;
    let token = insert(&mut tx, &owner, None, input).await?;
    tx.commit().await?;
    Ok(token)
}

/// Nobody makes a token for someone else.
pub async fn add_own(db: &Db, actor: &Actor, input: &Checked<OwnTokenInput>) -> Result<String> {
    let mut tx = actor.begin_change(db).await?;
    let (input, mut faults) = input.with_faults();
    if input.scopes.is_empty() {
        faults.push(Code::Required.at("/scopes"));
    }
    let token = insert(&mut tx, actor, Some(actor.id.0), faults.finish(Some(input))?).await?;
    tx.commit().await?;
    Ok(token)
}

async fn insert(
    tx: &mut PgConnection,
    owner: &Actor,
    made_by: Option<Uuid>,
    input: &OwnTokenInput,
) -> Result<String> {
    let scopes: Vec<TokenScope> = BTreeSet::from_iter(input.scopes.iter().copied()).into_iter().collect();
    let id = Uuid::now_v7();
    let token = format!("{PREFIX}{}", secret::random());
    sqlx::query!(
        "INSERT INTO api_tokens (id, user_id, name, sha256, scopes, expires_at) VALUES ($1, $2, $3, $4, $5, now() + make_interval(days => $6))",
        id,
        owner.id.0,
        input.name,
        secret::hash(&token),
        &names(&scopes),
        input.days
    )
    .execute(&mut *tx)
    .await?;
    audit::insert(
        tx,
        &owner.tenant.id,
        made_by,
        Action::TokenAdded,
        &[Some(owner.id.0)],
        json!({ "token": id }),
    )
    .await?;
    Ok(token)
}

/// One's own, or those of someone whom one manages.
pub async fn list(db: &Db, actor: &Actor, owner: UserId) -> Result<Vec<Token>> {
    if owner != actor.id {
        manage::check_manages(db, actor, owner).await?;
    }
    let rows = sqlx::query!(
        "SELECT id, name, scopes, created_at, expires_at, last_used_at FROM api_tokens WHERE user_id = $1 ORDER BY id",
        owner.0
    );
    let tokens = rows.fetch_all(&db.pool).await?.into_iter().map(|row| Token {
        id: row.id.into(),
        name: row.name,
        scopes: row.scopes.iter().filter_map(|scope| scope.parse().ok()).collect(),
        created_at: row.created_at,
        expires_at: row.expires_at,
        last_used_at: row.last_used_at,
    });
    Ok(tokens.collect())
}

pub async fn revoke(db: &Db, actor: &Actor, owner: UserId, id: TokenId) -> Result<()> {
    let mut tx = actor.begin_change(db).await?;
    if owner != actor.id {
        manage::lock(&mut tx, actor, owner).await?;
    }
    sqlx::query!("DELETE FROM api_tokens WHERE id = $1 AND user_id = $2 RETURNING id", id.0, owner.0)
        .fetch_optional(&mut *tx)
        .await?
        .ok_or(Error::NotFound)?;
    audit::record(&mut tx, actor, Action::TokenRevoked, Some(owner.0), json!({ "token": id })).await?;
    Ok(tx.commit().await?)
}

/// The token must have one of the scopes in `enough`. One that has expired is [`Error::Gone`].
pub async fn use_token(db: &Db, token: &str, enough: &[TokenScope], calls_per_minute: i32) -> Result<Actor> {
    let found = sqlx::query!(
        r#"SELECT id, user_id, scopes && $2 AS "may!", expires_at < now() AS has_expired, last_used_at > now() - interval '1 min' AS is_noted
           FROM api_tokens WHERE sha256 = $1"#,
        secret::hash(token),
        &names(enough)
    );
    let found = found.fetch_optional(&db.pool).await?.ok_or(Error::Unauthenticated)?;
    let (actor, _) = Actor::load(db, found.user_id).await?;
    if found.has_expired == Some(true) {
        return Err(Error::Gone(Code::TokenExpired.fault()));
    }
    if found.is_noted != Some(true) {
        unless_unavailable(
            sqlx::query!("UPDATE api_tokens SET last_used_at = now() WHERE id = $1", found.id)
                .execute(&db.pool)
                .await,
        )?;
    }
    if !found.may {
        return Err(Error::Forbidden(Code::ScopeMissing.fault().text("scopes", names(enough).join(", "))));
    }
    match Rate::of_token(secret::hash(token), calls_per_minute).count(db).await {
        // A read-only database still answers what is only read.
        Ok(()) | Err(Error::Unavailable(_)) => Ok(actor),
        Err(error) => Err(error),
    }
}
