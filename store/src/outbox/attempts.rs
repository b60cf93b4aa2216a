//! The log of what each webhook was sent, and what it answered.

use domain::{
    access::Permission,
    fault::Fault,
    ids::ConnectionId,
    named::Named,
    outbox::{Envelope, EventKind, WebhookReply},
    time::Timestamp,
};
use serde_json::{Value, json};
use sqlx::PgConnection;
use uuid::Uuid;

use crate::{Actor, Db, Error, Listing, Paging, Result};

pub struct LoggedAttempt {
    pub at: Timestamp,
    pub event_id: Uuid,
    pub kind: EventKind,
    /// These two are absent if there was no reply.
    pub status: Option<i16>,
    pub reply: Option<String>,
    pub fault: Option<Fault>,
}

pub(super) type Tried<'a> = (&'a Envelope, Option<&'a WebhookReply>, Option<&'a Fault>);

pub(super) async fn log(tx: &mut PgConnection, webhook: ConnectionId, attempts: &[Tried<'_>]) -> Result<()> {
    let events: Vec<Uuid> = attempts.iter().map(|(event, ..)| event.event_id).collect();
    let types: Vec<&str> = attempts.iter().map(|(event, ..)| event.kind.as_str()).collect();
    let statuses: Vec<Option<i16>> =
        attempts.iter().map(|(_, reply, _)| reply.map(|reply| reply.status.cast_signed())).collect();
    let replies: Vec<Option<&str>> =
        attempts.iter().map(|(_, reply, _)| reply.and_then(|reply| reply.start.as_deref())).collect();
    let faults: Vec<Option<Value>> =
        attempts.iter().map(|(.., fault)| fault.map(|fault| json!(fault))).collect();
    sqlx::query!(
        "INSERT INTO webhook_attempts (connection_id, at, event_id, type, status, reply, fault)
         SELECT $1, (SELECT business_now()), * FROM unnest($2::uuid[], $3::text[], $4::smallint[], $5::text[], $6::jsonb[])",
        webhook.0,
        &events,
        &types as &[&str],
        &statuses as &[Option<i16>],
        &replies as &[Option<&str>],
        &faults as &[Option<Value>]
    )
    .execute(tx)
    .await?;
    Ok(())
}

pub async fn log_test(db: &Db, webhook: ConnectionId, attempt: Tried<'_>) -> Result<()> {
    log(&mut *db.pool.acquire().await?, webhook, &[attempt]).await
}

/// Newest first.
pub async fn list(
    db: &Db,
    actor: &Actor,
    webhook: ConnectionId,
    paging: &Paging,
) -> Result<Listing<LoggedAttempt>> {
    actor.require(Permission::Administer)?;
    let own = sqlx::query!(
        "SELECT FROM connections WHERE id = $1 AND tenant_id = $2",
        webhook.0,
        actor.tenant.id.0
    );
    own.fetch_optional(&db.pool).await?.ok_or(Error::NotFound)?;
    let rows = sqlx::query!(
        "SELECT id, at, event_id, type AS kind, status, reply, fault FROM webhook_attempts
         WHERE connection_id = $1 AND id < $2 ORDER BY id DESC LIMIT $3",
        webhook.0,
        paging.after()?.unwrap_or(i64::MAX),
        paging.rows()?
    );
    paging.page(
        rows.fetch_all(&db.pool).await?,
        |row| row.id,
        |row| {
            Ok(LoggedAttempt {
                at: row.at,
                event_id: row.event_id,
                kind: row.kind.parse()?,
                status: row.status,
                reply: row.reply,
                fault: row.fault.map(serde_json::from_value).transpose()?,
            })
        },
    )
}
