//! Filters of the lead list that a person keeps under a name. Nobody else sees them.

use domain::{
    fault::Code,
    ids::SavedFilterId,
    input::{self, Checked},
};
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;
use uuid::Uuid;
use validator::Validate;

use crate::{
    Actor, Db, Error, Result,
    audit::{self, Action},
    leads::{self, LeadFilter},
};

const MAX_FILTERS: i64 = 50;

#[derive(Serialize, ToSchema)]
pub struct SavedFilter {
    pub id: SavedFilterId,
    pub name: String,
    pub filter: LeadFilter,
}

#[derive(Clone, Default, Deserialize, ToSchema, Validate)]
#[serde(default)]
pub struct SavedFilterInput {
    #[serde(deserialize_with = "input::line")]
    #[validate(required, length(max = 60))]
    #[schema(value_type = String, required, max_length = 60)]
    pub name: Option<String>,
    /// The options of `GET /leads`.
    pub filter: LeadFilter,
}

pub async fn list(db: &Db, actor: &Actor) -> Result<Vec<SavedFilter>> {
    leads::authorise(actor)?;
    let rows = sqlx::query!(
        "SELECT id, name, filter FROM saved_filters WHERE user_id = $1 ORDER BY name",
        actor.id.0
    );
    let saved = rows.fetch_all(&db.pool).await?.into_iter();
    saved
        .map(|row| {
            Ok(SavedFilter { id: row.id.into(), name: row.name, filter: serde_json::from_value(row.filter)? })
        })
        .collect()
}

/// It replaces one of the same name.
pub async fn save(db: &Db, actor: &Actor, input: &Checked<SavedFilterInput>) -> Result<SavedFilterId> {
    leads::authorise(actor)?;
    let mut tx = actor.begin_change(db).await?;
    let SavedFilterInput { name, filter } = input.valid()?;
    filter.check(actor)?;
    let saved = sqlx::query_scalar!(
        "INSERT INTO saved_filters SELECT $1, $2, $3, $4 WHERE (SELECT count(*) FROM saved_filters WHERE user_id = $2 AND name <> $3) < $5
         ON CONFLICT (user_id, name) DO UPDATE SET filter = $4 RETURNING id",
        Uuid::now_v7(),
        actor.id.0,
        name.as_deref(),
        json!(filter),
        MAX_FILTERS
    );
    let id = saved
        .fetch_optional(&mut *tx)
        .await?
        .ok_or_else(|| Code::TooMany.at("/name").number("max", MAX_FILTERS))?;
    audit::record(&mut tx, actor, Action::FilterSaved, None, json!({})).await?;
    actor.commit_with(tx, id.into()).await
}

pub async fn delete(db: &Db, actor: &Actor, id: SavedFilterId) -> Result<()> {
    leads::authorise(actor)?;
    let mut tx = actor.begin_change(db).await?;
    let deleted = sqlx::query!(
        "DELETE FROM saved_filters WHERE id = $1 AND user_id = $2 RETURNING id",
        id.0,
        actor.id.0
    );
    deleted.fetch_optional(&mut *tx).await?.ok_or(Error::NotFound)?;
    audit::record(&mut tx, actor, Action::FilterDeleted, None, json!({})).await?;
    Ok(tx.commit().await?)
}
