//! Each decision about one number, with its time.

use domain::{
    campaigns::{Day, RunStatus},
    named::Named,
    sms::MessageState,
    time::Timestamp,
};
use leptos::prelude::*;
use store::{
    journeys::history::JourneyHistory,
    sms::lookup::{Membership, NumberHistory, Step},
};

use super::described;
use crate::{
    i18n::reader,
    ui::{Badge, Empty, HiddenField, Notice, Once, Time, label},
};

pub fn view(history: &NumberHistory, journeys: &JourneyHistory, events: &[(String, Timestamp)]) -> AnyView {
    let is_unknown =
        history.cohorts.is_empty() && journeys.entries.is_empty() && journeys.refusals.is_empty();
    let opted_out =
        history.is_erased_opt_out || history.opt_outs.first().is_some_and(|change| change.opted_out);
    let changes = history
        .opt_outs
        .iter()
        .map(|change| {
            line(
                t!(if change.opted_out { "story-opt-out" } else { "story-opt-in" }),
                described(change),
                Some(change.at),
            )
        })
        .collect_view();
    view! {
        <form class="page-head" method="post" action="/numbers">
            <div class="title">
                <h2>{history.isdn.readable()}</h2>
                {opted_out
                    .then(|| {
                        view! {
                            <span class="badge" data-state="failed">
                                {t!("delivery-reason-opted_out")}
                            </span>
                        }
                    })}
            </div>
            <HiddenField name="isdn" value=Some(format!("+{}", history.isdn.digits())) />
            <button name="optOut" value=(!opted_out).to_string()>
                {t!(if opted_out { "opt-in-record" } else { "opt-out-record" })}
            </button>
            <Once />
        </form>
        {history.do_not_contact.then(|| view! { <Notice tone="warn" content=t!("story-do-not-contact") /> })}
        {history.is_erased_opt_out.then(|| view! { <Notice tone="info" content=t!("story-erased") /> })}
        {(!history.opt_outs.is_empty()).then(|| view! { <ol class="card timeline">{changes}</ol> })}
        {history.cohorts.iter().map(membership).collect_view()}
        {super::journeys::view(journeys, events)}
        {is_unknown
            .then(|| {
                view! { <Empty title=t!("story-in-no-cohort") next_step=t!("story-in-no-cohort-next") /> }
            })}
    }
    .into_any()
}

fn membership(member: &Membership) -> AnyView {
    let one_time = member.definition.is_one_time();
    let sale = member.sold_at.map(|at| {
        line(t!("funnel-bought"), member.sale_id.clone().map(|id| t!("story-sale", id = id)), Some(at))
    });
    let name =
        if one_time { t!("list") } else { t!("cohort-title", date = reader().date(member.business_date)) };
    let cohort =
        view! { <a href=format!("/campaigns/{}/cohorts/{}", member.campaign, member.cohort)>{name}</a> };
    let days = if one_time { &Day::ALL[..1] } else { Day::ALL };
    let steps = days.iter().map(|&day| {
        let name = if one_time { t!("message-title") } else { label(day) };
        let on = |day: Day| member.steps.iter().find(|step| step.day == day);
        let earlier = || member.steps.iter().filter(|step| step.day < day);
        let left_out_at_d3 = on(Day::D3).is_some_and(|d3| d3.state.is_none() && d3.target_fixed);
        // An earlier run that was cancelled, is held or has expired has decided for this one too.
        let has_moved_on =
            |step: &&Step| member.steps.iter().any(|later| later.day > step.day && later.target_fixed);
        let stopped_by = earlier()
            .filter(|step| step.status == RunStatus::Cancelled || !has_moved_on(step))
            .find(|step| matches!(step.status, RunStatus::Cancelled | RunStatus::Held | RunStatus::Expired));
        match (on(day), stopped_by) {
            _ if day == Day::D5 && left_out_at_d3 => line(name, t!("story-not-in-d3"), None),
            (Some(step), Some(earlier)) if step.status == RunStatus::Scheduled && step.state.is_none() => {
                waits_for(name, earlier)
            }
            (Some(step), _) => decisions(name, step),
            (None, _) if one_time => line(name, t!("story-not-approved"), None),
            (None, Some(earlier)) if earlier.status == RunStatus::Cancelled => {
                line(name, run_state(earlier), None)
            }
            (None, Some(earlier)) => waits_for(name, earlier),
            (None, None) => line(name, t!("run-after-d3"), None),
        }
    });
    view! {
        <section class="day">
            <h2>{member.campaign_name.clone()}</h2>
            <ol class="card timeline">
                {sale} {line(t!("lineage-cohort"), cohort, Some(member.imported_at))} {steps.collect_view()}
            </ol>
        </section>
    }
    .into_any()
}

fn waits_for(name: String, earlier: &Step) -> AnyView {
    line(name, t!("story-waits-for", day = label(earlier.day)), None)
}

/// The run's state, with the reason that was recorded for it.
fn run_state(step: &Step) -> AnyView {
    view! {
        <Badge state=step.status />
        <span>{step.fault.as_ref().map(|fault| reader().language.fault(fault))}</span>
        <a href=format!("/runs/{}", step.run)>{t!("story-open-run")}</a>
    }
    .into_any()
}

fn decisions(name: String, step: &Step) -> AnyView {
    let login = step
        .login
        .filter(|_| step.target_fixed || step.status == RunStatus::Held)
        .map(|status| line(name.clone(), format!("OCS: {}", label(status)), step.checked_at));
    let why_waiting = step.fault.as_ref().map(|fault| reader().language.fault(fault));
    let run = view! { <a href=format!("/runs/{}", step.run)>{t!("story-open-run")}</a> };
    let outcome = match step.state {
        Some(MessageState::Queued) if step.status != RunStatus::Sending => line(name, run_state(step), None),
        Some(MessageState::Queued) => line(
            name,
            view! {
                <Badge state=MessageState::Queued />
                <span>{why_waiting}</span>
                {run}
            },
            None,
        ),
        Some(state) if step.receipt_at.is_some() => view! {
            {line(
                name.clone(),
                view! {
                    <span>{t!("story-handed-over")}</span>
                    {run}
                },
                step.attempted_at,
            )}
            {line(
                name,
                view! {
                    <Badge state=state />
                    <span>{step.reason.map(label)}</span>
                },
                step.receipt_at,
            )}
        }
        .into_any(),
        Some(state) => line(
            name,
            view! {
                <Badge state=state />
                <span>{step.reason.map(label)}</span>
                {run}
            },
            step.attempted_at,
        ),
        None if step.target_fixed => ().into_any(),
        None => line(name, run_state(step), (step.status == RunStatus::Scheduled).then_some(step.wake_at)),
    };
    view! {
        {login}
        {outcome}
    }
    .into_any()
}

pub fn line(name: String, what: impl IntoView + 'static, at: Option<Timestamp>) -> AnyView {
    view! {
        <li>
            <strong class="step">{name}</strong>
            <div class="what">{what}</div>
            {at.map(|at| view! { <Time at=at text=reader().date_time(at) /> })}
        </li>
    }
    .into_any()
}
