use chrono_tz::Tz;
use domain::{
    access::{Permission, Role},
    fault::Code,
    ids::UserId,
    time::Timestamp,
};
use uuid::Uuid;

use super::tenants::{self, Tenant};
use crate::{Db, Error, Result};

/// Who is asking. Only this crate can make one, from a password, a session or a token.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Actor {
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

    /// The actor and their password hash, unless the user is disabled.
    pub(crate) async fn load(db: &Db, id: Uuid) -> Result<(Self, String)> {
        let row = sqlx::query!(
            r#"SELECT person.name, email, role, language, person.timezone, password_hash,
                   to_jsonb(tenant) AS "tenant!",
                   (SELECT sandbox FROM installation) AS "sandbox!", business_now() AS "now!", available,
                   (SELECT count(*) FROM notifications WHERE user_id = $1 AND NOT is_read) AS "unread!"
               FROM users person JOIN tenants tenant ON tenant.id = person.tenant_id
               WHERE person.id = $1 AND disabled_at IS NULL"#,
            id
        )
        .fetch_optional(&db.pool)
        .await?
        .ok_or(Error::Unauthenticated)?;
        let actor = Self {
            id: id.into(),
            name: row.name,
            email: row.email,
            role: row.role.parse()?,
            tenant: tenants::from_row(row.tenant)?,
            language: row.language,
            own_zone: row.timezone.and_then(|zone| zone.parse().ok()),
            sandbox: row.sandbox,
            available: row.available,
            unread_notifications: row.unread,
            now: row.now,
        };
        Ok((actor, row.password_hash))
    }
}
