//! Which of a build's staged rows are new buyers: to rehearse with, and to write as members.

use chrono::NaiveDate;
use domain::{
    cohorts::{Entrant, LeftOut, LeftOutCounts, Rehearsal},
    journeys::language_of,
    named::Named,
    sms::{Columns, Variables},
    time::{Timestamp, date_in},
};
use futures::TryStreamExt;
use sqlx::{PgConnection, types::Json};
use uuid::Uuid;

use super::Build;
use crate::{
    Result, campaigns,
    erased_numbers::{self, NumberKey},
};

/// A few regular buyers may well be all of a small day's buyers.
const SMALLEST_REPEAT: i64 = 20;

/// Each number's earliest sale, unless the campaign already has the number for that day.
/// Once a day's members are pruned, anyone may have been among them.
/// The scan does not bring back those of a scanned cohort that was cancelled. $1 family, $2 day, $3 is a scan.
macro_rules! with_new_buyers {
    ($statement:literal) => {
        concat!(
            "WITH buyers AS NOT MATERIALIZED (
                 SELECT DISTINCT ON (sort_key, value) value AS isdn, nullif(sale_id, '') AS sale_id, sold_at, variables
                 FROM sales WHERE reason IS NULL ORDER BY sort_key, value, sold_at, line
             ),
             unseen AS NOT MATERIALIZED (
                 SELECT * FROM buyers
                 WHERE NOT EXISTS (SELECT FROM cohort_members member
                     WHERE family_id = $1 AND business_date = $2 AND member.isdn = buyers.isdn)
                     AND NOT EXISTS (
                         SELECT FROM cohorts JOIN campaigns ON campaigns.id = campaign_id
                         WHERE family_id = $1 AND business_date = $2 AND pruned AND NOT dry_run
                             AND member_count > cancelled_count
                     )
                     AND NOT EXISTS (
                         SELECT FROM cancelled_members member JOIN cohorts ON cohorts.id = cohort_id
                         WHERE $3 AND (source -> 'scanned')::boolean
                             AND family_id = $1 AND member.business_date = $2 AND member.isdn = buyers.isdn
                     )
             )",
            $statement
        )
    };
}

