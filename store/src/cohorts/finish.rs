//! The one transaction that turns staged rows into members, READY, the cursor and the first runs.

use domain::{
    cohorts::{CohortTransition, LeftOut, LeftOutCounts, Rehearsal},
    dates::DateOrder,
    fault::{Code, Fault},
    named::Named,
    states::Transition,
};
use sqlx::{Connection, PgConnection};

use super::{Build, mark_failed, scan};
use crate::{Error, Result, db::lock_name, runs};

impl Build {
    /// Returns the number of members, or why there is no cohort.
    pub async fn finish(mut self, order: DateOrder) -> Result<std::result::Result<i64, Fault>> {
        let mut staging = self.staging.take().ok_or(Error::LeaseLost)?;
        self.source.date_order = Some(order);
        let mut tx = staging.begin().await?;
        // One build at a time for a campaign, however long it takes.
        sqlx::raw_sql("SET LOCAL lock_timeout = 0; SET LOCAL work_mem = '64MB'").execute(&mut *tx).await?;
        self.lease.renew(&mut tx).await?;
        lock_name(&mut tx, &format!("cohorts {}", self.family)).await?;
        sqlx::query("DELETE FROM sales WHERE only_if <> $1").bind(order.as_str()).execute(&mut *tx).await?;

        self.leave_out_the_erased(&mut tx).await?;
        let is_list = self.definition.takes_list();
        let is_journey = self.definition.journey.is_some();
        if is_list && !self.dry_run {
            if self.has_newer_list(&mut tx).await? {
                let fault = Code::ListSuperseded.fault();
                tx.rollback().await?;
                return self.fail(&fault).await.map(|()| Err(fault));
            }
            self.drop_earlier_lists(&mut tx).await?;
        }
        let is_repeat = !is_list && !is_journey && self.is_repeat(&mut tx).await?;
        let rehearsal = if self.dry_run || is_list || is_journey {
            Some(Rehearsal { is_repeat, ..self.rehearse(&mut tx).await? })
        } else {
            None
        };
        let (buyers, members, left_out) = self.add_members(&mut tx).await?;
        let why_empty =
            if self.source.saved_list.is_some() { Code::SavedListEmpty } else { why_empty(&left_out) };
        let fault = (buyers == 0).then(|| why_empty.fault().text("date", self.business_date));
        // A scanned day that brings nobody new leaves no cohort, unless its rejected rows say why.
        let all_rejected = fault.as_ref().is_some_and(|fault| fault.code != Code::SalesNoRowsOnDate);
        if self.is_daily_scan() && members == 0 && !all_rejected {
            sqlx::query!("DELETE FROM cohorts WHERE id = $1", self.id.0).execute(&mut *tx).await?;
        } else {
            sqlx::query!(
                "UPDATE cohorts SET member_count = $2, left_out = $3, source = $4, rehearsal = $5, rows_read = $6
                 WHERE id = $1",
                self.id.0,
                members,
                serde_json::to_value(&left_out)?,
                serde_json::to_value(&self.source)?,
                rehearsal.map(serde_json::to_value).transpose()?,
                self.rows_read
            )
            .execute(&mut *tx)
            .await?;
            match &fault {
                Some(fault) => mark_failed(&mut tx, self.id, fault).await?,
                None => self.mark_ready(&mut tx).await?,
            }
        }
        if members > 0 && !self.dry_run && !is_list && is_journey {
            sqlx::query!(
                "UPDATE cohorts SET entered_up_to = '' WHERE id = $1 AND (SELECT status <> 'STOPPED' FROM campaigns WHERE id = $2 FOR SHARE)",
                self.id.0, self.campaign.0
            )
            .execute(&mut *tx)
            .await?;
        } else if members > 0 && !self.dry_run && !is_list {
            let repeated = is_repeat.then(|| Code::RunRepeated.fault());
            let hold = repeated.or(self.source.catching_up.then(|| Code::RunCatchUp.fault()));
            runs::schedule_first(&mut tx, self.campaign, self.id, hold).await?;
        }
        if self.is_daily_scan() {
            self.drop_earlier_failures(&mut tx).await?;
            scan::day_done(&mut tx, self.campaign, self.business_date, buyers == 0).await?;
        }
        tx.commit().await?;
        Ok(fault.map_or(Ok(members), Err))
    }

    /// The anchor is the end of this transaction, which may have taken minutes.
    async fn mark_ready(&self, tx: &mut PgConnection) -> Result<()> {
        sqlx::query!(
            "UPDATE cohorts SET status = $2, anchor_at = business_now() + (clock_timestamp() - now())
             WHERE id = $1 AND status = ANY($3)",
            self.id.0,
            CohortTransition::Finish.target_name(),
            &CohortTransition::Finish.source_names()
        )
        .execute(tx)
        .await?;
        Ok(())
    }

    /// A short list can overtake a long one that was uploaded before it.
    async fn has_newer_list(&self, tx: &mut PgConnection) -> Result<bool> {
        let query = sqlx::query_scalar!(
            r#"SELECT EXISTS (SELECT FROM cohorts
                   WHERE campaign_id = $1 AND id > $2 AND NOT dry_run AND status = 'READY') AS "found!""#,
            self.campaign.0,
            self.id.0
        );
        Ok(query.fetch_one(tx).await?)
    }

    /// A list that has buyers takes the place of the one before.
    async fn drop_earlier_lists(&self, tx: &mut PgConnection) -> Result<()> {
        let has_buyers: bool = sqlx::query_scalar("SELECT EXISTS (SELECT FROM sales WHERE reason IS NULL)")
            .fetch_one(&mut *tx)
            .await?;
        if !has_buyers {
            return Ok(());
        }
        let earlier = sqlx::query_scalar!(
            "DELETE FROM cohorts WHERE campaign_id = $1 AND NOT dry_run AND status = 'READY' RETURNING id",
            self.campaign.0
        );
        let earlier = earlier.fetch_all(&mut *tx).await?;
        sqlx::query!(
            "DELETE FROM cohort_members WHERE family_id = $1 AND cohort_id = ANY($2)",
            self.family,
            &earlier
        )
        .execute(tx)
        .await?;
        Ok(())
    }
}

fn why_empty(left_out: &LeftOutCounts) -> Code {
    let any = |reason: LeftOut| left_out.contains_key(&reason);
    if [LeftOut::InvalidNumber, LeftOut::NoNumber, LeftOut::SeveralNumbers].into_iter().any(any) {
        Code::SalesNoValidNumbers
    } else if any(LeftOut::UnreadableDate) && !any(LeftOut::OtherDay) {
        Code::SalesDatesUnreadable
    } else {
        Code::SalesNoRowsOnDate
    }
}
