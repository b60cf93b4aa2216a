//! Lag, outcomes and replays, as they change.

use domain::{
    activity::{Outcome, ReplayStart, ReplayStatus},
    named::Named,
};
use leptos::prelude::*;
use store::activity::{
    replays::{self, Replay},
    status::{self, KafkaStatus},
};

use crate::{
    i18n::reader,
    live::Fragment,
    ui::{Ago, Badge, Notice, PostButton, Table, Why, label},
    web::{Page, Reply},
};

/// Several of the workers' reports in a row.
const STALE_SECONDS: i64 = 30;

pub async fn live_part(page: &Page) -> Reply<Fragment> {
    let kafka = status::kafka(&page.db, &page.actor).await?;
    let outcomes = status::outcomes(&page.db, &page.actor).await?;
    let replays = replays::latest(&page.db, Some(&page.actor)).await?;
    page.fragment(|| {
        let counts = Outcome::ALL.iter().map(|outcome| {
            let counts = outcomes.get(outcome).copied().unwrap_or_default();
            let cells = counts.map(|count| view! { <td class="number">{reader().number(count)}</td> });
            view! {
                <tr>
                    <td>{label(*outcome)}</td>
                    {cells}
                </tr>
            }
            .into_any()
        });
        view! {
            {(!replays.is_empty())
                .then(|| {
                    view! {
                        <h2>{t!("replays")}</h2>
                        <ul class="card causes">{replays.iter().map(replay).collect_view()}</ul>
                    }
                })}
            <h2>{t!("activity-lag")}</h2>
            {if page.visitor.web.has_kafka {
                lag(kafka)
            } else {
                view! { <Notice tone="info" content=t!("activity-no-kafka") /> }.into_any()
            }}
            <h2>{t!("activity-outcomes")}</h2>
            <Table
                headings=&[
                    ("activity-outcome", ""),
                    ("activity-hour", "number"),
                    ("activity-day", "number"),
                    ("activity-week", "number"),
                ]
                rows=counts
            />
        }
        .into_any()
    })
}

fn lag(kafka: Option<KafkaStatus>) -> AnyView {
    let Some(kafka) = kafka else {
        return view! { <Notice tone="warn" content=t!("activity-no-report") /> }.into_any();
    };
    let warning = match &kafka.fault {
        _ if kafka.age_seconds > STALE_SECONDS => {
            Some(t!("activity-stale", duration = reader().duration(kafka.age_seconds)))
        }
        Some(fault) => Some(reader().language.fault(fault)),
        None => kafka.partitions.is_empty().then(|| t!("activity-no-topics")),
    };
    let rows = kafka.partitions.iter().map(|range| {
        let is_behind = range.remaining() > 0;
        view! {
            <tr>
                <td>
                    <code>{range.topic.clone()}</code>
                </td>
                <td class="number">{range.partition}</td>
                <td class="number optional">{reader().number(range.next)}</td>
                <td class="number" class:soon=is_behind data-lag="">
                    {reader().number(range.remaining())}
                </td>
            </tr>
        }
        .into_any()
    });
    let columns = [
        ("dead-letter-topic", ""),
        ("activity-partition", "number"),
        ("activity-committed", "number optional"),
        ("activity-waiting", "number"),
    ];
    view! {
        {warning.map(|text| view! { <Notice tone="warn" content=text /> })}
        <Table headings=&columns rows=rows />
    }
    .into_any()
}

fn replay(replay: &Replay) -> AnyView {
    let start = match replay.scope.start {
        ReplayStart::Time(at) => t!("replay-from-time", time = reader().date_time(at)),
        ReplayStart::Offset(offset) => t!("replay-from-offset", offset = offset),
    };
    let place = [
        replay.scope.topic.clone(),
        replay.scope.partition.map(|number| format!("{} {number}", t!("activity-partition"))),
    ];
    let person = replay.user_name.clone().unwrap_or_else(|| t!("audit-command-line"));
    let facts: Vec<String> = place.into_iter().flatten().chain([person]).collect();
    let progress =
        t!("replay-progress", read = replay.read, total = replay.total, appended = replay.appended);
    let running = replay.status == ReplayStatus::Running;
    view! {
        <li>
            <div>
                <p class="title">
                    <strong>{start}</strong>
                    <Badge state=replay.status />
                </p>
                <p>{progress.clone()}</p>
                {running
                    .then(|| view! { <progress max=replay.total value=replay.read aria-label=progress /> })}
                {replay.fault.as_ref().map(|fault| view! { <Why fault=fault /> })}
                <p class="muted">{facts.join(" · ")} " · " <Ago at=replay.created_at /></p>
            </div>
            {running
                .then(|| {
                    view! {
                        <PostButton
                            action=format!("/activity/replays/{}/cancel", replay.id)
                            text=t!("action-cancel")
                        />
                    }
                })}
        </li>
    }
    .into_any()
}
