//! Builds a cohort. Rows gather in a temporary table, and one transaction then writes the
//! members, READY and the first runs. A build that dies leaves nothing to clear.

use std::{fmt::Write, time::Instant};

use chrono::NaiveDate;
use domain::{
    cohorts::{DateOrder, LeftOut, LeftOutCounts, OnlineRule, SaleRow, Sifted},
    fault::{Code, Fault},
    ids::{CampaignId, CohortId, UploadId},
    named::Named,
};
use sqlx::{Connection, PgConnection};

use super::Source;
use crate::{
    Db, Error, Lease, Result,
    access::tenants::{self, Tenant},
    db::lock_name,
    runs,
};

pub struct Build {
    pub id: CohortId,
    pub campaign: CampaignId,
    pub tenant: Tenant,
    pub business_date: NaiveDate,
    pub upload: Option<UploadId>,
    pub source: Source,
    dry_run: bool,
    lease: Lease,
    rows_read: i64,
    db: Db,
    /// Outside the pool, because it owns the temporary table.
    staging: PgConnection,
}

/// `None` if the cohort is finished or another worker has it.
pub async fn claim(db: &Db, id: CohortId) -> Result<Option<Build>> {
    let asked_at = Instant::now();
    let claimed = sqlx::query!(
        r#"UPDATE cohorts SET lease_token = lease_token + 1, lease_until = now() + make_interval(secs => $2), rows_read = 0
        FROM campaigns campaign JOIN tenants tenant ON tenant.id = campaign.tenant_id
        WHERE campaign.id = campaign_id
            AND cohorts.id = (SELECT id FROM cohorts WHERE id = $1 AND status = 'BUILDING' AND lease_until < now() FOR NO KEY UPDATE SKIP LOCKED)
        RETURNING campaign_id, business_date, dry_run, upload_id, source, lease_token, to_jsonb(tenant) AS "tenant!""#,
        id.0,
        Lease::SECONDS
    );
    let Some(row) = claimed.fetch_optional(&db.pool).await? else { return Ok(None) };
    let mut staging = db.pool.acquire().await?.detach();
    let create = r#"CREATE TEMPORARY TABLE sales (line bigint, only_if text, reason text, value text COLLATE "C", sale_id text, sold_at timestamptz)"#;
    sqlx::query(create).execute(&mut staging).await?;
    Ok(Some(Build {
        id,
        campaign: row.campaign_id.into(),
        tenant: tenants::from_row(row.tenant)?,
        business_date: row.business_date,
        upload: row.upload_id.map(UploadId),
        source: serde_json::from_value(row.source)?,
        dry_run: row.dry_run,
        lease: Lease::granted(row.lease_token, asked_at),
        rows_read: 0,
        db: db.clone(),
        staging,
    }))
}

impl Build {
    /// Stages `rows`, shows the progress and renews the lease. `rows_read` counts from the file's start.
    pub async fn add(&mut self, rows: &[SaleRow], rows_read: i64) -> Result<()> {
        let mut copy = self.staging.copy_in_raw("COPY sales FROM STDIN (FORMAT csv)").await?;
        copy.send(as_csv(rows).into_bytes()).await?;
        copy.finish().await?;
        self.rows_read = rows_read;
        let renewed = sqlx::query!(
            "UPDATE cohorts SET rows_read = $3, lease_until = now() + make_interval(secs => $4) WHERE id = $1 AND lease_token = $2",
            self.id.0,
            self.lease.token,
            rows_read,
            Lease::SECONDS
        );
        if renewed.execute(&self.db.pool).await?.rows_affected() == 0 {
            Err(Error::LeaseLost)
        } else {
            Ok(())
        }
    }

    pub async fn fail(self, fault: &Fault) -> Result<()> {
        let failed = sqlx::query!(
            "UPDATE cohorts SET status = 'FAILED', fault = $3 WHERE id = $1 AND lease_token = $2",
            self.id.0,
            self.lease.token,
            serde_json::to_value(fault)?
        );
        failed.execute(&self.db.pool).await?;
        Ok(())
    }

