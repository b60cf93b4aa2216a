//! Counts a job's failures, and makes it a dead letter when there are too many.

use domain::{
    dead_letters::{AttemptOutcome, DeadLetterSource},
    fault::{Code, Fault},
};
use sqlx::PgConnection;
use uuid::Uuid;

use super::{DeadLetterRules, kind};
use crate::{
    Db, Error, Result, WithCauses,
    failed_work::{self, FailedAttempt, Work},
    queue::Job,
};

/// Within an hour. They are counted here because the sweep gives work a new job whenever it has none.
const MAX_FAILURES: usize = 5;

fn rules_and_subject(job: Job) -> Option<(&'static dyn DeadLetterRules, Uuid)> {
    Some((kind(job.queue()).dead_letter_rules()?, job.subject()?))
}

/// An attempt that counts as failed unless it lives to say otherwise.
pub struct StartedAttempt(Option<Uuid>);

/// `None` if too many attempts have been lost with their processes, and the job is now a dead letter.
pub async fn record_start(db: &Db, job: Job) -> Result<Option<StartedAttempt>> {
    let Some((rules, subject)) = rules_and_subject(job).filter(|(rules, _)| rules.may_kill_its_process())
    else {
        return Ok(Some(StartedAttempt(None)));
    };
    let name = job.queue().name();
    if recent_failures(&mut *db.pool.acquire().await?, subject, name).await?.len() >= MAX_FAILURES {
        return count_failure(db, job, rules, subject, None).await.map(|_| None);
    }
    let attempt = Uuid::now_v7();
    sqlx::query!(
        "INSERT INTO job_failures (subject_id, kind, fault, attempt) VALUES ($1, $2, $3, $4)",
        subject,
        name,
        serde_json::to_value(Code::JobLost.fault())?,
        attempt
    )
    .execute(&db.pool)
    .await?;
    Ok(Some(StartedAttempt(Some(attempt))))
}

impl StartedAttempt {
    /// It has ended, well or not, and its process lives.
    pub async fn record_end(self, db: &Db) -> Result<()> {
        let Some(attempt) = self.0 else { return Ok(()) };
        sqlx::query!("DELETE FROM job_failures WHERE attempt = $1", attempt).execute(&db.pool).await?;
        Ok(())
    }
}

/// Returns whether the job is now a dead letter. An outage of the database is never the job's fault.
pub async fn record_failure(db: &Db, job: Job, error: &Error) -> Result<bool> {
    let Some((rules, subject)) = rules_and_subject(job) else { return Ok(false) };
    let fault = match error {
        Error::Unavailable(_) => return Ok(false),
        Error::Invalid(faults) if !faults.is_empty() => faults[0].clone(),
        other => Code::JobFailed.fault().text("detail", WithCauses(other)),
    };
    count_failure(db, job, rules, subject, Some(fault)).await
}

/// Without a `fault`, the failures have all been noted already.
async fn count_failure(
    db: &Db,
    job: Job,
    rules: &dyn DeadLetterRules,
    subject: Uuid,
    fault: Option<Fault>,
) -> Result<bool> {
    let name = job.queue().name();
    let mut tx = db.begin_system_work().await?;
    sqlx::query!(
        "INSERT INTO job_failures (subject_id, kind, fault) SELECT $1, $2, $3 WHERE $3::jsonb IS NOT NULL",
        subject,
        name,
        fault.map(serde_json::to_value).transpose()?
    )
    .execute(&mut *tx)
    .await?;
    let tenant = rules.release_after_failure(&mut tx, subject).await?;
    let attempts = recent_failures(&mut tx, subject, name).await?;
    let gives_up =
        attempts.len() >= MAX_FAILURES || failed_work::has_open_letter(&mut tx, name, subject).await?;
    if gives_up {
        let payload = serde_json::to_vec(&job)?;
        let work =
            Work { source: DeadLetterSource::Job, tenant: tenant.as_ref(), origin: name, subject, payload };
        failed_work::move_to_dead_letters(&mut tx, work, &attempts).await?;
        sqlx::query!("DELETE FROM job_failures WHERE subject_id = $1 AND kind = $2", subject, name)
            .execute(&mut *tx)
            .await?;
    }
    tx.commit().await?;
    Ok(gives_up)
}

async fn recent_failures(tx: &mut PgConnection, subject: Uuid, name: &str) -> Result<Vec<FailedAttempt>> {
    let query = sqlx::query!(
        "SELECT at, fault FROM job_failures WHERE subject_id = $1 AND kind = $2 ORDER BY at",
        subject,
        name
    );
    let rows = query.fetch_all(tx).await?;
    rows.into_iter()
        .map(|row| Ok(FailedAttempt { at: row.at, fault: serde_json::from_value(row.fault)? }))
        .collect()
}

pub async fn record_success(db: &Db, job: Job) -> Result<()> {
    let Some((_, subject)) = rules_and_subject(job) else { return Ok(()) };
    let mut connection = db.pool.acquire().await?;
    failed_work::resolve_letter(&mut connection, job.queue().name(), subject, AttemptOutcome::Completed).await
}

/// Ends the work of a job whose dead letter was discarded.
pub(crate) async fn cancel(tx: &mut PgConnection, job: Job) -> Result<()> {
    let Some((rules, subject)) = rules_and_subject(job) else { return Ok(()) };
    rules.cancel(tx, subject).await
}

pub(crate) async fn forget_old_failures(db: &Db) -> Result<()> {
    // A job may work for long before it kills its process.
    sqlx::query!(
        "DELETE FROM job_failures
         WHERE at < business_now() - CASE WHEN attempt IS NULL THEN interval '1 hour' ELSE interval '1 day' END"
    )
        .execute(&db.pool)
        .await?;
    Ok(())
}
