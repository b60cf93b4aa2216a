use chrono_tz::Tz;
use domain::{
    access::{Role, UserInput, check_password},
    fault::Code,
    ids::{TenantId, UserId},
    input::Checked,
    text,
};
use serde_json::json;
use sqlx::PgConnection;
use uuid::Uuid;

use super::hashing;
use crate::{
    Actor, Db, Error, Result,
    audit::{self, Action},
};

pub struct NewUser<'a> {
    pub tenant: &'a TenantId,
    pub email: &'a str,
    /// The e-mail address serves when there is none.
    pub name: Option<&'a str>,
    pub role: Role,
    pub password: &'a str,
}

/// For the command line, which has every right.
pub async fn add_user(db: &Db, user: NewUser<'_>) -> Result<UserId> {
    let name = text::present(user.name).map(|name| text::one_line(&name));
    let mut faults =
        if name.is_some() { with_name(name.as_deref()).with_faults().1 } else { Default::default() };
    let email = faults.check(text::email(user.email, "/email"));
    faults.check(check_password(user.password));
    let tenants = sqlx::query_scalar!("SELECT id FROM tenants ORDER BY id").fetch_all(&db.pool).await?;
    if !tenants.contains(&user.tenant.0) {
        faults.push(Code::TenantUnknown.at("/tenant").text("tenant", user.tenant));
    }
    let email = faults.finish(email)?;
    let password_hash = hashing::hash(user.password).await?;
    let mut tx = db.begin_system_work().await?;
    let id = insert(&mut tx, user.tenant, None, &email, name.as_deref(), user.role).await?;
    sqlx::query!("UPDATE users SET password_hash = $2 WHERE id = $1", id.0, password_hash)
        .execute(&mut *tx)
        .await?;
    tx.commit().await?;
    Ok(id)
}

/// Holds a name that did not come from a form to the form's rules.
pub(super) fn with_name(name: Option<&str>) -> Checked<UserInput> {
    let name = text::present(name).map(|name| text::one_line(&name));
    Checked::new(UserInput { name, ..UserInput::default() })
}

/// The new user has no password yet.
pub(crate) async fn insert(
    tx: &mut PgConnection,
    tenant: &TenantId,
    by: Option<Uuid>,
    email: &str,
    name: Option<&str>,
    role: Role,
) -> Result<UserId> {
    let id = Uuid::now_v7();
    sqlx::query!(
        "INSERT INTO users (id, tenant_id, email, name, role, password_hash)
         VALUES ($1, $2, $3, coalesce($4::text, $3), $5, gen_random_uuid())",
        id,
        tenant.0,
        email,
        name,
        role.to_string()
    )
    .execute(&mut *tx)
    .await?;
    audit::insert(tx, tenant, by, Action::UserAdded, &[Some(id)], json!({ "role": role })).await?;
    Ok(id.into())
}

/// For the demo: acts as a user without their password. A database that is no sandbox refuses it.
pub async fn act_as_sandbox_user(db: &Db, email: &str) -> Result<Actor> {
    let actor = find_by_email(db, email).await?;
    if actor.sandbox { Ok(actor) } else { Err(Error::Forbidden(Code::NotSandbox.fault())) }
}

pub(super) async fn find_by_email(db: &Db, email: &str) -> Result<Actor> {
    let id = id_by_email(db, email).await?.ok_or_else(|| Code::UserUnknown.at("/email"))?;
    Ok(Actor::load(db, id).await?.0)
}

pub(super) async fn id_by_email(db: &Db, email: &str) -> Result<Option<Uuid>> {
    let query = sqlx::query_scalar!(
        "SELECT id FROM users
         WHERE email = $1 AND disabled_at IS NULL AND tenant_id IN (SELECT id FROM tenants WHERE NOT is_suspended)",
        text::clean(email).to_lowercase()
    );
    Ok(query.fetch_optional(&db.pool).await?)
}

pub async fn set_preferences(
    db: &Db,
    actor: &Actor,
    language: Option<&str>,
    zone: Option<Tz>,
    available: bool,
    wants_digest: bool,
) -> Result<()> {
    let digest_at = wants_digest
        .then(|| actor.tenant.lead_settings.next_morning(actor.now, zone.unwrap_or(actor.tenant.zone)));
    let zone = zone.map(|zone| zone.name());
    // Only agents are asked, and someone who later becomes one starts as available.
    let available = available || actor.role != Role::Agent;
    let mut tx = actor.begin_change(db).await?;
    sqlx::query!(
        "UPDATE users SET language = $2, timezone = $3, available = $4, digest_at = $5 WHERE id = $1",
        actor.id.0,
        language,
        zone,
        available,
        digest_at
    )
    .execute(&mut *tx)
    .await?;
    let detail =
        json!({ "language": language, "timezone": zone, "available": available, "digest": wants_digest });
    audit::record(&mut tx, actor, Action::UserPreferencesChanged, Some(actor.id.0), detail).await?;
    Ok(tx.commit().await?)
}
