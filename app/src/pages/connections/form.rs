//! The form that adds or changes a connection, and tests it before it is saved.

use domain::{
    access::Permission,
    connections::{CLICKHOUSE_TABLE, ConnectionInput, ConnectionKind, Field, TestOutcome},
    fault::Code,
    ids::ConnectionId,
    input::Checked,
};
use leptos::prelude::*;
use serde::Deserialize;
use store::{
    Error,
    connections::{self, Connection, edit, testing},
};

use super::{fields, name, outcome};
use crate::{
    ui::{Expects, HiddenField, Input, Once, Screen, label},
    web::{Failure, Form, Id, Page, Query, Reply, done},
};

type Sent = Vec<(String, String)>;

#[derive(Deserialize)]
pub struct Chosen {
    kind: Option<ConnectionKind>,
}

struct Editor {
    kind: ConnectionKind,
    saved: Option<Connection>,
    input: ConnectionInput,
    /// The version that the person began with, so that a test does not hide a colleague's change.
    version: Option<String>,
    outcome: Option<TestOutcome>,
}

pub async fn show_new(page: Page, Query(Chosen { kind }): Query<Chosen>) -> Reply {
    page.actor.require(Permission::Administer)?;
    let kind = kind.filter(|kind| kind.can_be_made_on_page()).ok_or(Error::NotFound)?;
    let input = ConnectionInput {
        name: Some(page.visitor.reader.language.label(kind)),
        ..ConnectionInput::default()
    };
    render(&page, Editor { kind, saved: None, input, version: None, outcome: None }, None)
}

pub async fn show_saved(page: Page, Id(id): Id<ConnectionId>) -> Reply {
    let saved = connections::get(&page.db, &page.actor, id).await?;
    if !saved.is_made_on_page() {
        return Err(Error::Conflict(Code::ConnectionInSettings.fault()).into());
    }
    let input = ConnectionInput { kind: None, name: saved.title.clone(), settings: saved.shown_settings() };
    render(&page, Editor { kind: saved.kind, saved: Some(saved), input, version: None, outcome: None }, None)
}

fn sent_value<'a>(sent: &'a Sent, name: &str) -> Option<&'a str> {
    sent.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
}

pub async fn add(page: Page, Form(sent): Form<Sent>) -> Reply {
    page.actor.require(Permission::Administer)?;
    let kind = sent_value(&sent, "kind")
        .and_then(|kind| kind.parse().ok())
        .ok_or_else(|| Code::ValueInvalid.at("/kind"))?;
    submit(&page, kind, None, &sent).await
}

pub async fn change(page: Page, Id(id): Id<ConnectionId>, Form(sent): Form<Sent>) -> Reply {
    let saved = connections::get(&page.db, &page.actor, id).await?;
    submit(&page, saved.kind, Some(saved), &sent).await
}

async fn submit(page: &Page, kind: ConnectionKind, saved: Option<Connection>, sent: &Sent) -> Reply {
    let id = saved.as_ref().map(|saved| saved.id);
    let input = fields::read(kind, sent, page.visitor.reader);
    let tried = match sent_value(sent, "test") {
        Some(_) => testing::of_draft(&page.db, &page.actor, id, &input).await,
        None => match edit::save(&page.db, &page.actor, id, &Checked::new(input.clone())).await {
            Ok(id) => return done(format!("/connections/{id}"), "connection-saved"),
            Err(error) => Err(error),
        },
    };
    // Once the person has been told of a colleague's change, saving again goes through.
    let version =
        sent_value(sent, "version").filter(|_| !matches!(tried, Err(Error::Stale(_)))).map(str::to_owned);
    let (outcome, failure) = match tried {
        Ok(outcome) => (Some(outcome), None),
        // The fields say what has changed. Only a new secret has no field to say it.
        Err(Error::Stale(mut changes)) if changes.len() > 1 => {
            changes.retain(|change| change.code != Code::Stale);
            (None, Some(Failure::correctable(Error::Stale(changes))?))
        }
        Err(error) => (None, Some(Failure::correctable(error)?)),
    };
    render(page, Editor { kind, saved, input, version, outcome }, failure)
}

fn render(page: &Page, editor: Editor, failure: Option<Failure>) -> Reply {
    let Editor { kind, saved, input, version, outcome } = editor;
    let is_at_fault = |field: &&Field| {
        failure.iter().flat_map(|failure| &failure.faults).any(|fault| fault.pointer == field.pointer())
    };
    let (advanced, usual): (Vec<&Field>, Vec<&Field>) =
        kind.fields().iter().partition(|field| field.is_advanced);
    let unfolds = advanced.iter().any(is_at_fault);
    let path = saved.as_ref().map_or("/connections".to_owned(), |saved| format!("/connections/{}", saved.id));
    page.show(failure, || {
        let controls = |fields: &[&Field]| -> Vec<AnyView> {
            fields.iter().map(|field| fields::control(kind, field, &input.settings, saved.as_ref())).collect()
        };
        let version = match version {
            Some(version) => view! { <HiddenField name="version" value=Some(version) /> }.into_any(),
            None => view! { <Expects version=saved.as_ref().map(Connection::version) /> }.into_any(),
        };
        let more = (!advanced.is_empty()).then(|| {
            view! {
                <details open=unfolds>
                    <summary>{t!("connection-advanced")}</summary>
                    <div class="stack">{controls(&advanced)}</div>
                </details>
            }
        });
        let table = (kind == ConnectionKind::ClickHouse)
            .then(|| view! { <pre class="payload" tabindex="0">{CLICKHOUSE_TABLE}</pre> });
        let body = view! {
            <p class="lede">{t!(&format!("connection-about-{kind}"))}</p>
            <form class="card stack narrow" method="post" action=path.clone() data-keeps-secrets="">
                {table}
                <HiddenField name="kind" value=Some(kind) />
                {version}
                <Input name="name" label=t!("field-name") value=input.name.clone() required=true />
                {controls(&usual)}
                {more}
                <div class="actions">
                    <button class="primary">{t!("action-save")}</button>
                    <button name="test" value="true">{t!("connection-test")}</button>
                    <a class="button quiet" href=path.clone()>{t!("action-cancel")}</a>
                </div>
                <Once />
            </form>
            {outcome.map(|outcome| outcome::view(&outcome, true))}
        };
        let title = saved.as_ref().map_or_else(|| t!("connection-add-kind", kind = label(kind)), name);
        Screen::new(title, body).under("/connections", t!("connections"))
    })
}
