//! Jobs that run out of attempts. The sweep leaves their work alone while the dead letter is open.

use domain::{
    dead_letters::{AttemptOutcome, DeadLetterSource},
    fault::Code,
    ids::TenantId,
};
use sqlx::PgConnection;
use uuid::Uuid;

use super::Job;
use crate::{
    Db, Error, Result,
    dead_letters::{self, FailedAttempt, Work},
    runs,
};

/// Within an hour. They are counted here because the sweep gives work a new job whenever it has none.
const MAX_FAILURES: usize = 5;

/// Whether the job is now a dead letter. An outage of the database is never the job's fault.
pub async fn record_failure(db: &Db, job: Job, error: &Error) -> Result<bool> {
    let Some((kind, subject)) = job.mortal().filter(|_| !matches!(error, Error::Unavailable(_))) else {
        return Ok(false);
    };
    let fault = match error {
        Error::Invalid(faults) if !faults.is_empty() => faults[0].clone(),
        other => Code::JobFailed.fault().text("detail", other),
    };
    let mut tx = db.begin().await?;
    sqlx::query!(
        "INSERT INTO job_failures (subject_id, kind, fault) VALUES ($1, $2, $3)",
        subject,
        kind,
        serde_json::to_value(fault)?
    )
    .execute(&mut *tx)
    .await?;
    let found = sqlx::query!(
        r#"WITH cohort AS (UPDATE cohorts SET lease_until = '-infinity' WHERE id = $1
               RETURNING campaign_id),
           run AS (UPDATE campaign_runs SET lease_until = '-infinity' WHERE id = $1 RETURNING campaign_id),
           replay AS (UPDATE replays SET lease_until = '-infinity' WHERE id = $1),
           notification AS (UPDATE notifications SET lease_until = '-infinity' WHERE id = $1 RETURNING user_id)
           SELECT (SELECT jsonb_agg(to_jsonb(failure) ORDER BY at) FROM job_failures failure
               WHERE subject_id = $1 AND kind = $2) AS "attempts!",
               EXISTS (SELECT FROM dead_letters WHERE subject_id = $1 AND origin = $2
                       AND state IN ('open', 'retrying')) AS "buried!",
               coalesce(
                   (SELECT tenant_id FROM campaigns WHERE id IN (TABLE cohort UNION TABLE run)),
                   (SELECT tenant_id FROM users WHERE id IN (TABLE notification UNION SELECT user_id FROM lead_imports
                       WHERE id = $1))
               ) AS tenant"#,
        subject, kind
    )
    .fetch_one(&mut *tx)
    .await?;
    let attempts: Vec<FailedAttempt> = serde_json::from_value(found.attempts)?;
    let exhausted = found.buried || attempts.len() >= MAX_FAILURES;
    if exhausted {
        let tenant = found.tenant.map(TenantId);
        let work = Work {
            source: DeadLetterSource::Job,
            tenant: tenant.as_ref(),
            origin: kind,
            subject,
            payload: serde_json::to_vec(&job)?,
        };
        dead_letters::bury_work(&mut tx, work, &attempts).await?;
        sqlx::query!("DELETE FROM job_failures WHERE subject_id = $1 AND kind = $2", subject, kind)
            .execute(&mut *tx)
            .await?;
    }
    tx.commit().await?;
    Ok(exhausted)
}

pub async fn record_success(db: &Db, job: Job) -> Result<()> {
    let Some((kind, subject)) = job.mortal() else { return Ok(()) };
    dead_letters::resolve_work(&mut *db.pool.acquire().await?, kind, &[subject], AttemptOutcome::Completed)
        .await
}

/// Leaves out the jobs whose dead letter waits for a person, or for its turn in a bulk retry.
pub(crate) async fn without_buried(tx: &mut PgConnection, mut jobs: Vec<Job>) -> Result<Vec<Job>> {
    let subjects: Vec<Uuid> = jobs.iter().filter_map(|job| Some(job.mortal()?.1)).collect();
    if !subjects.is_empty() {
        let buried = sqlx::query_scalar!(
            "SELECT subject_id FROM dead_letters WHERE subject_id = ANY($1) AND (state = 'open' OR waiting)",
            &subjects
        )
        .fetch_all(tx)
        .await?;
        jobs.retain(|job| job.mortal().is_none_or(|(_, subject)| !buried.contains(&Some(subject))));
    }
    Ok(jobs)
}

/// Ends the work of a job whose dead letter was discarded, so that nothing waits for it.
pub(crate) async fn abandon(tx: &mut PgConnection, job: Job) -> Result<()> {
    let Some((_, subject)) = job.mortal() else { return Ok(()) };
    if let Job::PrepareRun(run) | Job::SendRun(run) = job {
        return runs::cancel_with_follow_up(tx, run, Code::JobDiscarded).await;
    }
    sqlx::query!(
        "WITH cohort AS (UPDATE cohorts SET status = 'FAILED', fault = $2
             WHERE id = $1 AND status = 'BUILDING'),
         import AS (UPDATE lead_imports SET status = 'FAILED', fault = $2 WHERE id = $1 AND status <> 'DONE'),
         replay AS (UPDATE replays SET status = 'FAILED', fault = $2 WHERE id = $1 AND status = 'RUNNING')
         UPDATE notifications SET mail = 'unsent' WHERE id = $1 AND mail = 'pending'",
        subject,
        serde_json::to_value(Code::JobDiscarded.fault())?
    )
    .execute(tx)
    .await?;
    Ok(())
}
