//! Decides who gets a run's message: at D0 everyone, later only those who have not logged in.

use std::time::Instant;

use domain::{campaigns::Day, fault::Code, ids::RunId, phone::Isdn};
use futures::future::try_join_all;
use store::{
    Error, Result,
    runs::{self, ClaimedRun, Stage},
};

use tracing::Instrument;

use crate::Context;

/// Batches that are asked of OCS at once.
const CONCURRENT_BATCHES: usize = 4;

pub async fn run(context: &Context, id: RunId) -> Result<()> {
    let Some(mut run) = runs::claim(&context.db, id, Stage::Prepare, context.late_run_hours).await? else {
        return Ok(());
    };
    let (span, started) = (span(&run), Instant::now());
    if !run.start_preparing().await? {
        return Ok(());
    }
    if run.day != Day::D0 {
        match context
            .shutdown
            .run_until_cancelled(check_logins(context, &mut run).instrument(span.clone()))
            .await
        {
            None => return Ok(()),
            Some(Err(Error::Invalid(faults))) => {
                tracing::warn!(
                    parent: &span,
                    errorCode = %faults[0].code,
                    "the login check failed; nothing is sent, and the run will retry"
                );
                return run.retry_later(Stage::Prepare, &faults[0]).await;
            }
            Some(checked) => checked?,
        }
    }
    let duration_ms = started.elapsed().as_millis() as u64;
    match run.fix_target().await? {
        Some((snapshot, members)) => {
            tracing::info!(parent: &span, targetSnapshotId = %snapshot, members, duration_ms, "target fixed")
        }
        None => tracing::warn!(parent: &span, errorCode = %Code::RunMostlyUnknown, "run held"),
    }
    Ok(())
}

pub(super) fn span(run: &ClaimedRun) -> tracing::Span {
    let span = tracing::info_span!(
        "run",
        campaignId = %run.campaign,
        segmentVersionId = %run.cohort(),
        campaignRunId = %run.id,
        onlinePurchaseDay = %run.day
    );
    store::trace::continuing(span, run.traceparent.as_deref())
}

async fn check_logins(context: &Context, run: &mut ClaimedRun) -> Result<()> {
    let ocs = context
        .tenants
        .get(&run.tenant.id)
        .and_then(|tenant| tenant.ocs.as_ref())
        .ok_or_else(|| Code::OcsNotConfigured.fault())?;
    let mut last: Option<Isdn> = None;
    loop {
        let mut numbers = run.source_numbers(last.as_ref(), ocs.batch_size() * CONCURRENT_BATCHES).await?;
        if numbers.is_empty() {
            return Ok(());
        }
        if !run.lease.is_live() {
            return Err(Error::LeaseLost);
        }
        let answers =
            try_join_all(numbers.chunks(ocs.batch_size()).map(|batch| ocs.check(run.id.to_string(), batch)))
                .await?;
        run.record_logins(&answers.concat()).await?;
        last = numbers.pop();
    }
}
