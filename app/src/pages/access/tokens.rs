use domain::{
    access::{OwnTokenInput, Role, TokenScope},
    ids::{TokenId, UserId},
    named::Named,
};
use leptos::prelude::*;
use store::access::tokens::{self, Token};

use super::profile;
use crate::{
    i18n::reader,
    ui::{Choices, Confirm, Input, Once, label},
    web::{CheckedBody, Failure, Id, Page, Reply, done},
};

const USUAL_DAYS: i32 = 365;

/// The form for a new token: what was typed if it is refused, or else the token that it made.
#[derive(Default)]
pub struct NewToken {
    typed: Option<OwnTokenInput>,
    pub secret: Option<String>,
}

pub async fn add(page: Page, CheckedBody(input): CheckedBody<OwnTokenInput>) -> Reply {
    match tokens::add_own(&page.db, &page.actor, &input).await {
        Ok(token) => profile::render(&page, NewToken { typed: None, secret: Some(token) }, None).await,
        Err(error) => {
            let typed = NewToken { typed: Some(input.into_typed()), secret: None };
            profile::render(&page, typed, Some(Failure::correctable(error)?)).await
        }
    }
}

pub async fn revoke(page: Page, Id((owner, id)): Id<(UserId, TokenId)>) -> Reply {
    tokens::revoke(&page.db, &page.actor, owner, id).await?;
    done(
        if owner == page.actor.id { "/profile".to_owned() } else { format!("/users/{owner}") },
        "token-revoked",
    )
}

pub fn form(role: Role, new_token: &NewToken) -> AnyView {
    let usual = || OwnTokenInput { name: None, scopes: vec![TokenScope::Read], days: Some(USUAL_DAYS) };
    let typed = new_token.typed.clone().unwrap_or_else(usual);
    let scopes = TokenScope::ALL.iter().filter(|scope| scope.suits(role));
    let scopes =
        scopes.map(|&scope| (scope.to_string(), label(scope), typed.scopes.contains(&scope))).collect();
    view! {
        <form class="stack" method="post" action="/profile/tokens">
            <Input name="name" label=t!("token-name") value=typed.name required=true />
            <Choices name="scopes" label=t!("token-scopes") choices=scopes />
            <Input name="days" kind="number" label=t!("token-days") hint=t!("token-days-hint") value=typed.days.map(|days| days.to_string()) />
            <div class="actions">
                <button>{t!("token-add")}</button>
            </div>
            <Once />
        </form>
    }
    .into_any()
}

fn row(owner: UserId, token: &Token) -> AnyView {
    let scopes: Vec<String> = token.scopes.iter().map(|&scope| label(scope)).collect();
    let used = token
        .last_used_at
        .map_or_else(|| t!("token-never-used"), |at| t!("session-seen", time = reader().date_time(at)));
    let expiry = token.expires_at.map(|at| t!("token-expires", time = reader().date_time(at)));
    view! {
        <li>
            <div>
                <p>{token.name.clone().unwrap_or_else(|| t!("audit-command-line"))}</p>
                <p class="muted">{scopes.join(", ")}</p>
                <p class="muted">{[used].into_iter().chain(expiry).collect::<Vec<_>>().join(" · ")}</p>
            </div>
            <Confirm
                action=format!("/users/{owner}/tokens/{}/revoke", token.id)
                text=t!("token-revoke")
                question=t!("token-revoke-question")
                answer=t!("action-confirm")
            />
        </li>
    }
    .into_any()
}

pub fn card(owner: UserId, tokens: &[Token], form: Option<AnyView>) -> AnyView {
    view! {
        <section class="card stack">
            <div class="page-head">
                <h2>{t!("tokens")}</h2>
                <a href="/api">{t!("api")}</a>
            </div>
            {if tokens.is_empty() {
                view! { <p class="muted">{t!("tokens-none")}</p> }.into_any()
            } else {
                view! { <ul class="rows">{tokens.iter().map(|token| row(owner, token)).collect_view()}</ul> }.into_any()
            }}
            {form}
        </section>
    }
    .into_any()
}
