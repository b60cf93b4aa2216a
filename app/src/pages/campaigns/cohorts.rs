//! A campaign's cohorts, each with what came of its three days.

use domain::{
    campaigns::{Day, RunStatus},
    cohorts::CohortStatus,
    ids::{CampaignId, CohortId},
    named::Named,
};
use leptos::prelude::*;
use store::{Paging, campaigns, cohorts::Cohort, conversations::campaign_tests, runs::Run};

use super::{cohort::members, progress::progress, rehearsal, results};
use crate::{
    i18n::reader,
    live::Fragment,
    ui::{Affecting, Badge, Confirm, Empty, Notice, Pager, Why, day_name, label},
    web::{Page, Reply},
};

const PAGE_COHORTS: i64 = 10;

pub async fn live_part(page: &Page, id: CampaignId, cursor: Option<String>) -> Reply<Fragment> {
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
    let db = &page.db;
    let actor = &page.actor;
    let campaign = campaigns::get(db, actor, id).await?;
    let totals = campaigns::results(db, actor, id, None).await?;
    let scan = store::cohorts::scan::read(db, actor, id).await?;
    let tests = campaign_tests::latest(db, actor, id).await?;
    let one_time = campaign.definition.is_one_time();
    page.fragment(|| {
        let cards = cohorts.items.iter().map(|cohort| {
            let own: Vec<&Run> = runs.iter().filter(|run| run.cohort == cohort.id).collect();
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
            (true, _) => {
                Some(view! { <Empty title=t!("list-empty") next_step=t!("list-empty-next") /> }.into_any())
            }
            (false, approved) => approved.then(|| {
                view! {
                    <Empty
                        title=t!("cohorts-empty")
                        next_step=t!(if scan.is_some() { "cohorts-empty-scan" } else { "cohorts-empty-next" })
                    />
                }
                .into_any()
            }),
        };
        view! {
            {(!tests.is_empty())
                .then(|| {
                    view! { <Notice tone="info" content=t!("campaign-tests", states = tests.join(", ")) /> }
                })}
            {campaign
                .approval
                .is_some()
                .then(|| {
                    view! {
                        <div class="columns">
                            {results::funnel(&totals, one_time)}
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
            <Pager
                address=format!("/campaigns/{id}")
                cursor=cursor.as_deref()
                next_cursor=cohorts.next_cursor.as_deref()
            />
        }
        .into_any()
    })
}

fn card(campaign: CampaignId, cohort: &Cohort, runs: &[&Run], one_time: bool) -> AnyView {
    let title = if one_time {
        cohort.source.file_name.clone().unwrap_or_else(|| t!("list"))
    } else {
        t!("cohort-title", date = reader().date(cohort.business_date))
    };
    let content = match (cohort.status, &cohort.fault) {
        (_, Some(fault)) => view! { <Why fault=fault /> }.into_any(),
        (CohortStatus::Building, _) => {
            view! { <p class="muted">{t!("cohort-reading", count = cohort.rows_read)}</p> }.into_any()
        }
        _ if runs.is_empty() && one_time => ().into_any(),
        _ if runs.is_empty() => view! { <p class="muted">{t!("cohort-nobody-new")}</p> }.into_any(),
        _ => days(runs, one_time),
    };
    view! {
        <article class="card stack cohort">
            <header>
                <h3>
                    <a href=format!("/campaigns/{campaign}/cohorts/{}", cohort.id)>{title}</a>
                </h3>
                {if cohort.cancelled_at.is_some() {
                    view! { <Badge state=RunStatus::Cancelled /> }.into_any()
                } else if cohort.status == CohortStatus::Ready {
                    members(cohort, one_time).into_any()
                } else {
                    view! { <Badge state=cohort.status /> }.into_any()
                }}
            </header>
            {content}
            {(!one_time).then(|| cancel_button(cohort, runs))}
        </article>
    }
    .into_any()
}

/// While the cohort has anything unsent.
pub fn cancel_button(cohort: &Cohort, runs: &[&Run]) -> Option<AnyView> {
    let is_reading_file =
        cohort.status == CohortStatus::Building && !cohort.source.scanned && !cohort.dry_run;
    let has_unsent = runs.iter().any(|run| run.finished_at.is_none());
    (is_reading_file || has_unsent).then(|| {
        view! {
            <div class="actions">
                <Confirm
                    action=format!("/cohorts/{}/cancel", cohort.id)
                    text=t!("cohort-cancel")
                    question=view! { <Affecting question=t!("cohort-cancel-question") people=cohort.member_count /> }
                    answer=t!("cohort-cancel-answer")
                />
            </div>
        }
        .into_any()
    })
}

pub fn days(runs: &[&Run], one_time: bool) -> AnyView {
    let days = if one_time { &Day::ALL[..1] } else { Day::ALL };
    view! { <div class="cards">{days.iter().map(|&day| step(day, runs)).collect_view()}</div> }.into_any()
}

fn step(day: Day, runs: &[&Run]) -> AnyView {
    let on = |day: Day| runs.iter().find(|run| run.day.unwrap_or(Day::D0) == day);
    let content = match on(day) {
        Some(run) => progress(run),
        None => {
            let reason = match on(Day::D3).map(|d3| d3.status) {
                Some(RunStatus::Completed) => t!("run-not-needed"),
                Some(RunStatus::Cancelled) => label(RunStatus::Cancelled),
                _ => t!("run-after-d3"),
            };
            view! { <p class="muted">{reason}</p> }.into_any()
        }
    };
    let name = on(day).map_or_else(
        || label(day).into_any(),
        |run| view! { <a href=format!("/runs/{}", run.id)>{day_name(run.day)}</a> }.into_any(),
    );
    view! {
        <div class="run" data-day=day.as_str()>
            <header>
                <strong>{name}</strong>
                {on(day).map(|run| view! { <Badge state=run.status /> })}
            </header>
            {content}
        </div>
    }
    .into_any()
}
