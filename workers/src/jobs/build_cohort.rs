//! Reads an uploaded sales file into a cohort.

use std::time::Instant;

use domain::{
    cohorts::{DateOrder, ISDN_HEADINGS, OnlineRule, SaleRow, SalesSieve},
    fault::{Code, Fault},
    ids::CohortId,
};
use store::{
    Error, Result,
    cohorts::{self, Build},
};

use crate::{Context, files::Table};

pub async fn run(context: &Context, id: CohortId) -> Result<()> {
    let Some(mut build) = cohorts::claim(&context.db, id).await? else { return Ok(()) };
    let (started, campaign, business_date) = (Instant::now(), build.campaign, build.business_date);
    let rule =
        context.tenants.get(&build.tenant.id).map(|tenant| tenant.online_rule.clone()).unwrap_or_default();
    // Cut short by a shutdown, the build starts over elsewhere once its lease has run out.
    let Some(staged) = context.shutdown.run_until_cancelled(stage(context, &mut build, &rule)).await else {
        return Ok(());
    };
    let outcome = match staged {
        Ok(order) => build.finish(order, &rule).await?,
        Err(Error::Invalid(mut faults)) => {
            let fault = faults.swap_remove(0);
            build.fail(&fault).await?;
            Err(fault)
        }
        Err(error) => return Err(error),
    };
    tracing::info!(
        campaignId = %campaign,
        segmentVersionId = %id,
        businessDate = %business_date,
        members = outcome.as_ref().ok(),
        errorCode = outcome.as_ref().err().map(|fault| fault.code.to_string()),
        duration_ms = started.elapsed().as_millis() as u64,
        "cohort built"
    );
    Ok(())
}

async fn stage(context: &Context, build: &mut Build, rule: &OnlineRule) -> Result<DateOrder> {
    let upload = build.upload.ok_or_else(|| Code::FileEmpty.fault())?;
    let mut table = Table::open(&context.db, upload, ISDN_HEADINGS).await?;
    let place = (build.tenant.zone, build.tenant.country);
    let mut sieve =
        SalesSieve::new(&table.headings, build.business_date, build.source.date_order, place, rule)?;
    let mut rows_read = 0;
    while let Some(rows) = table.next_rows().await? {
        rows_read += rows.len() as i64;
        let sift = || rows.iter().filter_map(|row| sieve.sift(row.line, &row.cells).transpose()).collect();
        let sales: std::result::Result<Vec<SaleRow>, Fault> = tokio::task::block_in_place(sift);
        build.add(&sales?, rows_read).await?;
    }
    Ok(sieve.date_order()?)
}
