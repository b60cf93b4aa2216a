//! What became of each of a run's messages. Their numbers are masked.

use chrono::{DateTime, Utc};
use domain::{
    ids::{MessageId, RunId},
    phone::Isdn,
    sms::{MessageReason, MessageState},
    text,
};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{Actor, Db, Listing, Paging, Result};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = Delivery)]
pub struct Message {
    pub id: MessageId,
    pub masked_isdn: String,
    pub state: MessageState,
    pub reason: Option<MessageReason>,
    /// The name of the gateway that was given it, or the kind of one from the settings file.
    pub gateway: Option<String>,
    pub parts: i16,
    pub attempted_at: Option<DateTime<Utc>>,
    pub receipt_at: Option<DateTime<Utc>>,
}

/// The cursor names the last row by its id, because its number would be given away.
pub async fn messages(
    db: &Db,
    actor: &Actor,
    run: RunId,
    state: Option<&str>,
    paging: &Paging,
) -> Result<Listing<Message>> {
    super::get(db, actor, run).await?;
    let state = text::optional(state, |state| text::choice::<MessageState>(state, "/state"))?;
    let last: Option<Uuid> = paging.after()?;
    let rows = sqlx::query!(
        "SELECT id, isdn, state, reason, parts, attempted_at, receipt_at,
             (SELECT coalesce(title, kind) FROM connections WHERE id = connection_id) AS gateway
         FROM deliveries
         WHERE run_id = $1 AND ($2::text IS NULL OR state = $2)
             AND isdn > coalesce((SELECT isdn FROM deliveries WHERE run_id = $1 AND id = $3), '')
         ORDER BY isdn LIMIT $4",
        run.0,
        state.map(|state| state.to_string()),
        last,
        paging.rows()?
    )
    .fetch_all(&db.pool)
    .await?;
    paging.page(
        rows,
        |row| row.id,
        |row| {
            Ok(Message {
                id: row.id.into(),
                masked_isdn: Isdn::stored(row.isdn).masked(),
                state: row.state.parse()?,
                reason: row.reason.map(|reason| reason.parse()).transpose()?,
                gateway: row.gateway,
                parts: row.parts,
                attempted_at: row.attempted_at,
                receipt_at: row.receipt_at,
            })
        },
    )
}
