//! Fixes who gets a run's message: at D0 the whole cohort, and later only those who have not logged in.

use domain::{
    campaigns::{Day, LoginCounts, LoginStatus, RunTransition, due_after, mostly_unknown},
    fault::Code,
    ids::{RunId, SnapshotId},
    named::Named,
    phone::Isdn,
    sms::{MessageReason, MessageState},
    time::start_of_day,
};
use sqlx::PgConnection;
use uuid::Uuid;

use super::{Origin, origin};
use crate::{
    Db, Result,
    db::Tx,
    erased_numbers, notifications,
    queue::{self, Job},
    sending::{self, ClaimedRun, CountChanges, Stage},
};

/// A run whose recipients this worker is working out.
pub struct Preparation {
    pub run: ClaimedRun,
    pub origin: Origin,
}

impl Preparation {
    /// `None` if the run is not due, is another worker's, or must wait.
    pub async fn begin(db: &Db, id: RunId, late_hours: i64) -> Result<Option<Self>> {
        let Some(mut run) = sending::claim(db, id, Stage::Prepare, late_hours).await? else {
            return Ok(None);
        };
        let mut locked = run.lock().await?;
        let preparation = Self { origin: origin::read(&mut locked.tx, id).await?, run };
        let is_released = preparation.run.release_unless_it_may_work(&mut locked).await?
            || preparation.hold_if_restored(&mut locked.tx).await?;
        if !is_released && !preparation.origin.has_recipients {
            // The answers of an earlier attempt are stale.
            sqlx::query!("DELETE FROM login_checks WHERE run_id = $1", id.0).execute(&mut *locked.tx).await?;
        }
        locked.tx.commit().await?;
        Ok((!is_released).then_some(preparation))
    }

    /// Holds a run that could have been sent between a backup and its restore. That counts from the day
    /// of the sales, because a day that is read again gets a new anchor.
    async fn hold_if_restored(&self, tx: &mut PgConnection) -> Result<bool> {
        let restored_at =
            sqlx::query_scalar!("SELECT restored_at FROM tenants WHERE id = $1", self.run.tenant.id.0)
                .fetch_one(&mut *tx)
                .await?;
        let sold_at = start_of_day(self.run.business_date, self.run.tenant.zone);
        let earliest_send = due_after(self.origin.day, sold_at, sold_at);
        let in_doubt = !self.run.was_released_from(Code::RunRestored)
            && restored_at.is_some_and(|at| earliest_send <= at);
        if in_doubt {
            hold(&self.run, tx, Code::RunRestored).await?;
        }
        Ok(in_doubt)
    }

