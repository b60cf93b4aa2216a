//! Decides who gets a run's message: at D0 everyone, later only those who have not logged in.

use std::time::Instant;

use domain::{campaigns::Day, fault::Code, ids::RunId, phone::Isdn};
use store::{
    Error, Result,
    journeys::LoginCheck,
    runs::{self, Preparation, Source},
};
use tracing::Instrument;

use crate::{Context, ocs::RETRIES_ONCE_ANSWERED};

pub async fn run(context: &Context, id: RunId) -> Result<()> {
    let source = runs::source(&context.db, id).await?;
    let span = span(id, &source);
    if matches!(source, Source::Journey(_)) {
        return prepare_journey_run(context, id).instrument(span).await;
    }
    let Some(preparation) = Preparation::begin(&context.db, id, context.late_run_hours).await? else {
        return Ok(());
    };
    prepare(context, preparation).instrument(span).await
}

/// The fields that every log line about a run carries.
pub(super) fn span(run: RunId, source: &Source) -> tracing::Span {
    let origin = match source {
        Source::Cohort(origin) => origin,
        Source::Journey(journey) => {
            return tracing::info_span!("run", campaignId = %journey, campaignRunId = %run);
        }
    };
    let span = tracing::info_span!(
        "run",
        campaignId = %origin.campaign,
        segmentVersionId = %origin.cohort,
        campaignRunId = %run,
        onlinePurchaseDay = %origin.day
    );
    store::trace::continuing(span, origin.traceparent.as_deref())
}

async fn prepare(context: &Context, mut preparation: Preparation) -> Result<()> {
    let started = Instant::now();
    if preparation.origin.day != Day::D0 {
        match context.shutdown.run_until_cancelled(check_logins(context, &mut preparation)).await {
            None => return Ok(()),
            Some(Err(Error::Invalid(faults))) => {
                tracing::warn!(errorCode = %faults[0].code, "the login check failed; nothing is sent, and the run will retry");
                return preparation.run.retry_later(&faults[0]).await;
            }
            Some(checked) => checked?,
        }
    }
    let duration_ms = started.elapsed().as_millis() as u64;
    match preparation.fix_target().await? {
        Some((snapshot, members)) => {
            tracing::info!(targetSnapshotId = %snapshot, members, duration_ms, "target fixed")
        }
        None => tracing::warn!(errorCode = %Code::RunMostlyUnknown, "run held"),
    }
    Ok(())
}

async fn check_logins(context: &Context, preparation: &mut Preparation) -> Result<()> {
    let ocs =
        context.connections.ocs(&preparation.run.tenant.id).ok_or_else(|| Code::OcsNotConfigured.fault())?;
    let request_id = preparation.run.id.to_string();
    let mut last: Option<Isdn> = None;
    loop {
        let mut numbers = preparation.source_numbers(last.as_ref(), ocs.numbers_at_once()).await?;
        if numbers.is_empty() {
            return Ok(());
        }
        if !preparation.run.lease.is_live() {
            return Err(Error::LeaseLost);
        }
        // Until OCS has answered once, a failure means that it is down, and the run says so at once.
        let retries = if last.is_some() { RETRIES_ONCE_ANSWERED } else { 1 };
        let answers =
            preparation.run.while_renewing_lease(ocs.check_all(&request_id, &numbers, retries)).await??;
        preparation.record_logins(&answers).await?;
        last = numbers.pop();
    }
}

async fn prepare_journey_run(context: &Context, id: RunId) -> Result<()> {
    let Some(mut check) = LoginCheck::begin(&context.db, id, context.late_run_hours).await? else {
        return Ok(());
    };
    let (tenant, request_id) = (check.run.tenant.id.clone(), id.to_string());
    let asking =
        check.run.while_renewing_lease(context.connections.ask_ocs(&tenant, &request_id, &check.numbers, 1));
    match context.shutdown.run_until_cancelled(asking).await.transpose()? {
        None => Ok(()),
        Some(Ok(answers)) => check.finish(&answers).await,
        Some(Err(fault)) => {
            tracing::warn!(errorCode = %fault.code, "the login check failed; nothing is sent, and the run will retry");
            check.run.retry_later(&fault).await
        }
    }
}
