//! Is all well?

use domain::{access::Permission, alerts::Alert, campaigns::RunStatus, outbox::DestinationState};
use leptos::prelude::*;
use store::{
    activity::status,
    alerts::Active,
    health,
    outbox::destinations,
    overview::{self, Machinery, OpenRun},
};

use super::Live;
use crate::{
    i18n::reader,
    live::{Fragment, RegionKind},
    ui::{Screen, badge, day_name, fact, label, notice, when},
    web::{Page, Reply},
};

pub async fn show(page: Page) -> Reply {
    let overview = Live::load(&page, RegionKind::Overview, String::new()).await?;
    page.show(None, || Screen::new(t!("nav-overview"), overview.view()))
}

pub async fn region(page: &Page) -> Reply<Fragment> {
    let (db, actor) = (&page.db, &page.actor);
    let (alerts, runs) = (overview::alerts(db, actor).await?, overview::open_runs(db, actor).await?);
    let (mut destinations, connections) =
        (destinations::list(db, actor).await?, health::read(db, actor).await?);
    destinations.retain(|destination| destination.state != DestinationState::Off);
    let (machinery, kafka) = match actor.role.may(Permission::Operate) {
        true => (Some(overview::machinery(db, actor).await?), status::kafka(db, actor).await?),
        false => (None, None),
    };
    page.fragment(|| {
        let is_own =
            |active: &&Active| active.tenant.as_ref().is_none_or(|tenant| *tenant == actor.tenant.id);
        let dead: i64 = alerts
            .iter()
            .filter(is_own)
            .filter(|active| active.alert == Alert::DeadLetters)
            .map(|active| active.count)
            .sum();
        let lag = kafka.as_ref().map(|kafka| {
            tile(
                "/activity",
                t!("overview-lag"),
                kafka.partitions.iter().map(|range| range.remaining()).sum(),
            )
        });
        let outside = connections
            .iter()
            .map(|(&connection, health)| fact(label(connection), answer(health.fault.as_ref())));
        view! {
            {alerts.is_empty().then(|| notice("good", t!("overview-all-well")))}
            {(!alerts.is_empty())
                .then(|| {
                    view! {
                        <ul class="card causes">
                            {alerts.iter().map(|active| alert(active, is_own(&active))).collect_view()}
                        </ul>
                    }
                })}
            <div class="tiles">
                {tile("/dead-letters", t!("nav-dead-letters"), dead)}
                {tile(
                    "/outbox",
                    t!("overview-backlog"),
                    destinations.iter().map(|destination| destination.backlog).sum(),
                )}
                {lag}
            </div>
            <div class="columns">
                <section class="card stack">
                    <h2>{t!("overview-runs")}</h2>
                    {runs.is_empty().then(|| view! { <p class="muted">{t!("coming-runs-none")}</p> })}
                    <dl class="facts counts">{runs.iter().map(run).collect_view()}</dl>
                </section>
                <div class="stack">
                    <section class="card stack">
                        <h2>{t!("connections")}</h2>
                        <dl class="facts counts">
                            {kafka
                                .as_ref()
                                .map(|kafka| fact(t!("overview-kafka"), answer(kafka.fault.as_ref())))}
                            {outside.collect_view()}
                            {destinations
                                .iter()
                                .map(|destination| fact(label(destination.kind), badge(destination.state)))
                                .collect_view()}
                        </dl>
                    </section>
                    {machinery.map(workers)}
                </div>
            </div>
        }
        .into_any()
    })
}

fn alert(active: &Active, is_own: bool) -> AnyView {
    let (title, advice) = reader().language.alert(active);
    let unowned = (active.alert == Alert::DeadLetters && active.tenant.is_none())
        .then(|| view! { <span class="badge">{t!("overview-no-company")}</span> });
    let place = match &active.tenant {
        Some(tenant) if !is_own => view! { <span class="badge">{tenant.to_string()}</span> }.into_any(),
        _ if active.alert.page() == "/overview" => ().into_any(),
        _ => view! {
            <a class="button" href=active.alert.page()>
                {t!("action-show")}
            </a>
        }
        .into_any(),
    };
    view! {
        <li data-alert=active.alert.to_string()>
            <div>
                <p class="strong soon">{title} " " {unowned}</p>
                <p class="muted">{advice}</p>
            </div>
            {place}
        </li>
    }
    .into_any()
}

fn tile(href: &'static str, name: String, count: i64) -> AnyView {
    view! {
        <a class="card" href=href>
            <span class="figure">{reader().number(count)}</span>
            <span class="muted">{name}</span>
        </a>
    }
    .into_any()
}

fn answer(fault: Option<&domain::fault::Fault>) -> AnyView {
    match fault {
        None => view! {
            <span class="badge" data-state="ready">
                {t!("overview-reachable")}
            </span>
        }
        .into_any(),
        Some(fault) => view! {
            <span class="toned" data-state="failed">
                {reader().language.fault(fault)}
            </span>
        }
        .into_any(),
    }
}

fn run(run: &OpenRun) -> AnyView {
    let name = format!("{} · {}", day_name(run.day), run.campaign);
    view! {
        <div>
            <dt>
                <a href=format!("/runs/{}", run.id)>{name}</a>
            </dt>
            <dd>
                {(run.status != RunStatus::Scheduled).then(|| badge(run.status))} " "
                {when(run.wake_at, reader().date_time(run.wake_at))}
            </dd>
        </div>
    }
    .into_any()
}

fn workers(Machinery { nodes, queues }: Machinery) -> AnyView {
    let nodes = nodes
        .into_iter()
        .map(|node| fact(node.name, t!("overview-up-for", duration = reader().duration(node.up_seconds))));
    let jobs = queues.iter().map(|(queue, waiting, running)| {
        fact(queue.clone(), t!("overview-jobs", waiting = *waiting, running = *running))
    });
    view! {
        <section class="card stack">
            <h2>{t!("overview-workers")}</h2>
            <dl class="facts counts">{nodes.collect_view()}</dl>
            <h3>{t!("overview-queues")}</h3>
            {queues.is_empty().then(|| view! { <p class="muted">{t!("overview-queues-empty")}</p> })}
            <dl class="facts counts">{jobs.collect_view()}</dl>
        </section>
    }
    .into_any()
}
