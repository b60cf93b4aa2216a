use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use serde_json::json;
use sha2::{Digest, Sha256};
use uuid::Uuid;

use super::{Actor, act_as};
use crate::{
    Db, Error, Result,
    audit::{self, Action},
};

/// Lets secret scanners and people recognise a leaked token.
const PREFIX: &str = "ll_";

/// For the command line. The token is shown once; only its hash is kept.
pub async fn add_token(db: &Db, email: &str) -> Result<String> {
    let owner = act_as(db, email).await?;
    let token = format!("{PREFIX}{}", URL_SAFE_NO_PAD.encode(rand::random::<[u8; 32]>()));
    let id = Uuid::now_v7();
    let mut tx = db.begin().await?;
    sqlx::query!(
        "INSERT INTO api_tokens (id, user_id, sha256) VALUES ($1, $2, $3)",
        id,
        owner.id.0,
        &Sha256::digest(&token)[..]
    )
    .execute(&mut *tx)
    .await?;
    audit::insert(
        &mut tx,
        &owner.tenant.id,
        None,
        Action::TokenAdded,
        &[Some(owner.id.0)],
        json!({ "token": id }),
    )
    .await?;
    tx.commit().await?;
    Ok(token)
}

pub async fn use_token(db: &Db, token: &str) -> Result<Actor> {
    let owner =
        sqlx::query_scalar!("SELECT user_id FROM api_tokens WHERE sha256 = $1", &Sha256::digest(token)[..])
            .fetch_optional(&db.pool)
            .await?;
    Ok(Actor::load(db, owner.ok_or(Error::Unauthenticated)?).await?.0)
}
