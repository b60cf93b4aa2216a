//! Fixes who gets a run's message.

use domain::{
    campaigns::{Day, LoginCounts, LoginStatus, RunStatus, due_after, mostly_unknown},
    fault::Code,
    ids::SnapshotId,
    named::Named,
    phone::Isdn,
    time::start_of_day,
};
use sqlx::PgConnection;
use uuid::Uuid;

use super::ClaimedRun;
use crate::{
    Result,
    jobs::{self, Job},
};

impl ClaimedRun {
    /// Whether the run may go on. Answers from an earlier attempt are stale, and are dropped.
    pub async fn start_preparing(&mut self) -> Result<bool> {
        let mut held = self.lock().await?;
        let barred = self.rest_if_barred(&mut held, RunStatus::Scheduled).await?
            || self.hold_if_restored(&mut held.tx).await?;
        sqlx::query!("DELETE FROM login_checks WHERE run_id = $1", self.id.0).execute(&mut *held.tx).await?;
        held.tx.commit().await?;
        Ok(!barred)
    }

    /// Whether the run could have been sent between a backup and its restore. It counts from the day
    /// of the sales, because a day that is read again gets a new anchor.
    async fn hold_if_restored(&self, tx: &mut PgConnection) -> Result<bool> {
        let restored_at =
            sqlx::query_scalar!("SELECT restored_at FROM installation").fetch_one(&mut *tx).await?;
        let sold = start_of_day(self.business_date, self.tenant.zone);
        let in_doubt = !self.was_released_from(Code::RunRestored)
            && restored_at.is_some_and(|at| due_after(self.day, sold, sold) <= at);
        if in_doubt {
            self.leave(tx, RunStatus::Held, Some(&Code::RunRestored.fault())).await?;
        }
        Ok(in_doubt)
    }

    /// The next numbers to ask OCS about: for D3 the cohort's, for D5 only those of D3's snapshot.
    pub async fn source_numbers(&self, after: Option<&Isdn>, limit: usize) -> Result<Vec<Isdn>> {
        let (after, limit) = (after.map_or("", Isdn::digits), limit as i64);
        let numbers = if self.day == Day::D5 {
            let query = sqlx::query_scalar!(
                "SELECT isdn FROM deliveries WHERE isdn > $2 AND run_id = (
                     SELECT source.id FROM campaign_runs run
                     JOIN campaign_runs source ON source.snapshot_id = run.source_snapshot_id WHERE run.id = $1
                 ) ORDER BY isdn LIMIT $3",
                self.id.0,
                after,
                limit
            );
            query.fetch_all(&self.db.pool).await?
        } else {
            let query = sqlx::query_scalar!(
                "SELECT isdn FROM cohort_members WHERE family_id = $1 AND business_date = $2
                     AND cohort_id = $3 AND isdn > $4 ORDER BY isdn LIMIT $5",
                self.family,
                self.business_date,
                self.cohort().0,
                after,
                limit
            );
            query.fetch_all(&self.db.pool).await?
        };
        Ok(numbers.into_iter().map(Isdn::stored).collect())
    }

    pub async fn record_logins(&mut self, answers: &[(Isdn, LoginStatus)]) -> Result<()> {
        let (numbers, statuses): (Vec<&str>, Vec<&str>) =
            answers.iter().map(|(isdn, status)| (isdn.digits(), status.as_str())).unzip();
        let mut held = self.lock().await?;
        sqlx::query!(
            "INSERT INTO login_checks (run_id, isdn, status) SELECT $1, *
             FROM unnest($2::text[], $3::text[])",
            self.id.0,
            &numbers as &[&str],
            &statuses as &[&str]
        )
        .execute(&mut *held.tx)
        .await?;
        Ok(held.tx.commit().await?)
    }

    /// Writes the snapshot and hands the run to a sender. `None` if it is held instead.
    pub async fn fix_target(mut self) -> Result<Option<(SnapshotId, u64)>> {
        let mut tx = self.lock().await?.tx;
        let logins = self.count_logins(&mut tx).await?;
        if mostly_unknown(&logins) && !self.was_released_from(Code::RunMostlyUnknown) {
            self.leave(&mut tx, RunStatus::Held, Some(&Code::RunMostlyUnknown.fault())).await?;
            tx.commit().await?;
            return Ok(None);
        }
        tx.commit().await?;
        let mut tx = self.db.begin().await?;
        let members = sqlx::query!(
            "INSERT INTO deliveries (run_id, isdn)
             SELECT $1::uuid, isdn FROM cohort_members
             WHERE $2 AND family_id = $3 AND business_date = $4 AND cohort_id = $5
             UNION ALL
             SELECT $1, isdn FROM login_checks WHERE run_id = $1 AND status = 'NOT_LOGGED_IN'",
            self.id.0,
            self.day == Day::D0,
            self.family,
            self.business_date,
            self.cohort().0
        );
        let members = self.while_unlocked(members.execute(&mut *tx)).await??.rows_affected();
        let mut tx = self.lock_in(tx).await?.tx;
        let snapshot = Uuid::now_v7();
        sqlx::query!(
            "UPDATE campaign_runs SET snapshot_id = $2, target_count = $3, failures = 0 WHERE id = $1",
            self.id.0,
            snapshot,
            members as i64
        )
        .execute(&mut *tx)
        .await?;
        self.leave(&mut tx, RunStatus::Sending, None).await?;
        jobs::enqueue(&mut tx, Job::SendRun(self.id)).await?;
        tx.commit().await?;
        Ok(Some((snapshot.into(), members)))
    }

    async fn count_logins(&self, tx: &mut PgConnection) -> Result<LoginCounts> {
        let counts = sqlx::query_scalar!(
            "UPDATE campaign_runs SET login_counts = (
                 SELECT coalesce(jsonb_object_agg(status, count), '{}')
                 FROM (SELECT status, count(*) FROM login_checks WHERE run_id = $1 GROUP BY status) counted
             ) WHERE id = $1 RETURNING login_counts",
            self.id.0
        );
        Ok(serde_json::from_value(counts.fetch_one(tx).await?)?)
    }
}
