//! Signs in someone whom a tenant's OIDC provider has identified.

use domain::{
    access::{Permission, Role},
    fault::Code,
    ids::{TenantId, UserId},
    text,
};
use serde_json::json;

use super::{SignedIn, manage, sign_in::start_session, users};
use crate::{
    Actor, Db, Error, Keyring, Result,
    audit::{self, Action},
    leads,
};

pub struct OidcUser<'a> {
    pub tenant: &'a TenantId,
    /// The issuer and the subject. It, not the address, names the person.
    pub identity: String,
    pub email: &'a str,
    pub email_verified: bool,
    pub name: Option<&'a str>,
    pub role: Role,
}

/// The provider decides the role at every sign-in.
pub async fn sign_in(db: &Db, keys: &Keyring, person: OidcUser<'_>) -> Result<SignedIn> {
    let email = text::email(person.email, "")
        .map_err(|_| Error::Forbidden(Code::OidcFailed.fault().text("detail", "email")))?;
    let mut tx = db.begin_system_work().await?;
    let known = sqlx::query!(
        r#"SELECT id, tenant_id, role, oidc_identity, disabled_at IS NOT NULL AS "disabled!" FROM users
           WHERE oidc_identity = $1 OR email = $2 ORDER BY oidc_identity = $1 DESC NULLS LAST LIMIT 1
           FOR NO KEY UPDATE"#,
        person.identity,
        email
    )
    .fetch_optional(&mut *tx)
    .await?;
    let id = match known {
        None => {
            let name = users::with_name(person.name).valid().ok().and_then(|user| user.name.clone());
            users::insert(&mut tx, person.tenant, None, &email, name.as_deref(), person.role).await?
        }
        Some(user) => {
            let id = UserId(user.id);
            let before: Role = user.role.parse()?;
            let may_link = person.email_verified && (before != Role::Operator || person.role == before);
            let is_theirs =
                user.oidc_identity.as_ref().map_or(may_link, |identity| *identity == person.identity);
            if !is_theirs || user.disabled || user.tenant_id != person.tenant.0 {
                return Err(Error::Forbidden(Code::OidcAccountTaken.fault()));
            }
            // An admin may have chosen the password, and must not gain the provider's role by it.
            if user.oidc_identity.is_none() || (before != person.role && person.role == Role::Operator) {
                manage::revoke_access(&mut tx, id).await?;
            }
            if before != person.role {
                audit::insert(
                    &mut tx,
                    person.tenant,
                    None,
                    Action::UserChanged,
                    &[Some(id.0)],
                    json!({ "role": person.role, "by": "OIDC" }),
                )
                .await?;
            }
            id
        }
    };
    sqlx::query!(
        "UPDATE users SET oidc_identity = $2, role = $3 WHERE id = $1",
        id.0,
        person.identity,
        person.role.to_string()
    )
    .execute(&mut *tx)
    .await?;
    if !person.role.may(Permission::WorkLeads) {
        leads::hand_over(&mut tx, person.tenant, None, id, None).await?;
    }
    tx.commit().await?;
    let (actor, password_hash) = Actor::load(db, id.0).await?;
    start_session(db, keys, &actor, &password_hash, true).await
}
