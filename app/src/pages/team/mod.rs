//! The team's report. Each figure is a link to the leads behind it.

mod export;
mod links;
mod tables;

use domain::{period::Period, time::date_in};
pub use export::export;
use leptos::prelude::*;
use links::{Links, Whose};
use store::{
    Actor,
    team_report::{self, DayFigures, TeamReport},
};

use crate::{
    i18n::reader,
    ui::{Bar, DayChart, Input, Screen},
    web::{Failure, Page, Query, Reply, query_string},
};

const QUICK_PERIODS: [i64; 3] = [7, 30, 90];

pub async fn show(page: Page, Query(typed): Query<Period>) -> Reply {
    let actor = &page.actor;
    let (report, period, failure) = match team_report::read(&page.db, actor, &typed).await {
        Ok(report) => {
            let period = Period { from: Some(report.from.to_string()), to: Some(report.to.to_string()) };
            (Some(report), period, None)
        }
        Err(error) => (None, typed, Some(Failure::correctable(error)?)),
    };
    page.show(failure, || {
        let today = date_in(actor.now, actor.tenant.zone);
        let quick = QUICK_PERIODS.map(|days| {
            let from = today - chrono::TimeDelta::days(days - 1);
            view! { <a class="button quiet" href=format!("/team?from={from}")>{t!("interests-chart", count = days)}</a> }
        });
        let export = format!("/team/export?{}", query_string(&period));
        let body = view! {
            <form class="filters" method="get" action="/team">
                <Input name="from" kind="date" label=t!("timeline-from") value=period.from />
                <Input name="to" kind="date" label=t!("timeline-to") value=period.to />
                <button>{t!("action-apply")}</button>
                {quick}
            </form>
            {report.map(|report| figures(&report, actor))}
        };
        Screen::new(t!("nav-team"), body).actions(view! {
            <a class="button" href="/leads?agent=none">{t!("team-unassigned")}</a>
            <a class="button" href=export>{t!("action-export")}</a>
        })
    })
}

fn figures(report: &TeamReport, actor: &Actor) -> AnyView {
    let total = &report.total;
    let links = Links { report, whose: Whose::Everyone };
    let number = |count: i64| reader().number(count);
    let tiles = [
        ("team-new-leads", number(total.new_leads()), links.new_leads()),
        ("team-first-contact", tables::waited(total), links.contacted()),
        ("team-contacts", number(total.contacts), links.contacts()),
        ("team-overdue", number(total.overdue_tasks), links.overdue()),
        ("team-cold", number(total.cold_leads), links.cold()),
    ];
    let tiles = tiles.map(|(name, figure, href)| {
        view! { <a class="card" href=href><span class="figure">{figure}</span> <span class="muted">{t!(name)}</span></a> }
    });
    let chart = |name: &str, sum: i64, count: fn(&DayFigures) -> i64| {
        let days = report.days.iter().map(|(&day, figures)| (day, count(figures))).collect();
        view! {
            <section class="card stack"><h2>{t!(name)}</h2> <DayChart days=days summary=format!("{}: {}", t!(name), number(sum)) /></section>
        }
    };
    let funnel = actor.tenant.stages.0.iter().map(|stage| {
        let count = total.stages.get(&stage.key).copied().unwrap_or(0);
        view! {
            <li>
                <a href=links.in_stage(&stage.key)>{reader().language.stage(stage)}</a>
                <Bar value=count of=total.new_leads() />
                <span class="number">{number(count)}</span>
            </li>
        }
    });
    view! {
        <div class="tiles">{tiles}</div>
        <div class="cards">
            {chart("team-new-leads", total.new_leads(), |day| day.new_leads)}
            {chart("team-contacts", total.contacts, |day| day.contacts)}
            <section class="card stack"><h2>{t!("team-funnel")}</h2> <ul class="funnel">{funnel.collect_view()}</ul></section>
        </div>
        {tables::all(report, actor)}
        <p class="hint">{t!("team-method", count = actor.tenant.lead_settings.cold_after_days)}</p>
    }
    .into_any()
}
