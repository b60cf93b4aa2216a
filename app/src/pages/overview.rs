//! Is all well?

use domain::{
    access::Permission,
    alerts::Alert,
    campaigns::RunStatus,
    connections::{ConnectionRole, ConnectionStatus},
    named::Named,
    outbox::DestinationState,
};
use leptos::prelude::*;
use store::{
    access::tenants,
    activity::status,
    alerts::Active,
    connections,
    outbox::destinations,
    overview::{self, OpenRun, WorkerStatus},
    restore::{self, DatabaseEvent},
    trends::{self, Trend},
};

use super::{Live, checklist, connections::name};
use crate::{
    i18n::reader,
    live::{Fragment, LivePart},
    ui::{Badge, Confirm, Fact, Notice, Screen, Tile, Time, TrendCard, day_name, label},
    web::{Id, Page, Reply, done},
};

pub async fn show(page: Page) -> Reply {
    let overview = Live::load(&page, LivePart::Overview).await?;
    page.show(None, || Screen::new(t!("nav-overview"), overview.view()))
}

pub async fn explain_database(page: Page, Id(event): Id<DatabaseEvent>) -> Reply {
    restore::explain(&page.db, &page.actor, event).await?;
    done("/overview", &format!("database-{event}"))
}

pub async fn live_part(page: &Page) -> Reply<Fragment> {
    let db = &page.db;
    let actor = &page.actor;
    let runs = overview::open_runs(db, actor).await?;
    let mut destinations = destinations::list(db, actor).await?;
    let connections = connections::list(db, actor).await?;
    let steps = store::setup::checklist(db, actor).await?;
    let runs_with_losses = overview::runs_with_losses(db, actor).await?;
    let is_paused_since_restore = overview::is_paused_since_restore(db, actor).await?;
    destinations.retain(|destination| destination.state != DestinationState::Off);
    let (worker_status, kafka) = match actor.role.may(Permission::Operate) {
        true => (Some(overview::worker_status(db, actor).await?), status::kafka(db, actor).await?),
        false => (None, None),
    };
    let trends = load_trends(page).await?;
    let companies = if worker_status.is_some() { tenants::list(db, actor).await? } else { Vec::new() };
    // Read last, so that a fault which has just begun is not shown under "All is well".
    let alerts = overview::alerts(db, actor).await?;
    page.fragment(|| {
        let is_own =
            |active: &&Active| active.tenant.as_ref().is_none_or(|tenant| *tenant == actor.tenant.id);
        let other_company = |active: &Active| {
            let named = companies.iter().find(|company| !is_own(&active) && Some(&company.id) == active.tenant.as_ref());
            named.map(|company| company.name.clone())
        };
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
        let outside = connections.iter().map(|connection| {
            let why = connection.fault.as_ref().map(|fault| reader().language.fault(fault));
            view! {
                <div>
                    <dt><a href=format!("/connections/{}", connection.id) title=why>{name(connection)}</a></dt>
                    <dd><Badge state=connection.status /></dd>
                </div>
            }
        });
        let no_gateway = actor.tenant.sms_gateway.is_none().then(|| {
            view! { <Fact name=label(ConnectionRole::Sms) value=view! { <Badge state=DestinationState::Off /> } /> }
        });
        // They are no alerts: only a request can show the proxy, and the others are a person's to decide.
        let proxy = page.visitor.forwarding.untrusted_proxy;
        let paused = connections.iter().filter(|connection| connection.status == ConnectionStatus::Paused);
        // An alert says what is held up, and not which connection is to blame.
        let failing = connections.iter().filter(|connection| connection.status == ConnectionStatus::Failing).filter_map(|connection| {
            Some(format!("{}: {}", name(connection), reader().language.fault(connection.fault.as_ref()?)))
        });
        let checklist = checklist::card(&steps);
        let all_well = if checklist.is_some() { "overview-nothing-failing" } else { "overview-all-well" };
        let reminders: Vec<String> = proxy
            .map(|proxy| t!("overview-untrusted-proxy", address = proxy.to_string()))
            .into_iter()
            .chain(is_paused_since_restore.then(|| t!("done-database-restored")))
            .chain((runs_with_losses > 0).then(|| t!("overview-losses", count = runs_with_losses)))
            .chain(paused.map(|connection| t!("overview-paused", name = name(connection))))
            .chain(failing)
            .collect();
        view! {
            {(alerts.is_empty() && reminders.is_empty())
                .then(|| view! { <Notice tone="good" content=t!(all_well) /> })}
            {reminders.into_iter().map(|text| view! { <Notice tone="warn" content=text /> }).collect_view()}
            {(!alerts.is_empty())
                .then(|| {
                    view! {
                        <ul class="card causes">
                            {alerts.iter().map(|active| alert(active, other_company(active))).collect_view()}
                        </ul>
                    }
                })}
            {checklist}
            <div class="tiles">
                {tile("/dead-letters", t!("nav-dead-letters"), dead)}
                {tile(
                    "/outbox",
                    t!("overview-backlog"),
                    destinations.iter().map(|destination| destination.backlog).sum(),
                )} {lag}
            </div>
            <div class="cards">
                {trends.into_iter().map(|(name, href, days)| view! { <TrendCard name=t!(name) href=href days=days /> }.into_any()).collect_view()}
            </div>
            <div class="columns">
                <section class="card stack">
                    <h2>{t!("overview-runs")}</h2>
                    {runs.is_empty().then(|| view! { <p class="muted">{t!("coming-runs-none")}</p> })}
                    <dl class="facts counts">{runs.iter().map(run).collect_view()}</dl>
                </section>
                <div class="stack">
                    <section class="card stack">
                        <h2><a href="/connections">{t!("connections")}</a></h2>
                        <dl class="facts counts">
                            {kafka
                                .as_ref()
                                .map(|kafka| {
                                    view! {
                                        <Fact name=t!("overview-kafka") value=answer(kafka.fault.as_ref()) />
                                    }
                                })} {outside.collect_view()}
                            {no_gateway}
                        </dl>
                    </section>
                    {worker_status.map(workers)}
                </div>
            </div>
        }
        .into_any()
    })
}

