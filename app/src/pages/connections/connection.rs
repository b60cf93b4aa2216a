//! One connection: what it is, and what an admin can do with it.

use domain::{
    connections::{ConnectionKind, ConnectionStatus, TestOutcome},
    ids::ConnectionId,
};
use leptos::prelude::*;
use serde::Deserialize;
use store::{
    connections::{self, Connection, edit, testing},
    conversations::gateway_tests,
    outbox::replay::{self, ReplayedPeriod},
    setup,
};

use super::{name, outcome};
use crate::{
    i18n::reader,
    live::LivePart,
    pages::{Live, checklist},
    ui::{Confirm, Fact, Input, Notice, Once, PostButton, Screen, label},
    web::{Failure, Form, Id, Page, Reply, done},
};

#[derive(Deserialize)]
pub struct Recipient {
    #[serde(default)]
    isdn: String,
}

/// What the page shows beside the connection after one of its forms.
#[derive(Default)]
struct Answer {
    outcome: Option<TestOutcome>,
    isdn: Option<String>,
    period: ReplayedPeriod,
    failure: Option<Failure>,
}

impl Answer {
    fn refused(error: store::Error) -> Reply<Self> {
        Ok(Self { failure: Some(Failure::correctable(error)?), ..Self::default() })
    }
}

pub async fn show(page: Page, Id(id): Id<ConnectionId>) -> Reply {
    render(&page, id, Answer::default()).await
}

pub async fn test(page: Page, Id(id): Id<ConnectionId>) -> Reply {
    let answer = match testing::of_saved(&page.db, &page.actor, id).await {
        Ok(outcome) => Answer { outcome: Some(outcome), ..Answer::default() },
        Err(error) => Answer::refused(error)?,
    };
    render(&page, id, answer).await
}

pub async fn send_test_sms(page: Page, Id(id): Id<ConnectionId>, Form(to): Form<Recipient>) -> Reply {
    let text = page.visitor.reader.language.text("test-sms-text", &[]);
    match gateway_tests::send(&page.db, &page.actor, id, &to.isdn, &text).await {
        Ok(_) => done(format!("/connections/{id}"), "gateway-test-sms"),
        Err(error) => render(&page, id, Answer { isdn: Some(to.isdn), ..Answer::refused(error)? }).await,
    }
}

pub async fn replay(page: Page, Id(id): Id<ConnectionId>, Form(period): Form<ReplayedPeriod>) -> Reply {
    match replay::start(&page.db, &page.actor, id, &period).await {
        Ok(count) => done(format!("/connections/{id}?count={count}"), "connection-replayed"),
        Err(error) => render(&page, id, Answer { period, ..Answer::refused(error)? }).await,
    }
}

pub async fn turn_on(page: Page, Id(id): Id<ConnectionId>) -> Reply {
    edit::set_enabled(&page.db, &page.actor, id, true).await?;
    done(format!("/connections/{id}"), "connection-on")
}

pub async fn turn_off(page: Page, Id(id): Id<ConnectionId>) -> Reply {
    edit::set_enabled(&page.db, &page.actor, id, false).await?;
    done(format!("/connections/{id}"), "connection-off")
}

pub async fn delete(page: Page, Id(id): Id<ConnectionId>) -> Reply {
    edit::delete(&page.db, &page.actor, id).await?;
    done("/connections", "connection-deleted")
}

async fn render(page: &Page, id: ConnectionId, answer: Answer) -> Reply {
    let connection = connections::get(&page.db, &page.actor, id).await?;
    let health = Live::load(page, LivePart::Connection(id)).await?;
    let steps = setup::checklist(&page.db, &page.actor).await?;
    let Answer { outcome, isdn, period, failure } = answer;
    page.show(failure, || {
        let takes_test_sms = connection.kind.is_gateway() && connection.status != ConnectionStatus::Off;
        let body = view! {
            {checklist::reminder(&steps)}
            {outcome.map(|outcome| outcome::view(&outcome, false))}
            <div class="columns">
                <div class="stack">
                    {takes_test_sms.then(|| test_sms_form(id, isdn))}
                    {health.view()}
                    {connection.kind.can_be_replayed().then(|| replay_form(id, period))}
                </div>
                <div class="stack">{facts(&connection)} {callbacks(&connection, &page.visitor.site)}</div>
            </div>
        };
        Screen::new(name(&connection), body)
            .under("/connections", t!("connections"))
            .actions(actions(&connection))
    })
}

