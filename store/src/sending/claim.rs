//! One worker at a time holds a run. All that it then writes commits under [`ClaimedRun::lock`].

use std::pin::pin;

use chrono::NaiveDate;
use domain::{
    campaigns::{CampaignStatus, RunStatus, RunTransition, SendWindow, too_late_at},
    fault::{Code, Fault},
    ids::{CampaignId, ConnectionId, RunId},
    named::names,
    sms::Wording,
    states::Transition,
    time::{Timestamp, backoff},
};
use rust_decimal::Decimal;
use sqlx::PgConnection;

use super::transition;
use crate::{
    Db, Lease, Result,
    db::Tx,
    lease::LeasedTable,
    notifications,
    tenant::{self, Tenant},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// Its recipients are still to be fixed.
    Prepare,
    Send,
}

pub struct ClaimedRun {
    pub id: RunId,
    pub campaign: CampaignId,
    pub tenant: Tenant,
    pub template: String,
    pub wording: Wording,
    pub lease: Lease,
    /// The value of the template's `{{businessDate}}`.
    pub(crate) business_date: NaiveDate,
    pub(crate) db: Db,
    /// Sending goes on from this number, and wraps round to those that were put off.
    pub(super) send_from: String,
    /// Business time when its latest messages were taken.
    pub(super) taken_at: Timestamp,
    /// Some of its queued messages were begun by another gateway than the one that sends now.
    pub(super) has_begun_elsewhere: bool,
    /// The gateway that has answered in this turn, with its price if it has one.
    pub(super) gateway_price: Option<(ConnectionId, Option<Decimal>)>,
    pub(super) text_key: String,
    pub(super) send_window: Option<SendWindow>,
    stage: Stage,
    released_from: Vec<String>,
    due_at: Timestamp,
    late_hours: i64,
    /// A journey tells its people once, for all its runs.
    is_of_journey: bool,
}

/// A transaction in which the run is still this worker's, and its campaign cannot be paused or stopped.
pub(crate) struct LockedRun {
    pub tx: Tx,
    pub campaign_status: CampaignStatus,
    pub now: Timestamp,
    pub failures: i32,
}

/// `None` if the run is not due for this stage, or another worker has it.
/// It expires once it has been unable to work for `late_hours`.
pub async fn claim(db: &Db, id: RunId, stage: Stage, late_hours: i64) -> Result<Option<ClaimedRun>> {
    let statuses = match stage {
        Stage::Prepare => RunTransition::StartPreparing.source_names(),
        Stage::Send => names(&[RunStatus::Sending]),
    };
    let mut tx = db.begin_system_work().await?;
    let due = sqlx::query!(
        r#"SELECT campaign_id, template, footer, text_key, business_date, send_window, due_at, released_from, send_from, run.fault, is_journey,
               (SELECT to_jsonb(tenant) FROM tenant_profiles tenant WHERE id = campaign.tenant_id) AS "tenant!"
           FROM campaign_runs run JOIN campaigns campaign ON campaign.id = campaign_id
           WHERE run.id = $1 AND run.status = ANY($2) AND wake_at <= business_now() AND retry_at <= now()
               AND EXISTS (SELECT FROM workable_runs WHERE id = $1)
           FOR NO KEY UPDATE OF run"#,
        id.0,
        &statuses
    );
    let Some(row) = due.fetch_optional(&mut *tx).await? else { return Ok(None) };
    let Some(lease) = Lease::claim(&mut tx, db, LeasedTable::CampaignRuns, id.0).await? else {
        return Ok(None);
    };
    sqlx::query!("UPDATE campaign_runs SET claimed_at = now(), claimed_by = $2 WHERE id = $1", id.0, db.node)
        .execute(&mut *tx)
        .await?;
    if stage == Stage::Prepare {
        let last_fault: Option<Fault> = row.fault.map(serde_json::from_value).transpose()?;
        transition(&mut tx, id, RunTransition::StartPreparing, last_fault.as_ref()).await?;
    }
    tx.commit().await?;
    let tenant = tenant::from_row(row.tenant)?;
    Ok(Some(ClaimedRun {
        id,
        campaign: row.campaign_id.into(),
        wording: tenant.wording_with(row.footer),
        tenant,
        template: row.template,
        taken_at: row.due_at,
        has_begun_elsewhere: false,
        gateway_price: None,
        text_key: row.text_key,
        lease,
        business_date: row.business_date,
        db: db.clone(),
        send_from: row.send_from,
        stage,
        send_window: row.send_window.map(serde_json::from_value).transpose()?,
        released_from: row.released_from,
        due_at: row.due_at,
        late_hours,
        is_of_journey: row.is_journey,
    }))
}

impl ClaimedRun {
    pub(crate) fn was_released_from(&self, hold: Code) -> bool {
        self.released_from.contains(&hold.to_string())
    }

    /// Renews the lease, or fails if another worker has taken the run over.
    pub(crate) async fn lock(&mut self) -> Result<LockedRun> {
        self.lock_in(self.db.begin_system_work().await?).await
    }

