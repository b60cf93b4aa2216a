//! API tokens. Each has the rights that its owner has at the moment of use.

use domain::{
    access::TokenInput,
    ids::{TokenId, UserId},
    input::Checked,
    time::Timestamp,
};
use serde_json::json;
use uuid::Uuid;

use sqlx::PgConnection;

use super::{manage, secret, users};
use crate::{
    Actor, Db, Error, Result,
    audit::{self, Action},
    rates::Rate,
};

/// Lets secret scanners and people recognise a leaked token.
const PREFIX: &str = "ll_";

pub struct Token {
    pub id: TokenId,
    pub name: Option<String>,
    pub created_at: Timestamp,
}

/// For the command line.
pub async fn add_token(db: &Db, email: &str) -> Result<String> {
    let owner = users::find_by_email(db, email).await?;
    let mut tx = db.begin_system_work().await?;
    let token = insert(&mut tx, &owner, None, None).await?;
    tx.commit().await?;
    Ok(token)
}

/// Nobody makes a token for someone else.
pub async fn add_own(db: &Db, actor: &Actor, input: &Checked<TokenInput>) -> Result<String> {
    let mut tx = actor.begin_change(db).await?;
    let token = insert(&mut tx, actor, Some(actor.id.0), input.valid()?.name.as_deref()).await?;
    tx.commit().await?;
    Ok(token)
}

async fn insert(
    tx: &mut PgConnection,
    owner: &Actor,
    made_by: Option<Uuid>,
    name: Option<&str>,
) -> Result<String> {
    let id = Uuid::now_v7();
    let token = format!("{PREFIX}{}", secret::random());
    sqlx::query!(
        "INSERT INTO api_tokens (id, user_id, name, sha256) VALUES ($1, $2, $3, $4)",
        id,
        owner.id.0,
        name,
        secret::hash(&token)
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
    Ok(sqlx::query_as!(
        Token,
        "SELECT id, name, created_at FROM api_tokens WHERE user_id = $1 ORDER BY id",
        owner.0
    )
    .fetch_all(&db.pool)
    .await?)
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

pub async fn use_token(db: &Db, token: &str, calls_per_minute: i32) -> Result<Actor> {
    let owner = sqlx::query_scalar!("SELECT user_id FROM api_tokens WHERE sha256 = $1", secret::hash(token))
        .fetch_optional(&db.pool)
        .await?;
    let (actor, _) = Actor::load(db, owner.ok_or(Error::Unauthenticated)?).await?;
    match Rate::of_token(secret::hash(token), calls_per_minute).count(db).await {
        // A read-only database still answers what is only read.
        Ok(()) | Err(Error::Unavailable(_)) => Ok(actor),
        Err(error) => Err(error),
    }
}
