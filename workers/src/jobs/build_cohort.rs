//! Reads an uploaded file, or a day of the sales database, into a cohort.

use std::time::{Duration, Instant};

use domain::{
    cohorts::{DateOrder, ISDN_HEADINGS, LeftOut, OnlineRule, SaleRow, SalesRules, SalesSieve, Sifted},
    fault::{Code, Fault},
    ids::CohortId,
};
use store::{
    Error, Result,
    cohorts::{self, Build},
};

use crate::{
    Context,
    files::{Row, Table},
    sales::{self, SalesSettings},
};

/// While a source is slow to give rows, the lease is renewed this often.
const HEARTBEAT: Duration = Duration::from_secs(5);
const LONGEST_SILENCE: Duration = Duration::from_secs(900);

pub async fn run(context: &Context, id: CohortId) -> Result<()> {
    let Some(mut build) = cohorts::claim(&context.db, id).await? else { return Ok(()) };
    let (started, campaign, business_date) = (Instant::now(), build.campaign, build.business_date);
    let sales = context.tenants.get(&build.tenant.id).map(|tenant| tenant.sales.clone()).unwrap_or_default();
    // Cut short by a shutdown, the build starts over elsewhere once its lease has run out.
    let Some(staged) = context.shutdown.run_until_cancelled(stage(context, &mut build, &sales)).await else {
        return Ok(());
    };
    let outcome = match staged {
        Ok(order) => build.finish(order).await?,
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

async fn stage(context: &Context, build: &mut Build, sales: &SalesSettings) -> Result<DateOrder> {
    let (is_list, scanned) = (build.definition.is_one_time(), build.source.scanned);
    let zone = sales.timezone.filter(|_| scanned).unwrap_or(build.tenant.zone);
    let mut table = match build.upload {
        _ if scanned => sales.day(build.business_date, zone)?,
        Some(upload) => patiently(build, 0, Table::open(&context.db, upload, ISDN_HEADINGS)).await?,
        None => return Err(Code::FileEmpty.fault().into()),
    };
    build.source.zone = Some(zone);
    build.source.online_rule = if is_list { OnlineRule::new() } else { sales.online_rule.clone() };
    let rules = SalesRules {
        business_date: (!is_list).then_some(build.business_date),
        stated_order: build.source.date_order,
        zone,
        country: build.tenant.country,
        // The source has applied it already.
        online_rule: if scanned { &OnlineRule::new() } else { &build.source.online_rule },
        variables: &sales.variables,
    };
    let mut sieve = SalesSieve::new(&table.headings, rules)?;
    let (mut rows_read, mut sifted) = (0, Vec::new());
    // PostgreSQL stages one chunk while the next is sifted.
    while let Some(rows) = patiently(build, rows_read, table.next_rows()).await? {
        rows_read += rows.len() as i64;
        let sifting = tokio::task::spawn_blocking(move || {
            let sales: std::result::Result<Vec<SaleRow>, Fault> =
                rows.iter().filter_map(|row| sift(&mut sieve, row, scanned).transpose()).collect();
            sales.map(|sales| (sieve, sales))
        });
        build.add(&sifted, rows_read).await?;
        (sieve, sifted) = sifting.await.map_err(Error::internal)??;
    }
    build.add(&sifted, rows_read).await?;
    Ok(sieve.date_order()?)
}

/// A file with a rounded number can be exported again. A database's day must not be stuck on one row.
fn sift(sieve: &mut SalesSieve, row: &Row, scanned: bool) -> std::result::Result<Option<SaleRow>, Fault> {
    match sieve.sift(row.line, &row.cells) {
        Err(_) if scanned => Ok(Some(SaleRow {
            line: row.line,
            only_if: None,
            sifted: Sifted::Rejected { reason: LeftOut::InvalidNumber, value: String::new() },
        })),
        sifted => sifted,
    }
}

async fn patiently<T>(build: &mut Build, rows_read: i64, work: impl Future<Output = Result<T>>) -> Result<T> {
    let (mut work, started) = (std::pin::pin!(work), Instant::now());
    while started.elapsed() < LONGEST_SILENCE {
        match tokio::time::timeout(HEARTBEAT, &mut work).await {
            Ok(done) => return done,
            Err(_) => build.add(&[], rows_read).await?,
        }
    }
    Err(sales::failed("it sent nothing for 15 minutes").into())
}