fn actions(connection: &Connection) -> AnyView {
    let path = |action: &str| format!("/connections/{}/{action}", connection.id);
    let family = match connection.kind.role() {
        _ if connection.kind.is_gateway() => "gateway",
        Some(_) => "source",
        None => "destination",
    };
    let switch = match connection.status {
        ConnectionStatus::Off => view! { <PostButton action=path("turn-on") text=t!("connection-turn-on") /> }.into_any(),
        _ => view! {
            <Confirm action=path("turn-off") text=t!("connection-turn-off") question=t!(&format!("connection-off-question-{family}")) answer=t!("action-confirm") />
        }
        .into_any(),
    };
    let changes = connection.is_made_on_page().then(|| {
        let loses_events = connection.kind.can_be_replayed();
        let question = if loses_events { t!("connection-delete-question-events") } else { t!("connection-delete-question") };
        view! {
            <a class="button" href=path("edit")>{t!("action-edit")}</a>
            {switch}
            <Confirm action=path("delete") text=t!("action-delete") question=question answer=t!("action-delete-for-good") />
        }
    });
    let attempts = (connection.kind == ConnectionKind::Webhook)
        .then(|| view! { <a class="button" href=path("attempts")>{t!("dead-letter-attempts")}</a> });
    view! { <PostButton action=path("test") text=t!("connection-test") /> {attempts} {changes} }.into_any()
}

fn facts(connection: &Connection) -> AnyView {
    let is_gateway = connection.kind.is_gateway();
    let events: Vec<String> = connection.event_types.iter().map(|&event| label(event)).collect();
    let facts = [
        ("connection-kind", Some(label(connection.kind))),
        ("setting-url", connection.address.clone()),
        ("setting-sender", connection.sender.clone()),
        ("setting-priority", is_gateway.then(|| connection.priority.to_string())),
        ("setting-price", connection.price.map(|price| reader().number(price))),
        ("setting-event_types", (!events.is_empty()).then(|| events.join(", "))),
    ];
    let facts =
        facts.into_iter().filter_map(|(name, value)| Some(view! { <Fact name=t!(name) value=value? /> }));
    let overlap = connection.previous_secret_until().map(|until| {
        view! { <Notice tone="info" content=t!("connection-two-secrets", time = reader().date_time(until)) /> }
    });
    view! {
        <section class="card stack">
            <h2>{t!("nav-settings")}</h2>
            <dl class="facts stacked breakable">{facts.collect_view()}</dl>
            {overlap}
            {(!connection.is_made_on_page()).then(|| view! { <p class="muted">{t!("error-CONNECTION_IN_SETTINGS")}</p> })}
        </section>
    }
    .into_any()
}

/// Kannel and Twilio are told with each message where its receipt goes.
fn callbacks(connection: &Connection, site: &str) -> Option<AnyView> {
    let paths: &[(&str, &str)] = match connection.kind {
        ConnectionKind::Http => &[("callback-receipts", "receipts"), ("callback-replies", "inbound")],
        ConnectionKind::Kannel => {
            &[("callback-replies", "kannel/inbound?secret=SECRET&id=%I&from=%p&coding=%c&text=%b")]
        }
        ConnectionKind::Twilio => &[("callback-replies", "twilio/inbound")],
        _ => return None,
    };
    let addresses = paths.iter().map(|(name, path)| {
        let address = format!("{site}/api/v1/sms/{}/{path}", connection.id);
        view! { <Fact name=t!(name) value=view! { <code class="secret">{address}</code> } /> }
    });
    let card = view! {
        <section class="card stack">
            <h2>{t!("callbacks")}</h2>
            <p class="muted">{t!(&format!("callbacks-hint-{}", connection.kind))}</p>
            <dl class="facts stacked">{addresses.collect_view()}</dl>
        </section>
    };
    Some(card.into_any())
}

fn test_sms_form(id: ConnectionId, isdn: Option<String>) -> AnyView {
    view! {
        <form class="card stack" method="post" action=format!("/connections/{id}/test-sms")>
            <h2>{t!("setup-step-test_sms")}</h2>
            <Input name="isdn" kind="tel" label=t!("gateway-test-number") hint=t!("gateway-test-hint") value=isdn required=true />
            <div class="actions"><button>{t!("gateway-test-send")}</button></div>
            <Once />
        </form>
    }
    .into_any()
}

fn replay_form(id: ConnectionId, period: ReplayedPeriod) -> AnyView {
    view! {
        <form class="card stack" method="post" action=format!("/connections/{id}/replay")>
            <h2>{t!("replay")}</h2>
            <p class="hint">{t!("connection-replay-hint")}</p>
            <Input name="from" kind="datetime-local" label=t!("connection-replay-from") value=period.from required=true />
            <Input name="to" kind="datetime-local" label=t!("connection-replay-to") value=period.to />
            <div class="actions"><button>{t!("replay-start")}</button></div>
            <Once />
        </form>
    }
    .into_any()
}
