//! Sends a run's messages, a window at a time. It knows the run's recipients and text, and not why it exists.

use std::time::{Duration, Instant};

use domain::{
    fault::{Code, Fault},
    sms::{Outgoing, Submission, Submitted, Variables, analyse},
    states::Transition,
};
use futures::future::join_all;
use store::{
    Error, Result, WithCauses,
    sending::{ClaimedRun, CompletedRun, Next},
    with_deadline,
};
use tokio::sync::Semaphore;

use crate::{Context, sms::Gateway};

/// The most messages that a crash of this process can leave in doubt.
static IN_FLIGHT: Semaphore = Semaphore::const_new(256);
/// How long a run sends before it lets the next in the queue have the slot.
const TURN: Duration = Duration::from_secs(2);
const WAIT_FOR_ROOM: Duration = Duration::from_millis(20);
pub const WAIT_FOR_DATABASE: Duration = Duration::from_secs(1);
/// Longer than the database lets a statement wait for a lock.
pub const QUERY_DEADLINE: Duration = Duration::from_secs(30);

type Answer = (Outgoing, Submitted);

/// Returns the run if it has completed. The caller commits that.
pub async fn take_turn(context: &Context, mut run: ClaimedRun) -> Result<Option<Box<CompletedRun>>> {
    let gateway = context.connections.best_gateway(&run.tenant.id, Some(run.id)).await?;
    let unknown = run.recover(gateway.as_ref().map(|gateway| gateway.id)).await?;
    if unknown > 0 {
        tracing::warn!(unknown, "an earlier worker left messages in flight; they are not sent again");
    }
    match gateway {
        Some(gateway) if gateway.is_ready() => send(context, run, &gateway).await,
        other => wait_for_gateway(run, other.as_deref()).await,
    }
}

async fn send(
    context: &Context,
    mut run: ClaimedRun,
    gateway: &Gateway,
) -> Result<Option<Box<CompletedRun>>> {
    let usual_parts = analyse(&run.wording.render(&run.template, Variables::SAMPLE)).parts;
    let started = Instant::now();
    let has_turn = || started.elapsed() < TURN && !gateway.closed.is_cancelled();
    while has_turn() {
        let paced = context.shutdown.run_until_cancelled(gateway.wait_for_window(usual_parts)).await;
        let Some(window) = paced.transpose()? else { break };
        let _in_flight = IN_FLIGHT.acquire_many(window as u32).await.map_err(Error::internal)?;
        let messages =
            match with_deadline(QUERY_DEADLINE, run.next_messages(Some(gateway.in_use()), window)).await? {
                Next::Send(messages) => messages,
                Next::NoRoom => {
                    tokio::time::sleep(WAIT_FOR_ROOM).await;
                    continue;
                }
                Next::OnlyForOthers => {
                    return run.retry_later(&Code::SmsWaitsForOwnGateway.fault()).await.map(|()| None);
                }
                ended => {
                    tracing::info!(
                        duration_ms = started.elapsed().as_millis() as u64,
                        "run has nothing more to send now"
                    );
                    return Ok(completion(ended));
                }
            };
        let mut answers = submit_all(gateway, &run, messages).await;
        while are_all_accepted(&answers)
            && !gateway.has_rate()
            && has_turn()
            && !context.shutdown.is_cancelled()
        {
            match with_deadline(QUERY_DEADLINE, run.record_and_take(gateway.in_use(), &answers, window)).await
            {
                Ok(messages) => answers = submit_all(gateway, &run, messages).await,
                // It may have committed all the same. The next turn settles the messages that it then took.
                Err(error) => {
                    tracing::warn!(error = %WithCauses(&error), "the next window was not taken; the run's turn ends");
                    record(&mut run, gateway, &answers).await?;
                    return run.end_turn().await.map(|()| None);
                }
            }
        }
        if answers.is_empty() {
            continue;
        }
        let failing = record(&mut run, gateway, &answers).await?;

        // The window was booked at the usual length, and some texts are longer.
        let parts: usize =
            answers.iter().map(|(message, submitted)| submitted.parts - message.parts_taken).sum();
        gateway.book(parts.saturating_sub(window * usual_parts)).await?;
        // A gateway that takes some of a window is only asking for less haste.
        let is_down = parts == 0 && answers.iter().all(|(_, submitted)| submitted.submission.is_put_off());
        let down =
            answers.first().filter(|_| is_down).map(|(_, submitted)| put_off(submitted.status.as_deref()));
        if let Some(cause) = failing.or(down)
            && gateway.pass_over(Some(run.id), &cause).await?
        {
            return run.end_turn().await.map(|()| None);
        }
        if answers.iter().any(|(_, submitted)| submitted.submission.is_put_off()) {
            return back_off(run, &answers).await.map(|()| None);
        }
    }
    if gateway.needs_bind() {
        run.leave_to_bound_node().await?
    } else {
        run.end_turn().await?
    }
    Ok(None)
}

