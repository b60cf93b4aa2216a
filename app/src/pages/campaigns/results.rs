//! A campaign's funnel, its scan and its coming runs.

use domain::{business::BusinessSettings, ids::CampaignId};
use leptos::prelude::*;
use store::{
    campaigns::{ComingRun, Funnel, Results},
    cohorts::scan::Scan,
};

use crate::{
    i18n::reader,
    ui::{Fact, PostButton, Time, Why, cost, label},
};

pub fn funnel(funnel: &Funnel, one_time: bool, business: &BusinessSettings) -> AnyView {
    let steps = [
        ("funnel-bought", funnel.bought),
        ("funnel-d0", funnel.d0),
        ("funnel-logged-in-by-d3", funnel.logged_in_by_d3),
        ("funnel-d3", funnel.d3),
        ("funnel-logged-in-by-d5", funnel.logged_in_by_d5),
        ("funnel-d5", funnel.d5),
    ];
    let list = [("funnel-listed", funnel.bought), ("campaign-sent", funnel.d0)];
    let bars = if one_time { &list[..] } else { &steps[..] }.iter().map(|&(name, count)| {
        view! {
            <li class:gain=name.contains("logged-in")>
                <span>{t!(name)}</span>
                <progress max=funnel.bought.max(1) value=count aria-label=t!(name) />
                <span class="number">{reader().number(count)}</span>
                <span class="number muted">
                    {t!("format-percent", count = (count * 100 + funnel.bought / 2) / funnel.bought.max(1))}
                </span>
            </li>
        }
    });
    view! {
        <section class="card stack">
            <h2>{t!("results")}</h2>
            <ol class="funnel">{bars.collect_view()}</ol>
            <dl class="facts across">
                <Fact name=t!("delivery-delivered") value=reader().number(funnel.delivered) />
                <Fact name=t!("results-parts") value=reader().number(funnel.parts) />
                {cost(business, funnel.parts)
                    .map(|cost| view! { <Fact name=t!("results-cost") value=cost /> })}
            </dl>
        </section>
    }
    .into_any()
}

pub fn outlook(id: CampaignId, results: &Results, one_time: bool, scan: Option<Scan>) -> AnyView {
    let runs = results.coming.iter().map(|&ComingRun { id: run, day, business_date: date, wake_at: at }| {
        let name =
            if one_time { t!("message-title") } else { format!("{} · {}", label(day), reader().date(date)) };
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
    let scan = scan.map(|scan| {
        view! {
            <div class="page-head">
                <h3>{t!("scan")}</h3>
                <PostButton action=format!("/campaigns/{id}/scan") text=t!("scan-now") class="small" />
            </div>
            <dl class="facts counts">
                {scan
                    .last_completed_day
                    .map(|day| view! { <Fact name=t!("scan-last-day") value=reader().date(day) /> })}
                <Fact
                    name=t!("scan-next")
                    value=view! { <Time at=scan.due_at text=reader().date_time(scan.due_at) /> }
                />
            </dl>
            {scan.fault.as_ref().map(|fault| view! { <Why fault=fault /> })}
        }
    });
    view! {
        <section class="card stack">
            <h2>{t!("coming-runs")}</h2>
            {results.coming.is_empty().then(|| view! { <p class="muted">{t!("coming-runs-none")}</p> })}
            <dl class="facts counts">{runs.collect_view()}</dl>
            {scan}
        </section>
    }
    .into_any()
}
