//! A task's time comes.

use domain::{
    ids::{TenantId, UserId},
    lead_settings::LeadSettings,
    notifications::NotificationKind,
    signals::{Signal, SignalCode},
};
use sqlx::PgConnection;
use uuid::Uuid;

use crate::{Db, Result, notifications, signals, tenant};

/// For one tenant. Returns whether any task was due.
pub(crate) async fn mark_due(db: &Db, limit: i64) -> Result<bool> {
    let mut tx = db.begin_system_work().await?;
    let due = sqlx::query!(
        "SELECT lead_id, tenant_id FROM tasks JOIN lead_work USING (lead_id)
         WHERE done_at IS NULL AND NOT is_due AND due_at <= (SELECT business_now()) ORDER BY due_at LIMIT $1",
        limit
    );
    let due = due.fetch_all(&mut *tx).await?;
    let Some(tenant) = due.first().map(|task| TenantId(task.tenant_id.clone())) else { return Ok(false) };
    let leads: Vec<Uuid> =
        due.iter().filter(|task| task.tenant_id == tenant.0).map(|task| task.lead_id).collect();
    let settings = tenant::get(&mut tx, &tenant).await?.lead_settings;
    mark_due_of(&mut tx, &settings, &leads).await?;
    tx.commit().await?;
    Ok(true)
}

pub(super) async fn mark_due_of(
    tx: &mut PgConnection,
    settings: &LeadSettings,
    leads: &[Uuid],
) -> Result<()> {
    signals::lock(tx, leads).await?;
    let marked = sqlx::query!(
        "UPDATE tasks SET is_due = true WHERE lead_id = ANY($1) AND done_at IS NULL AND NOT is_due AND due_at <= (SELECT business_now())
         RETURNING id, lead_id",
        leads
    );
    let marked = marked.fetch_all(&mut *tx).await?;
    let raised: Vec<_> =
        marked.iter().map(|task| (task.lead_id, Signal::about(SignalCode::TaskDue, task.id))).collect();
    signals::raise(tx, settings, &raised).await?;
    signals::raise_waiting_requests(
        tx,
        settings,
        &marked.iter().map(|task| task.lead_id).collect::<Vec<_>>(),
    )
    .await?;
    signals::refresh(tx, leads).await
}

/// Tells the lead's agent, or without one whoever planned the task. The managers stand in for someone who has left.
/// Returns whether any reminder was due.
pub(crate) async fn remind(db: &Db, limit: i64) -> Result<bool> {
    let mut tx = db.begin_system_work().await?;
    let due = sqlx::query!(
        "WITH reminded AS (
             UPDATE tasks SET remind_at = NULL WHERE id IN (
                 SELECT id FROM tasks WHERE done_at IS NULL AND remind_at <= (SELECT business_now()) LIMIT $1 FOR NO KEY UPDATE SKIP LOCKED
             )
             RETURNING lead_id, author_id
         )
         SELECT DISTINCT lead_id, tenant_id, do_not_contact_at,
                (SELECT id FROM users_who_work_leads WHERE id = coalesce(agent_id, author_id)) AS person
         FROM reminded JOIN leads ON leads.id = lead_id",
        limit
    );
    let due = due.fetch_all(&mut *tx).await?;
    for task in due.iter().filter(|task| task.do_not_contact_at.is_none()) {
        let tenant = TenantId(task.tenant_id.clone());
        notifications::add(
            &mut tx,
            &tenant,
            task.person.map(UserId),
            NotificationKind::TaskReminder,
            task.lead_id,
        )
        .await?;
    }
    tx.commit().await?;
    Ok(!due.is_empty())
}
