//! Reads an uploaded file, or a day of the sales database, into a cohort.

use std::{
    collections::BTreeSet,
    time::{Duration, Instant},
};

use chrono::{NaiveDate, TimeDelta};

use chrono_tz::Tz;
use domain::{
    campaigns::LoginStatus,
    cohorts::{LeftOut, OnlineRule, SaleOutcome, SaleRow, SalesReader, SalesRules},
    columns::{Expected, Purpose},
    dates::DateOrder,
    fault::{Code, Fault},
    ids::CohortId,
    journeys::{LANGUAGE_VARIABLE, ListOutcome},
    phone::Isdn,
    table::Row,
};
use store::{
    Error, Result,
    cohorts::{self, Build},
    headings,
    saved_lists::{ListReader, SavedList},
};

use crate::{
    Context,
    files::Table,
    ocs::RETRIES_ONCE_ANSWERED,
    sales::{self, SalesSettings},
};

const LONGEST_SILENCE: Duration = Duration::from_secs(900);

pub async fn run(context: &Context, id: CohortId) -> Result<()> {
    let Some(mut build) = cohorts::claim(&context.db, id).await? else { return Ok(()) };
    let started = Instant::now();
    let campaign = build.campaign;
    let business_date = build.business_date;

    // Cut short by a shutdown, the build starts over elsewhere once its lease has run out.
    let Some(staged) = context.shutdown.run_until_cancelled(stage(context, &mut build)).await else {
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

async fn stage(context: &Context, build: &mut Build) -> Result<DateOrder> {
    if let Some(list) = build.source.saved_list.clone() {
        return stage_saved_list(context, build, &list).await.map(|()| DateOrder::DayFirst);
    }
    let on_page = context.connections.sales_made_on_page(&build.tenant.id).await?;
    let mut sales =
        on_page.or_else(|| context.sales_rules.get(&build.tenant.id).cloned()).unwrap_or_default();
    let is_list = build.definition.takes_list();
    // A journey's list brings whatever columns its texts and its filter name. It may be translated later.
    if let Some(journey) = build.definition.journey.as_ref().filter(|_| is_list) {
        for name in journey.columns().into_iter().chain([LANGUAGE_VARIABLE]) {
            sales.variables.entry(name.to_owned()).or_insert_with(|| name.to_owned());
        }
    }
    let mut expected = Expected {
        variables: sales.variables.clone(),
        rule_columns: sales.online_rule.keys().filter(|_| !is_list).cloned().collect(),
        ..Expected::new(if is_list { Purpose::List } else { Purpose::Sales }, build.tenant.country)
    };
    if build.source.scanned {
        let zone = sales.timezone.unwrap_or(build.tenant.zone);
        let source =
            context.connections.sales(&build.tenant.id).ok_or_else(|| Code::SalesNotConfigured.fault())?;
        let mut order = DateOrder::DayFirst;
        for days_before in (0..=build.source.earlier_days).rev() {
            let day = build.business_date - TimeDelta::days(days_before.into());
            order = stage_rows(context, build, &mut source.day(day, zone, &expected)?, &sales, (day, zone))
                .await?;
        }
        return Ok(order);
    }
    let upload = build.upload.ok_or_else(|| Code::FileEmpty.fault())?;
    expected.remembered = headings::remembered(&context.db, &build.tenant.id, expected.purpose).await?;
    let choices = build.source.choices.clone();
    let mut table =
        while_renewing_lease(context, build, 0, Table::open(&context.db, upload, &expected, &choices))
            .await?;
    let staged =
        stage_rows(context, build, &mut table, &sales, (build.business_date, build.tenant.zone)).await;
    table.keep_samples(&context.db, upload, &expected).await?;
    build.source.layout = Some(table.layout);
    staged
}

/// Whoever OCS does not report as not logged in is left out of a list of those who have not.
async fn stage_saved_list(context: &Context, build: &mut Build, list: &SavedList) -> Result<()> {
    let (tenant, request_id) = (build.tenant.id.clone(), build.id.to_string());
    let mut reader = while_renewing_lease(context, build, 0, ListReader::open(&context.db, list)).await?;
    let mut variables = BTreeSet::new();
    loop {
        let people = reader.next_people().await?;
        if people.is_empty() {
            build.source.variables = variables.into_iter().collect();
            return Ok(());
        }
        let asked: Vec<Isdn> = people
            .iter()
            .filter(|_| list.outcome == ListOutcome::NotLoggedIn)
            .map(|(isdn, _)| isdn.clone())
            .collect();
        let retries = if build.rows_read > 0 { RETRIES_ONCE_ANSWERED } else { 1 };
        let asking = async { Ok(context.connections.ask_ocs(&tenant, &request_id, &asked, retries).await?) };
        let mut answers = while_renewing_lease(context, build, build.rows_read, asking).await?.into_iter();
        let rows =
            people.into_iter().zip(build.rows_read.unsigned_abs() + 1..).map(|((isdn, columns), line)| {
                variables.extend(columns.keys().cloned());
                let outcome = match answers.next() {
                    None | Some((_, LoginStatus::NotLoggedIn)) => {
                        SaleOutcome::Buyer { isdn, sale_id: String::new(), sold_at: None, columns }
                    }
                    Some(_) => SaleOutcome::Rejected { reason: LeftOut::LoggedIn, value: String::new() },
                };
                SaleRow { line, only_if: None, outcome }
            });
        let rows: Vec<SaleRow> = rows.collect();
        build.add(&rows, build.rows_read + rows.len() as i64).await?;
    }
}

async fn stage_rows(
    context: &Context,
    build: &mut Build,
    table: &mut Table,
    sales: &SalesSettings,
    (day, zone): (NaiveDate, Tz),
) -> Result<DateOrder> {
    let is_list = build.definition.takes_list();
    let scanned = build.source.scanned;
    build.source.zone = Some(zone);
    build.source.online_rule = if is_list { OnlineRule::new() } else { sales.online_rule.clone() };
    let rules = SalesRules {
        business_date: (!is_list).then_some(day),
        stated_order: build.source.date_order,
        zone,
        country: build.tenant.country,
        // The source has applied it already.
        online_rule: if scanned { &OnlineRule::new() } else { &build.source.online_rule },
        variables: &sales.variables,
    };
    let mut reader = SalesReader::new(&table.layout, rules)?;
    if !scanned && !reader.applies_online_rule() {
        build.source.lacks_online_columns = !std::mem::take(&mut build.source.online_rule).is_empty();
    }
    build.source.variables = reader.variables();
    // The lines of a later day follow those of the days before it.
    let first_line = build.rows_read.unsigned_abs();
    let mut rows_read = build.rows_read;
    let mut to_stage = Vec::new();
    // PostgreSQL stages one chunk while the next is read.
    while let Some(rows) = while_renewing_lease(context, build, rows_read, table.next_rows()).await? {
        rows_read += rows.len() as i64;
        let reading = tokio::task::spawn_blocking(move || {
            let sales: std::result::Result<Vec<SaleRow>, Fault> =
                rows.iter().filter_map(|row| read_sale(&mut reader, row, scanned).transpose()).collect();
            sales.map(|sales| {
                (
                    reader,
                    sales.into_iter().map(|sale| SaleRow { line: first_line + sale.line, ..sale }).collect(),
                )
            })
        });
        build.add(&to_stage, rows_read).await?;
        (reader, to_stage) = reading.await.map_err(Error::internal)??;
    }
    build.add(&to_stage, rows_read).await?;
    Ok(reader.date_order()?)
}

/// A file with a rounded number can be exported again. A database's day must not be stuck on one row.
fn read_sale(
    reader: &mut SalesReader,
    row: &Row,
    scanned: bool,
) -> std::result::Result<Option<SaleRow>, Fault> {
    match reader.read_row(row) {
        Err(_) if scanned => Ok(Some(SaleRow {
            line: row.line,
            only_if: None,
            outcome: SaleOutcome::Rejected { reason: LeftOut::InvalidNumber, value: String::new() },
        })),
        outcome => outcome,
    }
}

async fn while_renewing_lease<T>(
    context: &Context,
    build: &mut Build,
    rows_read: i64,
    work: impl Future<Output = Result<T>>,
) -> Result<T> {
    let mut work = std::pin::pin!(work);
    let started = Instant::now();
    while started.elapsed() < LONGEST_SILENCE {
        match tokio::time::timeout(context.db.timing.renewal_interval(), &mut work).await {
            Ok(done) => return done,
            Err(_) => build.add(&[], rows_read).await?,
        }
    }
    Err(sales::failed("it sent nothing for 15 minutes").into())
}
