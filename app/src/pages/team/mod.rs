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
    team_report::{self, DayFigures, Figures, TeamReport},
};

use crate::{
    i18n::reader,
    ui::{Bar, DayChart, Input, QuickPeriods, Screen, Tile, change},
    web::{Failure, Page, Query, Reply, query_string},
};

pub async fn show(page: Page, Query(typed): Query<Period>) -> Reply {
    let actor = &page.actor;
    let (report, period, failure) = match team_report::read(&page.db, actor, &typed).await {
        Ok(report) => {
            let period = Period { from: Some(report.from.to_string()), to: Some(report.to.to_string()) };
            (Some(report), period, None)
        }
        Err(error) => (None, typed, Some(Failure::correctable(error)?)),
    };
    let before = match &report {
        Some(report) => team_report::total_before(&page.db, actor, report).await?,
        None => Figures::default(),
    };
    page.show(failure, || {
        let today = date_in(actor.now, actor.tenant.zone);
        let shown = report.as_ref().map(|report| (report.from, report.to));
        let export = format!("/team/export?{}", query_string(&period));
        let body = view! {
            <form class="filters" method="get" action="/team">
                <Input name="from" kind="date" label=t!("timeline-from") value=period.from />
                <Input name="to" kind="date" label=t!("timeline-to") value=period.to />
                <button>{t!("action-apply")}</button>
                <QuickPeriods address="/team?".to_owned() today=today shown=shown />
            </form>
            {report.map(|report| figures(&report, &before, actor))}
        };
        Screen::new(t!("nav-team"), body).actions(view! {
            <a class="button" href="/leads?agent=none">{t!("team-unassigned")}</a>
            <a class="button" href=export>{t!("action-export")}</a>
        })
    })
}

fn figures(report: &TeamReport, before: &Figures, actor: &Actor) -> AnyView {
    let total = &report.total;
    let links = Links { report, whose: Whose::Everyone };
    let number = |count: i64| reader().number(count);
    let has_past = before.new_leads() + before.contacts > 0;
    let changed = |now: i64, before: i64| has_past.then(|| change(now, before));
    let waited_before = (before.contacted > 0).then(|| t!("report-before", value = tables::waited(before)));
    let tiles = [
        (
            "team-new-leads",
            number(total.new_leads()),
            changed(total.new_leads(), before.new_leads()),
            links.new_leads(),
        ),
        ("team-not-contacted", number(total.new_leads() - total.contacted), None, links.not_contacted()),
        ("team-first-contact", tables::waited(total), waited_before, links.contacted()),
        ("team-contacts", number(total.contacts), changed(total.contacts, before.contacts), links.contacts()),
        ("team-overdue", number(total.overdue_tasks), None, links.overdue()),
        ("team-cold", number(total.cold_leads), None, links.cold()),
    ];
    let tiles = tiles.map(|(name, figure, note, href)| {
        view! { <Tile name=t!(name) figure=figure note=note href=href /> }.into_any()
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
