//! A campaign's funnel, its scan and its coming runs.

use domain::ids::CampaignId;
use leptos::prelude::*;
use store::{
    campaigns::{ComingRun, Funnel, Results},
    cohorts::scan::Scan,
};

use crate::{
    i18n::reader,
    ui::{Fact, PostButton, Time, Why, cost, label, percent},
};

/// One bar of the funnel.
struct Step {
    name: &'static str,
    count: i64,
    /// `None` until anyone has reached the step.
    share: Option<f64>,
    /// Those who have still to be checked, and so are in neither the count nor the share.
    pending: i64,
}

fn steps(funnel: &Funnel, one_time: bool) -> Vec<Step> {
    let of = |name: &'static str, count: i64, whole: i64| Step {
        name,
        count,
        share: (whole > 0).then(|| count as f64 / whole as f64),
        pending: 0,
    };
    if one_time {
        return vec![
            of("funnel-listed", funnel.bought, funnel.bought),
            of("campaign-sent", funnel.d0, funnel.bought),
        ];
    }
    let still_out = funnel.chosen_at_d3 as f64 / funnel.checked_at_d3.max(1) as f64;
    let d5 = of("funnel-d5", funnel.d5, funnel.checked_at_d5);
    vec![
        of("funnel-bought", funnel.bought, funnel.bought),
        of("funnel-d0", funnel.d0, funnel.bought),
        Step {
            name: "funnel-logged-in-by-d3",
            count: funnel.logged_in_by_d3,
            share: funnel.share_logged_in_by_d3(),
            pending: funnel.waiting_for_d3,
        },
        of("funnel-d3", funnel.d3, funnel.checked_at_d3),
        Step {
            name: "funnel-logged-in-by-d5",
            count: funnel.logged_in_by_d3 + funnel.logged_in_after_d3,
            share: funnel.share_logged_in_by_d5(),
            pending: funnel.waiting_for_d3 + funnel.waiting_for_d5,
        },
        Step { share: d5.share.map(|share| share * still_out), ..d5 },
    ]
}

/// The headline figures that only these campaigns have.
pub fn tiles(results: &Results, one_time: bool) -> Vec<(String, String, Option<String>)> {
    let funnel = &results.funnel;
    let people =
        (t!(if one_time { "funnel-listed" } else { "cohort-buyers" }), reader().number(funnel.bought), None);
    let by_d5 = funnel.share_logged_in_by_d5().map(|share| ("funnel-logged-in-by-d5", share));
    let logged_in = by_d5.or(funnel.share_logged_in_by_d3().map(|share| ("funnel-logged-in-by-d3", share)));
    std::iter::once(people)
        .chain(logged_in.map(|(name, share)| (t!(name), percent(share), Some(t!("share-of-checked")))))
        .collect()
}

pub fn funnel(results: &Results, one_time: bool) -> AnyView {
    let funnel = &results.funnel;
    let bars = steps(funnel, one_time).into_iter().map(|Step { name, count, share, pending }| {
        view! {
            <li class:gain=name.contains("logged-in")>
                <span>
                    {t!(name)}
                    {(pending > 0).then(|| view! { <small class="muted">{t!("funnel-pending", count = pending)}</small> })}
                </span>
                <progress max="100" value=share.map_or(0, |share| (share * 100.0).round() as i64) aria-label=t!(name) />
                <span class="number">{reader().number(count)}</span>
                <span class="number muted">
                    {share.map_or_else(|| "—".to_owned(), percent)}
                </span>
            </li>
        }
    });
    view! {
        <section class="card stack">
            <h2>{t!("results")}</h2>
            <ol class="funnel">{bars.collect_view()}</ol>
            {(funnel.waiting_for_d3 + funnel.waiting_for_d5 > 0)
                .then(|| view! { <p class="hint">{t!("funnel-of-checked")}</p> })}
            <dl class="facts across">
                <Fact name=t!("results-parts") value=reader().number(funnel.parts) />
                {cost(&results.costs).map(|cost| view! { <Fact name=t!("results-cost") value=cost /> })}
            </dl>
            </section>
    }
    .into_any()
}

pub fn outlook(id: CampaignId, results: &Results, one_time: bool, scan: Option<&Scan>) -> AnyView {
    let runs = results.coming.iter().map(|&ComingRun { id: run, day, business_date: date, wake_at: at }| {
        let name = if one_time {
            t!("message-title")
        } else {
            format!("{} · {}", label(day), t!("cohort-title", date = reader().date(date)))
        };
        view! {
            <div>
                <dt>
                    <a href=format!("/runs/{run}")>{name}</a>
                </dt>
                <dd>
                    <Time at=at text=reader().date_time(at) />
                </dd>
            </div>
        }
    });
    view! {
        <section class="card stack">
            <h2>{t!("coming-runs")}</h2>
            {results.coming.is_empty().then(|| view! { <p class="muted">{t!("coming-runs-none")}</p> })}
            <dl class="facts counts">{runs.collect_view()}</dl>
            {scan.map(|scan| self::scan(id, scan))}
        </section>
    }
    .into_any()
}

pub fn scan(id: CampaignId, scan: &Scan) -> AnyView {
    view! {
        <div class="page-head narrow">
            <h3>{t!("scan")}</h3>
            <PostButton action=format!("/campaigns/{id}/scan") text=t!("scan-now") class="small" />
        </div>
        <dl class="facts counts narrow">
            {scan.last_completed_day.map(|day| view! { <Fact name=t!("scan-last-day") value=reader().date(day) /> })}
            <Fact name=t!("scan-next") value=view! { <Time at=scan.due_at text=reader().date_time(scan.due_at) /> } />
        </dl>
        {scan.fault.as_ref().map(|fault| view! { <Why fault=fault /> })}
    }
    .into_any()
}
