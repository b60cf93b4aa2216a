//! A campaign's cohorts, each with what came of its three days.

use domain::{
    campaigns::{Day, RunStatus},
    cohorts::CohortStatus,
    ids::{CampaignId, CohortId},
    named::Named,
    sms::DeliveryState,
};
use leptos::prelude::*;
use store::{Paging, cohorts::Cohort, runs::Run};

use crate::{
    i18n::reader,
    live::Fragment,
    pages::{Subject, parse},
    ui::{badge, confirm, empty, fact, label, pager, when},
    web::{Page, Reply},
};

const PAGE_COHORTS: i64 = 10;

pub async fn region(page: &Page, query: &str) -> Reply<Fragment> {
    let id = parse::<Subject<CampaignId>>(query)?.id;
    let cursor = parse::<Paging>(query)?.cursor.filter(|cursor| !cursor.is_empty());
    let cohorts = store::cohorts::list(
        &page.db,
        &page.actor,
        id,
        &Paging { limit: Some(PAGE_COHORTS), cursor: cursor.clone() },
    )
    .await?;
    let ids: Vec<CohortId> = cohorts.items.iter().map(|cohort| cohort.id).collect();
    let runs = store::runs::list(&page.db, &page.actor, id, Some(&ids), &Paging::first(Paging::MAX_LIMIT))
        .await?
        .items;
    page.fragment(|| {
        let cards = cohorts.items.iter().map(|cohort| {
            let own: Vec<&Run> =
                runs.iter().filter(|run| run.source_segment_version_id == cohort.id).collect();
            card(id, cohort, &own)
        });
        view! {
            {cards.collect_view()}
            {cohorts.items.is_empty().then(|| empty(t!("cohorts-empty"), t!("cohorts-empty-next")))}
            {pager(&format!("/campaigns/{id}"), cursor.as_deref(), cohorts.next_cursor.as_deref())}
        }
        .into_any()
    })
}

fn card(campaign: CampaignId, cohort: &Cohort, runs: &[&Run]) -> AnyView {
    let content = match (cohort.status, &cohort.fault) {
        (_, Some(fault)) => view! { <p class="why">{reader().language.fault(fault)}</p> }.into_any(),
        (CohortStatus::Building, _) => view! { <p class="muted">{t!("cohort-reading", count = cohort.rows_read)}</p> }.into_any(),
        _ if runs.is_empty() => view! { <p class="muted">{t!("cohort-nobody-new")}</p> }.into_any(),
        _ => view! { <div class="runs">{Day::ALL.iter().map(|&day| step(day, runs, cohort.member_count)).collect_view()}</div> }.into_any(),
    };
    view! {
        <article class="card stack cohort">
            <header>
                <h3><a href=format!("/campaigns/{campaign}/cohorts/{}", cohort.id)>{t!("cohort-title", date = reader().date(cohort.business_date))}</a></h3>
                {if cohort.status == CohortStatus::Ready { t!("cohort-members", count = cohort.member_count).into_any() } else { badge(cohort.status) }}
            </header>
            {content}
        </article>
    }
    .into_any()
}

fn step(day: Day, runs: &[&Run], members: i64) -> AnyView {
    let on = |day: Day| runs.iter().find(|run| run.online_purchase_day == day);
    let content = match on(day) {
        Some(run) => progress(run, members),
        None => {
            let why = match on(Day::D3).map(|d3| d3.status) {
                Some(RunStatus::Completed | RunStatus::Cancelled) => t!("run-not-needed"),
                _ => t!("run-after-d3"),
            };
            view! { <p class="muted">{why}</p> }.into_any()
        }
    };
    view! {
        <div class="run" data-day=day.as_str()>
            <header><strong>{label(day)}</strong> {on(day).map(|run| badge(run.status))}</header>
            {content}
        </div>
    }
    .into_any()
}

fn progress(run: &Run, members: i64) -> AnyView {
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
            <progress max=members value=counts.sent aria-label=t!("run-sent", count = counts.sent) />
        }
    });
    let waiting = counts.target - counts.sent - counts.failed - counts.unknown - counts.skipped;
    let deliveries = [
        (DeliveryState::Queued, waiting),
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
        <dl class="facts counts">{lines.map(|(name, count)| fact(name, reader().number(count))).collect_view()}</dl>
        {run.fault.as_ref().map(|fault| view! { <p class="why">{reader().language.fault(fault)}</p> })}
        {matches!(run.status, RunStatus::Held | RunStatus::Expired).then(|| decision(run, members))}
    }
    .into_any()
}

fn decision(run: &Run, members: i64) -> AnyView {
    let path = |action: &str| format!("/runs/{}/{action}", run.id);
    view! {
        <div class="actions">
            {confirm(path("release"), t!("run-release"), t!("run-release-question", count = members), t!("run-release-answer"))}
            {confirm(path("drop"), t!("run-drop"), t!("run-drop-question"), t!("run-drop-answer"))}
        </div>
    }
    .into_any()
}
