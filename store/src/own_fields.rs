//! Changes to the fields that a company adds to its leads. Every actor has them, in `Tenant::lead_fields`.

use domain::{
    access::Permission,
    fault::Code,
    input::Checked,
    own_fields::{MAX_OWN_FIELDS, OwnField, OwnFieldInput},
};
use serde_json::json;
use sqlx::PgConnection;

use crate::{
    Actor, Db, Error, Result,
    audit::{self, Action},
};

pub async fn add(db: &Db, actor: &Actor, input: &Checked<OwnFieldInput>) -> Result<OwnField> {
    actor.require(Permission::Administer)?;
    let mut tx = actor.begin_change(db).await?;
    let field = insert(&mut tx, actor, input).await?;
    actor.commit_with(tx, field).await
}

pub(crate) async fn insert(
    tx: &mut PgConnection,
    actor: &Actor,
    input: &Checked<OwnFieldInput>,
) -> Result<OwnField> {
    let mut fields = lock(tx, actor).await?;
    if fields.len() >= MAX_OWN_FIELDS {
        return Err(Code::TooMany.fault().number("max", MAX_OWN_FIELDS).into());
    }
    let field = input.to_field(None, &fields)?;
    fields.push(field.clone());
    save(tx, actor, &fields, Action::LeadFieldAdded, &field).await?;
    Ok(field)
}

/// A lead keeps a choice that is no longer offered.
pub async fn update(db: &Db, actor: &Actor, key: &str, input: &Checked<OwnFieldInput>) -> Result<OwnField> {
    actor.require(Permission::Administer)?;
    let mut tx = actor.begin_change(db).await?;
    let mut fields = lock(&mut tx, actor).await?;
    let place = place_of(&fields, key)?;
    let before = fields.remove(place);
    actor.check_version(&before.version())?;
    let field = input.to_field(Some(&before), &fields)?;
    fields.insert(place, field.clone());
    save(&mut tx, actor, &fields, Action::LeadFieldChanged, &field).await?;
    actor.commit_with(tx, field).await
}

/// With every lead's value. Returns how many leads had one.
pub async fn delete(db: &Db, actor: &Actor, key: &str) -> Result<u64> {
    actor.require(Permission::Administer)?;
    let mut tx = actor.begin_change(db).await?;
    let mut fields = lock(&mut tx, actor).await?;
    let field = fields.remove(place_of(&fields, key)?);
    let cleared = sqlx::query!(
        "UPDATE leads SET fields = fields - $2
        WHERE id IN (SELECT id FROM leads WHERE tenant_id = $1 AND fields ? $2 ORDER BY id FOR NO KEY UPDATE)",
        actor.tenant.id.0,
        key
    );
    let cleared = cleared.execute(&mut *tx).await?.rows_affected();
    save(&mut tx, actor, &fields, Action::LeadFieldDeleted, &field).await?;
    actor.commit_with(tx, cleared).await
}

/// Each field, with how many leads have a value in it.
pub async fn list_with_use(db: &Db, actor: &Actor) -> Result<Vec<(OwnField, i64)>> {
    actor.require(Permission::Administer)?;
    let counts = sqlx::query!(
        r#"SELECT key AS "key!", count(*) AS "count!" FROM leads, jsonb_object_keys(fields) key
        WHERE tenant_id = $1 AND merged_into IS NULL GROUP BY key"#,
        actor.tenant.id.0
    );
    let counts = counts.fetch_all(&db.pool).await?;
    let count = |field: &OwnField| counts.iter().find(|row| row.key == field.key).map_or(0, |row| row.count);
    Ok(actor.tenant.lead_fields.iter().map(|field| (field.clone(), count(field))).collect())
}

fn place_of(fields: &[OwnField], key: &str) -> Result<usize> {
    fields.iter().position(|field| field.key == key).ok_or(Error::NotFound)
}

async fn lock(tx: &mut PgConnection, actor: &Actor) -> Result<Vec<OwnField>> {
    let fields = sqlx::query_scalar!(
        "SELECT lead_fields FROM tenants WHERE id = $1 FOR NO KEY UPDATE",
        actor.tenant.id.0
    );
    Ok(serde_json::from_value(fields.fetch_one(tx).await?)?)
}

async fn save(
    tx: &mut PgConnection,
    actor: &Actor,
    fields: &[OwnField],
    action: Action,
    changed: &OwnField,
) -> Result<()> {
    sqlx::query!("UPDATE tenants SET lead_fields = $2 WHERE id = $1", actor.tenant.id.0, json!(fields))
        .execute(&mut *tx)
        .await?;
    audit::record(tx, actor, action, None, json!({ "name": changed.name })).await
}
