//! API tokens. Each has the rights that its owner has at the moment of use.

use domain::{
    ids::{TokenId, UserId},
    text,
    time::Timestamp,
};
use serde_json::json;
use uuid::Uuid;

use super::{Actor, act_as, people, secret};
use crate::{
    Db, Error, Result,
    audit::{self, Action},
};

/// Lets secret scanners and people recognise a leaked token.
const PREFIX: &str = "ll_";
const MAX_NAME_CHARS: usize = 80;

pub struct Token {
    pub id: TokenId,
    pub name: Option<String>,
    pub created_at: Timestamp,
}

/// For the command line.
pub async fn add_token(db: &Db, email: &str) -> Result<String> {
    insert(db, &act_as(db, email).await?, None, None).await
}

/// Nobody makes a token for someone else.
pub async fn add_own(db: &Db, actor: &Actor, name: Option<&str>) -> Result<String> {
    insert(db, actor, Some(actor.id.0), Some(text::line(name, "/name", MAX_NAME_CHARS)?)).await
}

async fn insert(db: &Db, owner: &Actor, made_by: Option<Uuid>, name: Option<String>) -> Result<String> {
    let (id, token) = (Uuid::now_v7(), format!("{PREFIX}{}", secret::random()));
    let mut tx = db.begin().await?;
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
        &mut tx,
        &owner.tenant.id,
        made_by,
        Action::TokenAdded,
        &[Some(owner.id.0)],
        json!({ "token": id }),
    )
    .await?;
    tx.commit().await?;
    Ok(token)
}

/// One's own, or those of someone whom one manages.
pub async fn list(db: &Db, actor: &Actor, owner: UserId) -> Result<Vec<Token>> {
    if owner != actor.id {
        people::lock(&mut *db.pool.acquire().await?, actor, owner).await?;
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
    let mut tx = db.begin().await?;
    if owner != actor.id {
        people::lock(&mut tx, actor, owner).await?;
    }
    sqlx::query!("DELETE FROM api_tokens WHERE id = $1 AND user_id = $2 RETURNING id", id.0, owner.0)
        .fetch_optional(&mut *tx)
        .await?
        .ok_or(Error::NotFound)?;
    audit::record(&mut tx, actor, Action::TokenRevoked, Some(owner.0), json!({ "token": id })).await?;
    Ok(tx.commit().await?)
}

pub async fn use_token(db: &Db, token: &str) -> Result<Actor> {
    let owner = sqlx::query_scalar!("SELECT user_id FROM api_tokens WHERE sha256 = $1", secret::hash(token))
        .fetch_optional(&db.pool)
        .await?;
    Ok(Actor::load(db, owner.ok_or(Error::Unauthenticated)?).await?.0)
}
