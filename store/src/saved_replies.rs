//! Texts that people keep for their messages: their own, and the company's, which managers and admins look after.

use domain::{
    access::Permission,
    conversations::{SavedReplyInput, check_saved_reply},
    fault::Code,
    ids::SavedReplyId,
    input::Checked,
    version::Version,
};
use serde::Serialize;
use serde_json::json;
use sqlx::PgConnection;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{
    Actor, Db, Error, Result,
    audit::{self, Action},
};

/// Of one person, and of the company.
const MAX_SAVED_REPLIES: i64 = 50;

#[derive(Serialize, ToSchema)]
pub struct SavedReply {
    pub id: SavedReplyId,
    pub name: String,
    pub text: String,
    pub shared: bool,
}

impl SavedReply {
    pub fn version(&self) -> Version {
        Version::default()
            .field("/name", Some(&self.name))
            .field("/text", Some(&self.text))
            .field("/shared", self.shared.then_some(true))
    }
}

pub async fn list(db: &Db, actor: &Actor) -> Result<Vec<SavedReply>> {
    let query = sqlx::query_as!(
        SavedReply,
        r#"SELECT id, name, text, user_id IS NULL AS "shared!" FROM saved_replies
           WHERE tenant_id = $1 AND coalesce(user_id = $2, true) ORDER BY user_id IS NULL, name"#,
        actor.tenant.id.0,
        actor.id.0
    );
    Ok(query.fetch_all(&db.pool).await?)
}

pub async fn get(db: &Db, actor: &Actor, id: SavedReplyId) -> Result<SavedReply> {
    list(db, actor).await?.into_iter().find(|saved| saved.id == id).ok_or(Error::NotFound)
}

/// Adds one, or replaces the one with this `id`.
pub async fn save(
    db: &Db,
    actor: &Actor,
    id: Option<SavedReplyId>,
    input: &Checked<SavedReplyInput>,
) -> Result<SavedReplyId> {
    let mut tx = actor.begin_change(db).await?;
    if let Some(id) = id {
        actor.check_version(&lock(&mut tx, actor, id).await?.version())?;
    }
    let SavedReplyInput { name, text, shared } = input.valid()?;
    check_saved_reply(text.as_deref().unwrap_or_default())?;
    if *shared {
        actor.require(Permission::ManageLeads)?;
    }
    let saved = sqlx::query_scalar!(
        "INSERT INTO saved_replies SELECT $1, $2, $3, $4, $5
         WHERE (SELECT count(*) FROM saved_replies WHERE tenant_id = $2 AND user_id IS NOT DISTINCT FROM $3 AND id <> $1) < $6
         ON CONFLICT (id) DO UPDATE SET user_id = $3, name = $4, text = $5 RETURNING id",
        id.map_or_else(Uuid::now_v7, |id| id.0),
        actor.tenant.id.0,
        (!shared).then_some(actor.id.0),
        name.as_deref(),
        text.as_deref(),
        MAX_SAVED_REPLIES
    );
    let id = saved
        .fetch_optional(&mut *tx)
        .await?
        .ok_or_else(|| Code::TooMany.fault().number("max", MAX_SAVED_REPLIES))?;
    audit::record(&mut tx, actor, Action::SavedReplySaved, None, json!({ "name": name })).await?;
    actor.commit_with(tx, SavedReplyId(id)).await
}

pub async fn delete(db: &Db, actor: &Actor, id: SavedReplyId) -> Result<()> {
    let mut tx = actor.begin_change(db).await?;
    let name = lock(&mut tx, actor, id).await?.name;
    sqlx::query!("DELETE FROM saved_replies WHERE id = $1", id.0).execute(&mut *tx).await?;
    audit::record(&mut tx, actor, Action::SavedReplyDeleted, None, json!({ "name": name })).await?;
    Ok(tx.commit().await?)
}

async fn lock(tx: &mut PgConnection, actor: &Actor, id: SavedReplyId) -> Result<SavedReply> {
    let locked = sqlx::query_as!(
        SavedReply,
        r#"SELECT id, name, text, user_id IS NULL AS "shared!" FROM saved_replies
           WHERE id = $1 AND tenant_id = $2 AND coalesce(user_id = $3, true) FOR NO KEY UPDATE"#,
        id.0,
        actor.tenant.id.0,
        actor.id.0
    );
    let saved = locked.fetch_optional(tx).await?.ok_or(Error::NotFound)?;
    if saved.shared {
        actor.require(Permission::ManageLeads)?;
    }
    Ok(saved)
}