impl Build {
    /// Their numbers are not stored again.
    pub(super) async fn leave_out_the_erased(&self, tx: &mut PgConnection) -> Result<()> {
        erased_numbers::exclude_erasure(tx, &self.tenant.id).await?;
        let Some(NumberKey(key)) = erased_numbers::key(&self.db, tx, &self.tenant.id).await? else {
            return Ok(());
        };
        let leaving_out = sqlx::query(
            "UPDATE sales SET reason = $1, value = '' WHERE reason IS NULL AND number_hash($2, value) IN (
                SELECT hash FROM erased_numbers
                WHERE tenant_id = $3 AND (is_opted_out OR quiet_until > business_now() OR $4 = ANY(cohort_days))
            )",
        );
        let cohort_day = format!("{} {}", self.family, self.business_date);
        leaving_out
            .bind(LeftOut::Erased.as_str())
            .bind(key)
            .bind(&self.tenant.id.0)
            .bind(cohort_day)
            .execute(tx)
            .await?;
        Ok(())
    }

    /// The family whose members count as already seen. A list's preview has none, because it would replace their list.
    fn family_to_compare_with(&self) -> Option<Uuid> {
        (!(self.dry_run && self.definition.takes_list())).then_some(self.family)
    }

    /// Whether it is a recent cohort again, under another date. A large one is judged by a sample.
    pub(super) async fn is_repeat(&self, tx: &mut PgConnection) -> Result<bool> {
        let recent = sqlx::query!(
            "SELECT cohorts.id, business_date FROM cohorts JOIN campaigns ON campaigns.id = campaign_id
             WHERE family_id = $1 AND business_date <> $2 AND NOT dry_run
                 AND anchor_at > business_now() - interval '30 days'",
            self.family,
            self.business_date
        );
        let (cohorts, dates): (Vec<Uuid>, Vec<NaiveDate>) =
            recent.fetch_all(&mut *tx).await?.into_iter().map(|row| (row.id, row.business_date)).unzip();
        if cohorts.is_empty() {
            return Ok(false);
        }
        let counts = sqlx::query_as(
            "SELECT count(*), count(*) FILTER (WHERE (
                 SELECT count(*) FROM cohort_members
                 WHERE family_id = $1 AND business_date = ANY($3) AND isdn = value AND cohort_id = ANY($4)
             ) > 0)
             FROM (
                 SELECT DISTINCT value
                 FROM (SELECT value FROM sales WHERE reason IS NULL ORDER BY hashtext(value) LIMIT 5000) rows
             ) sample
             WHERE NOT EXISTS (SELECT FROM cohort_members WHERE family_id = $1 AND business_date = $2 AND isdn = value)",
        );
        let (sampled, seen): (i64, i64) =
            counts.bind(self.family).bind(self.business_date).bind(dates).bind(cohorts).fetch_one(tx).await?;
        Ok(sampled >= SMALLEST_REPEAT && seen * 10 >= sampled * 9)
    }

    pub(super) async fn rehearse(&self, tx: &mut PgConnection) -> Result<Rehearsal> {
        let wording = self.tenant.wording_with(self.definition.footer.clone());
        let business_date = self.business_date.to_string();
        let business = &self.tenant.business;
        let already_that_day = match self.family_to_compare_with() {
            Some(family) => {
                let counted = campaigns::ceiling_counts(tx, family, self.business_date).await?;
                counted.of_date.max(counted.started_today)
            }
            None => 0,
        };
        let query = sqlx::query_as(with_new_buyers!(
            "SELECT isdn, coalesce(variables, '{}'),
                 EXISTS (SELECT FROM opt_outs WHERE tenant_id = $4 AND opt_outs.isdn = unseen.isdn)
                    OR EXISTS (SELECT FROM numbers_not_to_contact WHERE tenant_id = $4 AND phone = unseen.isdn COLLATE \"default\"),
                 $5::integer IS NOT NULL AND recent_messages($4, isdn, $6) >= $5, sold_at
             FROM unseen"
        ));
        let mut buyers = query
            .bind(self.family_to_compare_with())
            .bind(self.business_date)
            .bind(self.source.scanned)
            .bind(&self.tenant.id.0)
            .bind(business.cap_messages)
            .bind(business.cap_days)
            .fetch(tx);
        let mut rehearsal = Rehearsal::new(self.revision, &self.definition, already_that_day);
        while let Some(buyer) = buyers.try_next().await? {
            let (isdn, Json(columns), opted_out, capped, sold_at): (
                String,
                Json<Columns>,
                bool,
                bool,
                Option<Timestamp>,
            ) = buyer;
            if let Some(journey) = &self.definition.journey {
                let entrant = Entrant {
                    day: sold_at.map_or(self.business_date, |at| date_in(at, self.tenant.zone)),
                    group: journey.group_of(self.family, &isdn),
                    language: language_of(&columns),
                    variables: Variables { isdn: &isdn, business_date: &business_date, columns: &columns },
                };
                rehearsal.add_member(journey, &wording, self.db.link_site.as_deref(), &entrant, opted_out);
            } else if opted_out {
                rehearsal.opted_out += 1;
            } else {
                rehearsal.add(
                    &self.definition,
                    &wording,
                    Variables { isdn: &isdn, business_date: &business_date, columns: &columns },
                    capped,
                );
            }
        }
        Ok(rehearsal)
    }

    /// Returns the distinct numbers, the new ones among them, and what became of the other rows.
    pub(super) async fn add_members(&self, tx: &mut PgConnection) -> Result<(i64, i64, LeftOutCounts)> {
        let is_first_of_day = self.is_first_of_day(tx).await?;
        let members = self.add_new_buyers(tx).await?;
        // Counting them beside the insert would write them all to a temporary file first.
        let buyers = if is_first_of_day { members } else { count_buyers(tx).await? };
        let rejecting = sqlx::query_as(
            "WITH rejected AS (
                 INSERT INTO cohort_rejections SELECT $1, line, reason, value FROM sales WHERE reason IS NOT NULL RETURNING reason
             )
             SELECT (SELECT count(*) FROM sales WHERE reason IS NULL), coalesce(jsonb_object_agg(reason, count), '{}')
             FROM (SELECT reason, count(*) FROM rejected GROUP BY reason) counted",
        );
        let (rows, Json(mut left_out)): (i64, Json<LeftOutCounts>) =
            rejecting.bind(self.id.0).fetch_one(tx).await?;
        left_out.insert(LeftOut::OtherDay, self.rows_read - rows - left_out.values().sum::<i64>());
        left_out.extend([(LeftOut::Repeated, rows - buyers), (LeftOut::AlreadyInCohort, buyers - members)]);
        left_out.retain(|_, count| *count > 0);
        Ok((buyers, members, left_out))
    }

    /// Then every buyer is new.
    async fn is_first_of_day(&self, tx: &mut PgConnection) -> Result<bool> {
        let is_first = sqlx::query_scalar!(
            r#"SELECT NOT EXISTS (SELECT FROM cohort_members WHERE family_id = $1 AND business_date = $2)
                   AND NOT EXISTS (
                       SELECT FROM cohorts JOIN campaigns ON campaigns.id = campaign_id
                       WHERE family_id = $1 AND business_date = $2 AND member_count > 0 AND NOT dry_run
                   ) AS "is_first!""#,
            self.family_to_compare_with(),
            self.business_date
        );
        Ok(is_first.fetch_one(tx).await?)
    }

    /// Returns how many they are. A dry run only counts them.
    async fn add_new_buyers(&self, tx: &mut PgConnection) -> Result<i64> {
        let (family, date, is_scan) =
            (self.family_to_compare_with(), self.business_date, self.source.scanned);
        if self.dry_run {
            let count = sqlx::query_scalar(with_new_buyers!("SELECT count(*) FROM unseen"));
            return Ok(count.bind(family).bind(date).bind(is_scan).fetch_one(tx).await?);
        }
        let insert = sqlx::query(with_new_buyers!(
            "INSERT INTO cohort_members (family_id, business_date, isdn, cohort_id, sale_trans_id, sale_trans_date, variables)
             SELECT $1, $2, isdn, $4, sale_id, sold_at, variables FROM unseen"
        ));
        let added = insert.bind(family).bind(date).bind(is_scan).bind(self.id.0).execute(tx).await?;
        Ok(added.rows_affected().cast_signed())
    }
}

async fn count_buyers(tx: &mut PgConnection) -> Result<i64> {
    let count = sqlx::query_scalar("SELECT count(DISTINCT value) FROM sales WHERE reason IS NULL");
    Ok(count.fetch_one(tx).await?)
}