    /// As [`Self::lock`], for work on its messages in flight.
    pub(super) async fn lock_for_window(&mut self) -> Result<LockedRun> {
        self.lock_in(self.db.begin_frequent_work().await?).await
    }

    /// As [`Self::lock`], for a transaction that has already written. Without the lease it is rolled back.
    pub(crate) async fn lock_in(&mut self, mut tx: Tx) -> Result<LockedRun> {
        let row = sqlx::query!(
            r#"SELECT campaign.status, run.failures, business_now() AS "now!"
               FROM campaign_runs run JOIN campaigns campaign ON campaign.id = campaign_id
               WHERE run.id = $1 FOR SHARE OF campaign"#,
            self.id.0
        )
        .fetch_one(&mut *tx)
        .await?;
        self.lease.renew(&mut tx).await?;
        Ok(LockedRun { tx, campaign_status: row.status.parse()?, now: row.now, failures: row.failures })
    }

    /// Runs `work` without the campaign's lock, so that a pause or a stop does not wait for it.
    /// The lease is renewed meanwhile, and losing it abandons the work.
    pub async fn while_renewing_lease<T>(&mut self, work: impl Future<Output = T>) -> Result<T> {
        let mut work = pin!(work);
        loop {
            match tokio::time::timeout(self.db.timing.renewal_interval(), &mut work).await {
                Ok(done) => return Ok(done),
                Err(_) => self.lock().await?.tx.commit().await?,
            }
        }
    }

    pub(super) fn may_work(&self, locked: &LockedRun) -> bool {
        !self.is_too_late(locked.now)
            && locked.campaign_status != CampaignStatus::Paused
            && self.next_open(locked.now) <= locked.now
    }

    fn is_too_late(&self, now: Timestamp) -> bool {
        now > too_late_at(self.due_at, self.late_hours, self.send_window, self.tenant.zone)
    }

    /// Releases the run and returns true if it must not work now: it is too late, paused, or outside its window.
    pub(crate) async fn release_unless_it_may_work(&self, locked: &mut LockedRun) -> Result<bool> {
        if self.may_work(locked) {
            return Ok(false);
        }
        if self.is_too_late(locked.now) {
            let fault = Code::RunTooLate.fault().number("hours", self.late_hours);
            self.release_into(&mut locked.tx, RunTransition::Expire, Some(&fault)).await?;
            if !self.is_of_journey {
                notifications::tell_of_waiting_run(&mut locked.tx, &self.tenant.id, self.id).await?;
            }
            return Ok(true);
        }
        let wake_at = self.next_open(locked.now);
        sqlx::query!("UPDATE campaign_runs SET wake_at = $2 WHERE id = $1", self.id.0, wake_at)
            .execute(&mut *locked.tx)
            .await?;
        match self.stage {
            Stage::Prepare => self.release_into(&mut locked.tx, RunTransition::Postpone, None).await?,
            Stage::Send => self.release(&mut locked.tx, None).await?,
        }
        Ok(true)
    }

    /// After an outside system failed: nothing is decided, and the run tries again later.
    pub async fn retry_later(mut self, fault: &Fault) -> Result<()> {
        let mut locked = self.lock().await?;
        let wait = backoff(locked.failures.unsigned_abs() + 1);
        sqlx::query!(
            "UPDATE campaign_runs SET failures = failures + 1, retry_at = now() + make_interval(secs => $2)
             WHERE id = $1",
            self.id.0,
            wait.as_secs_f64()
        )
        .execute(&mut *locked.tx)
        .await?;
        match self.stage {
            Stage::Prepare => {
                self.release_into(&mut locked.tx, RunTransition::WaitToRetry, Some(fault)).await?
            }
            Stage::Send => self.release(&mut locked.tx, Some(fault)).await?,
        }
        Ok(locked.tx.commit().await?)
    }

    /// Gives up the lease, and changes the run's status.
    pub(crate) async fn release_into(
        &self,
        tx: &mut PgConnection,
        next: RunTransition,
        fault: Option<&Fault>,
    ) -> Result<()> {
        self.release(tx, fault).await?;
        transition(tx, self.id, next, fault).await
    }

    /// Gives up the lease. `fault` is why the run waits.
    pub(super) async fn release(&self, tx: &mut PgConnection, fault: Option<&Fault>) -> Result<()> {
        sqlx::query!(
            "UPDATE campaign_runs SET fault = $2, send_from = $3, in_flight = 0 WHERE id = $1",
            self.id.0,
            fault.map(serde_json::to_value).transpose()?,
            self.send_from
        )
        .execute(&mut *tx)
        .await?;
        Lease::end(tx, LeasedTable::CampaignRuns, self.id.0).await
    }

    fn next_open(&self, at: Timestamp) -> Timestamp {
        self.send_window.map_or(at, |window| window.next_open(at, self.tenant.zone))
    }
}
