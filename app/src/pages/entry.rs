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
        Role::Agent | Role::Manager if !page.actor.tenant.has_leads => "/inbox",
        Role::Marketer if !page.actor.tenant.has_campaigns => "/inbox",
        Role::Agent => "/today",
        Role::Manager => "/team",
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
        let demo = visitor
            .web
            .demo
            .filter(|demo| demo.public_password.is_some())
            .map(|demo| demo_accounts(demo, next.clone()));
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
                {if visitor.web.has_mail {
                    view! { <a href="/forgot-password">{t!("forgotten-title")}</a> }.into_any()
                } else {
                    view! { <p class="hint">{t!("sign-in-forgotten")}</p> }.into_any()
                }}
            </form>
            {demo}
        };
        Screen::new(t!("sign-in-title"), body)
    })
}

pub fn second_step(visitor: &Visitor, failure: Option<Failure>) -> Response {
    Visitor { actor: None, ..visitor.clone() }.respond(failure, || {
        let body = view! {
            <form class="card stack" method="post" action="/sign-in/code">
                <Input name="code" label=t!("two-step-code") hint=t!("two-step-code-hint") autocomplete="one-time-code" required=true />
                <button class="primary">{t!("sign-in")}</button>
            </form>
        };
        Screen::new(t!("two-step"), body).under("/sign-in", t!("sign-in"))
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
            <HiddenField name="password" value=demo.public_password />
            {buttons.collect_view()}
        </form>
    }
    .into_any()
}

/// The fields in which people write. The others of a form that is sent again stay unseen.
const TYPED_FIELDS: [&str; 10] =
    ["note", "name", "title", "text", "content", "description", "message", "reason", "email", "phone"];

/// Offers to send a form that arrived after its sender's session had ended.
pub fn unsent_form(
    visitor: &Visitor,
    action: String,
    fields: Vec<(String, String)>,
    back: String,
) -> Response {
    visitor.respond(None, || {
        let typed =
            fields.iter().filter(|(name, value)| TYPED_FIELDS.contains(&name.as_str()) && !value.is_empty());
        let typed = typed.map(|(_, value)| view! { <p class="note">{value.clone()}</p> }).collect_view();
        let hidden =
            fields.into_iter().map(|(name, value)| view! { <input type="hidden" name=name value=value /> });
        let body = view! {
            <p class="lede">{t!("unsent-intro")}</p>
            <form class="card stack narrow" method="post" action=action>
                {typed}
                {hidden.collect_view()}
                <div class="actions">
                    <button class="primary">{t!("unsent-send")}</button>
                    <a class="button quiet" href=back>
                        {t!("action-cancel")}
                    </a>
                </div>
            </form>
        };
        Screen::new(t!("unsent-title"), body)
    })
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
