//! A campaign's cohorts, each with what came of its three days.

use domain::{
    campaigns::{Day, RunStatus},
    cohorts::CohortStatus,
    ids::{CampaignId, CohortId},
    named::Named,
    sms::DeliveryState,
};
use leptos::prelude::*;
use store::{Paging, campaigns, cohorts::Cohort, runs::Run, sms::test_messages};

use super::{rehearsal, results};
use crate::{
    i18n::reader,
    live::Fragment,
    pages::{Subject, parse},
    ui::{badge, confirm, empty, fact, label, notice, pager, when},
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
    let (db, actor) = (&page.db, &page.actor);
    let (campaign, totals) =
        (campaigns::get(db, actor, id).await?, campaigns::results(db, actor, id, None).await?);
    let (scan, tests) =
        (campaigns::scan::read(db, actor, id).await?, test_messages::latest(db, actor, id).await?);
    let one_time = campaign.definition.is_one_time();
    page.fragment(|| {
        let cards = cohorts.items.iter().map(|cohort| {
            let own: Vec<&Run> =
                runs.iter().filter(|run| run.source_segment_version_id == cohort.id).collect();
            match cohort.rehearsal.as_ref().filter(|_| own.is_empty() && cohort.member_count > 0) {
                Some(counted) => view! {
                    {card(id, cohort, &own, one_time)}
                    {rehearsal::view(counted, &campaign, actor)}
                }
                .into_any(),
                None => card(id, cohort, &own, one_time),
            }
        });
        let tests: Vec<String> =
            tests.iter().map(|&(state, count)| format!("{}: {count}", label(state))).collect();
        let nothing = match (one_time, campaign.approval.is_some()) {
            (true, _) => Some(empty(t!("list-empty"), t!("list-empty-next"))),
            (false, approved) => approved.then(|| {
                empty(
                    t!("cohorts-empty"),
                    t!(if scan.is_some() { "cohorts-empty-scan" } else { "cohorts-empty-next" }),
                )
            }),
        };
        view! {
            {(!tests.is_empty()).then(|| notice("info", t!("campaign-tests", states = tests.join(", "))))}
            {campaign
                .approval
                .is_some()
                .then(|| {
                    view! {
                        <div class="columns">
                            {results::funnel(&totals.funnel, one_time, &actor.tenant.business)}
                            {results::outlook(id, &totals, one_time, scan)}
                        </div>
                        <div class="page-head">
                            <h2>{t!(if one_time { "list" } else { "cohorts" })}</h2>
                            <a class="button" href=format!("/campaigns/{id}/export")>
                                {t!("action-export")}
                            </a>
                        </div>
                    }
                })}
            {cards.collect_view()}
            {nothing.filter(|_| cohorts.items.is_empty())}
            {pager(&format!("/campaigns/{id}"), cursor.as_deref(), cohorts.next_cursor.as_deref())}
        }
        .into_any()
    })
}

fn card(campaign: CampaignId, cohort: &Cohort, runs: &[&Run], one_time: bool) -> AnyView {
    let days = if one_time { &Day::ALL[..1] } else { Day::ALL };
    let title = if one_time {
        cohort.source.file_name.clone().unwrap_or_else(|| t!("list"))
    } else {
        t!("cohort-title", date = reader().date(cohort.business_date))
    };
    let content = match (cohort.status, &cohort.fault) {
        (_, Some(fault)) => view! { <p class="why">{reader().language.fault(fault)}</p> }.into_any(),
        (CohortStatus::Building, _) => {
            view! { <p class="muted">{t!("cohort-reading", count = cohort.rows_read)}</p> }.into_any()
        }
        _ if runs.is_empty() && one_time => ().into_any(),
        _ if runs.is_empty() => view! { <p class="muted">{t!("cohort-nobody-new")}</p> }.into_any(),
        _ => view! {
            <div class="runs">
                {days.iter().map(|&day| step(day, runs, cohort.member_count)).collect_view()}
            </div>
        }
        .into_any(),
    };
    view! {
        <article class="card stack cohort">
            <header>
                <h3>
                    <a href=format!("/campaigns/{campaign}/cohorts/{}", cohort.id)>{title}</a>
                </h3>
                {if cohort.status == CohortStatus::Ready {
                    t!("cohort-members", count = cohort.member_count).into_any()
                } else {
                    badge(cohort.status)
                }}
            </header>
            {content}
        </article>
    }
    .into_any()
}

fn step(day: Day, runs: &[&Run], members: i64) -> AnyView {
    let on = |day: Day| runs.iter().find(|run| run.online_purchase_day.unwrap_or(Day::D0) == day);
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
            <header>
                <strong>
                    {on(day)
                        .map_or_else(
                            || label(day).into_any(),
                            |run| view! { <a href=format!("/runs/{}", run.id)>{run_name(run)}</a> }.into_any(),
                        )}
                </strong>
                {on(day).map(|run| badge(run.status))}
            </header>
            {content}
        </div>
    }
    .into_any()
}

pub fn run_name(run: &Run) -> String {
    run.online_purchase_day.map_or_else(|| t!("message-title"), label)
}

pub fn progress(run: &Run, members: i64) -> AnyView {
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
        {run.fault.as_ref().map(|fault| view! { <p class="why">{reader().language.fault(fault)}</p> })}
        {matches!(run.status, RunStatus::Held | RunStatus::Expired).then(|| decision(run, members))}
    }
    .into_any()
}

fn decision(run: &Run, members: i64) -> AnyView {
    let path = |action: &str| format!("/runs/{}/{action}", run.id);
    view! {
        <div class="actions">
            {confirm(
                path("release"),
                t!("run-release"),
                t!("run-release-question", count = members),
                t!("run-release-answer"),
            )}
            {confirm(path("drop"), t!("run-drop"), t!("run-drop-question"), t!("run-drop-answer"))}
        </div>
    }
    .into_any()
}
