//! How far a run has come, on its own page and on its cohort's card.

use domain::{campaigns::RunStatus, fault::Code, named::Named, sms::MessageState};
use leptos::prelude::*;
use store::runs::Run;

use crate::{
    i18n::reader,
    ui::{Affecting, Confirm, Expects, Fact, PostButton, Shares, Time, Why, label},
};

pub fn progress(run: &Run) -> AnyView {
    let counts = run.counts;
    let timing = match (run.status, run.finished_at) {
        (_, Some(at)) => Some(view! { <Time at=at text=reader().date_time(at) /> }.into_any()),
        (RunStatus::Scheduled | RunStatus::Sending, _) if run.wake_at > reader().now => Some(
            view! { <Time at=run.wake_at text=t!("run-due", time = reader().date_time(run.wake_at)) /> }
                .into_any(),
        ),
        _ => None,
    };
    let outcomes = [
        (MessageState::Delivered, counts.delivered),
        (MessageState::Sent, counts.sent - counts.delivered),
        (MessageState::Failed, counts.failed),
        (MessageState::Unknown, counts.unknown),
        (MessageState::Skipped, counts.skipped),
        (MessageState::Queued, waiting(run)),
    ];
    let name = |state| if state == MessageState::Sent { t!("delivery-unconfirmed") } else { label(state) };
    let sent = run.snapshot.map(|_| {
        let parts = outcomes.map(|(state, count)| (state.as_str(), name(state), count)).into();
        view! { <p class="figure">{t!("run-sent", count = counts.sent)}</p> <Shares parts=parts /> }
    });
    let resting = [Code::SmsGatewayRefusing, Code::SmsGatewayUnclear, Code::SmsGatewayHalted];
    let waits_for_gateway = run.fault.as_ref().is_some_and(|fault| resting.contains(&fault.code));
    let lines = run
        .login_counts
        .iter()
        .map(|(&status, &count)| (label(status), count))
        .filter(|&(_, count)| count > 0);
    view! {
        <p class="muted">{timing}</p>
        {sent}
        <dl class="facts counts">
            {lines
                .map(|(name, count)| view! { <Fact name=name value=reader().number(count) /> }.into_any())
                .collect_view()}
        </dl>
        {run.fault.as_ref().map(|fault| view! { <Why fault=fault /> })}
        {waits_for_gateway
            .then(|| {
                view! {
                    <PostButton action=format!("/campaigns/{}/check", run.campaign) text=t!("action-try-now") class="small" />
                }
            })}
        {matches!(run.status, RunStatus::Held | RunStatus::Expired).then(|| decision(run))}
    }
    .into_any()
}

fn waiting(run: &Run) -> i64 {
    let counts = &run.counts;
    counts.target - counts.sent - counts.failed - counts.unknown - counts.skipped
}

fn decision(run: &Run) -> AnyView {
    let recipients = if run.counts.target > 0 { waiting(run) } else { run.members };
    let path = |action: &str| format!("/runs/{}/{action}", run.id);
    let release = if run.may_release {
        let question = view! {
            <Expects version=Some(run.hold_version()) />
            {t!("run-release-question", count = recipients)}
        };
        view! {
            <Confirm
                action=path("release")
                text=t!("run-release")
                question=question
                answer=t!("run-release-answer")
            />
        }
        .into_any()
    } else {
        view! { <span class="muted">{t!("run-release-by-another")}</span> }.into_any()
    };
    let (question, people) = match run.is_retry {
        true => (t!("run-drop-retry-question"), recipients),
        false => (t!("run-drop-question"), run.members),
    };
    let question = view! { <Affecting question=question people=people /> };
    view! {
        <div class="actions">
            {release}
            <Confirm action=path("drop") text=t!("run-drop") question=question answer=t!("run-drop-answer") />
        </div>
    }
    .into_any()
}
