//! Tells a person of something that waits for them: in the app, and by e-mail if SMTP is set.
//! No e-mail names a client.

use chrono_tz::Tz;
use domain::{
    ids::{LeadId, NotificationId, RunId, TenantId, UserId},
    named::{Named, names},
    notifications::NotificationKind,
    signals::Reason,
    time::Timestamp,
};
use sqlx::PgConnection;
use uuid::Uuid;

use crate::{
    Actor, Db, Listing, Paging, Result,
    error::unless_unavailable,
    queue::{self, Job},
};

pub struct Notification {
    pub id: NotificationId,
    pub subject: Subject,
    pub is_read: bool,
}

/// What a notification is about, as it is now.
pub struct Subject {
    pub kind: NotificationKind,
    pub id: Uuid,
    /// A request's reference, a campaign's name or a lead's. No e-mail shows a lead's.
    pub name: String,
    /// A request's opportunity, or a run's day.
    pub detail: String,
    pub at: Timestamp,
}

impl Subject {
    /// The path of its page.
    pub fn path(&self) -> String {
        match self.kind {
            NotificationKind::NewRequest | NotificationKind::RequestUnanswered => {
                format!("/requests/{}", self.id)
            }
            NotificationKind::Digest => "/today".to_owned(),
            NotificationKind::LeadAssigned | NotificationKind::TaskReminder => format!("/leads/{}", self.id),
            NotificationKind::Reply | NotificationKind::MessageNotSent => {
                format!("/leads/{}#messages", self.id)
            }
            NotificationKind::LeadsAssigned => "/leads".to_owned(),
            NotificationKind::Invitation | NotificationKind::PasswordForgotten => "/sign-in".to_owned(),
            NotificationKind::RunHeld => format!("/runs/{}", self.id),
            NotificationKind::ApprovalAsked
            | NotificationKind::CampaignApproved
            | NotificationKind::CampaignSentBack
            | NotificationKind::JourneyHeld
            | NotificationKind::JourneyPaused => format!("/campaigns/{}", self.id),
        }
    }
}

pub struct Mail {
    pub to: String,
    pub language: Option<String>,
    pub subject: Subject,
    pub digest: Option<Digest>,
    /// The secret of a link that sets the reader's password.
    pub password_link: Option<String>,
}

/// The top of someone's Today.
pub struct Digest {
    pub total: i64,
    pub leads: Vec<(LeadId, Vec<Reason>)>,
    pub zone: Tz,
    pub now: Timestamp,
}

/// With nobody named, the tenant's managers and admins are told.
pub(crate) async fn add(
    tx: &mut PgConnection,
    tenant: &TenantId,
    person: Option<UserId>,
    kind: NotificationKind,
    subject: Uuid,
) -> Result<()> {
    let people = match person {
        Some(person) => vec![person],
        None => {
            let admins = sqlx::query_scalar!(
                "SELECT id FROM users WHERE tenant_id = $1 AND role IN ('manager', 'admin', 'operator') AND disabled_at IS NULL",
                tenant.0
            );
            admins.fetch_all(&mut *tx).await?.into_iter().map(UserId).collect()
        }
    };
    add_for(tx, &people, kind, subject).await
}

/// The marketers, but for `except`. If that leaves none, the admins stand in.
pub(crate) async fn campaign_people(
    tx: &mut PgConnection,
    tenant: &TenantId,
    except: &[UserId],
) -> Result<Vec<UserId>> {
    let except: Vec<Uuid> = except.iter().map(|person| person.0).collect();
    let people = sqlx::query_scalar!(
        "SELECT id FROM users WHERE tenant_id = $1 AND role NOT IN ('agent', 'manager') AND disabled_at IS NULL AND id <> ALL($2)
         ORDER BY role = 'marketer' DESC FETCH FIRST 1 ROW WITH TIES",
        tenant.0,
        &except
    );
    Ok(people.fetch_all(tx).await?.into_iter().map(UserId).collect())
}

/// For a run that is held or has expired.
pub(crate) async fn tell_of_waiting_run(tx: &mut PgConnection, tenant: &TenantId, run: RunId) -> Result<()> {
    let people = campaign_people(tx, tenant, &[]).await?;
    add_for(tx, &people, NotificationKind::RunHeld, run.0).await
}