    /// Returns the number of members, or why there is no cohort.
    pub async fn finish(
        mut self,
        order: DateOrder,
        online_rule: &OnlineRule,
    ) -> Result<std::result::Result<i64, Fault>> {
        let mut tx = self.staging.begin().await?;
        // One build at a time for a campaign, however long it takes.
        sqlx::query("SET LOCAL lock_timeout = 0").execute(&mut *tx).await?;
        let held = sqlx::query!(
            "SELECT id FROM cohorts WHERE id = $1 AND lease_token = $2 FOR NO KEY UPDATE",
            self.id.0,
            self.lease.token
        );
        held.fetch_optional(&mut *tx).await?.ok_or(Error::LeaseLost)?;
        lock_name(&mut tx, &format!("cohorts {}", self.campaign)).await?;
        sqlx::query("DELETE FROM sales WHERE only_if <> $1").bind(order.as_str()).execute(&mut *tx).await?;
        sqlx::query("INSERT INTO cohort_rejections SELECT $1, line, reason, value FROM sales WHERE reason IS NOT NULL").bind(self.id.0).execute(&mut *tx).await?;

        let (buyer_rows, buyers, members): (i64, i64, i64) = sqlx::query_as(include_str!("add_members.sql"))
            .bind(self.campaign.0)
            .bind(self.business_date)
            .bind(self.id.0)
            .bind(self.dry_run)
            .fetch_one(&mut *tx)
            .await?;
        let rejected = sqlx::query!(
            r#"SELECT reason, count(*) AS "count!" FROM cohort_rejections WHERE cohort_id = $1 GROUP BY reason"#,
            self.id.0
        );
        let mut left_out = LeftOutCounts::new();
        for row in rejected.fetch_all(&mut *tx).await? {
            left_out.insert(row.reason.parse()?, row.count);
        }
        left_out.insert(LeftOut::OtherDay, self.rows_read - buyer_rows - left_out.values().sum::<i64>());
        left_out
            .extend([(LeftOut::Repeated, buyer_rows - buyers), (LeftOut::AlreadyInCohort, buyers - members)]);
        left_out.retain(|_, count| *count > 0);

        let fault = (buyers == 0).then(|| why_empty(&left_out).fault().text("date", self.business_date));
        let source = Source { date_order: Some(order), online_rule: online_rule.clone(), ..self.source };
        sqlx::query!(
            "UPDATE cohorts SET member_count = $2, left_out = $3, source = $4, fault = $5,
                status = CASE WHEN $5::jsonb IS NULL THEN 'READY' ELSE 'FAILED' END,
                anchor_at = CASE WHEN $5 IS NULL THEN business_now() + (clock_timestamp() - now()) END
            WHERE id = $1",
            self.id.0,
            members,
            serde_json::to_value(&left_out)?,
            serde_json::to_value(source)?,
            fault.as_ref().map(serde_json::to_value).transpose()?
        )
        .execute(&mut *tx)
        .await?;
        if members > 0 && !self.dry_run {
            runs::schedule_first(&mut tx, self.campaign, self.id).await?;
        }
        tx.commit().await?;
        Ok(fault.map_or(Ok(members), Err))
    }
}

fn why_empty(left_out: &LeftOutCounts) -> Code {
    let any = |reason: LeftOut| left_out.contains_key(&reason);
    if any(LeftOut::InvalidNumber) || any(LeftOut::NoNumber) {
        Code::SalesNoValidNumbers
    } else if any(LeftOut::UnreadableDate) && !any(LeftOut::OtherDay) {
        Code::SalesDatesUnreadable
    } else {
        Code::SalesNoRowsOnDate
    }
}

/// In `COPY`'s CSV an unquoted empty field is null.
fn as_csv(rows: &[SaleRow]) -> String {
    let mut csv = String::new();
    for SaleRow { line, only_if, sifted } in rows {
        let only_if = only_if.map_or("", Named::as_str);
        let _infallible = match sifted {
            Sifted::Buyer { isdn, sale_id, sold_at } => {
                let sold_at = sold_at.map(|at| at.to_rfc3339()).unwrap_or_default();
                writeln!(
                    csv,
                    "{line},{only_if},,{},\"{}\",{sold_at}",
                    isdn.digits(),
                    sale_id.replace('"', "\"\"")
                )
            }
            Sifted::Rejected { reason, value } => {
                writeln!(csv, "{line},{only_if},{reason},\"{}\",,", value.replace('"', "\"\""))
            }
        };
    }
    csv
}
