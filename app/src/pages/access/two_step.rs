//! Setting two-step sign-in up, its recovery codes, and turning it off.

use leptos::prelude::*;
use qrcode::{QrCode, render::svg};
use serde::Deserialize;
use store::{Actor, Error, access::two_step};

use crate::{
    ui::{HiddenField, Input, Notice, Once, PostButton, Screen},
    web::{Failure, Form, Page, Reply, done},
};

const PATH: &str = "/profile/two-step";
const QR_PIXELS: u32 = 200;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Typed {
    ticket: String,
    code: String,
    password: String,
    /// From the second button of the form for recovery codes.
    off: bool,
}

pub async fn show(page: Page) -> Reply {
    render(&page, None, None).await
}

pub async fn turn_on(page: Page, Form(typed): Form<Typed>) -> Reply {
    match two_step::turn_on(&page.db, &page.actor, &typed.ticket, &typed.code, &typed.password).await {
        Ok(codes) => show_codes(&page, &codes),
        Err(error) => render(&page, Some(&typed.ticket), Some(Failure::correctable(error)?)).await,
    }
}

pub async fn change(page: Page, Form(typed): Form<Typed>) -> Reply {
    let changed = match typed.off {
        true => two_step::turn_off(&page.db, &page.actor, &typed.password).await.map(|()| None),
        false => two_step::renew_recovery_codes(&page.db, &page.actor, &typed.password).await.map(Some),
    };
    match changed {
        Ok(Some(codes)) => show_codes(&page, &codes),
        Ok(None) => done("/profile", "two-step-off"),
        Err(error) => render(&page, None, Some(Failure::correctable(error)?)).await,
    }
}

/// Someone who must set it up can open no other page, so they get no side bar.
fn respond(page: &Page, failure: Option<Failure>, body: impl FnOnce() -> AnyView) -> Reply {
    let mut visitor = page.visitor.clone();
    let is_forced = visitor.actor.take_if(|actor| actor.must_set_up_two_step()).is_some();
    Ok(visitor.respond(failure, || {
        let screen = Screen::new(t!("two-step"), body());
        match is_forced {
            true => {
                screen.actions(view! { <PostButton action="/sign-out" text=t!("sign-out") class="quiet" /> })
            }
            false => screen.under("/profile", page.actor.name.clone()),
        }
    }))
}

fn password() -> AnyView {
    view! { <Input name="password" kind="password" label=t!("password-current") autocomplete="current-password" required=true /> }.into_any()
}

async fn render(page: &Page, ticket: Option<&str>, failure: Option<Failure>) -> Reply {
    if page.actor.has_two_step {
        let unused = two_step::unused_recovery_codes(&page.db, &page.actor).await?;
        return respond(page, failure, || while_on(unused));
    }
    let enrolment = two_step::enrolment(&page.db, &page.actor, ticket).await?;
    let picture = QrCode::new(&enrolment.address).map_err(Error::internal)?;
    let picture = picture.render::<svg::Color<'_>>().min_dimensions(QR_PIXELS, QR_PIXELS).build();
    let picture = picture.find("<svg").map_or("", |start| &picture[start..]).to_owned();
    respond(page, failure, || {
        view! {
            {page.actor.must_set_up_two_step().then(|| view! { <Notice tone="info" content=t!("two-step-required") /> })}
            <form class="card stack narrow" method="post" action=PATH>
                <p>{t!("two-step-scan")}</p>
                <div role="img" aria-label=t!("two-step-picture") inner_html=picture />
                <code class="secret">{enrolment.key}</code>
                <HiddenField name="ticket" value=Some(enrolment.ticket) />
                <Input name="code" label=t!("two-step-code") autocomplete="one-time-code" required=true />
                {password()}
                <div class="actions"><button class="primary">{t!("two-step-turn-on")}</button></div>
                <Once />
            </form>
        }
        .into_any()
    })
}

fn while_on(unused_codes: i32) -> AnyView {
    view! {
        <form class="card stack narrow" method="post" action="/profile/two-step/change">
            <p>{t!("two-step-is-on")} " " {t!("two-step-codes-left", count = unused_codes)}</p>
            {password()}
            <div class="actions">
                <button>{t!("two-step-renew-codes")}</button>
                <button name="off" value="true">{t!("connection-turn-off")}</button>
            </div>
            <Once />
        </form>
    }
    .into_any()
}

fn show_codes(page: &Page, codes: &[String]) -> Reply {
    // A form that was sent while the set-up was due waits there.
    let next = if page.actor.must_set_up_two_step() { "/unsent" } else { "/profile" };
    respond(page, None, || {
        view! {
            <section class="card stack narrow">
                <p>{t!("two-step-is-on")} " " {t!("two-step-keep-codes")}</p>
                <code class="secret lines">{codes.join("\n")}</code>
                <div class="actions"><a class="button primary" href=next>{t!("two-step-codes-kept")}</a></div>
            </section>
        }
        .into_any()
    })
}

/// For the profile. A provider has its own second step.
pub fn card(actor: &Actor) -> Option<AnyView> {
    actor.session.filter(|session| !session.is_by_provider)?;
    let (text, action) = match actor.has_two_step {
        true => (t!("two-step-is-on"), t!("action-edit")),
        false => (t!("two-step-is-off"), t!("two-step-turn-on")),
    };
    let card = view! {
        <section class="card stack">
            <h2>{t!("two-step")}</h2>
            <p class="muted">{text}</p>
            <div class="actions"><a class="button" href=PATH>{action}</a></div>
        </section>
    };
    Some(card.into_any())
}
