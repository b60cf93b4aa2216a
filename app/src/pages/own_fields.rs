//! The fields that a company adds to its leads.

use axum::{
    Router,
    routing::{get, post},
};
use domain::{
    access::Permission,
    input::{self, Checked},
    own_fields::{FieldKind, OwnField, OwnFieldInput},
};
use leptos::prelude::*;
use serde::Deserialize;
use store::{Error, own_fields};

use crate::{
    i18n::reader,
    ui::{Confirm, Empty, Expects, Input, Once, Screen, Select, Table, TextArea, label, options},
    web::{Failure, Form, Id, Page, Reply, done},
};

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    Router::new()
        .route("/lead-fields", get(show).post(add))
        .route("/lead-fields/{key}", get(edit).post(update))
        .route("/lead-fields/{key}/delete", post(delete))
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Typed {
    #[serde(deserialize_with = "input::line")]
    name: Option<String>,
    kind: Option<String>,
    /// One on each line.
    choices: String,
}

impl Typed {
    fn checked(&self) -> Checked<OwnFieldInput> {
        Checked::new(OwnFieldInput {
            name: self.name.clone(),
            kind: self.kind.clone(),
            choices: self.choices.lines().map(String::from).collect(),
        })
    }
}

async fn show(page: Page) -> Reply {
    render_list(&page, Typed::default(), None).await
}

async fn add(page: Page, Form(typed): Form<Typed>) -> Reply {
    match own_fields::add(&page.db, &page.actor, &typed.checked()).await {
        Ok(_) => done("/lead-fields", "saved"),
        Err(error) => render_list(&page, typed, Some(Failure::correctable(error)?)).await,
    }
}

async fn edit(page: Page, Id(key): Id<String>) -> Reply {
    let (field, _) = find(&page, &key).await?;
    render_one(
        &page,
        &key,
        Typed { name: Some(field.name), kind: None, choices: field.choices.join("\n") },
        None,
    )
    .await
}

async fn update(page: Page, Id(key): Id<String>, Form(typed): Form<Typed>) -> Reply {
    match own_fields::update(&page.db, &page.actor, &key, &typed.checked()).await {
        Ok(_) => done("/lead-fields", "saved"),
        Err(error) => render_one(&page, &key, typed, Some(Failure::correctable(error)?)).await,
    }
}

async fn delete(page: Page, Id(key): Id<String>) -> Reply {
    own_fields::delete(&page.db, &page.actor, &key).await?;
    done("/lead-fields", "field-deleted")
}

async fn find(page: &Page, key: &str) -> Reply<(OwnField, i64)> {
    page.actor.require(Permission::Administer)?;
    let fields = own_fields::list_with_use(&page.db, &page.actor).await?;
    Ok(fields.into_iter().find(|(field, _)| field.key == key).ok_or(Error::NotFound)?)
}

fn choices(typed: String) -> AnyView {
    view! { <TextArea name="choices" label=t!("own-field-choices") hint=t!("own-field-choices-hint") value=typed /> }.into_any()
}

async fn render_list(page: &Page, typed: Typed, failure: Option<Failure>) -> Reply {
    let fields = own_fields::list_with_use(&page.db, &page.actor).await?;
    page.show(failure, || {
        let rows = fields.iter().map(|(field, count)| {
            view! {
                <tr>
                    <td>
                        <a class="strong" href=format!("/lead-fields/{}", field.key)>{field.name.clone()}</a>
                        <div><code>{field.key.clone()}</code></div>
                    </td>
                    <td>{label(field.kind)} <div class="muted">{field.choices.join(", ")}</div></td>
                    <td class="number">{reader().number(*count)}</td>
                </tr>
            }
            .into_any()
        });
        let list = match fields.is_empty() {
            true => view! { <Empty title=t!("own-fields-empty") next_step=t!("own-fields-empty-next") /> }.into_any(),
            false => view! { <Table headings=&[("field-name", ""), ("own-field-kind", ""), ("nav-leads", "number")] rows=rows /> }.into_any(),
        };
        let body = view! {
            {super::settings::tabs()}
            <div class="columns">
                {list}
                <form class="card stack" method="post" action="/lead-fields">
                    <h2>{t!("own-field-new")}</h2>
                    <Input name="name" label=t!("field-name") value=typed.name required=true />
                    <Select name="kind" label=t!("own-field-kind") options={options::<FieldKind>(None)} value=typed.kind />
                    {choices(typed.choices)}
                    <div class="actions">
                        <button class="primary">{t!("opportunity-create")}</button>
                    </div>
                    <Once />
                </form>
            </div>
        };
        Screen::new(t!("nav-settings"), body)
    })
}

async fn render_one(page: &Page, key: &str, typed: Typed, failure: Option<Failure>) -> Reply {
    let (field, count) = find(page, key).await?;
    page.show(failure, || {
        let body = view! {
            <form class="card stack narrow" method="post">
                <Expects version=Some(field.version()) />
                <Input name="name" label=t!("field-name") value=typed.name required=true />
                {(field.kind == FieldKind::Choice).then(|| choices(typed.choices))}
                <div class="actions">
                    <button class="primary">{t!("action-save")}</button>
                </div>
                <Once />
            </form>
        };
        let delete = view! {
            <Confirm
                action=format!("/lead-fields/{key}/delete")
                text=t!("action-delete")
                question=t!("own-field-delete-question", count = count)
                answer=t!("action-delete-for-good")
            />
        };
        Screen::new(field.name.clone(), body).under("/lead-fields", t!("own-fields")).actions(delete)
    })
}
