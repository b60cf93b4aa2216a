//! Sends a run's messages, a window at a time.

use std::time::{Duration, Instant};

use domain::{
    fault::Code,
    ids::RunId,
    sms::{Submission, Variables, analyse, render},
    time::backoff,
};
use futures::future::join_all;
use store::{
    Error, Result,
    runs::{self, ClaimedRun, Outgoing, Stage},
};

use crate::{Context, sms::Sender};

/// How long a run sends before it lets the next in the queue have the slot.
const TURN: Duration = Duration::from_secs(2);
/// Answers exist only in memory, so a short database outage is sat out: 15 s in all.
const RECORD_ATTEMPTS: u32 = 5;

pub async fn run(context: &Context, id: RunId) -> Result<()> {
    let Some(mut run) = runs::claim(&context.db, id, Stage::Send, context.late_run_hours).await? else {
        return Ok(());
    };
    let span = super::prepare_run::span(&run);
    let sender = context.tenants.get(&run.tenant).and_then(|tenant| tenant.sms.as_ref());
    let unknown = run.recover(sender.is_some_and(|sender| sender.deduplicates)).await?;
    if unknown > 0 {
        tracing::warn!(parent: &span, unknown, "an earlier worker left messages in flight; they are not sent again");
    }
    let Some(sender) = sender else {
        return match run.next_messages(0).await? {
            Some(_) => run.retry_later(Stage::Send, &Code::SmsNotConfigured.fault()).await,
            None => Ok(()),
        };
    };

    let parts = analyse(&text(&run, Variables::SAMPLE.isdn)?).parts;
    let started = Instant::now();
    while started.elapsed() < TURN {
        let Some(window) = context.shutdown.run_until_cancelled(sender.window(parts)).await else { break };
        let Some(messages) = run.next_messages(window).await? else {
            tracing::info!(parent: &span, duration_ms = started.elapsed().as_millis() as u64, "run has nothing more to send now");
            return Ok(());
        };
        let results = join_all(messages.into_iter().map(|message| submit(sender, &run, message))).await;
        let results: Vec<(Outgoing, Submission)> = results.into_iter().collect::<Result<_>>()?;
        record(&mut run, &results).await?;
        if results.iter().any(|(_, submission)| *submission == Submission::Retryable) {
            tracing::warn!(parent: &span, errorCode = %Code::SmsGatewayUnavailable, "the gateway is down or throttling; the run waits");
            return run.retry_later(Stage::Send, &Code::SmsGatewayUnavailable.fault()).await;
        }
    }
    run.take_turns().await
}

fn text(run: &ClaimedRun, isdn: &str) -> Result<String> {
    let rendered = render(&run.template, Variables { isdn, business_date: &run.business_date.to_string() });
    rendered.map_err(|problem| Error::internal(format!("an approved template does not render: {problem:?}")))
}

async fn submit(sender: &Sender, run: &ClaimedRun, message: Outgoing) -> Result<(Outgoing, Submission)> {
    let text = text(run, message.isdn.digits())?;
    let submission =
        if run.lease.is_live() { sender.submit(&message, &text).await } else { Submission::Retryable };
    Ok((message, submission))
}

async fn record(run: &mut ClaimedRun, results: &[(Outgoing, Submission)]) -> Result<()> {
    for failures in 1..RECORD_ATTEMPTS {
        match run.record(results).await {
            Err(Error::Unavailable(_)) => tokio::time::sleep(backoff(failures)).await,
            recorded => return recorded,
        }
    }
    run.record(results).await
}
