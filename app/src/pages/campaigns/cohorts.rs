//! A campaign's results, and its cohorts: a row for each, or a card for one that needs a look.

use domain::{
    campaigns::{Day, RunStatus},
    cohorts::CohortStatus,
    ids::{CampaignId, CohortId},
    named::Named,
    sms::MessageState,
};
use leptos::prelude::*;
use store::{Paging, campaign_report, campaigns, cohorts::Cohort, conversations::campaign_tests, runs::Run};

use super::{cohort::members, headline, progress::progress, rehearsal, results};
use crate::{
    i18n::reader,
    live::Fragment,
    ui::{Affecting, Badge, Confirm, Empty, Notice, Pager, Table, Why, day_name, label},
    web::{Page, Reply},
};

const PAGE_COHORTS: i64 = 30;
const COLUMNS: [(&str, &str); 5] =
    [("lineage-cohort", ""), ("cohort-buyers", "number"), ("day-D0", ""), ("day-D3", ""), ("day-D5", "")];

pub async fn live_part(page: &Page, id: CampaignId, cursor: Option<String>) -> Reply<Fragment> {
    let cohorts =
        store::cohorts::list(&page.db, &page.actor, id, &Paging::at(Some(PAGE_COHORTS), cursor.clone()))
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
    let glance = campaign_report::glances(db, actor, std::slice::from_ref(&campaign)).await?.remove(0);
    let one_time = campaign.definition.takes_list();
    let is_journey = campaign.definition.journey.is_some();
    page.fragment(|| {
        let runs_of = |cohort: &Cohort| -> Vec<&Run> { runs.iter().filter(|run| run.cohort == cohort.id).collect() };
        let (usual, others): (Vec<&Cohort>, Vec<&Cohort>) = cohorts.items.iter().partition(|cohort| {
            !one_time && cohort.status == CohortStatus::Ready && !runs_of(cohort).into_iter().any(needs_a_look)
        });
        let table = (!usual.is_empty()).then(|| {
            let rows = usual.into_iter().map(|cohort| {
                let shares_its_day =
                    cohorts.items.iter().any(|other| other.id != cohort.id && other.business_date == cohort.business_date);
                row(id, cohort, shares_its_day, (!is_journey).then(|| runs_of(cohort)))
            });
            view! { <Table headings=&COLUMNS[..if is_journey { 2 } else { 5 }] rows=rows /> }
        });
        let cards = others.into_iter().map(|cohort| {
            let own = runs_of(cohort);
            match cohort.rehearsal.as_ref().filter(|_| campaign.approval.is_none() && own.is_empty() && cohort.member_count > 0) {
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
            {(!tests.is_empty() && !is_journey)
                .then(|| {
                    view! { <Notice tone="info" content=t!("campaign-tests", states = tests.join(", ")) /> }
                })}
            {is_journey.then(|| view! { <h2>{t!(if one_time { "list" } else { "cohorts" })}</h2> {scan.as_ref().map(|scan| results::scan(id, scan))} })}
            {(campaign.approval.is_some() && !is_journey)
                .then(|| {
                    view! {
                        {headline::view(&campaign, &glance, results::tiles(&totals, one_time))}
                        <div class="columns">
                            <div class="stack">
                                {(!one_time).then(|| headline::trend(&campaign, &glance))}
                                {results::funnel(&totals, one_time)}
                            </div>
                            {results::outlook(id, &totals, one_time, scan.as_ref())}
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
            {table}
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

/// It waits for a person or for an outside system.
fn needs_a_look(run: &Run) -> bool {
    run.fault.is_some() && run.finished_at.is_none()
}

/// A journey's cohort has no runs of its own.
fn row(campaign: CampaignId, cohort: &Cohort, shares_its_day: bool, runs: Option<Vec<&Run>>) -> AnyView {
    let origin = shares_its_day
        .then(|| cohort.source.file_name.clone().unwrap_or_else(|| reader().date_time(cohort.created_at)));
    let cell = |run: &Run| {
        let counts = run.counts;
        let text = match run.status {
            RunStatus::Completed => t!("run-sent", count = counts.sent).into_any(),
            RunStatus::Scheduled => {
                view! { <span class="muted">{reader().moment(run.wake_at)}</span> }.into_any()
            }
            status => view! { <Badge state=status /> }.into_any(),
        };
        let losses = [(MessageState::Failed, counts.failed), (MessageState::Unknown, counts.unknown)]
            .into_iter()
            .filter(|&(_, count)| count > 0);
        let losses = losses.map(|(state, count)| view! { " " <span class="badge" data-state=state.as_str()>{format!("{}: {count}", label(state))}</span> });
        view! { <a href=format!("/runs/{}", run.id)>{text}</a> {losses.collect_view()} }.into_any()
    };
    let days = runs.iter().flat_map(|runs| {
        Day::ALL.iter().map(|&day| view! { <td data-day=day.as_str()>{runs.iter().find(|run| run.day == Some(day)).map(|run| cell(run))}</td> })
    });
    view! {
        <tr>
            <td>
                <a href=format!("/campaigns/{campaign}/cohorts/{}", cohort.id)>{t!("cohort-title", date = reader().date(cohort.business_date))}</a> " "
                {cohort.cancelled_at.map(|_| view! { <Badge state=RunStatus::Cancelled /> })}
                {origin.map(|origin| view! { <div class="muted">{origin}</div> })}
            </td>
            <td class="number">{reader().number(cohort.member_count)}</td>
            {days.collect_view()}
        </tr>
    }
    .into_any()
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
            {(!one_time).then(|| cancel_button(cohort, has_unsent(runs)))}
        </article>
    }
    .into_any()
}

pub fn has_unsent(runs: &[&Run]) -> bool {
    runs.iter().any(|run| run.finished_at.is_none())
}

/// While the cohort has anything unsent.
pub fn cancel_button(cohort: &Cohort, has_unsent: bool) -> Option<AnyView> {
    let is_reading_file =
        cohort.status == CohortStatus::Building && !cohort.source.scanned && !cohort.dry_run;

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
