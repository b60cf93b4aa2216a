//! Receipts are stored as they come, by any node, and applied in batches once their messages are recorded.

use domain::{ids::ConnectionId, sms::Receipt};
use serde_json::json;
use uuid::Uuid;

use crate::{Db, Result, db::try_lock_name, notifications};

/// A run's sender waits while a batch holds the run, unless that is shorter than its own wait for the gateway.
const BATCH: i64 = 500;

pub async fn add(db: &Db, gateway: ConnectionId, receipts: &[Receipt]) -> Result<()> {
    let (ids, delivered): (Vec<&str>, Vec<bool>) =
        receipts.iter().map(|receipt| (receipt.gateway_id.as_str(), receipt.delivered)).unzip();
    sqlx::query!(
        "INSERT INTO sms_receipts (connection_id, gateway_id, delivered) SELECT $1, *
         FROM unnest($2::text[], $3::bool[])",
        gateway.0,
        &ids as &[&str],
        &delivered
    )
    .execute(&db.pool)
    .await?;
    Ok(())
}

/// Returns whether there may be more.
pub async fn apply_batch(db: &Db) -> Result<bool> {
    let mut tx = db.begin_system_work().await?;
    // One node at a time, so that two parts of one message are never each taken for the first.
    if !try_lock_name(&mut tx, "receipts").await? {
        return Ok(false);
    }
    let due = sqlx::query!(
        r#"SELECT receipt.id, receipt.connection_id, receipt.gateway_id, receipt.delivered,
               part.run_id AS "run_id?", part.isdn AS "isdn?",
               part.delivery_id AS "delivery_id?", part.receipts AS "receipts?",
               CASE WHEN part.run_id IS NULL THEN (SELECT state FROM messages WHERE id = part.delivery_id)
                      ELSE (SELECT state FROM deliveries WHERE run_id = part.run_id AND isdn = part.isdn AND id = part.delivery_id)
                  END IN ('queued', 'sending') AS in_flight
           FROM (SELECT * FROM sms_receipts WHERE retry_at <= now() ORDER BY retry_at LIMIT $1) receipt
           LEFT JOIN LATERAL (SELECT * FROM sms_parts
               WHERE connection_id = receipt.connection_id AND gateway_id = receipt.gateway_id LIMIT 1) part ON true"#,
        BATCH
    )
    .fetch_all(&mut *tx)
    .await?;
    let (ready, early): (Vec<_>, Vec<_>) =
        due.iter().partition(|receipt| receipt.delivery_id.is_some() && receipt.in_flight != Some(true));
    let runs: Vec<Uuid> = ready.iter().filter_map(|receipt| receipt.run_id).collect();

    let rows = ready.iter().map(|row| {
        json!({
            "connection": row.connection_id,
            "gateway_id": row.gateway_id,
            "delivered": row.delivered,
            "run": row.run_id,
            "isdn": row.isdn,
            "delivery": row.delivery_id,
            "receipts": row.receipts,
        })
    });
    let rows = serde_json::Value::from_iter(rows);
    let ready_ids: Vec<i64> = ready.iter().map(|receipt| receipt.id).collect();
    sqlx::query!("DELETE FROM sms_receipts WHERE id = ANY($1)", &ready_ids).execute(&mut *tx).await?;
    // A receipt that came before its message was recorded is tried again, less and less often.
    let early_ids: Vec<i64> = early.iter().map(|receipt| receipt.id).collect();
    sqlx::query!(
        "UPDATE sms_receipts SET retry_at = now() + greatest((now() - received_at) / 2, interval '0.5 s')
         WHERE id = ANY($1)",
        &early_ids
    )
    .execute(&mut *tx)
    .await?;
    // A long message counts as delivered once all its parts are.
    if ready.iter().any(|receipt| receipt.receipts > Some(1)) {
        sqlx::query!(
        "UPDATE sms_parts part SET delivered = true
         FROM jsonb_to_recordset($1) AS receipt (connection uuid, gateway_id text, delivered boolean, receipts smallint)
         WHERE receipt.receipts > 1 AND receipt.delivered
             AND part.connection_id = connection AND part.gateway_id = receipt.gateway_id",
        rows
    )
    .execute(&mut *tx)
    .await?;
    }
    // Runs are locked before their messages, in the same order as the sender locks them.
    sqlx::query!("SELECT FROM campaign_runs WHERE id = ANY($1) ORDER BY id FOR NO KEY UPDATE", &runs)
        .execute(&mut *tx)
        .await?;
    sqlx::query_file!("src/sms/settle.sql", rows).execute(&mut *tx).await?;
    if ready.len() > runs.len() {
        let settled = sqlx::query_file!("src/sms/settle_single.sql", rows).fetch_all(&mut *tx).await?;
        let failed: Vec<Uuid> =
            settled.iter().filter(|message| !message.delivered).map(|message| message.id).collect();
        notifications::tell_of_unsent(&mut tx, &failed).await?;
    }
    tx.commit().await?;
    Ok(due.len() as i64 == BATCH)
}
