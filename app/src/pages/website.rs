//! How a company's website feeds Leadline: its tokens, and an example to copy.

use axum::{
    Router,
    routing::{get, post},
};
use domain::{access::TokenInput, ids::TokenId};
use leptos::prelude::*;
use store::website::{
    self,
    tokens::{self, WebsiteToken},
};

use super::settings::tabs;
use crate::{
    ui::{Ago, Confirm, Input, Once, Screen, Secret},
    web::{CheckedBody, Failure, Id, Page, Reply, done},
};

const EXAMPLE_EVENTS: &str = r#"[
  {"type": "view", "visitorId": "4711", "listingId": "APT-204"},
  {"type": "favorite", "visitorId": "4711", "listingId": "APT-204"},
  {"type": "search", "visitorId": "4711", "city": "Vientiane", "rooms": [2], "priceMax": 120000}
]"#;

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    Router::new()
        .route("/website", get(show).post(add_token))
        .route("/website-tokens/{id}/revoke", post(revoke))
}

async fn show(page: Page) -> Reply {
    render(&page, None, None, None).await
}

async fn add_token(page: Page, CheckedBody(input): CheckedBody<TokenInput>) -> Reply {
    match tokens::add(&page.db, &page.actor, &input).await {
        Ok((_, secret)) => render(&page, Some(secret), None, None).await,
        Err(error) => render(&page, None, input.into_typed().name, Some(Failure::correctable(error)?)).await,
    }
}

async fn revoke(page: Page, Id(id): Id<TokenId>) -> Reply {
    tokens::revoke(&page.db, &page.actor, id).await?;
    done("/website", "token-revoked")
}

async fn render(
    page: &Page,
    secret: Option<String>,
    typed: Option<String>,
    failure: Option<Failure>,
) -> Reply {
    let all = tokens::list(&page.db, &page.actor).await?;
    let waiting = website::count_waiting(&page.db, &page.actor).await?;
    page.show(failure, || {
        let example = format!(
            "curl {}/api/v1/website/events \\\n  -H 'Authorization: Bearer {}' \\\n  -d '{EXAMPLE_EVENTS}'",
            page.visitor.site,
            secret.as_deref().unwrap_or("TOKEN")
        );
        let unmatched = match page.actor.tenant.lead_settings.keeps_unmatched_activity {
            true => t!("website-waiting", count = waiting),
            false => t!("website-not-waiting"),
        };
        let body = view! {
            {tabs()}
            {secret.map(|token| view! { <Secret explanation=t!("token-shown-once") value=token /> })}
            <div class="columns">
                <section class="card stack">
                    <h2>{t!("website")}</h2>
                    <p>{t!("website-intro")}</p>
                    <pre class="payload" tabindex="0">{example}</pre>
                    <p>{t!("website-linking")}</p>
                    <p>{unmatched} " " <a href="/lead-settings">{t!("lead-settings")}</a></p>
                </section>
                <section class="card stack">
                    <h2>{t!("website-tokens")}</h2>
                    <p class="hint">{t!("website-tokens-hint")}</p>
                    <ul class="stack">{all.iter().map(token).collect_view()}</ul>
                    <form class="stack" method="post" action="/website">
                        <Input name="name" label=t!("token-name") value=typed required=true />
                        <div class="actions"><button>{t!("token-add")}</button></div>
                        <Once />
                    </form>
                </section>
            </div>
        };
        Screen::new(t!("nav-settings"), body)
    })
}

fn token(token: &WebsiteToken) -> AnyView {
    let used = match token.last_used_at {
        Some(at) => view! { {t!("website-token-used")} " " <Ago at=at /> }.into_any(),
        None => t!("website-token-unused").into_any(),
    };
    view! {
        <li class="page-head">
            <div><p>{token.name.clone()}</p> <p class="muted">{used}</p></div>
            <Confirm
                action=format!("/website-tokens/{}/revoke", token.id)
                text=t!("token-revoke")
                question=t!("token-revoke-question")
                answer=t!("action-confirm")
            />
        </li>
    }
    .into_any()
}
