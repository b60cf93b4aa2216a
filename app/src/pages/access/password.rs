//! Changing one's password, and choosing one from a link.

use axum::Extension;
use leptos::prelude::*;
use serde::Deserialize;
use store::{Error, access::passwords};

use super::{profile, tokens::NewToken};
use crate::{
    ui::{Input, Once, Screen},
    web::{ClientAddress, Failure, Form, Id, Page, Reply, Visitor, done},
};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Typed {
    current: String,
    password: String,
}

fn new_password() -> AnyView {
    view! {
        <Input
            name="password"
            kind="password"
            label=t!("password-new")
            autocomplete="new-password"
            required=true
        />
    }
    .into_any()
}

pub fn form() -> AnyView {
    view! {
        <form class="card stack" method="post" action="/profile/password">
            <h2>{t!("field-password")}</h2>
            <Input
                name="current"
                kind="password"
                label=t!("password-current")
                autocomplete="current-password"
                required=true
            />
            {new_password()}
            <p class="hint">{t!("password-signs-out")}</p>
            <div class="actions">
                <button>{t!("password-change")}</button>
            </div>
            <Once />
        </form>
    }
    .into_any()
}

pub async fn change(page: Page, Form(typed): Form<Typed>) -> Reply {
    match passwords::change(&page.db, &page.actor, &typed.current, &typed.password).await {
        Ok(()) => done("/sign-in", "password"),
        Err(error) => profile::render(&page, NewToken::default(), Some(Failure::correctable(error)?)).await,
    }
}

#[derive(Deserialize)]
pub struct Forgetful {
    #[serde(default)]
    email: String,
}

pub async fn show_forgotten(visitor: Visitor) -> Reply {
    render_forgotten(visitor, None, None)
}

pub async fn ask_for_link(
    visitor: Visitor,
    Extension(ClientAddress(from)): Extension<ClientAddress>,
    Form(Forgetful { email }): Form<Forgetful>,
) -> Reply {
    if !visitor.web.has_mail {
        return Err(Error::NotFound.into());
    }
    match passwords::ask_for_link(&visitor.web.db, from, &email).await {
        Ok(()) => done("/sign-in", "link-asked"),
        Err(error) => render_forgotten(visitor, Some(email), Some(Failure::correctable(error)?)),
    }
}

fn render_forgotten(visitor: Visitor, email: Option<String>, failure: Option<Failure>) -> Reply {
    let has_mail = visitor.web.has_mail;
    Ok(Visitor { actor: None, ..visitor }.respond(failure, || {
        let body = match has_mail {
            true => view! {
                <form class="card stack" method="post" action="/forgot-password">
                    <Input name="email" kind="email" label=t!("field-email") value=email autocomplete="username" required=true />
                    <button class="primary">{t!("forgotten-send")}</button>
                    <Once />
                </form>
            }
            .into_any(),
            false => view! { <p class="card">{t!("sign-in-forgotten")}</p> }.into_any(),
        };
        Screen::new(t!("forgotten-title"), body).under("/sign-in", t!("sign-in"))
    }))
}

pub async fn show_link(visitor: Visitor, Id(link): Id<String>) -> Reply {
    render_link(visitor, &link, None).await
}

pub async fn use_link(visitor: Visitor, Id(link): Id<String>, Form(typed): Form<Typed>) -> Reply {
    match passwords::use_link(&visitor.web.db, &link, &typed.password).await {
        Ok(()) => done("/sign-in", "password"),
        Err(error) => render_link(visitor, &link, Some(Failure::correctable(error)?)).await,
    }
}

async fn render_link(visitor: Visitor, link: &str, failure: Option<Failure>) -> Reply {
    let email = passwords::link_owner(&visitor.web.db, link).await?;
    Ok(Visitor { actor: None, ..visitor }.respond(failure, || {
        let body = view! {
            <form class="card stack" method="post">
                <p class="strong">{email}</p>
                {new_password()}
                <button class="primary">{t!("action-save")}</button>
                <Once />
            </form>
        };
        Screen::new(t!("password-choose"), body)
    }))
}
