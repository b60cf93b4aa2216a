//! The company's stages, as one form.

use domain::{
    access::Permission,
    stages::{self, Stage, StageInput},
    text,
};
use leptos::prelude::*;
use serde::Deserialize;
use store::lead_settings;

use super::settings::tabs;
use crate::{
    i18n::Language,
    ui::{Expects, FaultsAt, HiddenField, Once, Screen},
    web::{Failure, Form, Page, Reply, done},
};

/// `key` and `name` have an entry for each row. `up` and `remove` are the row whose button was pressed.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Typed {
    key: Vec<String>,
    name: Vec<String>,
    up: Option<usize>,
    remove: Option<usize>,
}

/// A key and a name. A new stage has no key.
type Row = (String, String);

fn stored(page: &Page) -> Vec<Row> {
    let language = page.visitor.reader.language;
    page.actor.tenant.stages.0.iter().map(|stage| (stage.key.clone(), language.stage(stage))).collect()
}

pub async fn show(page: Page) -> Reply {
    page.actor.require(Permission::Administer)?;
    render(&page, stored(&page), None)
}

pub async fn save(page: Page, Form(typed): Form<Typed>) -> Reply {
    let mut shown: Vec<Row> = typed.key.into_iter().zip(typed.name).collect();
    if let Some(row) = typed.up.filter(|&row| (1..shown.len()).contains(&row)) {
        shown.swap(row - 1, row);
    }
    let is_kept = |&(place, (key, name)): &(usize, &Row)| {
        typed.remove != Some(place) && !(key.is_empty() && name.trim().is_empty())
    };
    let rows =
        shown.iter().enumerate().filter(is_kept).map(|(_, row)| input(row, page.visitor.reader.language));
    match lead_settings::replace_stages(&page.db, &page.actor, rows.collect()).await {
        Ok(_) => done("/stages", "saved"),
        // A colleague's rows must be seen before they are replaced.
        Err(error @ store::Error::Stale(_)) => render(&page, stored(&page), Some(error.into())),
        Err(error) => {
            shown.retain(|(key, name)| !key.is_empty() || !name.trim().is_empty());
            render(&page, shown, Some(Failure::correctable(error)?))
        }
    }
}

fn input((key, name): &Row, language: Language) -> StageInput {
    language.without_standard_name(StageInput {
        key: text::present(Some(key)),
        name: text::present(Some(&text::one_line(name))),
    })
}

fn render(page: &Page, mut rows: Vec<Row>, failure: Option<Failure>) -> Reply {
    if rows.iter().all(|(key, _)| !key.is_empty()) {
        rows.insert(
            rows.iter().position(|(key, _)| key == stages::WON).unwrap_or(rows.len()),
            Row::default(),
        );
    }
    page.show(failure, || {
        let is_blank = |(key, name): &Row| key.is_empty() && name.is_empty();
        let items = rows.iter().enumerate().map(|(place, row)| {
            let (key, name) = row.clone();
            let is_movable = !key.is_empty() && !Stage { key: key.clone(), name: None }.is_fixed();
            let buttons = is_movable.then(|| {
                view! {
                    <button name="up" value=place disabled=place == 1 aria-label=t!("stage-up-of", name = name.as_str())>"↑"</button>
                    <button name="remove" value=place aria-label=t!("stage-remove-of", name = name.as_str())>{t!("stage-remove")}</button>
                }
            });
            let pointer = (!is_blank(row)).then(|| format!("/{}", rows[..place].iter().filter(|row| !is_blank(row)).count()));
            let title = if key.is_empty() { t!("stage-add") } else { t!("stage-name-of", name = name.as_str()) };
            view! {
                <li>
                    <HiddenField name="key" value=Some(key) />
                    <input name="name" value=name.clone() aria-label=title placeholder=t!("stage-add") autocomplete="off" />
                    {buttons}
                    {pointer.map(|pointer| view! { <FaultsAt pointer=pointer /> })}
                </li>
            }
        });
        let body = view! {
            {tabs()}
            <form class="card stack narrow" method="post" action="/stages">
                <Expects version=Some(page.actor.tenant.stages.version()) />
                // Enter presses the first button, which must be this one.
                <div class="actions drawn-last"><button class="primary">{t!("action-save")}</button></div>
                <h2>{t!("stages")}</h2>
                <p class="hint">{t!("stages-hint")}</p>
                <ol class="stage-rows">{items.collect_view()}</ol>
                <Once />
            </form>
        };
        Screen::new(t!("nav-settings"), body)
    })
}