    /// The next numbers to ask OCS about: for D3 the cohort's, for D5 only those of D3's snapshot.
    /// A run that sends again asks only about the messages that wait.
    pub async fn source_numbers(&self, after: Option<&Isdn>, limit: usize) -> Result<Vec<Isdn>> {
        let after = after.map_or("", Isdn::digits);
        let pool = &self.run.db.pool;
        let numbers = if self.origin.has_recipients {
            let query = sqlx::query_scalar!(
                "SELECT isdn FROM deliveries WHERE run_id = $1 AND state = 'queued' AND isdn > $2 ORDER BY isdn LIMIT $3",
                self.run.id.0,
                after,
                limit as i64
            );
            query.fetch_all(pool).await?
        } else if self.origin.day == Day::D5 {
            let query = sqlx::query_scalar!(
                "SELECT isdn FROM deliveries WHERE isdn > $2 AND run_id = (
                     SELECT source.id FROM campaign_runs run
                         JOIN campaign_runs source ON source.snapshot_id = run.source_snapshot_id
                     WHERE run.id = $1
                 ) ORDER BY isdn LIMIT $3",
                self.run.id.0,
                after,
                limit as i64
            );
            query.fetch_all(pool).await?
        } else {
            let query = sqlx::query_scalar!(
                "SELECT isdn FROM cohort_members
                 WHERE family_id = $1 AND business_date = $2 AND cohort_id = $3 AND isdn > $4
                 ORDER BY isdn LIMIT $5",
                self.origin.family,
                self.run.business_date,
                self.origin.cohort.0,
                after,
                limit as i64
            );
            query.fetch_all(pool).await?
        };
        Ok(numbers.into_iter().map(Isdn::stored).collect())
    }

    pub async fn record_logins(&mut self, answers: &[(Isdn, LoginStatus)]) -> Result<()> {
        let (numbers, statuses): (Vec<&str>, Vec<&str>) =
            answers.iter().map(|(isdn, status)| (isdn.digits(), status.as_str())).unzip();
        let mut tx = self.run.db.begin_system_work().await?;
        erased_numbers::exclude_erasure(&mut tx, &self.run.tenant.id).await?;
        let mut tx = self.run.lock_in(tx).await?.tx;
        // Someone may have been erased while OCS was asked about them.
        sqlx::query!( "INSERT INTO login_checks (run_id, isdn, status)
            SELECT $1, * FROM unnest($2::text[], $3::text[]) AS answer (isdn, status)
            WHERE (SELECT true FROM cohort_members WHERE family_id = $4 AND business_date = $5 AND isdn = answer.isdn)
             ON CONFLICT (run_id, isdn) DO UPDATE SET status = excluded.status, checked_at = excluded.checked_at",
            self.run.id.0,
            &numbers as &[&str],
            &statuses as &[&str], self.origin.family, self.run.business_date
        )
        .execute(&mut *tx)
        .await?;
        Ok(tx.commit().await?)
    }

    /// Writes the snapshot and hands the run to a sender. `None` if it is held instead.
    pub async fn fix_target(self) -> Result<Option<(SnapshotId, u64)>> {
        let Self { mut run, origin } = self;
        let mut tx = run.lock().await?.tx;
        if origin.has_recipients {
            let target = skip_those_logged_in_since(&mut tx, run.id).await?;
            return start_sending(run, tx).await.map(|()| Some(target));
        }
        let logins = count_logins(&mut tx, run.id).await?;
        if mostly_unknown(&logins) && !run.was_released_from(Code::RunMostlyUnknown) {
            hold(&run, &mut tx, Code::RunMostlyUnknown).await?;
            tx.commit().await?;
            return Ok(None);
        }
        tx.commit().await?;

        let mut tx = run.db.begin_system_work().await?;
        erased_numbers::exclude_erasure(&mut tx, &run.tenant.id).await?;
        let recipients = sqlx::query!(
            "INSERT INTO deliveries (run_id, isdn, variables)
             SELECT $1, isdn, CASE WHEN $2 THEN variables END FROM cohort_members member
             WHERE family_id = $3 AND business_date = $4 AND cohort_id = $5 AND ($6 OR 'NOT_LOGGED_IN' = (
                 SELECT status FROM login_checks WHERE run_id = $1 AND isdn = member.isdn
             ))",
            run.id.0,
            run.template.contains("{{"),
            origin.family,
            run.business_date,
            origin.cohort.0,
            origin.day == Day::D0
        );
        let recipients = run.while_renewing_lease(recipients.execute(&mut *tx)).await??.rows_affected();
        let mut tx = run.lock_in(tx).await?.tx;
        let snapshot = Uuid::now_v7();
        sqlx::query!(
            "UPDATE campaign_runs SET snapshot_id = $2, target_count = $3, failures = 0 WHERE id = $1",
            run.id.0,
            snapshot,
            recipients.cast_signed()
        )
        .execute(&mut *tx)
        .await?;
        start_sending(run, tx).await.map(|()| Some((snapshot.into(), recipients)))
    }
}

async fn start_sending(run: ClaimedRun, mut tx: Tx) -> Result<()> {
    run.release_into(&mut tx, RunTransition::StartSending, None).await?;
    queue::enqueue(&mut tx, Job::SendRun(run.id)).await?;
    Ok(tx.commit().await?)
}

async fn hold(run: &ClaimedRun, tx: &mut PgConnection, why: Code) -> Result<()> {
    run.release_into(tx, RunTransition::Hold, Some(&why.fault())).await?;
    notifications::tell_of_waiting_run(tx, &run.tenant.id, run.id).await
}

/// Returns the run's snapshot, and its size.
async fn skip_those_logged_in_since(tx: &mut PgConnection, run: RunId) -> Result<(SnapshotId, u64)> {
    let skipped = sqlx::query!(
        "UPDATE deliveries SET state = 'skipped', reason = $2, attempted_at = (SELECT business_now())
         WHERE run_id = $1 AND state = 'queued'
             AND 'NOT_LOGGED_IN' <> (SELECT status FROM login_checks WHERE run_id = $1 AND isdn = deliveries.isdn)",
        run.0,
        MessageReason::LoggedInSince.as_str()
    );
    let skipped = skipped.execute(&mut *tx).await?.rows_affected().cast_signed();
    sending::add_to_counts(tx, run, CountChanges::default().with(MessageState::Skipped, skipped)).await?;
    let target = sqlx::query!(
        r#"UPDATE campaign_runs SET failures = 0 WHERE id = $1 RETURNING snapshot_id AS "snapshot!", target_count"#,
        run.0
    );
    let target = target.fetch_one(tx).await?;
    Ok((target.snapshot.into(), target.target_count.cast_unsigned()))
}

async fn count_logins(tx: &mut PgConnection, run: RunId) -> Result<LoginCounts> {
    let counts = sqlx::query_scalar!(
        "UPDATE campaign_runs SET login_counts = (
             SELECT coalesce(jsonb_object_agg(status, count), '{}')
             FROM (SELECT status, count(*) FROM login_checks WHERE run_id = $1 GROUP BY status) counted
         ) WHERE id = $1 RETURNING login_counts",
        run.0
    );
    Ok(serde_json::from_value(counts.fetch_one(tx).await?)?)
}
