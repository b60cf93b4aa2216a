//! The sandbox gateway keeps messages instead of sending them.

use domain::{access::Permission, ids::TenantId, phone::Isdn, time::Timestamp};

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
    pub sender: String,
    pub text: String,
    pub sent_at: Timestamp,
}

pub async fn keep(db: &Db, tenant: &TenantId, sender: &str, to: &Isdn, text: &str) -> Result<()> {
    sqlx::query!(
        "INSERT INTO sandbox_messages (tenant_id, sender, isdn, text) VALUES ($1, $2, $3, $4)",
        tenant.0,
        sender,
        to.digits(),
        text
    )
    .execute(&db.pool)
    .await?;
    Ok(())
}

/// The numbers that were texted last.
pub async fn conversations(db: &Db, actor: &Actor) -> Result<Vec<Conversation>> {
    actor.require(Permission::RunCampaigns)?;
    let rows = sqlx::query!(
        r#"SELECT isdn, count(*) AS "messages!", max(sent_at) AS "last_at!" FROM sandbox_messages WHERE tenant_id = $1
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
        "SELECT sender, text, sent_at FROM sandbox_messages WHERE tenant_id = $1 AND isdn = $2 ORDER BY id DESC LIMIT $3",
        actor.tenant.id.0,
        to.digits(),
        SHOWN
    );
    Ok(query.fetch_all(&db.pool).await?.into_iter().rev().collect())
}
