//! Finds work that is due and has no live job: because its time came, or a node died.

use tower_sessions::ExpiredDeletion;

use crate::{
    Db, Error, Result, access, clock,
    jobs::{self, Job},
    leads,
};

/// Whether the sandbox clock is still on its way.
pub async fn sweep(db: &Db) -> Result<bool> {
    let clock_moving = clock::step(db).await?;
    leads::expire_due(db).await?;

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
            ARRAY(SELECT id FROM activity_batches WHERE received_at < now() - interval '5 s' ORDER BY id LIMIT 100) AS "batches!",
            EXISTS (SELECT FROM dead_letters WHERE state = 'retrying') AS "dead_letters!",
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
    jobs::enqueue_unless_live(&mut tx, jobs).await?;
    tx.commit().await?;
    Ok(clock_moving)
}

/// Removes what nobody will read again.
pub async fn tidy(db: &Db) -> Result<()> {
    jobs::prune(db).await?;
    access::session_store(db).delete_expired().await.map_err(Error::internal)?;
    sqlx::query!(
        "DELETE FROM uploads WHERE created_at < now() - interval '1 day'
            AND id NOT IN (SELECT upload_id FROM cohorts WHERE status = 'BUILDING' AND upload_id IS NOT NULL)"
    )
    .execute(&db.pool)
    .await?;
    Ok(())
}