/// For those of these single messages that a person wrote to a lead. Its agent is told, or else their author.
pub(crate) async fn tell_of_unsent(tx: &mut PgConnection, messages: &[Uuid]) -> Result<()> {
    let told = sqlx::query!(
        r#"SELECT DISTINCT leads.id AS lead, person.id AS "person!"
           FROM messages message JOIN leads ON leads.id = lead_id
           JOIN users_who_work_leads person ON person.id = coalesce(agent_id, author_id) OR person.id = author_id AND role <> 'agent'
           WHERE message.id = ANY($1) AND kind = 'text'"#,
        messages
    );
    for row in told.fetch_all(&mut *tx).await? {
        add_for(tx, &[row.person.into()], NotificationKind::MessageNotSent, row.lead).await?;
    }
    Ok(())
}

pub(crate) async fn add_for(
    tx: &mut PgConnection,
    people: &[UserId],
    kind: NotificationKind,
    subject: Uuid,
) -> Result<()> {
    for person in people {
        let id = Uuid::now_v7();
        sqlx::query!(
            "INSERT INTO notifications (id, user_id, kind, subject_id, is_read) VALUES ($1, $2, $3, $4, $5)",
            id,
            person.0,
            kind.as_str(),
            subject,
            NotificationKind::ONLY_MAILED.contains(&kind)
        )
        .execute(&mut *tx)
        .await?;
        queue::enqueue(tx, Job::Notify(id.into())).await?;
    }
    Ok(())
}

/// For everyone, because their subjects no longer wait.
pub(crate) async fn mark_read(tx: &mut PgConnection, subjects: &[Uuid]) -> Result<()> {
    sqlx::query!(
        "UPDATE notifications SET is_read = true WHERE subject_id = ANY($1) AND NOT is_read",
        subjects
    )
    .execute(tx)
    .await?;
    Ok(())
}

/// Newest first, as they were. Those that it returns then count as read.
pub async fn read(db: &Db, actor: &Actor, paging: &Paging) -> Result<Listing<Notification>> {
    let rows = sqlx::query!(
        r#"SELECT id AS "id!", kind AS "kind!", subject_id AS "subject_id!", name AS "name!", detail AS "detail!",
               at AS "at!", is_read AS "is_read!"
           FROM described_notifications WHERE user_id = $1 AND kind <> ALL($4) AND id < $2 ORDER BY id DESC LIMIT $3"#,
        actor.id.0,
        paging.after()?.unwrap_or(Uuid::max()),
        paging.rows()?,
        &names(&NotificationKind::ONLY_MAILED)
    )
    .fetch_all(&db.pool)
    .await?;
    let page = paging.page(
        rows,
        |row| row.id,
        |row| {
            let subject = Subject {
                kind: row.kind.parse()?,
                id: row.subject_id,
                name: row.name,
                detail: row.detail,
                at: row.at,
            };
            Ok(Notification { id: row.id.into(), subject, is_read: row.is_read })
        },
    )?;
    let shown: Vec<Uuid> = page.items.iter().map(|notification| notification.id.0).collect();
    let marking =
        sqlx::query!("UPDATE notifications SET is_read = true WHERE id = ANY($1) AND NOT is_read", &shown);
    if page.items.iter().any(|notification| !notification.is_read) {
        unless_unavailable(marking.execute(&db.pool).await)?;
        db.note_change();
    }
    Ok(page)
}

/// `None` if it has been mailed, or another worker is mailing it.
pub async fn claim_mail(db: &Db, id: NotificationId) -> Result<Option<Mail>> {
    let claimed = sqlx::query!(
        r#"UPDATE notifications SET lease_until = now() + make_interval(secs => $2)
           FROM described_notifications described JOIN users person ON person.id = described.user_id
           WHERE notifications.id = $1 AND described.id = $1 AND mail = 'pending' AND lease_until < now()
           RETURNING person.email, person.language, notifications.kind, notifications.subject_id,
               described.name AS "name!", detail AS "detail!", at AS "at!""#,
        id.0,
        db.timing.lease.as_secs_f64()
    );
    let Some(row) = claimed.fetch_optional(&db.pool).await? else { return Ok(None) };
    let subject = Subject {
        kind: row.kind.parse()?,
        id: row.subject_id,
        name: row.name,
        detail: row.detail,
        at: row.at,
    };
    Ok(Some(Mail { to: row.email, language: row.language, subject, digest: None, password_link: None }))
}

pub async fn finish_mail(db: &Db, id: NotificationId, sent: bool) -> Result<()> {
    set_mail_outcome(&mut *db.pool.acquire().await?, id, sent).await
}

pub(crate) async fn set_mail_outcome(tx: &mut PgConnection, id: NotificationId, sent: bool) -> Result<()> {
    sqlx::query!(
        "UPDATE notifications SET mail = $2 WHERE id = $1 AND mail = 'pending'",
        id.0,
        if sent { "sent" } else { "unsent" }
    )
    .execute(tx)
    .await?;
    Ok(())
}
