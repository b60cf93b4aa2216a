//! Builds a cohort. Rows gather in a temporary table, and one transaction then writes the
//! members, READY and the first runs. A build that dies leaves nothing to clear.

use std::time::{Duration, Instant};

use chrono::NaiveDate;
use domain::{
    campaigns::Definition,
    cohorts::{CohortTransition, SaleOutcome, SaleRow},
    fault::Fault,
    ids::{CampaignId, CohortId, UploadId},
    named::Named,
    states::Transition,
};
use sqlx::PgConnection;
use uuid::Uuid;

use super::{Source, scan};
use crate::{
    Db, Error, Lease, Result,
    binary_copy::Rows,
    lease::LeasedTable,
    tenant::{self, Tenant},
};

/// Each report of progress is a commit, for which the staging waits.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(250);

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
    pub rows_read: i64,
    progress_shown_at: Option<Instant>,
    pub(super) db: Db,
    /// Outside the pool, because it owns the temporary table.
    pub(super) staging: Option<PgConnection>,
}

/// `None` if the cohort is finished or another worker has it.
pub async fn claim(db: &Db, id: CohortId) -> Result<Option<Build>> {
    let mut tx = db.begin_system_work().await?;
    // A build that is finishing holds the row for long, and may do so past its lease.
    let building = sqlx::query!(
        r#"SELECT cohort.campaign_id, business_date, dry_run, upload_id, source, family_id, definition, campaign.revision,
               campaign.status = 'DRAFT' AS "is_draft!",
               (SELECT to_jsonb(tenant) FROM tenant_profiles tenant WHERE id = campaign.tenant_id) AS "tenant!"
           FROM cohorts cohort JOIN campaigns campaign ON campaign.id = cohort.campaign_id
               JOIN campaign_revisions USING (campaign_id, revision)
           WHERE cohort.id = $1 AND cohort.status = 'BUILDING' FOR NO KEY UPDATE OF cohort SKIP LOCKED"#,
        id.0
    );
    let Some(row) = building.fetch_optional(&mut *tx).await? else { return Ok(None) };
    let Some(lease) = Lease::claim(&mut tx, db, LeasedTable::Cohorts, id.0).await? else { return Ok(None) };
    tx.commit().await?;
    let mut staging = db.pool.acquire().await?.detach();
    // Numbers share their first digits, so `sort_key` sorts in half the time that `value` does.
    let create = r#"CREATE TEMPORARY TABLE sales (line bigint, sort_key bigint, only_if text, reason text,
             value text COLLATE "C", sale_id text, sold_at timestamptz, variables jsonb)"#;
    sqlx::query(create).execute(&mut staging).await?;
    let tenant = tenant::from_row(row.tenant)?;
    let mut definition: Definition = serde_json::from_value(row.definition)?;
    if row.is_draft {
        definition.footer.clone_from(&tenant.business.opt_out_footer);
    }
    Ok(Some(Build {
        id,
        campaign: row.campaign_id.into(),
        tenant,
        business_date: row.business_date,
        upload: row.upload_id.map(UploadId),
        source: serde_json::from_value(row.source)?,
        dry_run: row.dry_run,
        definition,
        revision: row.revision,
        family: row.family_id,
        lease,
        rows_read: 0,
        progress_shown_at: None,
        db: db.clone(),
        staging: Some(staging),
    }))
}

impl Build {
    /// Stages `rows`, shows the progress and renews the lease. `rows_read` counts from the file's start.
    pub async fn add(&mut self, rows: &[SaleRow], rows_read: i64) -> Result<()> {
        staged(rows)?.copy(self.staging.as_mut().ok_or(Error::LeaseLost)?, "sales").await?;
        self.rows_read = rows_read;
        if self.progress_shown_at.is_some_and(|at| at.elapsed() < PROGRESS_INTERVAL) {
            return Ok(());
        }
        self.progress_shown_at = Some(Instant::now());
        let mut tx = self.db.begin_system_work().await?;
        self.lease.renew(&mut tx).await?;
        sqlx::query!("UPDATE cohorts SET rows_read = $2 WHERE id = $1", self.id.0, rows_read)
            .execute(&mut *tx)
            .await?;
        Ok(tx.commit().await?)
    }

    pub async fn fail(mut self, fault: &Fault) -> Result<()> {
        let mut tx = self.db.begin_system_work().await?;
        self.lease.renew(&mut tx).await?;
        // A person may mend how its columns were read.
        sqlx::query!(
            "UPDATE cohorts SET source = $2, rows_read = $3 WHERE id = $1",
            self.id.0,
            serde_json::to_value(&self.source)?,
            self.rows_read
        )
        .execute(&mut *tx)
        .await?;
        mark_failed(&mut tx, self.id, fault).await?;
        if self.is_daily_scan() {
            self.drop_earlier_failures(&mut tx).await?;
            scan::day_failed(&mut tx, self.campaign, fault).await?;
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

/// A worker that has the cohort can write no more.
pub(crate) async fn mark_failed(tx: &mut PgConnection, id: CohortId, fault: &Fault) -> Result<()> {
    Lease::end(tx, LeasedTable::Cohorts, id.0).await?;
    sqlx::query!(
        "UPDATE cohorts SET status = $2, fault = $3 WHERE id = $1 AND status = ANY($4)",
        id.0,
        CohortTransition::Fail.target_name(),
        serde_json::to_value(fault)?,
        &CohortTransition::Fail.source_names()
    )
    .execute(tx)
    .await?;
    Ok(())
}

fn staged(sales: &[SaleRow]) -> Result<Rows> {
    let mut rows = Rows::default();
    for SaleRow { line, only_if, outcome } in sales {
        let sort_key = match outcome {
            SaleOutcome::Buyer { isdn, .. } => isdn.digits().parse().unwrap_or_default(),
            SaleOutcome::Rejected { .. } => 0,
        };
        rows.start(8)
            .bigint(line.cast_signed())
            .bigint(sort_key)
            .optional(only_if.map(Named::as_str), Rows::text);
        match outcome {
            SaleOutcome::Buyer { isdn, sale_id, sold_at, columns } => {
                rows.null().text(isdn.digits()).text(sale_id).optional(*sold_at, Rows::timestamp);
                if columns.is_empty() { rows.null() } else { rows.jsonb(columns)? }
            }
            SaleOutcome::Rejected { reason, value } => {
                rows.text(reason.as_str()).text(value).null().null().null()
            }
        };
    }
    Ok(rows)
}
