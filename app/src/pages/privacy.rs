//! Finds all that is held on a person, exports it and erases it. Their details travel in forms, never in an address.

use axum::{
    Router,
    http::header::{CONTENT_DISPOSITION, CONTENT_TYPE},
    response::IntoResponse,
    routing::{get, post},
};
use domain::{access::Permission, ids::LeadId, people::PersonInput, version::Version};
use leptos::prelude::*;
use serde::Deserialize;
use serde_json::Value;
use store::{
    Error,
    privacy::{self, Found, Held, HoldingKind},
};

use crate::{
    i18n::reader,
    ui::{Confirm, Empty, Expects, HiddenField, Input, Notice, Once, Screen, label},
    web::{Failure, Form, Page, Query, Reply, done},
};

/// Of each kind. The export has them all.
const ROWS_SHOWN: usize = 100;

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    Router::new()
        .route("/privacy", get(show).post(look_up))
        .route("/privacy/export", post(export))
        .route("/privacy/erase", post(erase))
}

#[derive(Deserialize)]
struct OfLead {
    lead: Option<LeadId>,
}

async fn show(page: Page, Query(OfLead { lead }): Query<OfLead>) -> Reply {
    page.actor.require(Permission::Administer)?;
    let person = PersonInput { lead_id: lead, ..PersonInput::default() };
    match lead {
        Some(_) => render(&page, person, None).await,
        None => page.show(None, || screen(&person, ().into_any())),
    }
}

async fn look_up(page: Page, Form(person): Form<PersonInput>) -> Reply {
    render(&page, person, None).await
}

async fn export(page: Page, Form(person): Form<PersonInput>) -> Reply {
    let held = privacy::export(&page.db, &page.actor, &person).await?;
    let headers =
        [(CONTENT_TYPE, "application/json"), (CONTENT_DISPOSITION, "attachment; filename=\"person.json\"")];
    Ok((headers, serde_json::to_vec_pretty(&held).map_err(Error::from)?).into_response())
}

async fn erase(page: Page, Form(person): Form<PersonInput>) -> Reply {
    match privacy::erase(&page.db, &page.actor, &person).await {
        Ok(_) => done("/privacy", "person-erased"),
        Err(error) => render(&page, person, Some(Failure::correctable(error)?)).await,
    }
}

async fn render(page: &Page, person: PersonInput, refusal: Option<Failure>) -> Reply {
    match privacy::look_up(&page.db, &page.actor, &person).await {
        Ok(Found::One { held, version, others }) => {
            page.show(refusal, || screen(&person, holdings(&person, &held, version, others)))
        }
        Ok(Found::Several(candidates)) => page.show(refusal, || {
            let people = candidates.into_iter().map(|candidate| (candidate.lead, candidate.name)).collect();
            screen(&person, other_people("warn", t!("privacy-several"), people))
        }),
        Err(error) => page.show(Some(refusal.map_or_else(|| Failure::correctable(error), Ok)?), || {
            screen(&person, ().into_any())
        }),
    }
}

fn screen(typed: &PersonInput, content: AnyView) -> Screen {
    let body = view! {
        <p class="lede">{t!("privacy-intro")}</p>
        <form class="filters" method="post" action="/privacy" role="search">
            <Input name="email" label=t!("field-email") value=typed.email.clone() />
            <Input name="phone" kind="tel" label=t!("field-phone") value=typed.phone.clone() />
            <Input name="investorUserId" label=t!("lead-investor") value=typed.investor_user_id.clone() />
            <Input name="visitorId" label=t!("lead-visitor") value=typed.visitor_id.clone() />
            <button class="primary">{t!("numbers-look-up")}</button>
            <Once />
        </form>
        {content}
    };
    Screen::new(t!("nav-privacy"), body)
}

fn other_people(tone: &'static str, text: String, people: Vec<(LeadId, String)>) -> AnyView {
    let people = people
        .into_iter()
        .map(|(id, name)| view! { <li><a href=format!("/privacy?lead={id}")>{name}</a></li> });
    view! { <Notice tone=tone content=view! { <p>{text}</p> <ul>{people.collect_view()}</ul> } /> }.into_any()
}

fn carried(person: &PersonInput) -> AnyView {
    view! {
        <HiddenField name="email" value=person.email.clone() />
        <HiddenField name="phone" value=person.phone.clone() />
        <HiddenField name="investorUserId" value=person.investor_user_id.clone() />
        <HiddenField name="visitorId" value=person.visitor_id.clone() />
        <HiddenField name="leadId" value=person.lead_id />
    }
    .into_any()
}

fn holdings(person: &PersonInput, held: &Held, version: Version, others: Vec<(LeadId, String)>) -> AnyView {
    if held.values().all(Vec::is_empty) {
        return view! { <Empty title=t!("privacy-nothing") next_step=t!("privacy-nothing-next") /> }
            .into_any();
    }
    let leads =
        held.get(&HoldingKind::Leads).into_iter().flatten().filter(|lead| lead["mergedInto"].is_null());
    let names: Vec<&str> = leads.clone().filter_map(|lead| lead["name"].as_str()).collect();
    let leads = leads.map(|lead| {
        let text = |field: &str| lead[field].as_str().unwrap_or_default().to_owned();
        view! { <li><a class="strong" href=format!("/leads/{}", text("id"))>{text("name")}</a> " " <span class="muted">{text("email")}</span></li> }
    });
    let question = view! {
        <p class="strong">{names.join(" · ")}</p>
        <p>{t!("privacy-erase-question")}</p>
        {carried(person)}
        <Expects version=Some(version) />
    };
    view! {
        <div class="page-head">
            <h2>{t!("privacy-held")}</h2>
            <div class="actions">
                <form method="post" action="/privacy/export">
                    {carried(person)}
                    <button>{t!("privacy-export")}</button>
                    <Once />
                </form>
                <Confirm action="/privacy/erase" text=t!("request-erase") question=question answer=t!("request-erase-answer") />
            </div>
        </div>
        {(!others.is_empty()).then(|| other_people("info", t!("privacy-others"), others))}
        <section class="card stack">
            <ul>{leads.collect_view()}</ul>
            {held.iter().filter(|(_, rows)| !rows.is_empty()).map(|(&kind, rows)| holding(kind, rows)).collect_view()}
        </section>
    }
    .into_any()
}

fn holding(kind: HoldingKind, rows: &[Value]) -> AnyView {
    let shown = &rows[..rows.len().min(ROWS_SHOWN)];
    view! {
        <details class="held">
            <summary>{format!("{}: {}", label(kind), reader().number(rows.len()))}</summary>
            <pre tabindex="0">{format!("{:#}", Value::from(shown))}</pre>
            {(rows.len() > shown.len()).then(|| view! { <p class="hint">{t!("privacy-rest-in-export")}</p> })}
        </details>
    }
    .into_any()
}
