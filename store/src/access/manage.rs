//! An admin's management of the tenant's users. Only an operator makes or changes an operator.

use domain::{
    access::{Permission, Role, UserInput},
    fault::{Code, Faults},
    ids::{TenantId, UserId},
    input::Checked,
    notifications::NotificationKind,
    text,
    time::Timestamp,
    version::Version,
};
use serde_json::json;
use sqlx::PgConnection;
use uuid::Uuid;

use super::{passwords, users};
use crate::{
    Actor, Db, Error, Result,
    audit::{self, Action},
    db::lock_name,
    leads, notifications,
};

pub struct User {
    pub id: UserId,
    pub name: String,
    pub email: String,
    pub role: Role,
    pub disabled: bool,
    pub uses_oidc: bool,
    pub has_two_step: bool,
    pub updated_at: Timestamp,
    pub active_leads: i64,
}

impl User {
    pub fn version(&self) -> Version {
        version(&self.name, &self.email, self.role)
    }
}

fn version(name: &str, email: &str, role: Role) -> Version {
    Version::default().field("/name", Some(name)).field("/email", Some(email)).field("/role", Some(role))
}

pub async fn list(db: &Db, actor: &Actor) -> Result<Vec<User>> {
    actor.require(Permission::Administer)?;
    let rows = sqlx::query!(
        r#"SELECT id, name, email, role, disabled_at IS NOT NULL AS "disabled!",
               oidc_identity IS NOT NULL AS "uses_oidc!", owned.count AS "leads?",
               updated_at, EXISTS (SELECT FROM second_steps WHERE user_id = id) AS "has_two_step!"
           FROM users LEFT JOIN (SELECT agent_id, count(*) FROM leads WHERE tenant_id = $1 AND status = 'Active'
               GROUP BY agent_id) owned ON agent_id = id
           WHERE tenant_id = $1 ORDER BY 5, name"#,
        actor.tenant.id.0
    )
    .fetch_all(&db.pool)
    .await?;
    let people = rows.into_iter().map(|row| {
        Ok(User {
            id: row.id.into(),
            role: row.role.parse()?,
            name: row.name,
            email: row.email,
            disabled: row.disabled,
            uses_oidc: row.uses_oidc,
            has_two_step: row.has_two_step,
            updated_at: row.updated_at,
            active_leads: row.leads.unwrap_or(0),
        })
    });
    people.collect()
}

/// Returns the secret of the link with which they choose their password.
pub async fn invite(db: &Db, actor: &Actor, input: &Checked<UserInput>) -> Result<(UserId, String)> {
    actor.require(Permission::Administer)?;
    let (input, mut faults) = input.with_faults();
    let email = faults.check(text::email(input.email.as_deref().unwrap_or_default(), "/email"));
    let details = name_and_role(input, &mut faults);
    let (email, (name, role)) = faults.finish(email.zip(details))?;
    require_manages(actor, role)?;
    let mut tx = actor.begin_change(db).await?;
    let id = users::insert(&mut tx, &actor.tenant.id, Some(actor.id.0), &email, Some(&name), role).await?;
    let link = welcome(&mut tx, &actor.tenant.id, Some(actor.id.0), id).await?;
    Ok((actor.commit_with(tx, id).await?, link))
}

/// They also get a link of their own by e-mail, if the installation sends any.
pub(crate) async fn welcome(
    tx: &mut PgConnection,
    tenant: &TenantId,
    by: Option<Uuid>,
    id: UserId,
) -> Result<String> {
    notifications::add_for(tx, &[id], NotificationKind::Invitation, id.0).await?;
    passwords::new_link(tx, tenant, by, id).await
}

pub async fn get(db: &Db, actor: &Actor, id: UserId) -> Result<User> {
    list(db, actor).await?.into_iter().find(|person| person.id == id).ok_or(Error::NotFound)
}

