use chrono_tz::Tz;
use domain::{
    access::{Permission, Role},
    fault::Code,
    ids::{SessionId, UserId},
    time::Timestamp,
    version::Version,
};
use serde::Serialize;
use uuid::Uuid;

use crate::{
    Db, Error, Result,
    db::Tx,
    once::Preconditions,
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
pub struct Actor {
    profile: Profile,
    preconditions: Preconditions,
    /// An import has one audit entry, and not one for each lead.
    pub(crate) is_importing: bool,
}

impl std::ops::Deref for Actor {
    type Target = Profile;

    fn deref(&self) -> &Profile {
        &self.profile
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
    pub wants_digest: bool,
    pub unread_notifications: i64,
    /// It is counted up to 100.
    pub unread_conversations: i64,
    pub has_two_step: bool,
    /// Absent for a token.
    pub session: Option<Session>,
    /// Business time when the request began.
    pub now: Timestamp,
}

#[derive(Debug, Clone, Copy)]
pub struct Session {
    /// Absent until a session that is older than the list of sessions has been added to it.
    pub id: Option<SessionId>,
    /// An OIDC provider has signed them in, and asks for its own second step.
    pub is_by_provider: bool,
}

impl Actor {
    pub(crate) fn importing(self) -> Self {
        Self { is_importing: true, ..self }
    }
    /// Their company requires it, so until then they may do nothing else.
    pub fn must_set_up_two_step(&self) -> bool {
        self.tenant.requires_two_step
            && !self.has_two_step
            && self.session.is_some_and(|session| !session.is_by_provider)
    }

    pub(crate) fn in_session(mut self, session: Session) -> Self {
        self.profile.session = Some(session);
        self
    }
    pub fn require(&self, permission: Permission) -> Result<()> {
        if self.role.may(permission) { Ok(()) } else { Err(Error::Forbidden(Code::Forbidden.fault())) }
    }

    pub fn zone(&self) -> Tz {
        self.own_zone.unwrap_or(self.tenant.zone)
    }

    pub fn with_preconditions(self, preconditions: Preconditions) -> Self {
        Self { preconditions, ..self }
    }

    /// For a request of `other`'s that this actor carries out.
    pub fn with_preconditions_of(self, other: &Self) -> Self {
        self.with_preconditions(other.preconditions.clone())
    }

    /// Only a request with the same `content` is then a repeat.
    pub(crate) fn with_content(&self, content: &impl Serialize) -> Result<Self> {
        let key = self.preconditions.key.as_ref().map(|key| key.with_content(content)).transpose()?;
        Ok(self.clone().with_preconditions(Preconditions { key, version: None }))
    }

    /// Every change that a person asks for begins here. It fails with [`Error::Repeated`] if it has been made.
    pub(crate) async fn begin_change(&self, db: &Db) -> Result<Tx> {
        let mut tx = db.pool.begin().await?;
        if let Some(key) = &self.preconditions.key {
            key.spend(&mut tx, self.id).await?;
        }
        Ok(tx)
    }

    /// For a refusal that comes before the change. A repeat must get the first answer, and not that refusal.
    pub async fn refuse_repeat(&self, db: &Db) -> Result<()> {
        Ok(self.begin_change(db).await?.rollback().await?)
    }

    /// Commits a change whose `outcome`, an id or a count, a repeat of the request must give again.
    pub(crate) async fn commit_with<T: Serialize>(&self, mut tx: Tx, outcome: T) -> Result<T> {
        if let Some(key) = &self.preconditions.key {
            key.keep_outcome(&mut tx, self.id, serde_json::to_value(&outcome)?).await?;
        }
        tx.commit().await?;
        Ok(outcome)
    }

    /// To be called with the thing locked. A request that names no version passes.
    pub(crate) fn check_version(&self, current: &Version) -> Result<()> {
        let changes = self.preconditions.version.as_deref().map(|tag| current.changes_since(tag));
        changes.filter(|changes| !changes.is_empty()).map_or(Ok(()), |changes| Err(Error::Stale(changes)))
    }

    /// The actor and their password hash, unless the user is disabled or their tenant is suspended.
    pub(crate) async fn load(db: &Db, id: Uuid) -> Result<(Self, String)> {
        let row = sqlx::query!(
            r#"SELECT person.name, email, role, language, person.timezone, password_hash,
                   to_jsonb(tenant) AS "tenant!",
                   (SELECT sandbox FROM installation) AS "sandbox!", business_now() AS "now!", available,
                   digest_at IS NOT NULL AS "wants_digest!",
                   EXISTS (SELECT FROM second_steps WHERE user_id = $1) AS "has_two_step!",
                   (SELECT count(*) FROM notifications WHERE user_id = $1 AND NOT is_read) AS "unread!",
                      (SELECT count(*) FROM inbox(
                       tenant.id, role <> 'marketer', CASE WHEN role = 'agent' THEN $1 END, role NOT IN ('agent', 'manager'), 1, '3', 0, 100
                   )) AS "unread_conversations!"
               FROM users person JOIN tenant_profiles tenant ON tenant.id = person.tenant_id
               WHERE person.id = $1 AND disabled_at IS NULL
                   AND NOT is_suspended"#,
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
            wants_digest: row.wants_digest,
            unread_notifications: row.unread,
            unread_conversations: row.unread_conversations,
            has_two_step: row.has_two_step,
            session: None,
            now: row.now,
        };
        Ok((
            Self { profile, preconditions: Preconditions::default(), is_importing: false },
            row.password_hash,
        ))
    }
}
