//! One worker at a time holds a run. All that it then writes commits under [`ClaimedRun::lock`].

use std::{
    pin::pin,
    time::{Duration, Instant},
};

use chrono::{NaiveDate, TimeDelta};
use domain::{
    campaigns::{CampaignStatus, Day, Definition, RunStatus},
    fault::{Code, Fault},
    ids::{CampaignId, CohortId, RunId},
    time::{Timestamp, backoff},
};
use sqlx::PgConnection;
use uuid::Uuid;

use super::schedule::Series;
use crate::{
    Db, Error, Lease, Result,
    access::tenants::{self, Tenant},
    db::Tx,
};

const HEARTBEAT: Duration = Duration::from_secs(5);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Prepare,
    Send,
}

pub struct ClaimedRun {
    pub id: RunId,
    pub campaign: CampaignId,
    pub tenant: Tenant,
    pub day: Day,
    pub business_date: NaiveDate,
    /// This day's template in the approved revision.
    pub template: String,
    pub lease: Lease,
    /// Of the request that made its cohort.
    pub traceparent: Option<String>,
    pub(super) series: Series,
    pub(super) family: Uuid,
    /// Sending goes on from this number, and wraps round.
    pub(super) send_from: String,
    pub(super) db: Db,
    released_from: Vec<String>,
    expires_at: Timestamp,
    late_hours: i64,
}

/// A transaction in which the run is still this worker's.
pub(super) struct Held {
    pub tx: Tx,
    pub campaign_status: CampaignStatus,
    pub now: Timestamp,
    failures: i32,
}

/// `None` if the run is not due for this stage, or another worker has it.
pub async fn claim(db: &Db, id: RunId, stage: Stage, late_hours: i64) -> Result<Option<ClaimedRun>> {
    let asked_at = Instant::now();
    let claimed = sqlx::query!(
        r#"UPDATE campaign_runs run SET lease_token = run.lease_token + 1,
               lease_until = now() + make_interval(secs => $3),
               claimed_at = now(), status = CASE WHEN $2 THEN 'SENDING' ELSE 'PREPARING_TARGET' END
           FROM cohorts cohort, campaign_revisions edition, campaigns campaign
           JOIN tenants tenant ON tenant.id = campaign.tenant_id
           WHERE run.id = $1 AND EXISTS (SELECT FROM workable_runs WHERE id = $1)
               AND CASE WHEN $2 THEN run.status = 'SENDING' ELSE run.status IN ('SCHEDULED', 'PREPARING_TARGET',
                   'RETRY_WAIT') END
               AND run.wake_at <= business_now() AND run.retry_at <= now() AND run.lease_until < now()
               AND cohort.id = run.cohort_id AND campaign.id = run.campaign_id
               AND edition.campaign_id = run.campaign_id AND edition.revision = run.revision
           RETURNING run.campaign_id, run.cohort_id, run.day, run.due_at, run.released_from, run.lease_token,
               run.send_from, cohort.business_date, cohort.traceparent, cohort.anchor_at AS "anchor!", edition.definition,
               campaign.family_id, to_jsonb(tenant) AS "tenant!""#,
        id.0,
        stage == Stage::Send,
        Lease::SECONDS
    );
    let Some(row) = claimed.fetch_optional(&db.pool).await? else { return Ok(None) };
    let day: Day = row.day.parse()?;
    let definition: Definition = serde_json::from_value(row.definition)?;
    let template = definition
        .template(day)
        .ok_or_else(|| Error::internal("a run's revision has no template for its day"))?
        .to_owned();
    let tenant = tenants::from_row(row.tenant)?;
    let series = Series { cohort: row.cohort_id.into(), anchor: row.anchor, definition, zone: tenant.zone };
    Ok(Some(ClaimedRun {
        id,
        campaign: row.campaign_id.into(),
        tenant,
        family: row.family_id,
        send_from: row.send_from,
        traceparent: row.traceparent,
        day,
        business_date: row.business_date,
        template,
        lease: Lease::granted(row.lease_token, asked_at),
        released_from: row.released_from,
        db: db.clone(),
        expires_at: series.wake_at(row.due_at) + TimeDelta::hours(late_hours),
        late_hours,
        series,
    }))
}

