//! Decides who gets a run's message: at D0 everyone, later only those who have not logged in.

use std::time::{Duration, Instant};

use backon::{ExponentialBuilder, Retryable};

use domain::{campaigns::Day, fault::Code, ids::RunId, phone::Isdn};
use futures::future::try_join_all;
use store::{
    Error, Result,
    runs::{Origin, Preparation},
};
use tracing::Instrument;

use crate::Context;

/// Batches that are asked of OCS at once.
const CONCURRENT_BATCHES: usize = 4;
/// Until OCS has answered once, a failure means that it is down, and the run says so at once.
/// After that a batch is asked again for about a minute, because starting over would waste all the answers.
const BATCH_RETRIES: usize = 8;
const FIRST_RETRY_WAIT: Duration = Duration::from_millis(250);

pub async fn run(context: &Context, id: RunId) -> Result<()> {
    let Some(preparation) = Preparation::begin(&context.db, id, context.late_run_hours).await? else {
        return Ok(());
    };
    let span = span(id, &preparation.origin);
    prepare(context, preparation).instrument(span).await
}

/// The fields that every log line about a run carries.
pub(super) fn span(run: RunId, origin: &Origin) -> tracing::Span {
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
        let mut numbers =
            preparation.source_numbers(last.as_ref(), ocs.batch_size() * CONCURRENT_BATCHES).await?;
        if numbers.is_empty() {
            return Ok(());
        }
        if !preparation.run.lease.is_live() {
            return Err(Error::LeaseLost);
        }
        let retries = if last.is_some() { BATCH_RETRIES } else { 1 };
        let waits = ExponentialBuilder::new().with_min_delay(FIRST_RETRY_WAIT).with_max_times(retries);
        let ask = async |batch: &[Isdn]| (|| ocs.check(request_id.clone(), batch)).retry(waits).await;
        let batches: Vec<_> = numbers.chunks(ocs.batch_size()).map(ask).collect();
        let answers = preparation.run.while_renewing_lease(try_join_all(batches)).await??;
        preparation.record_logins(&answers.concat()).await?;
        last = numbers.pop();
    }
}
