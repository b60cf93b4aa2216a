//! Tells an agent of a new request: in the app, and by e-mail if SMTP is set. Neither names the person.

use domain::{
    ids::{NotificationId, RequestId, TenantId, UserId},
    time::Timestamp,
};
use sqlx::PgConnection;
use uuid::Uuid;

use crate::{
    Actor, Db, Lease, Listing, Paging, Result,
    jobs::{self, Job},
    leads,
};

pub struct Notification {
    pub id: NotificationId,
    pub request: RequestId,
    pub reference: String,
    pub opportunity: String,
    pub is_read: bool,
    pub at: Timestamp,
}

pub struct Mail {
    pub to: String,
    pub language: Option<String>,
    pub request: RequestId,
    pub reference: String,
    pub opportunity: String,
}

/// With no agent to take the request, the tenant's admins hear of it.
pub(crate) async fn add(
    tx: &mut PgConnection,
    tenant: &TenantId,
    agent: Option<UserId>,
    request: RequestId,
) -> Result<()> {
    let people = match agent {
        Some(agent) => vec![agent.0],
        None => {
            sqlx::query_scalar!(
                "SELECT id FROM users WHERE tenant_id = $1 AND role IN ('admin', 'operator')
                     AND disabled_at IS NULL",
                tenant.0
            )
            .fetch_all(&mut *tx)
            .await?
        }
    };
    for person in people {
        let id = Uuid::now_v7();
        sqlx::query!(
            "INSERT INTO notifications (id, user_id, request_id) VALUES ($1, $2, $3)",
            id,
            person,
            request.0
        )
        .execute(&mut *tx)
        .await?;
        jobs::enqueue(tx, Job::Notify(id.into())).await?;
    }
    Ok(())
}

/// Newest first, as they were; those shown then count as read.
pub async fn read(db: &Db, actor: &Actor, paging: &Paging) -> Result<Listing<Notification>> {
    leads::authorise(actor)?;
    let rows = sqlx::query_as!(
        Notification,
        "SELECT notification.id, request_id AS request, reference, title AS opportunity, is_read,
             request.created_at AS at
         FROM notifications notification
         JOIN interest_requests request ON request.id = request_id
         JOIN opportunities ON opportunities.id = opportunity_id
         WHERE user_id = $1 AND notification.id < $2 ORDER BY notification.id DESC LIMIT $3",
        actor.id.0,
        paging.after()?.unwrap_or(Uuid::max()),
        paging.rows()?
    )
    .fetch_all(&db.pool)
    .await?;
    let page = paging.page(rows, |row| row.id, Ok)?;
    let shown: Vec<Uuid> = page.items.iter().map(|notification| notification.id.0).collect();
    sqlx::query!("UPDATE notifications SET is_read = true WHERE id = ANY($1) AND NOT is_read", &shown)
        .execute(&db.pool)
        .await?;
    Ok(page)
}

pub async fn claim_mail(db: &Db, id: NotificationId) -> Result<Option<Mail>> {
    let query = sqlx::query_as!(
        Mail,
        r#"UPDATE notifications SET lease_until = now() + make_interval(secs => $2)
           FROM users person, interest_requests request JOIN opportunities ON opportunities.id = opportunity_id
           WHERE notifications.id = $1 AND mail = 'pending' AND lease_until < now() AND person.id = user_id
               AND request.id = request_id
           RETURNING person.email AS "to", person.language, request_id AS request, reference, title AS opportunity"#,
        id.0,
        Lease::SECONDS
    );
    Ok(query.fetch_optional(&db.pool).await?)
}

pub async fn finish_mail(db: &Db, id: NotificationId, sent: bool) -> Result<()> {
    sqlx::query!(
        "UPDATE notifications SET mail = $2 WHERE id = $1 AND mail = 'pending'",
        id.0,
        if sent { "sent" } else { "unsent" }
    )
    .execute(&db.pool)
    .await?;
    Ok(())
}
