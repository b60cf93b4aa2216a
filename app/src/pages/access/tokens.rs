use domain::{
    access::TokenInput,
    ids::{TokenId, UserId},
};
use leptos::prelude::*;

use store::access::tokens::{self, Token};

use super::profile;
use crate::{
    ui::{Ago, Confirm, Input, Once},
    web::{CheckedBody, Failure, Id, Page, Reply, done},
};

/// The form for a new token: what was typed if it is refused, or else the token that it made.
#[derive(Default)]
pub struct NewToken {
    name: Option<String>,

    pub secret: Option<String>,
}

pub async fn add(page: Page, CheckedBody(input): CheckedBody<TokenInput>) -> Reply {
    match tokens::add_own(&page.db, &page.actor, &input).await {
        Ok(token) => profile::render(&page, NewToken { name: None, secret: Some(token) }, None).await,
        Err(error) => {
            let typed = NewToken { name: input.into_typed().name, secret: None };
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

pub fn card(owner: UserId, tokens: &[Token], form: Option<&NewToken>) -> AnyView {
    let rows = tokens.iter().map(|token| {
        view! {
            <li class="page-head">
                <p>
                    {token.name.clone().unwrap_or_else(|| t!("audit-command-line"))} " " <span class="muted">
                        <Ago at=token.created_at />
                    </span>
                </p>
                <Confirm
                    action=format!("/users/{owner}/tokens/{}/revoke", token.id)
                    text=t!("token-revoke")
                    question=t!("token-revoke-question")
                    answer=t!("action-confirm")
                />
            </li>
        }
    });
    view! {
        <section class="card stack">
            <div class="page-head">
                <h2>{t!("tokens")}</h2>
                <a href="/api">{t!("api")}</a>
            </div>
            {if tokens.is_empty() {
                view! { <p class="muted">{t!("tokens-none")}</p> }.into_any()
            } else {
                view! { <ul class="stack">{rows.collect_view()}</ul> }.into_any()
            }}
            {form
                .map(|typed| {
                    view! {
                        <form class="stack" method="post" action="/profile/tokens">
                            <Input
                                name="name"
                                label=t!("token-name")
                                value=typed.name.clone()
                                required=true
                            />
                            <div class="actions">
                                <button>{t!("token-add")}</button>
                            </div>
                            <Once />
                        </form>
                    }
                })}
        </section>
    }
    .into_any()
}
