//! The list of someone's sessions. One that is taken off it ends, and a new password ends them all.

use std::net::IpAddr;

use chrono::{DateTime, Utc};
use domain::{access::device_name, ids::SessionId};
use serde::Serialize;
use serde_json::json;
use sqlx::PgConnection;
use utoipa::ToSchema;
use uuid::Uuid;

use super::SignedIn;
use crate::{
    Actor, Db, Result,
    audit::{self, Action},
};

/// A session ends when it has not been used for so long.
pub const IDLE_HOURS: i32 = 12;
const MOST_LISTED: i64 = 100;

/// Its times are real ones, also in a sandbox.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct OpenSession {
    pub id: SessionId,
    /// Its browser and system, if they are known ones.
    pub device: Option<String>,
    pub address: Option<String>,
    pub started_at: DateTime<Utc>,
    /// To within ten minutes.
    pub seen_at: DateTime<Utc>,
}

pub(super) async fn add(db: &Db, actor: &Actor) -> Result<SessionId> {
    let id = Uuid::now_v7();
    sqlx::query!("INSERT INTO user_sessions (id, user_id) VALUES ($1, $2)", id, actor.id.0)
        .execute(&db.pool)
        .await?;
    Ok(id.into())
}

pub(super) async fn is_open(db: &Db, id: SessionId) -> Result<bool> {
    Ok(sqlx::query!("SELECT FROM user_sessions WHERE id = $1", id.0)
        .fetch_optional(&db.pool)
        .await?
        .is_some())
}

/// The caller then saves the session, which may have been given its id just now.
pub async fn note_use(
    db: &Db,
    actor: &Actor,
    session: &mut SignedIn,
    user_agent: &str,
    from: Option<IpAddr>,
) -> Result<()> {
    let id = match session.id {
        Some(id) => id,
        None => *session.id.insert(add(db, actor).await?),
    };
    sqlx::query!(
        "UPDATE user_sessions SET seen_at = now(), device = $2, address = $3 WHERE id = $1",
        id.0,
        device_name(user_agent),
        from.map(|address| address.to_canonical().to_string())
    )
    .execute(&db.pool)
    .await?;
    Ok(())
}

/// The latest first.
pub async fn list(db: &Db, actor: &Actor) -> Result<Vec<OpenSession>> {
    let query = sqlx::query_as!(
        OpenSession,
        "SELECT id, device, address, started_at, seen_at FROM user_sessions
         WHERE user_id = $1 AND seen_at > now() - make_interval(hours => $2) ORDER BY seen_at DESC LIMIT $3",
        actor.id.0,
        IDLE_HOURS,
        MOST_LISTED
    );
    Ok(query.fetch_all(&db.pool).await?)
}

/// One of the actor's own. Without an `id`, all but the one that asks.
pub async fn end(db: &Db, actor: &Actor, id: Option<SessionId>) -> Result<u64> {
    let mut tx = actor.begin_change(db).await?;
    let count = end_others(&mut tx, actor, id).await?;
    if count > 0 {
        audit::record(&mut tx, actor, Action::UserSessionsEnded, Some(actor.id.0), json!({ "count": count }))
            .await?;
    }
    actor.commit_with(tx, count).await
}

pub(super) async fn end_others(tx: &mut PgConnection, actor: &Actor, only: Option<SessionId>) -> Result<u64> {
    let ended = sqlx::query!(
        "DELETE FROM user_sessions WHERE user_id = $1 AND coalesce(id = $2, id IS DISTINCT FROM $3)",
        actor.id.0,
        only.map(|id| id.0),
        actor.session.and_then(|session| session.id).map(|id| id.0)
    );
    Ok(ended.execute(tx).await?.rows_affected())
}

pub async fn sign_out(db: &Db, session: &SignedIn) -> Result<()> {
    sqlx::query!("DELETE FROM user_sessions WHERE id = $1", session.id.map(|id| id.0))
        .execute(&db.pool)
        .await?;
    Ok(())
}