fn are_all_accepted(answers: &[Answer]) -> bool {
    !answers.is_empty() && answers.iter().all(|(_, submitted)| submitted.submission == Submission::Accepted)
}

fn completion(next: Next) -> Option<Box<CompletedRun>> {
    match next {
        Next::Completed(run) => Some(run),
        Next::Send(_) | Next::NoRoom | Next::OnlyForOthers | Next::Released => None,
    }
}

async fn submit_all(gateway: &Gateway, run: &ClaimedRun, messages: Vec<Outgoing>) -> Vec<Answer> {
    let submitted = join_all(messages.iter().map(|message| gateway.submit(message, Some(run.lease)))).await;
    for answer in &submitted {
        let (transition, _) = answer.submission.outcome();
        metrics::counter!("leadline_sms_total", "state" => transition.target_name()).increment(1);
    }
    messages.into_iter().zip(submitted).collect()
}

/// The answers exist only in memory, so the database is waited for, however long that takes.
async fn record(run: &mut ClaimedRun, gateway: &Gateway, answers: &[Answer]) -> Result<Option<Fault>> {
    loop {
        match with_deadline(QUERY_DEADLINE, run.record(gateway.id, answers)).await {
            Err(Error::Unavailable(_)) => tokio::time::sleep(WAIT_FOR_DATABASE).await,
            recorded => return recorded,
        }
    }
}

/// The gateway has put some messages off.
async fn back_off(mut run: ClaimedRun, answers: &[Answer]) -> Result<()> {
    let put_off: Vec<&Answer> =
        answers.iter().filter(|(_, submitted)| submitted.submission.is_put_off()).collect();
    // A message that is partly sent stays first, because a handset waits only so long for the rest.
    if put_off.iter().all(|(_, submitted)| submitted.parts == 0)
        && let Some((last, _)) = put_off.iter().max_by_key(|(message, _)| message.isdn.digits())
    {
        run.pass_over(last);
    }
    let status = put_off.iter().find_map(|(_, submitted)| submitted.status.as_deref());
    tracing::warn!(errorCode = %Code::SmsGatewayUnavailable, status, "the gateway is down or throttling; the run waits");
    run.retry_later(&self::put_off(status)).await
}

/// `status` is the gateway's own, if it answered.
pub fn put_off(status: Option<&str>) -> Fault {
    status.map_or(Code::SmsGatewayUnavailable.fault(), |status| {
        Code::SmsGatewayPutsOff.fault().text("status", status)
    })
}

/// The run can still complete, expire or be cancelled. Otherwise it waits, or is left to the node that has the bind.
async fn wait_for_gateway(
    mut run: ClaimedRun,
    gateway: Option<&Gateway>,
) -> Result<Option<Box<CompletedRun>>> {
    let next = run.next_messages(None, 0).await?;
    if !matches!(next, Next::Send(_)) {
        return Ok(completion(next));
    }
    let fault = match gateway {
        Some(gateway) => gateway.why_no_node_is_bound().await?,
        None => Some(Code::SmsNotConfigured.fault()),
    };
    match (fault, gateway) {
        (Some(fault), Some(gateway)) if gateway.pass_over(Some(run.id), &fault).await? => {
            run.end_turn().await?
        }
        (Some(fault), _) => run.retry_later(&fault).await?,
        (None, _) => run.leave_to_bound_node().await?,
    }
    Ok(None)
}
