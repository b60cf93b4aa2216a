//! Each destination's backlog and breaker, and how the CRM compares with what it was sent.

use axum::{
    Router,
    routing::{get, post},
};
use domain::{
    alerts::Alert,
    connections::ConnectionStatus,
    outbox::{DestinationKind, DestinationState},
};
use leptos::prelude::*;
use store::{
    Error,
    outbox::{
        destinations::{self, Destination},
        reconcile::{self, Report},
    },
};

use super::{Live, connections::title_or_kind};
use crate::{
    i18n::reader,
    live::{Fragment, LivePart},
    ui::{Ago, Badge, Confirm, Fact, Notice, PostButton, Screen, Why, label},
    web::{Id, Page, Reply, done},
};

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    Router::new().route("/outbox", get(show)).route("/outbox/{destination}/{action}", post(act))
}

async fn show(page: Page) -> Reply {
    let destinations = Live::load(&page, LivePart::Outbox).await?;
    page.show(None, || {
        Screen::new(
            t!("nav-outbox"),
            view! {
                <p class="lede">{t!("outbox-intro")}</p>
                {destinations.view()}
            },
        )
    })
}

async fn act(Page { db, actor, .. }: Page, Id((destination, action)): Id<(String, String)>) -> Reply {
    match (destination.as_str(), action.as_str()) {
        (_, "pause" | "resume") => {
            destinations::set_paused(&db, &actor, &destination, action == "pause").await?
        }
        ("suitecrm", "check") => reconcile::check_now(&db, &actor).await?,
        ("suitecrm", "repair") => reconcile::repair(&db, &actor).await.map(|_| ())?,
        _ => return Err(Error::NotFound.into()),
    }
    done("/outbox", &format!("outbox-{action}"))
}

pub async fn live_part(page: &Page) -> Reply<Fragment> {
    let destinations = destinations::list(&page.db, &page.actor).await?;
    let has_crm = destinations.iter().any(|destination| {
        destination.kind == DestinationKind::SuiteCrm && destination.state != DestinationState::Off
    });
    let report = if has_crm { Some(reconcile::report(&page.db, &page.actor).await?) } else { None };
    let mut blockers = store::overview::alerts(&page.db, &page.actor).await?;
    blockers.retain(|active| {
        [Alert::NoWorkers, Alert::DatabaseMoved, Alert::DatabaseUnwritable].contains(&active.alert)
            && active.tenant.as_ref().is_none_or(|tenant| *tenant == page.actor.tenant.id)
    });
    page.fragment(|| {
        let blockers = blockers.iter().map(|active| {
            let (title, advice) = reader().language.alert(active);
            view! { <Notice tone="bad" content=format!("{title}. {advice}") /> }
        });
        view! {
            {blockers.collect_view()}
            <div class="cards">{destinations.iter().map(card).collect_view()}</div>
            {report.map(reconciliation)}
        }
        .into_any()
    })
}

/// A destination that refuses events answers, so its breaker stays closed.
fn destination_badge(destination: &Destination) -> AnyView {
    if destination.state == DestinationState::Closed && !destination.has_been_tried {
        return view! { <Badge state=ConnectionStatus::Untested /> }.into_any();
    }
    let is_off = matches!(destination.state, DestinationState::Off | DestinationState::Paused);
    if destination.fault.is_none() || is_off {
        return view! { <Badge state=destination.state /> }.into_any();
    }
    view! {
        <span class="badge" data-state="failed">
            {t!("destination-failing")}
        </span>
    }
    .into_any()
}

fn destination_name(destination: &Destination) -> String {
    title_or_kind(destination.title.as_deref(), destination.kind)
}

fn card(destination: &Destination) -> AnyView {
    // The settings file has one of each kind.
    let key = destination
        .title
        .as_ref()
        .map_or_else(|| destination.kind.to_string(), |_| destination.id.to_string());
    let path = |action: &str| format!("/outbox/{key}/{action}");
    let control = match destination.state {
        DestinationState::Off if destination.kind == DestinationKind::Kafka => {
            view! { <p class="muted">{t!("outbox-off")} " " {t!("outbox-kafka-off")}</p> }.into_any()
        }
        DestinationState::Off => view! { <p class="muted">{t!("outbox-off")} " " <a href="/connections">{t!("connections")}</a></p> }.into_any(),
        DestinationState::Paused => {
            view! { <PostButton action=path("resume") text=t!("campaign-resume") class="primary" /> }
                .into_any()
        }
        _ => {
            let waits = destination.fault.is_some() && destination.backlog > 0;
            view! {
                <div class="actions">
                    <PostButton action=path("pause") text=t!("campaign-pause") />
                    {waits.then(|| view! { <PostButton action=path("resume") text=t!("action-try-now") /> })}
                </div>
            }
            .into_any()
        }
    };
    let dead = view! { <a href="/dead-letters?source=outbox">{reader().number(destination.dead)}</a> };
    view! {
        <section class="card stack" data-destination=destination.kind.to_string()>
            <div class="page-head">
                <h2>{destination_name(destination)}</h2>
                {destination_badge(destination)}
            </div>
            <p class="figure">{t!(if destination.state == DestinationState::Off { "outbox-kept" } else { "outbox-backlog" }, count = destination.backlog)}</p>
            <dl class="facts counts">
                {destination
                    .oldest_at
                    .map(|at| {
                        view! { <Fact name=t!("outbox-oldest") value=view! { <Ago at=at /> } /> }
                    })}
                {(destination.dead > 0).then(|| view! { <Fact name=t!("nav-dead-letters") value=dead /> })}
            </dl>
            {destination.fault.as_ref().map(|fault| view! { <Why fault=fault /> })}
            {matches!(destination.state, DestinationState::Open | DestinationState::HalfOpen)
                .then(|| view! { <p class="muted">{label(destination.state)}</p> })}
            {control}
        </section>
    }
    .into_any()
}

fn reconciliation(report: Report) -> AnyView {
    let found = |text: String| {
        view! {
            <Notice
                tone="warn"
                content=view! {
                    {text}
                    " "
                    <a href="/requests?findings=true">{t!("action-show")}</a>
                }
            />
        }
        .into_any()
    };
    let checked = match report.checked_at {
        _ if report.is_due => t!("crm-checking"),
        Some(at) => t!("crm-checked", time = reader().date_time(at)),
        None => t!("crm-not-checked"),
    };
    let repair = view! {
        <Confirm
            action="/outbox/suitecrm/repair"
            text=t!("crm-repair")
            question=t!("crm-repair-question", count = report.repairable)
            answer=t!("crm-repair-answer")
        />
    };
    view! {
        <section class="card stack">
            <h2>{t!("crm-reconciliation")}</h2>
            <p class="muted">{checked}</p>
            {report
                .fault
                .map(|fault| view! { <Notice tone="bad" content=reader().language.fault(&fault) /> })}
            {(report.repairable > 0).then(|| found(t!("crm-differs", count = report.repairable)))}
            {(report.deleted > 0).then(|| found(t!("crm-deleted", count = report.deleted)))}
            {(report.copied > 0).then(|| found(t!("crm-copied", count = report.copied)))}
            {(report.checked_at.is_some() && report.repairable + report.deleted + report.copied == 0)
                .then(|| view! { <Notice tone="good" content=t!("crm-agrees") /> })}
            <div class="actions">
                <PostButton action="/outbox/suitecrm/check" text=t!("crm-check-now") />
                {(report.repairable > 0).then_some(repair)}
            </div>
        </section>
    }
    .into_any()
}
