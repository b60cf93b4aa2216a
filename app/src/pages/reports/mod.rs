//! What campaigns and journeys have done in a period, beside the period before.

mod calendar;
mod export;

use axum::{Router, routing::get};
use chrono::TimeDelta;
use domain::{ids::CampaignId, period::Period};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use store::{
    Paging,
    campaign_report::{self, Compared, Report},
    campaigns::{self, Listed},
    figures::Figures,
};

use crate::{
    i18n::reader,
    ui::{
        CampaignTabs, DayChart, Empty, Input, QuickPeriods, Screen, Select, Table, Tile, change, cost,
        step_name,
    },
    web::{Failure, Page, Query, Reply, query_string},
};

/// A count with the message that names it.
type Measure = (&'static str, fn(&Figures) -> i64);
const MEASURES: [Measure; 5] = [
    ("delivery-sent", |figures| figures.sent),
    ("delivery-delivered", |figures| figures.delivered),
    ("figure-clicked", |figures| figures.clicked),
    ("figure-converted", |figures| figures.converted),
    ("figure-opted-out", |figures| figures.opted_out),
];

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    Router::new()
        .route("/reports", get(show))
        .route("/reports/export", get(export::download))
        .route("/calendar", get(calendar::show))
}

#[derive(Serialize, Deserialize)]
struct Chosen {
    campaign: Option<String>,
}

impl Chosen {
    fn id(&self) -> Option<CampaignId> {
        self.campaign.as_ref()?.parse().ok()
    }
}

async fn show(page: Page, Query(typed): Query<Period>, Query(chosen): Query<Chosen>) -> Reply {
    let all = campaigns::list(&page.db, &page.actor, Listed::Everything, &Paging::first(Paging::MAX_LIMIT))
        .await?
        .items;
    let (report, failure) = match campaign_report::read(&page.db, &page.actor, &typed, chosen.id()).await {
        Ok(report) => (Some(report), None),
        Err(error) => (None, Some(Failure::correctable(error)?)),
    };
    let period = report.as_ref().map_or(typed, |report| Period::of(report.from, report.to));
    page.show(failure, || {
        let today = domain::time::date_in(page.actor.now, page.actor.tenant.zone);
        let shown = report.as_ref().map(|report| (report.from, report.to));
        let started = all.iter().filter(|campaign| campaign.locked || Some(campaign.id) == chosen.id());
        let options = std::iter::once((String::new(), t!("report-all"))).chain(started.map(|campaign| (campaign.id.to_string(), campaign.name.clone())));
        let export = |by: &str| format!("/reports/export?by={by}&{}&{}", query_string(&period), query_string(&chosen));
        let actions = view! { <a class="button" href=export("day")>{t!("report-export-days")}</a> <a class="button" href=export("step")>{t!("report-export-steps")}</a> };
        let body = view! {
            <CampaignTabs />
            <form class="filters" method="get" action="/reports">
                <Select name="campaign" label=t!("report-campaign") options=options.collect() value=chosen.campaign.clone() />
                <Input name="from" kind="date" label=t!("timeline-from") value=period.from.clone() />
                <Input name="to" kind="date" label=t!("timeline-to") value=period.to.clone() />
                <button>{t!("action-apply")}</button>
                <QuickPeriods address=format!("/reports?{}&", query_string(&chosen)) today=today shown=shown />
            </form>
            {report.as_ref().map(figures)}
        };
        Screen::new(t!("nav-reports"), body).actions(actions)
    })
}

fn figures(report: &Report) -> AnyView {
    let date = |date| reader().date(date);
    let periods = t!(
        "report-periods",
        from = date(report.from),
        to = date(report.to),
        before = date(report.before_from),
        end = date(report.from - TimeDelta::days(1))
    );
    if report.campaigns.is_empty() {
        return view! { <Empty title=t!("report-empty") next_step=t!("report-empty-next") /> }.into_any();
    }
    let Compared { now, before } = &report.total;
    let has_any = |figures: &Figures| MEASURES.iter().any(|(_, count)| count(figures) != 0);
    let tiles = MEASURES.map(|(name, count)| {
        let note = has_any(before).then(|| change(count(now), count(before)));
        view! { <Tile name=t!(name) figure=reader().number(count(now)) note=note /> }.into_any()
    });
    let earlier_cost = cost(&before.costs).map(|cost| t!("report-before", value = cost));
    let charts = [MEASURES[0], MEASURES[3]].map(|(name, count)| {
        let days = report.days.iter().map(|(&day, figures)| (day, count(figures))).collect();
        view! { <section class="card stack"><h2>{t!(name)}</h2> <DayChart days=days summary=format!("{}: {}", t!(name), reader().number(count(now))) /></section> }
    });
    let is_active = |compared: &Compared| has_any(&compared.now) || has_any(&compared.before);
    let by_step = report.campaigns.iter().filter(|campaign| is_active(&campaign.total)).flat_map(|campaign| {
        let name = view! { <a class="strong" href=format!("/campaigns/{}", campaign.id)>{campaign.name.clone()}</a> }.into_any();
        let steps = campaign.steps.iter().filter(|(_, step)| campaign.steps.len() > 1 && is_active(step));
        let steps = steps.map(|(key, step)| row(view! { <span class="indented">{step_name(key)}</span> }.into_any(), &step.now, Some(&step.before)));
        std::iter::once(row(name, &campaign.total.now, Some(&campaign.total.before))).chain(steps)
    });
    let active_days = report.days.iter().rev().filter(|(_, figures)| has_any(figures));
    let by_day = active_days.map(|(&day, figures)| {
        row(view! { <span class="nowrap">{date(day)}</span> }.into_any(), figures, None)
    });
    let (of_steps, of_days) = (headings("report-campaign"), headings("report-day"));
    view! {
        <p class="muted">{periods} " " {(!has_any(before)).then(|| t!("report-nothing-before"))}</p>
        <div class="tiles">{tiles} {cost(&now.costs).map(|cost| view! { <Tile name=t!("results-cost") figure=cost note=earlier_cost /> })}</div>
        <div class="cards">{charts}</div>
        <h2>{t!("report-by-step")}</h2>
        <Table headings=&of_steps rows=by_step />
        <h2>{t!("report-by-day")}</h2>
        <Table headings=&of_days rows=by_day />
        <p class="hint">{t!("report-method")}</p>
    }
    .into_any()
}

fn headings(first: &'static str) -> Vec<(&'static str, &'static str)> {
    [vec![(first, "")], MEASURES.map(|(name, _)| (name, "number")).into(), vec![("results-cost", "number")]]
        .concat()
}

/// The period before stands under each figure, if it has any.
fn row(name: AnyView, now: &Figures, before: Option<&Figures>) -> AnyView {
    let texts = |figures: &Figures| -> Vec<String> {
        MEASURES
            .iter()
            .map(|(_, count)| reader().number(count(figures)))
            .chain([cost(&figures.costs).unwrap_or_default()])
            .collect()
    };
    let mut before = before.filter(|before| before.sent > 0).map(texts).unwrap_or_default().into_iter();
    let cells = texts(now).into_iter().map(|text| {
        let earlier = before.next().filter(|earlier| !earlier.is_empty());
        view! { <td class="number nowrap">{text} {earlier.map(|value| view! { <div class="hint">{t!("report-before", value = value)}</div> })}</td> }
    });
    view! { <tr><td>{name}</td> {cells.collect_view()}</tr> }.into_any()
}
