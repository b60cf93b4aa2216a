//! How far a run has come, on its own page and on its cohort's card.

use domain::{campaigns::RunStatus, sms::DeliveryState};
use leptos::prelude::*;
use store::runs::Run;

use crate::{
    i18n::reader,
    ui::{affecting, confirm, fact, label, when, why},
};

pub fn progress(run: &Run) -> AnyView {
    let counts = run.counts;
    let timing = match (run.status, run.finished_at) {
        (_, Some(at)) => Some(when(at, reader().date_time(at))),
        (RunStatus::Scheduled | RunStatus::Sending, _) if run.wake_at > reader().now => {
            Some(when(run.wake_at, t!("run-due", time = reader().date_time(run.wake_at))))
        }
        _ => None,
    };
    let sent = run.target_snapshot_id.map(|_| {
        view! {
            <p class="figure">{t!("run-sent", count = counts.sent)}</p>
            <progress max=run.members value=counts.sent aria-label=t!("run-sent", count = counts.sent) />
        }
    });
    let waiting = counts.target - counts.sent - counts.failed - counts.unknown - counts.skipped;
    let deliveries = [
        (DeliveryState::Queued, waiting),
        (DeliveryState::Delivered, counts.delivered),
        (DeliveryState::Failed, counts.failed),
        (DeliveryState::Unknown, counts.unknown),
        (DeliveryState::Skipped, counts.skipped),
    ];
    let logins = run.login_counts.iter().map(|(&status, &count)| (label(status), count));
    let lines =
        logins.chain(deliveries.map(|(state, count)| (label(state), count))).filter(|&(_, count)| count > 0);
    view! {
        <p class="muted">{timing}</p>
        {sent}
        <dl class="facts counts">
            {lines.map(|(name, count)| fact(name, reader().number(count))).collect_view()}
        </dl>
        {run.fault.as_ref().map(why)}
        {matches!(run.status, RunStatus::Held | RunStatus::Expired).then(|| decision(run))}
    }
    .into_any()
}

fn decision(run: &Run) -> AnyView {
    let path = |action: &str| format!("/runs/{}/{action}", run.id);
    let release = if run.may_release {
        let question = t!("run-release-question", count = run.members);
        confirm(path("release"), t!("run-release"), question, t!("run-release-answer"))
    } else {
        view! { <span class="muted">{t!("run-release-by-another")}</span> }.into_any()
    };
    let question = affecting(t!("run-drop-question"), run.members);
    view! {
        <div class="actions">
            {release}
            {confirm(path("drop"), t!("run-drop"), question, t!("run-drop-answer"))}
        </div>
    }
    .into_any()
}
