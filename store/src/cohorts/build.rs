//! Builds a cohort. Rows gather in a temporary table, and one transaction then writes the
//! members, READY and the first runs. A build that dies leaves nothing to clear.

use std::time::Instant;

use chrono::NaiveDate;
use domain::{
    campaigns::Definition,
    cohorts::{SaleRow, Sifted},
    fault::Fault,
    ids::{CampaignId, CohortId, UploadId},
    named::Named,
};
use sqlx::PgConnection;
use uuid::Uuid;

use super::Source;
use crate::{
    Db, Error, Lease, Result,
    access::tenants::{self, Tenant},
    binary_copy::Rows,
    campaigns,
};

pub struct Build {
    pub id: CohortId,
    pub campaign: CampaignId,
    pub tenant: Tenant,
    pub business_date: NaiveDate,
    pub upload: Option<UploadId>,
    pub source: Source,
    pub definition: Definition,
    pub(super) revision: i32,
    pub(super) family: Uuid,
    pub(super) dry_run: bool,
    pub(super) lease: Lease,
    pub(super) rows_read: i64,
    pub(super) db: Db,
    /// Outside the pool, because it owns the temporary table.
    pub(super) staging: Option<PgConnection>,
}

/// `None` if the cohort is finished or another worker has it.
pub async fn claim(db: &Db, id: CohortId) -> Result<Option<Build>> {
    let asked_at = Instant::now();
    let claimed = sqlx::query!(
        r#"UPDATE cohorts SET lease_token = lease_token + 1,
               lease_until = now() + make_interval(secs => $2), rows_read = 0
           FROM campaigns campaign JOIN tenants tenant ON tenant.id = campaign.tenant_id
           JOIN campaign_revisions edition ON edition.campaign_id = campaign.id
               AND edition.revision = campaign.revision
           WHERE campaign.id = cohorts.campaign_id
               AND cohorts.id = (SELECT id FROM cohorts WHERE id = $1 AND status = 'BUILDING' AND lease_until < now()
                   FOR NO KEY UPDATE SKIP LOCKED)
           RETURNING cohorts.campaign_id, business_date, dry_run, upload_id, source, lease_token, family_id, definition,
               campaign.revision, to_jsonb(tenant) AS "tenant!""#,
        id.0,
        Lease::SECONDS
    );
    let Some(row) = claimed.fetch_optional(&db.pool).await? else { return Ok(None) };
    let mut staging = db.pool.acquire().await?.detach();
    let create = r#"CREATE TEMPORARY TABLE sales (line bigint, only_if text, reason text, value text COLLATE "C",
             sale_id text, sold_at timestamptz, variables jsonb)"#;
    sqlx::query(create).execute(&mut staging).await?;
    Ok(Some(Build {
        id,
        campaign: row.campaign_id.into(),
        tenant: tenants::from_row(row.tenant)?,
        business_date: row.business_date,
        upload: row.upload_id.map(UploadId),
        source: serde_json::from_value(row.source)?,
        dry_run: row.dry_run,
        definition: serde_json::from_value(row.definition)?,
        revision: row.revision,
        family: row.family_id,
        lease: Lease::granted(row.lease_token, asked_at),
        rows_read: 0,
        db: db.clone(),
        staging: Some(staging),
    }))
}

impl Build {
    /// Stages `rows`, shows the progress and renews the lease. `rows_read` counts from the file's start.
    pub async fn add(&mut self, rows: &[SaleRow], rows_read: i64) -> Result<()> {
        staged(rows)?.copy(self.staging.as_mut().ok_or(Error::LeaseLost)?, "sales").await?;
        self.rows_read = rows_read;
        let renewed = sqlx::query!(
            "UPDATE cohorts SET rows_read = $3, lease_until = now() + make_interval(secs => $4)
             WHERE id = $1 AND lease_token = $2",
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
        let mut tx = self.db.begin().await?;
        let failed = sqlx::query!(
            "UPDATE cohorts SET status = 'FAILED', fault = $3 WHERE id = $1 AND lease_token = $2",
            self.id.0,
            self.lease.token,
            serde_json::to_value(fault)?
        );
        if failed.execute(&mut *tx).await?.rows_affected() > 0 && self.is_daily_scan() {
            self.drop_earlier_failures(&mut tx).await?;
            campaigns::scan::day_failed(&mut tx, self.campaign, fault).await?;
        }
        Ok(tx.commit().await?)
    }

    /// A day that is scanned again and again leaves at most one failed cohort: the last.
    pub(super) async fn drop_earlier_failures(&self, tx: &mut PgConnection) -> Result<()> {
        sqlx::query!(
            "DELETE FROM cohorts WHERE campaign_id = $1 AND business_date = $2 AND status = 'FAILED'
                 AND created_by IS NULL AND id <> $3",
            self.campaign.0,
            self.business_date,
            self.id.0
        )
        .execute(tx)
        .await?;
        Ok(())
    }

    pub(super) fn is_daily_scan(&self) -> bool {
        self.source.scanned && !self.dry_run
    }
}

fn staged(sales: &[SaleRow]) -> Result<Rows> {
    let mut rows = Rows::default();
    for SaleRow { line, only_if, sifted } in sales {
        rows.start(7).bigint(line.cast_signed()).optional(only_if.map(Named::as_str), Rows::text);
        match sifted {
            Sifted::Buyer { isdn, sale_id, sold_at, columns } => {
                rows.null().text(isdn.digits()).text(sale_id).optional(*sold_at, Rows::timestamp);
                if columns.is_empty() { rows.null() } else { rows.jsonb(columns)? }
            }
            Sifted::Rejected { reason, value } => rows.text(reason.as_str()).text(value).null().null().null(),
        };
    }
    Ok(rows)
}