/// A new operator loses every way in that an admin may know of, and needs the returned link.
pub async fn change(
    db: &Db,
    actor: &Actor,
    id: UserId,
    input: &Checked<UserInput>,
) -> Result<Option<String>> {
    let mut tx = actor.begin_change(db).await?;
    let before = lock(&mut tx, actor, id).await?;
    let stored =
        sqlx::query!("SELECT name, email FROM users WHERE id = $1", id.0).fetch_one(&mut *tx).await?;
    actor.check_version(&version(&stored.name, &stored.email, before))?;
    let (input, mut faults) = input.with_faults();
    let email = faults.check(text::optional(input.email.as_deref(), |email| text::email(email, "/email")));
    let details = name_and_role(input, &mut faults);
    let (email, (name, role)) = faults.finish(email.zip(details))?;
    let email = email.unwrap_or_else(|| stored.email.clone());
    require_manages(actor, role)?;
    if id == actor.id && role != before {
        return Err(Error::Conflict(Code::OwnAccount.at("/role")));
    }
    sqlx::query!(
        "UPDATE users SET name = $2, role = $3, email = $4 WHERE id = $1",
        id.0,
        name,
        role.to_string(),
        email
    )
    .execute(&mut *tx)
    .await?;
    if email != stored.email {
        // They went to the wrong address.
        sqlx::query!("DELETE FROM password_links WHERE user_id = $1 AND was_mailed", id.0)
            .execute(&mut *tx)
            .await?;
    }
    let mut detail = json!({ "role": role, "email": (email != stored.email).then_some(&email) });
    if !role.may(Permission::WorkLeads) {
        let handed =
            leads::hand_over(&mut tx, &actor.tenant.id, Some(actor), id, input.agent_email.as_deref())
                .await?;
        detail["handedTo"] = json!((!handed.is_empty()).then_some(handed));
    }
    audit::record(&mut tx, actor, Action::UserChanged, Some(id.0), detail).await?;
    let mut link = None;
    if role == Role::Operator && before != role {
        revoke_access(&mut tx, id).await?;
        link = Some(passwords::new_link(&mut tx, &actor.tenant.id, Some(actor.id.0), id).await?);
    }
    tx.commit().await?;
    Ok(link)
}

/// `successor` is the address of the agent who gets their active leads, or `none` to unassign them.
/// Returns how many moved.
pub async fn disable(db: &Db, actor: &Actor, id: UserId, successor: Option<&str>) -> Result<usize> {
    let mut tx = actor.begin_change(db).await?;
    lock_other(&mut tx, actor, id).await?;
    sqlx::query!("UPDATE users SET disabled_at = coalesce(disabled_at, now()) WHERE id = $1", id.0)
        .execute(&mut *tx)
        .await?;
    revoke_access(&mut tx, id).await?;
    let handed = match text::present(successor) {
        Some(successor) => {
            leads::hand_over(&mut tx, &actor.tenant.id, Some(actor), id, Some(&successor)).await?
        }
        None => Vec::new(),
    };
    let moved = handed.iter().map(|share| share.count).sum();
    let detail = json!({ "leads": moved, "handedTo": (moved > 0).then_some(handed) });
    audit::record(&mut tx, actor, Action::UserDisabled, Some(id.0), detail).await?;
    tx.commit().await?;
    Ok(moved)
}

/// Nothing that they had before works again, so they need the returned link.
pub async fn enable(db: &Db, actor: &Actor, id: UserId) -> Result<String> {
    let mut tx = actor.begin_change(db).await?;
    lock_other(&mut tx, actor, id).await?;
    sqlx::query!(
        "UPDATE users SET disabled_at = NULL WHERE id = $1 AND disabled_at IS NOT NULL RETURNING id",
        id.0
    )
    .fetch_optional(&mut *tx)
    .await?
    .ok_or_else(|| Error::Conflict(Code::UserNotDisabled.fault()))?;
    audit::record(&mut tx, actor, Action::UserEnabled, Some(id.0), json!({})).await?;
    let link = passwords::new_link(&mut tx, &actor.tenant.id, Some(actor.id.0), id).await?;
    tx.commit().await?;
    Ok(link)
}

