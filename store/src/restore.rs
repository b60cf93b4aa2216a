//! A restored database does not know what was sent after its backup, so it sends nothing of that time by itself.

use domain::{ids::TenantId, named::Named, sms::DeliveryReason};
use serde_json::json;

use crate::{
    Db, Result,
    audit::{self, Action},
};

pub struct Quarantined {
    pub campaigns: u64,
    pub messages: i64,
}

/// Runs that have not started are held one by one as they fall due: see `ClaimedRun::start_preparing`.
pub async fn quarantine(db: &Db) -> Result<Quarantined> {
    let mut tx = db.begin().await?;
    let campaigns = sqlx::query!("UPDATE campaigns SET status = 'PAUSED' WHERE status = 'RUNNING'")
        .execute(&mut *tx)
        .await?
        .rows_affected();
    let messages = sqlx::query_scalar!(
        r#"WITH marked AS (UPDATE installation SET restored_at = business_now()),
           destinations AS (UPDATE outbox_destinations SET paused = true WHERE enabled),
           tests AS (UPDATE test_messages SET state = 'unknown' WHERE state = 'queued'),
           events AS (UPDATE outbox_deliveries SET tried = true WHERE state = 'pending'),
           doubted AS (UPDATE deliveries SET state = 'unknown', reason = $1 WHERE state IN ('queued', 'sending')
               RETURNING run_id),
           runs AS (
               UPDATE campaign_runs run SET released_from = '{}',
                   unknown = unknown + (SELECT count(*) FROM doubted WHERE run_id = run.id)
               WHERE status NOT IN ('COMPLETED', 'CANCELLED')
           )
           SELECT count(*) AS "count!" FROM doubted"#,
        DeliveryReason::Restored.as_str()
    )
    .fetch_one(&mut *tx)
    .await?;
    for tenant in sqlx::query_scalar!("SELECT id FROM tenants").fetch_all(&mut *tx).await? {
        audit::insert(&mut tx, &TenantId(tenant), None, Action::DatabaseRestored, &[None], json!({})).await?;
    }
    tx.commit().await?;
    Ok(Quarantined { campaigns, messages })
}
