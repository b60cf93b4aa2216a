//! Asks OCS or the sales database who has reached a journey's goal.

use chrono::NaiveDate;
use domain::{
    campaigns::LoginStatus,
    cohorts::{OnlineRule, SaleOutcome, SalesReader, SalesRules},
    columns::{Expected, Purpose},
    fault::Code,
    ids::CampaignId,
    sms::Columns,
};
use store::{Error, Result, journeys::goal_watch::GoalWatch};

use crate::Context;

/// Returns whether anything was due.
pub async fn step(context: &Context, journey: CampaignId) -> Result<bool> {
    let Some(watch) = GoalWatch::begin(&context.db, journey).await? else { return Ok(false) };
    match context.shutdown.run_until_cancelled(look(context, &watch)).await {
        None => {}
        Some(Ok(())) => watch.finish(&context.db).await?,
        Some(Err(Error::Invalid(faults))) => {
            tracing::warn!(campaignId = %journey, errorCode = %faults[0].code, "a journey's goal cannot be looked up");
            watch.retry_later(&context.db, &faults[0]).await?;
        }
        Some(Err(error)) => return Err(error),
    }
    Ok(true)
}

async fn look(context: &Context, watch: &GoalWatch) -> Result<()> {
    for &day in &watch.sales_days {
        read_sales(context, watch, day).await?;
    }
    let answers = context
        .connections
        .ask_ocs(&watch.tenant.id, &watch.journey.to_string(), &watch.numbers_to_ask_about(), 1)
        .await?;
    let logged_in = answers.iter().filter(|(_, status)| *status == LoginStatus::LoggedIn);
    watch.record_logins(&context.db, &logged_in.map(|(isdn, _)| isdn.digits()).collect::<Vec<_>>()).await
}

async fn read_sales(context: &Context, watch: &GoalWatch, day: NaiveDate) -> Result<()> {
    let tenant = &watch.tenant;
    let source = context.connections.sales(&tenant.id).ok_or_else(|| Code::SalesNotConfigured.fault())?;
    let zone = source.timezone.unwrap_or(tenant.zone);
    let mut table = source.day(day, zone, &Expected::new(Purpose::Sales, tenant.country))?;
    // The source has applied the online rule already.
    let rules = SalesRules {
        business_date: Some(day),
        stated_order: None,
        zone,
        country: tenant.country,
        online_rule: &OnlineRule::new(),
        variables: &Columns::new(),
    };
    let mut reader = SalesReader::new(&table.layout, rules)?;
    while let Some(rows) = table.next_rows().await? {
        let sales = rows.iter().filter_map(|row| match reader.read_row(row).ok()??.outcome {
            SaleOutcome::Buyer { isdn, sold_at, .. } => Some((isdn.digits().to_owned(), sold_at?)),
            SaleOutcome::Rejected { .. } => None,
        });
        watch.record_sales(&context.db, sales.collect()).await?;
    }
    Ok(())
}
