use chrono_tz::Tz;
use domain::{
    access::{Permission, Role},
    fault::Code,
    ids::UserId,
    time::Timestamp,
};
use uuid::Uuid;

use crate::{
    Db, Error, Result,
    db::Tx,
    tenant::{self, Tenant},
};

/// Who is asking. Only this crate can make one, from a password, a session or a token.
/// Its [`Profile`] can be read, and never changed.
///
/// ```compile_fail
/// fn promote(actor: &mut store::Actor) {
///     actor.role = domain::access::Role::Operator;
/// }
/// ```
#[derive(Debug, Clone)]
pub struct Actor(Profile);

impl std::ops::Deref for Actor {
    type Target = Profile;

    fn deref(&self) -> &Profile {
        &self.0
    }
}

#[derive(Debug, Clone)]
pub struct Profile {
    pub id: UserId,
    pub name: String,
    pub email: String,
    pub role: Role,
    pub tenant: Tenant,
    pub language: Option<String>,
    pub own_zone: Option<Tz>,
    pub sandbox: bool,
    /// Takes their turn at new interest requests.
    pub available: bool,
    pub unread_notifications: i64,
    /// Business time when the request began.
    pub now: Timestamp,
}

impl Actor {
    pub fn require(&self, permission: Permission) -> Result<()> {
        if self.role.may(permission) { Ok(()) } else { Err(Error::Forbidden(Code::Forbidden.fault())) }
    }

    pub fn zone(&self) -> Tz {
        self.own_zone.unwrap_or(self.tenant.zone)
    }

    /// Every change that a person asks for begins here.
    pub(crate) async fn begin_change(&self, db: &Db) -> Result<Tx> {
        Ok(db.pool.begin().await?)
    }

    /// The actor and their password hash, unless the user is disabled.
    pub(crate) async fn load(db: &Db, id: Uuid) -> Result<(Self, String)> {
        let row = sqlx::query!(
            r#"SELECT person.name, email, role, language, person.timezone, password_hash,
                   to_jsonb(tenant) AS "tenant!",
                   (SELECT sandbox FROM installation) AS "sandbox!", business_now() AS "now!", available,
                   (SELECT count(*) FROM notifications WHERE user_id = $1 AND NOT is_read) AS "unread!"
               FROM users person JOIN tenant_profiles tenant ON tenant.id = person.tenant_id
               WHERE person.id = $1 AND disabled_at IS NULL"#,
            id
        )
        .fetch_optional(&db.pool)
        .await?
        .ok_or(Error::Unauthenticated)?;
        let profile = Profile {
            id: id.into(),
            name: row.name,
            email: row.email,
            role: row.role.parse()?,
            tenant: tenant::from_row(row.tenant)?,
            language: row.language,
            own_zone: row.timezone.and_then(|zone| zone.parse().ok()),
            sandbox: row.sandbox,
            available: row.available,
            unread_notifications: row.unread,
            now: row.now,
        };
        Ok((Self(profile), row.password_hash))
    }
}
