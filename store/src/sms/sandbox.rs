//! The sandbox gateway keeps messages instead of sending them.

use domain::{
    access::Permission,
    ids::{ConnectionId, TenantId},
    phone::Isdn,
    sms::{IdBase, Outgoing, Receipt, gateway_id},
    time::Timestamp,
};

use crate::{Actor, Db, Result};

/// The handset page shows the latest of each, not a whole campaign.
const SHOWN: i64 = 50;

#[derive(Debug, Clone)]
pub struct Conversation {
    pub isdn: Isdn,
    pub messages: i64,
    pub last_at: Timestamp,
}

#[derive(Debug, Clone)]
pub struct SandboxMessage {
    /// Absent for the handset's own.
    pub sender: Option<String>,
    pub text: String,
    pub sent_at: Timestamp,
}

/// Every message is delivered at once.
pub async fn keep(
    db: &Db,
    gateway: ConnectionId,
    tenant: &TenantId,
    sender: &str,
    message: &Outgoing,
) -> Result<()> {
    sqlx::query!(
        "INSERT INTO sandbox_messages (tenant_id, sender, isdn, text) VALUES ($1, $2, $3, $4)",
        tenant.0,
        sender,
        message.isdn.digits(),
        message.text
    )
    .execute(&db.pool)
    .await?;
    let receipt = Receipt { gateway_id: gateway_id(&message.id.to_string(), IdBase::Text), delivered: true };
    super::receipts::add(db, gateway, &[receipt]).await
}

/// The numbers that were texted last.
pub async fn conversations(db: &Db, actor: &Actor) -> Result<Vec<Conversation>> {
    actor.require(Permission::RunCampaigns)?;
    let rows = sqlx::query!(
        r#"SELECT isdn, count(*) AS "messages!", max(sent_at) AS "last_at!" FROM sandbox_messages
           WHERE tenant_id = $1
           GROUP BY isdn ORDER BY date_trunc('minute', max(sent_at)) DESC, count(*) DESC, isdn LIMIT $2"#,
        actor.tenant.id.0,
        SHOWN
    )
    .fetch_all(&db.pool)
    .await?;
    Ok(rows
        .into_iter()
        .map(|row| Conversation {
            isdn: Isdn::stored(row.isdn),
            messages: row.messages,
            last_at: row.last_at,
        })
        .collect())
}

/// Oldest first, as on a handset.
pub async fn messages(db: &Db, actor: &Actor, to: &Isdn) -> Result<Vec<SandboxMessage>> {
    actor.require(Permission::RunCampaigns)?;
    let query = sqlx::query_as!(
        SandboxMessage,
        r#"SELECT sender AS "sender?", text AS "text!", sent_at AS "sent_at!" FROM (
               SELECT sender, text, sent_at, id FROM sandbox_messages WHERE tenant_id = $1 AND isdn = $2
               UNION ALL SELECT NULL, text, created_at, seq FROM messages WHERE tenant_id = $1 AND isdn = $2 AND kind = 'reply'
           ) both_ways
           ORDER BY sent_at DESC, id DESC LIMIT $3"#,
        actor.tenant.id.0,
        to.digits(),
        SHOWN
    );
    Ok(query.fetch_all(&db.pool).await?.into_iter().rev().collect())
}
