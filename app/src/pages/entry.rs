//! The pages outside a person's work: signing in, landing, and errors.

use axum::{
    http::StatusCode,
    response::{Redirect, Response},
};
use domain::access::Role;
use leptos::prelude::*;

use crate::{
    ui::{HiddenField, Input, Screen, label},
    web::{Demo, Failure, Page, Visitor, query_string},
};

/// Each role lands on its own work.
pub(super) async fn home(page: Page) -> Redirect {
    Redirect::to(match page.actor.role {
        Role::Agent => "/leads",
        Role::Marketer => "/campaigns",
        Role::Admin | Role::Operator => "/overview",
    })
}

pub fn sign_in(
    visitor: &Visitor,
    email: Option<String>,
    next: Option<String>,
    failure: Option<Failure>,
) -> Response {
    Visitor { actor: None, ..visitor.clone() }.respond(failure, || {
        let demo = visitor.web.demo.map(|demo| demo_accounts(demo, next.clone()));
        let providers = visitor
            .web
            .single_sign_ons
            .iter()
            .map(|(tenant, name)| {
                let href = format!(
                    "/sign-in/oidc/{tenant}?{}",
                    query_string([("next", next.as_deref().unwrap_or("/"))])
                );
                view! {
                    <a class="button" href=href>
                        {t!("sign-in-with", company = name.as_str())}
                    </a>
                }
            })
            .collect_view();
        let body = view! {
            <form class="card stack" method="post" action="/sign-in">
                <HiddenField name="next" value=next />
                <Input
                    name="email"
                    kind="email"
                    label=t!("field-email")
                    value=email
                    autocomplete="username"
                    required=true
                />
                <Input
                    name="password"
                    kind="password"
                    label=t!("field-password")
                    autocomplete="current-password"
                    required=true
                />
                <button class="primary">{t!("sign-in")}</button>
                {providers}
                <p class="hint">{t!("sign-in-forgotten")}</p>
            </form>
            {demo}
        };
        Screen::new(t!("sign-in-title"), body)
    })
}

fn demo_accounts(demo: Demo, next: Option<String>) -> AnyView {
    let buttons = demo.accounts.iter().map(|account| {
        view! {
            <button name="email" value=account.email>
                <strong>{account.name}</strong>
                <span>{t!(&format!("demo-job-{}", account.role))}</span>
                <span class="badge">{label(account.role)}</span>
            </button>
        }
    });
    view! {
        <form class="demo-accounts" method="post" action="/sign-in">
            <h2>{t!("demo-accounts")}</h2>
            <HiddenField name="next" value=next />
            <HiddenField name="password" value=Some(demo.password) />
            {buttons.collect_view()}
        </form>
    }
    .into_any()
}

pub fn error(visitor: &Visitor, failure: Failure) -> Response {
    let title = match failure.status {
        StatusCode::NOT_FOUND => "error-page-not-found",
        StatusCode::FORBIDDEN => "error-page-forbidden",
        status if status.is_server_error() => "error-page-server",
        _ => "error-page-refused",
    };
    visitor.respond(Some(failure), || {
        let back = visitor.came_from.clone().map(|address| {
            view! {
                <a class="button primary" href=address>
                    {t!("error-page-back")}
                </a>
            }
        });
        let ways_on = view! {
            <div class="actions">
                {back} <a class="button" href="/">
                    {t!("error-page-home")}
                </a>
            </div>
        };
        Screen::new(t!(title), ways_on)
    })
}