/// Each with its name's message, and its page.
async fn load_trends(Page { db, actor, .. }: &Page) -> Reply<Vec<(&'static str, &'static str, Trend)>> {
    let mut found = Vec::new();
    if actor.tenant.has_leads {
        found.push(("trend-new-leads", "/team", trends::new_leads(db, actor).await?));
    }
    if actor.tenant.has_campaigns {
        found.push(("trend-sms-sent", "/reports", trends::sms_sent(db, actor).await?));
    }
    if actor.role.may(Permission::Operate) {
        found.push(("trend-activity", "/activity", trends::activity(db, actor).await?));
    }
    Ok(found)
}

fn alert(active: &Active, other_company: Option<String>) -> AnyView {
    let (title, advice) = reader().language.alert(active);
    let unowned = (active.alert == Alert::DeadLetters && active.tenant.is_none())
        .then(|| view! { <span class="badge">{t!("overview-no-company")}</span> });
    let place = match other_company {
        Some(name) => view! { <span class="badge">{name}</span> }.into_any(),
        _ if active.alert == Alert::DatabaseMoved => database_questions(),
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

fn database_questions() -> AnyView {
    let questions = DatabaseEvent::ALL.iter().map(|&event| {
        view! {
            <Confirm
                action=format!("/database/{event}")
                text=label(event)
                question=t!(&format!("database-question-{event}"))
                answer=label(event)
            />
        }
    });
    view! { <div class="actions">{questions.collect_view()}</div> }.into_any()
}

fn tile(href: &'static str, name: String, count: i64) -> AnyView {
    view! { <Tile name=name figure=reader().number(count) href=href /> }.into_any()
}

fn answer(fault: Option<&domain::fault::Fault>) -> AnyView {
    match fault {
        None => view! { <Badge state=ConnectionStatus::Ok /> }.into_any(),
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
                {(run.status != RunStatus::Scheduled).then(|| view! { <Badge state=run.status /> })} " "
                <Time at=run.wake_at text=reader().date_time(run.wake_at) />
            </dd>
        </div>
    }
    .into_any()
}

fn workers(WorkerStatus { nodes, queues }: WorkerStatus) -> AnyView {
    let nodes = nodes
        .into_iter()
        .map(|node| view! { <Fact name=node.name value=t!("overview-up-for", duration = reader().duration(node.up_seconds)) /> }.into_any());
    let jobs = queues.iter().map(|(queue, waiting, running)| {
        view! { <Fact name=t!(&format!("job-{queue}")) value=t!("overview-jobs", waiting = *waiting, running = *running) /> }.into_any()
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
