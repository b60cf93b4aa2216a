//! A restored database does not know what was sent after its backup. So one that has moved, or gone back in
//! time, sends nothing until an admin says which it was. `tenants_that_may_send` is the gate.

use domain::{
    access::Permission,
    fault::Code,
    ids::TenantId,
    named::Named,
    sms::{MessageReason, MessageState},
};
use serde_json::json;
use sqlx::PgConnection;
use uuid::Uuid;

use crate::{
    Actor, Db, Error, Result,
    audit::{self, Action},
    sending::{self, CountChanges},
};

domain::named_enum! {
    /// What has happened to the database.
    pub enum DatabaseEvent as "database-event" {
        /// It is an older copy.
        Restored = "restored",
        /// Nothing was lost on the way.
        Moved = "moved",
    }
}

#[derive(Default)]
pub struct PausedWork {
    pub campaigns: u64,
    pub messages: i64,
}

/// A worker calls it with every sweep. `last_count` is what it returned the time before.
pub async fn heartbeat(db: &Db, last_count: i64) -> Result<i64> {
    let mut tx = db.begin_system_work().await?;
    // A standby ran beside its primary, while a restored backup starts after the last heartbeat that it has.
    sqlx::query!(
        "UPDATE tenants SET known_place = database_place() FROM installation
         WHERE known_place IS NULL OR (
             known_place <> database_place() AND split_part(known_place, ' ', 1) = split_part(database_place(), ' ', 1)
             AND was_synchronous AND pg_postmaster_start_time() < heartbeat_at
         )"
    )
    .execute(&mut *tx)
    .await?;
    let count = sqlx::query_scalar!(
        "UPDATE installation SET heartbeats = heartbeats + 1, heartbeat_at = now(),
             was_synchronous = current_setting('synchronous_standby_names') <> ''
                 AND current_setting('synchronous_commit') NOT IN ('off', 'local')
         RETURNING heartbeats"
    );
    let count = count.fetch_one(&mut *tx).await?;
    if count <= last_count {
        sqlx::query!("UPDATE tenants SET known_place = 'earlier'").execute(&mut *tx).await?;
    }
    tx.commit().await?;
    Ok(count)
}

/// An admin answers for their own tenant, and an operator for all that wait.
pub async fn explain(db: &Db, actor: &Actor, event: DatabaseEvent) -> Result<()> {
    actor.require(Permission::Administer)?;
    let mut tx = actor.begin_change(db).await?;
    let waiting = sqlx::query_scalar!(
        "SELECT id FROM tenants WHERE known_place <> database_place() AND (id = $1 OR $2) ORDER BY id FOR NO KEY UPDATE",
        actor.tenant.id.0,
        actor.role.may(Permission::Operate)
    );
    let waiting = waiting.fetch_all(&mut *tx).await?;
    if waiting.is_empty() {
        return Err(Error::Conflict(Code::DatabaseNotMoved.fault()));
    }
    apply(&mut tx, &waiting, Some(actor.id.0), event).await?;
    Ok(tx.commit().await?)
}

/// For the command line. It also serves for a restore that cannot be noticed, such as that of a whole disk.
pub async fn explain_for_all(db: &Db, event: DatabaseEvent) -> Result<PausedWork> {
    let mut tx = db.begin_system_work().await?;
    let tenants = sqlx::query_scalar!("SELECT id FROM tenants").fetch_all(&mut *tx).await?;
    let paused = apply(&mut tx, &tenants, None, event).await?;
    tx.commit().await?;
    Ok(paused)
}

async fn apply(
    tx: &mut PgConnection,
    tenants: &[String],
    by: Option<Uuid>,
    event: DatabaseEvent,
) -> Result<PausedWork> {
    let (paused, action) = match event {
        DatabaseEvent::Restored => (pause(tx, tenants).await?, Action::DatabaseRestored),
        DatabaseEvent::Moved => (PausedWork::default(), Action::DatabaseMoved),
    };
    sqlx::query!("UPDATE tenants SET known_place = database_place() WHERE id = ANY($1)", tenants)
        .execute(&mut *tx)
        .await?;
    for tenant in tenants {
        audit::insert(tx, &TenantId(tenant.clone()), by, action, &[None], json!({})).await?;
    }
    Ok(paused)
}

/// Runs that have not started are held one by one as they fall due: see `runs::Preparation`.
async fn pause(tx: &mut PgConnection, tenants: &[String]) -> Result<PausedWork> {
    let campaigns = sqlx::query!(
        "UPDATE campaigns SET status = 'PAUSED' WHERE status = 'RUNNING' AND tenant_id = ANY($1)",
        tenants
    );
    let campaigns = campaigns.execute(&mut *tx).await?.rows_affected();
    let changes = [
        sqlx::query!("UPDATE tenants SET restored_at = business_now() WHERE id = ANY($1)", tenants),
        sqlx::query!(
            "UPDATE outbox_destinations SET paused = true
             WHERE id IN (SELECT id FROM connections WHERE enabled AND tenant_id = ANY($1))",
            tenants
        ),
        // One that is still to come may have been cancelled since the backup, or its number may have opted out.
        sqlx::query!(
            "UPDATE messages SET
                 state = CASE WHEN send_at > business_now() THEN 'skipped' ELSE 'unknown' END,
                 reason = CASE WHEN send_at > business_now() THEN 'dropped_after_restore' ELSE 'restored' END
             WHERE state IN ('queued', 'sending') AND tenant_id = ANY($1)",
            tenants
        ),
        sqlx::query!(
            "UPDATE outbox_deliveries SET tried = true
             WHERE state = 'pending' AND destination_id IN (SELECT id FROM connections WHERE tenant_id = ANY($1))",
            tenants
        ),
    ];
    for change in changes {
        change.execute(&mut *tx).await?;
    }
    let unfinished = sqlx::query_scalar!(
        "UPDATE campaign_runs SET released_from = '{}'
         WHERE status NOT IN ('COMPLETED', 'CANCELLED') AND campaign_id IN (SELECT id FROM campaigns WHERE tenant_id = ANY($1))
         RETURNING id",
        tenants
    );
    let mut messages = 0;
    for run in unfinished.fetch_all(&mut *tx).await? {
        let marked = sqlx::query!(
            "UPDATE deliveries SET state = 'unknown', reason = $2 WHERE run_id = $1 AND state IN ('queued', 'sending')",
            run,
            MessageReason::Restored.as_str()
        );
        let count = marked.execute(&mut *tx).await?.rows_affected().cast_signed();
        sending::add_to_counts(tx, run.into(), CountChanges::default().with(MessageState::Unknown, count))
            .await?;
        messages += count;
    }
    Ok(PausedWork { campaigns, messages })
}
