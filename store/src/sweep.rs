//! Finds work that is due and has no live job: because its time came, or a node died.

use domain::ids::TenantId;
use tower_sessions::ExpiredDeletion;

use crate::{
    Db, Error, Result, access, campaigns, clock,
    jobs::{self, Job},
    leads,
};

/// Whether the sandbox clock is still on its way.
pub async fn sweep(db: &Db) -> Result<bool> {
    let clock_moving = clock::step(db).await?;
    leads::expire_due(db).await?;
    campaigns::complete_replaced(db).await?;

    let mut tx = db.begin().await?;
    let my_turn =
        sqlx::query_scalar!(r#"SELECT pg_try_advisory_xact_lock(hashtext('leadline.sweep')) AS "taken!""#)
            .fetch_one(&mut *tx)
            .await?;
    if !my_turn {
        return Ok(clock_moving);
    }
    let due = sqlx::query!(
        r#"SELECT
               ARRAY(SELECT id FROM activity_batches WHERE received_at < now() - interval '5 s' ORDER BY id
                   LIMIT 100) AS "batches!",
               EXISTS (SELECT FROM dead_letters WHERE waiting) AS "dead_letters!",
               EXISTS (SELECT FROM sms_receipts WHERE retry_at <= now()) AS "receipts!",
               EXISTS (SELECT FROM installation WHERE pruned_at < business_now() - interval '1 day') AS "prune!",
               ARRAY(SELECT id FROM test_messages WHERE state = 'queued' ORDER BY id LIMIT 100) AS "tests!",
               ARRAY(
                   SELECT campaign_id FROM live_scans scan WHERE due_at <= business_now()
                       AND NOT EXISTS (SELECT FROM cohorts WHERE campaign_id = scan.campaign_id AND status = 'BUILDING')
               ) AS "scans!",
               ARRAY(SELECT id FROM replays WHERE status = 'RUNNING' AND lease_until < now()) AS "replays!",
               ARRAY(SELECT id FROM lead_imports WHERE status IN ('READING', 'CHECKING', 'APPLYING')) AS "imports!",
               ARRAY(
                   SELECT id FROM outbox_destinations destination
                   WHERE enabled AND NOT paused AND rests_until <= now() AND lease_until < now()
                       AND EXISTS (SELECT FROM due_deliveries WHERE destination_id = destination.id)
               ) AS "destinations!", ARRAY(SELECT id FROM outbox_destinations
                   WHERE kind = 'suitecrm' AND enabled AND NOT paused
                       AND reconcile_at <= business_now()) AS "to_reconcile!",
               ARRAY(
                   SELECT id FROM notifications WHERE mail = 'pending' AND lease_until < now()
                       AND NOT EXISTS (SELECT FROM dead_letters
                           WHERE subject_id = notifications.id AND state IN ('open', 'retrying'))
                   ORDER BY id LIMIT 100
               ) AS "notifications!",
               ARRAY(SELECT id FROM cohorts WHERE status = 'BUILDING' AND lease_until < now()) AS "cohorts!",
               coalesce(array_agg(id) FILTER (WHERE status <> 'SENDING'), '{}') AS "to_prepare!",
               coalesce(array_agg(id) FILTER (WHERE status = 'SENDING'), '{}') AS "to_send!"
           FROM workable_runs WHERE wake_at <= business_now() AND retry_at <= now() AND lease_until < now()"#
    )
    .fetch_one(&mut *tx)
    .await?;
    let mut jobs: Vec<Job> = Vec::new();
    jobs.extend(due.batches.into_iter().map(|id| Job::WriteActivity(id.into())));
    jobs.extend(due.dead_letters.then_some(Job::RetryDeadLetters));
    jobs.extend(due.cohorts.into_iter().map(|id| Job::BuildCohort(id.into())));
    jobs.extend(due.to_prepare.into_iter().map(|id| Job::PrepareRun(id.into())));
    jobs.extend(due.to_send.into_iter().map(|id| Job::SendRun(id.into())));
    jobs.extend(due.receipts.then_some(Job::ApplyReceipts));
    jobs.extend(due.prune.then_some(Job::Prune));
    jobs.extend(due.tests.into_iter().map(|id| Job::SendTest(id.into())));
    jobs.extend(due.scans.into_iter().map(|id| Job::Scan(id.into())));
    jobs.extend(due.replays.into_iter().map(|id| Job::Replay(id.into())));
    jobs.extend(due.imports.into_iter().map(|id| Job::ImportLeads(id.into())));
    jobs.extend(due.destinations.into_iter().map(|id| Job::Dispatch(id.into())));
    jobs.extend(due.to_reconcile.into_iter().map(|id| Job::Reconcile(id.into())));
    jobs.extend(due.notifications.into_iter().map(|id| Job::Notify(id.into())));
    let jobs = jobs::without_buried(&mut tx, jobs).await?;
    jobs::enqueue_unless_live(&mut tx, jobs).await?;
    tx.commit().await?;
    Ok(clock_moving)
}

/// A tenant's sending that nobody is doing, the longest waiting first.
pub async fn due_sends(db: &Db, tenant: &TenantId) -> Result<Vec<Job>> {
    let mut connection = db.pool.acquire().await?;
    let due = sqlx::query!(
        r#"SELECT ARRAY(SELECT id FROM test_messages WHERE tenant_id = $1 AND state = 'queued' ORDER BY id) AS "tests!",
               ARRAY(
                   SELECT id FROM workable_runs WHERE tenant_id = $1 AND status = 'SENDING'
                       AND wake_at <= business_now() AND retry_at <= now() AND lease_until < now()
                   ORDER BY claimed_at
               ) AS "runs!""#,
        tenant.0
    )
    .fetch_one(&mut *connection)
    .await?;
    let tests = due.tests.into_iter().map(|id| Job::SendTest(id.into()));
    let runs = due.runs.into_iter().map(|id| Job::SendRun(id.into()));
    jobs::without_buried(&mut connection, tests.chain(runs).collect()).await
}

/// Removes what nobody will read again.
pub async fn tidy(db: &Db) -> Result<()> {
    jobs::prune(db).await?;
    access::session_store(db).delete_expired().await.map_err(Error::internal)?;
    sqlx::query!(
        "WITH rates AS (DELETE FROM rates WHERE resets_at < now()),
         receipts AS (DELETE FROM sms_receipts WHERE received_at < now() - interval '1 day' AND retry_at > now()),
         parts AS (DELETE FROM sms_parts WHERE ctid = ANY(ARRAY(SELECT ctid FROM sms_parts
             WHERE created_at < now() - interval '14 days' LIMIT 50000))),
         imports AS (DELETE FROM lead_imports
             WHERE created_at < now() - interval '7 days' AND status IN ('PREVIEWED', 'DONE', 'FAILED'))
         DELETE FROM uploads WHERE created_at < now() - interval '1 day'
             AND NOT EXISTS (SELECT FROM cohorts WHERE upload_id = uploads.id AND status = 'BUILDING')
             AND NOT EXISTS (SELECT FROM lead_imports WHERE upload_id = uploads.id AND status = 'READING')"
    )
    .execute(&db.pool)
    .await?;
    Ok(())
}
