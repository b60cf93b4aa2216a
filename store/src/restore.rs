//! A restored database does not know what was sent after its backup, so it sends nothing of that time by itself.

use domain::{
    ids::TenantId,
    named::Named,
    sms::{MessageReason, MessageState},
};
use serde_json::json;

use crate::{
    Db, Result,
    audit::{self, Action},
    sending::{self, CountChanges},
};

pub struct PausedWork {
    pub campaigns: u64,
    pub messages: i64,
}

/// Runs that have not started are held one by one as they fall due: see `runs::Preparation`.
pub async fn pause_after_restore(db: &Db) -> Result<PausedWork> {
    let mut tx = db.begin_system_work().await?;
    let campaigns = sqlx::query!("UPDATE campaigns SET status = 'PAUSED' WHERE status = 'RUNNING'")
        .execute(&mut *tx)
        .await?
        .rows_affected();
    let changes = [
        sqlx::query!("UPDATE installation SET restored_at = business_now()"),
        sqlx::query!(
            "UPDATE outbox_destinations SET paused = true WHERE id IN (SELECT id FROM connections WHERE enabled)"
        ),
        sqlx::query!("UPDATE test_messages SET state = 'unknown' WHERE state = 'queued'"),
        sqlx::query!("UPDATE outbox_deliveries SET tried = true WHERE state = 'pending'"),
    ];
    for change in changes {
        change.execute(&mut *tx).await?;
    }
    let unfinished = sqlx::query_scalar!(
        "UPDATE campaign_runs SET released_from = '{}' WHERE status NOT IN ('COMPLETED', 'CANCELLED') RETURNING id"
    );
    let mut messages = 0;
    for run in unfinished.fetch_all(&mut *tx).await? {
        let marked = sqlx::query!(
            "UPDATE deliveries SET state = 'unknown', reason = $2 WHERE run_id = $1 AND state IN ('queued', 'sending')",
            run,
            MessageReason::Restored.as_str()
        );
        let count = marked.execute(&mut *tx).await?.rows_affected().cast_signed();
        sending::add_to_counts(
            &mut tx,
            run.into(),
            CountChanges::default().with(MessageState::Unknown, count),
        )
        .await?;
        messages += count;
    }
    for tenant in sqlx::query_scalar!("SELECT id FROM tenants").fetch_all(&mut *tx).await? {
        audit::insert(&mut tx, &TenantId(tenant), None, Action::DatabaseRestored, &[None], json!({})).await?;
    }
    tx.commit().await?;
    Ok(PausedWork { campaigns, messages })
}
