//! One run: its progress, where it comes from, and each of its messages.

use domain::{
    campaigns::ResendOrder, connections::ConnectionKind, ids::RunId, sms::MessageState, time::Timestamp,
};
use leptos::prelude::*;
use serde::Deserialize;
use store::{
    Actor, Paging,
    runs::{self, Message, Run},
};

use super::progress::progress;
use crate::{
    i18n::reader,
    live::{Fragment, LivePart},
    pages::Live,
    ui::{
        Badge, Confirm, Empty, Fact, HiddenField, Pager, Screen, Select, Table, Time, cost, day_name, label,
        options,
    },
    web::{Form, Id, Page, Query, Reply, done, query_string},
};

const COLUMNS: [(&str, &str); 5] = [
    ("handset-number", ""),
    ("campaign-state", ""),
    ("run-gateway", "optional"),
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
    let campaign = store::campaigns::get(&page.db, &page.actor, run.campaign).await?;
    let log = runs::messages(&page.db, &page.actor, id, filter.state.as_deref(), &paging).await?;
    let progress = Live::load(&page, LivePart::Run(id)).await?;
    page.show(None, || {
        let query = query_string([("state", filter.state.as_deref().unwrap_or_default())]);
        let messages = match (log.items.is_empty(), run.snapshot) {
            (false, _) => view! { <Table headings=&COLUMNS rows=log.items.iter().map(row) /> }.into_any(),
            (true, None) => {
                view! { <Empty title=t!("run-no-messages") next_step=t!("run-no-messages-next") /> }
                    .into_any()
            }
            (true, Some(_)) => view! { <Empty title=t!("timeline-no-match") next_step=() /> }.into_any(),
        };
        let body = view! {
            <div class="columns">
                <div class="stack">
                    {progress.view()} <form class="filters" method="get" action=format!("/runs/{id}") hidden=run.snapshot.is_none()>
                        <Select
                            name="state"
                            label=t!("timeline-kind")
                            options={options::<MessageState>(Some(t!("timeline-everything")))}
                            value=filter.state
                        />
                        <button>{t!("action-apply")}</button>
                        <a class="button" href=format!("/runs/{id}/export?{query}")>
                            {t!("action-export")}
                        </a>
                    </form> {messages}
                    <Pager
                        address=format!("/runs/{id}?{query}")
                        cursor=paging.cursor.as_deref()
                        next_cursor=log.next_cursor.as_deref()
                    />
                </div>
                <div class="stack">
                    <section class="card stack">
                        <h2>{t!("message-title")}</h2>
                        <p class="bubble">{[Some(run.template.as_str()), run.footer.as_deref()].into_iter().flatten().collect::<Vec<_>>().join("\n")}</p>
                    </section>
                    {lineage(&run, &series)}
                </div>
            </div>
        };
        Screen::new(format!("{} · {}", day_name(run.day), reader().date(run.business_date)), body)
            .under(format!("/campaigns/{}", campaign.id), campaign.name)
    })
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Shown {
    last_failure_at: Option<Timestamp>,
}

pub async fn order(page: Page, Id((id, order)): Id<(RunId, ResendOrder)>, Form(shown): Form<Shown>) -> Reply {
    match runs::order(&page.db, &page.actor, id, order, shown.last_failure_at).await? {
        0 => done(format!("/runs/{id}"), "run-order-nothing"),
        count => done(format!("/runs/{id}?count={count}"), "run-order"),
    }
}

pub async fn live_part(page: &Page, id: RunId) -> Reply<Fragment> {
    let (run, _) = runs::get(&page.db, &page.actor, id).await?;
    let resendable = runs::resendable(&page.db, &run).await?;
    page.fragment(|| {
        let overtaken = run.counts.failed + run.counts.unknown - resendable.failed - resendable.unknown;
        view! {
            <section class="card stack">
                <div class="title">
                    <h2>{t!(if run.finished_at.is_some() { "activity-outcome" } else { "run-progress" })}</h2>
                    <Badge state=run.status />
                </div>
                {progress(&run)}
                <dl class="facts counts">
                    {run.snapshot.map(|_| view! { <Fact name=t!("results-parts") value=reader().number(run.counts.parts) /> })}
                    {cost(&run.costs)
                        .map(|cost| view! { <Fact name=t!("results-cost") value=cost /> })}
                </dl>
                {(run.counts.unknown > 0).then(|| view! { <p class="why">{t!("run-unknown-hint")}</p> })}
                {(overtaken > 0).then(|| view! { <p class="why">{t!("run-overtaken", count = overtaken)}</p> })}
                <div class="actions">{orders(&run, &resendable, &page.actor)}</div>
            </section>
        }
        .into_any()
    })
}

fn orders(run: &Run, resendable: &runs::Resendable, actor: &Actor) -> Vec<AnyView> {
    let counts = [
        (ResendOrder::RetryFailed, resendable.failed),
        (ResendOrder::ResendUnknown, resendable.unknown),
        (ResendOrder::CountUnknownAsSent, run.counts.unknown),
    ];
    let offered =
        counts.into_iter().filter(|&(order, count)| count > 0 && runs::may_order(actor, run, order));
    let buttons = offered.map(|(order, count)| {
        view! {
            <Confirm
                action=format!("/runs/{}/deliveries/{order}", run.id)
                text=label(order)
                question=view! {
                    <HiddenField name="lastFailureAt" value=run.last_failure_at.map(|at| at.to_rfc3339()) />
                    {t!(&format!("run-question-{order}"), count = count)}
                }
                answer=t!("action-confirm")
            />
        }
        .into_any()
    });
    buttons.collect()
}

fn row(message: &Message) -> AnyView {
    view! {
        <tr>
            <td class="nowrap">{message.masked_isdn.clone()}</td>
            <td>
                <Badge state=message.state />
                " "
                <span class="muted">{message.reason.map(label)}</span>
            </td>
            <td class="optional">{message.gateway.as_ref().map(|name| name.parse::<ConnectionKind>().map_or_else(|_| name.clone(), label))}</td>
            <td class="number optional">{message.parts}</td>
            <td class="optional nowrap">
                {message.attempted_at.map(|at| view! { <Time at=at text=reader().date_time(at) /> })}
            </td>
        </tr>
    }
    .into_any()
}

fn lineage(run: &Run, series: &[Run]) -> AnyView {
    let cohort = format!("/campaigns/{}/cohorts/{}", run.campaign, run.cohort);
    let steps = series.iter().map(|step| {
        let text = step
            .snapshot
            .map_or_else(|| label(step.status), |_| t!("lineage-target", count = step.counts.target));
        view! {
            <Fact
                name=day_name(step.day)
                value=view! {
                    <a href=format!("/runs/{}", step.id) aria-current=(step.id == run.id).then_some("page")>
                        {text}
                    </a>
                }
            />
        }
        .into_any()
    });
    let source = match run.day {
        Some(_) => t!("cohort-title", date = reader().date(run.business_date)),
        None => t!("list"),
    };
    let code = |text: String| view! { <code>{text}</code> };
    view! {
        <section class="card stack">
            <h2>{t!("lineage")}</h2>
            <dl class="facts">
                <Fact name=t!("lineage-cohort") value=view! { <a href=cohort>{source}</a> } />
                {steps.collect_view()}
            </dl>
            <details>
            <summary class="muted">{t!("lineage-ids")}</summary>
            <dl class="facts stacked">
                <Fact name=t!("campaign-messages") value=t!("campaign-revision", revision = run.revision) />
                <Fact name=t!("lineage-key") value=code(run.occurrence_key.clone()) />
                {run
                    .source_snapshot
                    .map(|id| {
                        view! { <Fact name=t!("lineage-source-snapshot") value=code(id.to_string()) /> }
                    })}
                {run
                    .snapshot
                    .map(|id| view! { <Fact name=t!("lineage-snapshot") value=code(id.to_string()) /> })}
            </dl>
            </details>
        </section>
    }
    .into_any()
}
