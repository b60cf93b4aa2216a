//! Goals that only an outside system knows of. Both groups are asked about at the same times, so neither is ahead.

use chrono::{NaiveDate, TimeDelta};
use domain::{
    fault::Fault,
    ids::CampaignId,
    phone::Isdn,
    time::{Timestamp, start_of_day},
};

use super::{BATCH, goals};
use crate::{
    Db, Result,
    tenant::{self, Tenant},
};

pub struct GoalWatch {
    pub journey: CampaignId,
    pub tenant: Tenant,
    /// The days of sales to read, oldest first.
    pub sales_days: Vec<NaiveDate>,
    /// The entries that OCS is to be asked about.
    logins: Vec<(i64, Option<Isdn>)>,
    now: Timestamp,
}

impl GoalWatch {
    /// `None` if nothing is due.
    pub async fn begin(db: &Db, journey: CampaignId) -> Result<Option<Self>> {
        let due = sqlx::query!(
            r#"SELECT sales_read_until, sales_due_at, business_now() AS "now!",
                   (SELECT to_jsonb(tenant) FROM tenant_profiles tenant WHERE id = journey.tenant_id) AS "tenant!"
               FROM journeys journey JOIN goal_due_times due USING (campaign_id)
               WHERE campaign_id = $1 AND due_at <= business_now() AND due.goal_retry_at <= now()"#,
            journey.0
        );
        let Some(due) = due.fetch_optional(&db.pool).await? else { return Ok(None) };
        let tenant = tenant::from_row(due.tenant)?;
        let sales = tenant
            .scan
            .zip(due.sales_read_until)
            .filter(|_| due.sales_due_at.is_some_and(|at| at <= due.now));
        let sales_days = sales.into_iter().flat_map(|(scan, read)| {
            let days = scan.pass_start(NaiveDate::MIN, Some(read), due.now).iter_days();
            days.take_while(move |&day| day <= scan.latest_day(due.now))
        });
        let logins = sqlx::query!(
            "SELECT entry_id, (SELECT isdn FROM journey_entries WHERE id = entry_id) FROM login_watches
             WHERE campaign_id = $1 AND due_at <= $2 ORDER BY due_at LIMIT $3",
            journey.0,
            due.now,
            BATCH
        );
        let logins = logins
            .fetch_all(&db.pool)
            .await?
            .into_iter()
            .map(|watch| (watch.entry_id, watch.isdn.map(Isdn::stored)));
        Ok(Some(Self {
            journey,
            sales_days: sales_days.collect(),
            tenant,
            logins: logins.collect(),
            now: due.now,
        }))
    }

    pub fn numbers_to_ask_about(&self) -> Vec<Isdn> {
        let mut numbers: Vec<Isdn> = self.logins.iter().filter_map(|(_, number)| number.clone()).collect();
        numbers.sort();
        numbers.dedup();
        numbers
    }

    /// OCS gives no time, so a login that the last look finds counts as in time. The others are asked about again in a day.
    pub async fn record_logins(&self, db: &Db, logged_in: &[&str]) -> Result<()> {
        let asked: Vec<i64> = self.logins.iter().map(|&(entry, _)| entry).collect();
        let mut tx = db.begin_system_work().await?;
        goals::take_turn(&mut tx, self.journey).await?;
        let reached = sqlx::query!(
            r#"WITH watched AS (
                   SELECT id, isdn, entered_at + make_interval(hours => 24 * goal_days) AS until
                   FROM journey_entries JOIN journeys USING (campaign_id) WHERE id = ANY($1)
               ), again AS (
                   UPDATE login_watches SET due_at = least($3::timestamptz + interval '24 hours', until) FROM watched
                   WHERE entry_id = id AND entry_id = ANY($1) AND until > $3 RETURNING entry_id
               ), ended AS (
                   DELETE FROM login_watches WHERE entry_id = ANY($1) AND entry_id NOT IN (TABLE again)
               )
               SELECT id, least(until, $3) AS "at!" FROM watched WHERE isdn IN (SELECT unnest($2::text[]))"#,
            &asked,
            logged_in as &[&str],
            self.now
        );
        let reached =
            reached.fetch_all(&mut *tx).await?.into_iter().map(|entry| (entry.id, entry.at)).collect();
        goals::convert(&mut tx, self.journey, reached).await?;
        Ok(tx.commit().await?)
    }

    pub async fn record_sales(&self, db: &Db, sales: Vec<(String, Timestamp)>) -> Result<()> {
        let (numbers, times): (Vec<String>, Vec<Timestamp>) = sales.into_iter().unzip();
        let mut tx = db.begin_system_work().await?;
        goals::take_turn(&mut tx, self.journey).await?;
        let reached = sqlx::query!(
            r#"SELECT entry.id AS "id!", min(sold_at) AS "at!" FROM unnest($2::text[], $3::timestamptz[]) AS sale (number, sold_at),
                   LATERAL (SELECT * FROM journey_entries WHERE person = number COLLATE "C" OFFSET 0) entry
               WHERE campaign_id = $1 AND sold_at >= triggered_at AND converted_at IS NULL GROUP BY 1"#,
            self.journey.0,
            &numbers,
            &times
        );
        let reached =
            reached.fetch_all(&mut *tx).await?.into_iter().map(|entry| (entry.id, entry.at)).collect();
        goals::convert(&mut tx, self.journey, reached).await?;
        Ok(tx.commit().await?)
    }

    /// The sales are read again tomorrow, for as long as one could count or end somebody's journey.
    pub async fn finish(self, db: &Db) -> Result<()> {
        let rechecked_from = self.tenant.scan.map(|scan| {
            start_of_day(scan.latest_day(self.now) - TimeDelta::days(scan.recheck_days.into()), scan.zone)
        });
        sqlx::query!(
            "UPDATE journeys SET goal_fault = NULL, sales_read_until = coalesce($2, sales_read_until), sales_due_at = CASE
                 WHEN sales_due_at > $5 OR sales_due_at IS NULL THEN sales_due_at
                 WHEN measured_until > $3 OR EXISTS (SELECT FROM waiting_steps WHERE campaign_id = $1) THEN $4::timestamptz
             END
             WHERE campaign_id = $1",
            self.journey.0,
            self.sales_days.last(),
            rechecked_from,
            self.tenant.scan.map(|scan| scan.next_after(self.now)),
            self.now
        )
        .execute(&db.pool)
        .await?;
        Ok(())
    }

    pub async fn retry_later(self, db: &Db, fault: &Fault) -> Result<()> {
        sqlx::query!(
            "UPDATE journeys SET goal_fault = $2, goal_retry_at = now() + interval '1 min' WHERE campaign_id = $1",
            self.journey.0, serde_json::to_value(fault)?
        )
        .execute(&db.pool)
        .await?;
        Ok(())
    }
}
