//! A run's delivery log, with its numbers masked.

use chrono::{DateTime, Utc};
use domain::{
    ids::{DeliveryId, RunId},
    phone::Isdn,
    sms::{DeliveryReason, DeliveryState},
    text,
};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{Actor, Db, Listing, Paging, Result};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Delivery {
    pub id: DeliveryId,
    pub masked_isdn: String,
    pub state: DeliveryState,
    pub reason: Option<DeliveryReason>,
    pub parts: i16,
    pub attempted_at: Option<DateTime<Utc>>,
    pub receipt_at: Option<DateTime<Utc>>,
}

/// The cursor names the last row by its id, because its number would be given away.
pub async fn deliveries(
    db: &Db,
    actor: &Actor,
    run: RunId,
    state: Option<&str>,
    paging: &Paging,
) -> Result<Listing<Delivery>> {
    super::get(db, actor, run).await?;
    let state = text::optional(state, |state| text::choice::<DeliveryState>(state, "/state"))?;
    let last: Option<Uuid> = paging.after()?;
    let rows = sqlx::query!(
        "SELECT id, isdn, state, reason, parts, attempted_at, receipt_at FROM deliveries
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
            Ok(Delivery {
                id: row.id.into(),
                masked_isdn: Isdn::stored(row.isdn).masked(),
                state: row.state.parse()?,
                reason: row.reason.map(|reason| reason.parse()).transpose()?,
                parts: row.parts,
                attempted_at: row.attempted_at,
                receipt_at: row.receipt_at,
            })
        },
    )
}