/// Where someone's leads went when they were last handed over.
pub async fn last_hand_over(db: &Db, actor: &Actor, id: UserId) -> Result<Vec<leads::Share>> {
    actor.require(Permission::Administer)?;
    let shares = sqlx::query_scalar!(
        r#"SELECT detail -> 'handedTo' AS "shares!"
           FROM (SELECT * FROM audit_log WHERE tenant_id = $1 ORDER BY id DESC LIMIT 10000) recent
           WHERE subject_id = $2 AND jsonb_typeof(detail -> 'handedTo') = 'array' ORDER BY id DESC LIMIT 1"#,
        actor.tenant.id.0,
        id.0
    );
    Ok(shares.fetch_optional(&db.pool).await?.map(serde_json::from_value).transpose()?.unwrap_or_default())
}

/// Fails unless the actor may manage this person.
pub(super) async fn check_manages(db: &Db, actor: &Actor, id: UserId) -> Result<()> {
    actor.require(Permission::Administer)?;
    let role = sqlx::query_scalar!(
        "SELECT role FROM users WHERE id = $1 AND tenant_id = $2",
        id.0,
        actor.tenant.id.0
    );
    require_manages(actor, role.fetch_optional(&db.pool).await?.ok_or(Error::NotFound)?.parse()?)
}

/// Locks someone whom the actor may manage, and returns their role.
/// A tenant's admins take turns, so that two of them cannot remove each other at once.
pub(super) async fn lock(tx: &mut PgConnection, actor: &Actor, id: UserId) -> Result<Role> {
    actor.require(Permission::Administer)?;
    lock_name(tx, &format!("users {}", actor.tenant.id)).await?;
    let own_role =
        sqlx::query_scalar!("SELECT role FROM users WHERE id = $1 AND disabled_at IS NULL", actor.id.0);
    if own_role.fetch_optional(&mut *tx).await? != Some(actor.role.to_string()) {
        return Err(Error::Forbidden(Code::Forbidden.fault()));
    }
    let role = sqlx::query_scalar!(
        "SELECT role FROM users WHERE id = $1 AND tenant_id = $2 FOR NO KEY UPDATE",
        id.0,
        actor.tenant.id.0
    );
    let role = role.fetch_optional(tx).await?.ok_or(Error::NotFound)?.parse()?;
    require_manages(actor, role).map(|()| role)
}

/// As [`lock`], but it refuses the actor's own account, so that nobody shuts themselves out.
pub(super) async fn lock_other(tx: &mut PgConnection, actor: &Actor, id: UserId) -> Result<()> {
    lock(tx, actor, id).await?;
    if id == actor.id { Err(Error::Conflict(Code::OwnAccount.fault())) } else { Ok(()) }
}

/// Ends the password, the second step, the sessions, the tokens and any link.
pub(super) async fn revoke_access(tx: &mut PgConnection, id: UserId) -> Result<()> {
    sqlx::query!(
        "WITH tokens AS (DELETE FROM api_tokens WHERE user_id = $1),
         links AS (DELETE FROM password_links WHERE user_id = $1),
             second_step AS (DELETE FROM second_steps WHERE user_id = $1)
         UPDATE users SET password_hash = gen_random_uuid() WHERE id = $1",
        id.0
    )
    .execute(tx)
    .await?;
    Ok(())
}

fn require_manages(actor: &Actor, role: Role) -> Result<()> {
    if actor.role.manages(role) { Ok(()) } else { Err(Error::Forbidden(Code::Forbidden.fault())) }
}

fn name_and_role(input: &UserInput, faults: &mut Faults) -> Option<(String, Role)> {
    input.name.clone().zip(faults.check(text::choice(input.role.as_deref().unwrap_or_default(), "/role")))
}