impl ClaimedRun {
    pub fn cohort(&self) -> CohortId {
        self.series.cohort
    }

    pub(super) fn was_released_from(&self, hold: Code) -> bool {
        self.released_from.contains(&hold.to_string())
    }

    /// Checks the fencing token and renews the lease.
    pub(super) async fn lock(&mut self) -> Result<Held> {
        self.lock_in(self.db.begin().await?).await
    }

    /// Runs `work` without the campaign's lock, so that a pause or a stop does not wait for it.
    /// The lease is kept meanwhile, and losing it abandons the work.
    pub(super) async fn while_unlocked<T>(&mut self, work: impl Future<Output = T>) -> Result<T> {
        let mut work = pin!(work);
        loop {
            match tokio::time::timeout(HEARTBEAT, &mut work).await {
                Ok(done) => return Ok(done),
                Err(_) => self.lock().await?.tx.commit().await?,
            }
        }
    }

    /// As [`Self::lock`], for a transaction that has already written. Without the lease it is rolled back.
    pub(super) async fn lock_in(&mut self, mut tx: Tx) -> Result<Held> {
        let asked_at = Instant::now();
        let status =
            sqlx::query_scalar!("SELECT status FROM campaigns WHERE id = $1 FOR SHARE", self.campaign.0)
                .fetch_one(&mut *tx)
                .await?;
        let renewed = sqlx::query!(
            r#"UPDATE campaign_runs SET lease_until = now() + make_interval(secs => $3)
               WHERE id = $1 AND lease_token = $2
               RETURNING failures, business_now() AS "now!""#,
            self.id.0,
            self.lease.token,
            Lease::SECONDS
        );
        let run = renewed.fetch_optional(&mut *tx).await?.ok_or(Error::LeaseLost)?;
        self.lease = Lease::granted(self.lease.token, asked_at);
        Ok(Held { tx, campaign_status: status.parse()?, now: run.now, failures: run.failures })
    }

    /// Lets the run go if it must not work now: paused, too late, or outside its window.
    /// `resting` is its status until it may.
    pub(super) async fn rest_if_barred(&self, held: &mut Held, resting: RunStatus) -> Result<bool> {
        let wake_at = self.series.wake_at(held.now);
        if held.now > self.expires_at {
            let fault = Code::RunTooLate.fault().number("hours", self.late_hours);
            self.leave(&mut held.tx, RunStatus::Expired, Some(&fault)).await?;
        } else if held.campaign_status == CampaignStatus::Paused || wake_at > held.now {
            sqlx::query!("UPDATE campaign_runs SET wake_at = $2 WHERE id = $1", self.id.0, wake_at)
                .execute(&mut *held.tx)
                .await?;
            self.leave(&mut held.tx, resting, None).await?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// Gives up the lease and leaves the run in `status`.
    pub(super) async fn leave(
        &self,
        tx: &mut PgConnection,
        status: RunStatus,
        fault: Option<&Fault>,
    ) -> Result<()> {
        sqlx::query!(
            "UPDATE campaign_runs SET status = $2, fault = $3, send_from = $4, lease_token = lease_token + 1,
                 lease_until = '-infinity', finished_at = CASE WHEN $2 = 'COMPLETED' THEN business_now() END
             WHERE id = $1",
            self.id.0,
            status.to_string(),
            fault.map(serde_json::to_value).transpose()?,
            self.send_from
        )
        .execute(tx)
        .await?;
        Ok(())
    }

    /// After an outside system failed: nothing is decided, and the run tries again later.
    pub async fn retry_later(mut self, stage: Stage, fault: &Fault) -> Result<()> {
        let mut held = self.lock().await?;
        let wait = backoff(held.failures.unsigned_abs() + 1);
        sqlx::query!(
            "UPDATE campaign_runs SET failures = failures + 1,
                 retry_at = now() + make_interval(secs => $2) WHERE id = $1",
            self.id.0,
            wait.as_secs_f64()
        )
        .execute(&mut *held.tx)
        .await?;
        let status = if stage == Stage::Send { RunStatus::Sending } else { RunStatus::RetryWait };
        self.leave(&mut held.tx, status, Some(fault)).await?;
        Ok(held.tx.commit().await?)
    }
}
