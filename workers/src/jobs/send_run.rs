//! Sends a run's messages, a window at a time.

use std::time::{Duration, Instant};

use domain::{
    fault::Code,
    ids::RunId,
    named::Named,
    sms::{Submission, Submitted, Variables, analyse},
    time::backoff,
};
use futures::future::join_all;
use store::{
    Error, Result,
    runs::{self, ClaimedRun, Outgoing, Stage},
};
use tokio::sync::Semaphore;
use tracing::Instrument;

use crate::{Context, sms::Sender};

/// The most messages that a crash of this process can leave in doubt.
static IN_FLIGHT: Semaphore = Semaphore::const_new(256);
/// How long a run sends before it lets the next in the queue have the slot.
const TURN: Duration = Duration::from_secs(2);
/// Answers exist only in memory, so a short database outage is sat out: 15 s in all.
const RECORD_ATTEMPTS: u32 = 5;

pub async fn run(context: &Context, id: RunId) -> Result<()> {
    let Some(mut run) = runs::claim(&context.db, id, Stage::Send, context.late_run_hours).await? else {
        return Ok(());
    };
    let span = super::prepare_run::span(&run);
    let sender = context.sender(&run.tenant.id);
    let unknown = run.recover(sender.is_some_and(|sender| sender.deduplicates)).await?;
    if unknown > 0 {
        tracing::warn!(parent: &span, unknown, "an earlier worker left messages in flight; they are not sent again");
    }
    let Some(sender) = sender.filter(|sender| sender.is_ready()) else {
        return without_gateway(run, sender).await;
    };
    let usual_parts = analyse(&run.tenant.wording().render(&run.template, Variables::SAMPLE)).parts;
    let started = Instant::now();
    while started.elapsed() < TURN {
        let Some(window) =
            context.shutdown.run_until_cancelled(sender.wait_for_window(usual_parts)).await.transpose()?
        else {
            break;
        };
        let _in_flight = IN_FLIGHT.acquire_many(window as u32).await.map_err(Error::internal)?;
        let Some(messages) = run.next_messages(window, sender.receipts_name_our_id()).await? else {
            tracing::info!(
                parent: &span,
                duration_ms = started.elapsed().as_millis() as u64,
                "run has nothing more to send now"
            );
            return Ok(());
        };
        let submitted = join_all(messages.iter().map(|message| sender.submit(message, Some(run.lease))))
            .instrument(span.clone())
            .await;
        let results: Vec<(Outgoing, Submitted)> = messages.into_iter().zip(submitted).collect();
        for (_, submitted) in &results {
            metrics::counter!("leadline_sms_total", "state" => submitted.submission.outcome().0.as_str())
                .increment(1);
        }
        record(&mut run, &results).await?;
        let parts: usize =
            results.iter().map(|(message, submitted)| submitted.parts - message.parts_taken).sum();
        sender.book(parts.saturating_sub(window * usual_parts)).await?;
        let put_off =
            || results.iter().filter(|(_, submitted)| submitted.submission == Submission::Retryable);
        if let Some(last) = put_off().map(|(message, _)| message).max_by_key(|message| message.isdn.digits())
        {
            // A handset waits only so long for the rest of a message.
            if put_off().all(|(_, submitted)| submitted.parts == 0) {
                run.pass_over(last);
            }
            tracing::warn!(
                parent: &span,
                errorCode = %Code::SmsGatewayUnavailable,
                "the gateway is down or throttling; the run waits"
            );
            return run.retry_later(Stage::Send, &Code::SmsGatewayUnavailable.fault()).await;
        }
    }
    run.take_turns(!sender.needs_bind()).await
}

/// The run can still complete, expire or be cancelled. Otherwise it waits, or is left to the node that has the bind.
async fn without_gateway(mut run: ClaimedRun, sender: Option<&Sender>) -> Result<()> {
    if run.next_messages(0, false).await?.is_none() {
        return Ok(());
    }
    match sender {
        None => run.retry_later(Stage::Send, &Code::SmsNotConfigured.fault()).await,
        Some(sender) => match sender.why_no_node_is_bound().await? {
            Some(fault) => run.retry_later(Stage::Send, &fault).await,
            None => run.take_turns(false).await,
        },
    }
}

async fn record(run: &mut ClaimedRun, results: &[(Outgoing, Submitted)]) -> Result<()> {
    for failures in 1..RECORD_ATTEMPTS {
        match run.record(results).await {
            Err(Error::Unavailable(_)) => tokio::time::sleep(backoff(failures)).await,
            recorded => return recorded,
        }
    }
    run.record(results).await
}
