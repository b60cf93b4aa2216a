//! One run: its progress, where it comes from, and each of its messages.

use domain::{ids::RunId, sms::DeliveryState};
use leptos::prelude::*;
use serde::Deserialize;
use store::{
    Actor, Paging,
    runs::{self, Delivery, Order, Run},
};

use super::progress::progress;
use crate::{
    i18n::reader,
    live::{Fragment, RegionKind},
    pages::{Live, Subject, parse},
    ui::{Screen, Select, badge, confirm, cost, day_name, empty, fact, label, options, pager, table, when},
    web::{Id, Page, Query, Reply, done, query_string},
};

const COLUMNS: [(&str, &str); 4] = [
    ("handset-number", ""),
    ("campaign-state", ""),
    ("results-parts", "number optional"),
    ("audit-when", "optional"),
];

#[derive(Deserialize)]
pub struct Filter {
    pub state: Option<String>,
}

pub async fn show(
    page: Page,
    Id(id): Id<RunId>,
    Query(filter): Query<Filter>,
    Query(paging): Query<Paging>,
) -> Reply {
    let (run, series) = runs::get(&page.db, &page.actor, id).await?;
    let campaign = store::campaigns::get(&page.db, &page.actor, run.campaign_id).await?;
    let log = runs::deliveries(&page.db, &page.actor, id, filter.state.as_deref(), &paging).await?;
    let progress = Live::load(&page, RegionKind::Run, format!("id={id}")).await?;
    page.show(None, || {
        let query = query_string([("state", filter.state.as_deref().unwrap_or_default())]);
        let messages = match (log.items.is_empty(), run.target_snapshot_id) {
            (false, _) => table(&COLUMNS, log.items.iter().map(row)),
            (true, None) => empty(t!("run-no-messages"), t!("run-no-messages-next")),
            (true, Some(_)) => empty(t!("timeline-no-match"), ()),
        };
        let body = view! {
            <div class="columns">
                <div class="stack">
                    {progress.view()}
                    <form class="filters" method="get" action=format!("/runs/{id}")>
                        <Select
                            name="state"
                            label=t!("timeline-kind")
                            options={options::<DeliveryState>(Some(t!("timeline-everything")))}
                            value=filter.state
                        />
                        <button>{t!("action-apply")}</button>
                        <a class="button" href=format!("/runs/{id}/export?{query}")>
                            {t!("action-export")}
                        </a>
                    </form>
                    {messages}
                    {pager(&format!("/runs/{id}?{query}"), paging.cursor.as_deref(), log.next_cursor.as_deref())}
                </div>
                {lineage(&run, &series)}
            </div>
        };
        Screen::new(format!("{} · {}", day_name(run.online_purchase_day), reader().date(run.business_date)), body)
            .under(format!("/campaigns/{}", campaign.id), campaign.name)
    })
}

pub async fn order(page: Page, Id((id, order)): Id<(RunId, Order)>) -> Reply {
    done(format!("/runs/{id}?count={}", runs::order(&page.db, &page.actor, id, order).await?), "run-order")
}

pub async fn region(page: &Page, query: &str) -> Reply<Fragment> {
    let (run, _) = runs::get(&page.db, &page.actor, parse::<Subject<RunId>>(query)?.id).await?;
    page.fragment(|| {
        view! {
            <section class="card stack">
                <div class="title">
                    <h2>{t!("run-progress")}</h2>
                    {badge(run.status)}
                </div>
                {progress(&run)}
                <dl class="facts counts">
                    {fact(t!("results-parts"), reader().number(run.counts.parts))}
                    {cost(&page.actor.tenant.business, run.counts.parts)
                        .map(|cost| fact(t!("results-cost"), cost))}
                </dl>
                {(run.counts.unknown > 0).then(|| view! { <p class="why">{t!("run-unknown-hint")}</p> })}
                <div class="actions">{orders(&run, &page.actor)}</div>
            </section>
        }
        .into_any()
    })
}

fn orders(run: &Run, actor: &Actor) -> Vec<AnyView> {
    let counts = [
        (Order::RetryFailed, run.counts.failed),
        (Order::ResendUnknown, run.counts.unknown),
        (Order::CountUnknownAsSent, run.counts.unknown),
    ];
    let offered = counts.into_iter().filter(|&(order, count)| count > 0 && order.is_open_to(actor, run));
    let buttons = offered.map(|(order, count)| {
        confirm(
            format!("/runs/{}/deliveries/{order}", run.id),
            label(order),
            t!(&format!("run-question-{order}"), count = count),
            t!("action-confirm"),
        )
    });
    buttons.collect()
}

fn row(delivery: &Delivery) -> AnyView {
    view! {
        <tr>
            <td class="nowrap">{delivery.masked_isdn.clone()}</td>
            <td>{badge(delivery.state)} " " <span class="muted">{delivery.reason.map(label)}</span></td>
            <td class="number optional">{delivery.parts}</td>
            <td class="optional nowrap">
                {delivery.attempted_at.map(|at| when(at, reader().date_time(at)))}
            </td>
        </tr>
    }
    .into_any()
}

fn lineage(run: &Run, series: &[Run]) -> AnyView {
    let cohort = format!("/campaigns/{}/cohorts/{}", run.campaign_id, run.source_segment_version_id);
    let steps = series.iter().map(|step| {
        let text = step
            .target_snapshot_id
            .map_or_else(|| label(step.status), |_| t!("lineage-target", count = step.counts.target));
        fact(
            day_name(step.online_purchase_day),
            view! {
                <a href=format!("/runs/{}", step.id) aria-current=(step.id == run.id).then_some("page")>
                    {text}
                </a>
            },
        )
    });
    let source = match run.online_purchase_day {
        Some(_) => t!("cohort-title", date = reader().date(run.business_date)),
        None => t!("list"),
    };
    let code = |text: String| view! { <code>{text}</code> };
    view! {
        <section class="card stack">
            <h2>{t!("lineage")}</h2>
            <dl class="facts">
                {fact(t!("lineage-cohort"), view! { <a href=cohort>{source}</a> })}
                {steps.collect_view()}
            </dl>
            <dl class="facts stacked">
                {fact(t!("campaign-messages"), t!("campaign-revision", revision = run.revision))}
                {fact(t!("lineage-key"), code(run.schedule_occurrence_key.clone()))}
                {run
                    .source_target_snapshot_id
                    .map(|id| fact(t!("lineage-source-snapshot"), code(id.to_string())))}
                {run.target_snapshot_id.map(|id| fact(t!("lineage-snapshot"), code(id.to_string())))}
            </dl>
        </section>
    }
    .into_any()
}
