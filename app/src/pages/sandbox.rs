//! The sandbox's own controls: its gateway's messages as on a handset, and its clock.

use domain::{access::Role, phone::Isdn};
use leptos::prelude::*;
use serde::Deserialize;
use store::{
    Actor,
    clock::{self, Advance},
    conversations,
    sms::sandbox::{self, Conversation, SandboxMessage},
};

use super::Live;
use crate::{
    i18n::reader,
    live::{Fragment, LivePart},
    ui::{Ago, Empty, HiddenField, Input, Once, Screen, Time},
    web::{Form, Page, Query, Reply, done, is_own_path, query_string},
};

const DAY_SECONDS: i64 = 86_400;

#[derive(Deserialize)]
pub struct Chosen {
    number: Option<String>,
}

pub async fn handset(page: Page, Query(chosen): Query<Chosen>) -> Reply {
    let conversations = Live::load(&page, LivePart::Handset { number: chosen.number.clone() }).await?;
    page.show(None, || {
        let body = view! {
            <p class="lede">{t!("handset-intro")}</p>
            <form class="filters" method="get" action="/handset">
                <Input name="number" kind="search" label=t!("handset-number") value=chosen.number />
                <button>{t!("action-show")}</button>
            </form>
            {conversations.view()}
        };
        Screen::new(t!("nav-handset"), body)
    })
}

#[derive(Deserialize)]
pub struct Typed {
    number: String,
    text: String,
}

pub async fn reply(page: Page, Form(typed): Form<Typed>) -> Reply {
    conversations::receive_from_handset(&page.db, &in_charge(&page).await?, &typed.number, &typed.text)
        .await?;
    done(format!("/handset?{}", query_string([("number", typed.number)])), "replied")
}

pub async fn conversations(page: &Page, typed: Option<String>) -> Reply<Fragment> {
    let actor = in_charge(page).await?;
    let all = sandbox::conversations(&page.db, &actor).await?;
    let number = match domain::text::present(typed.as_deref()) {
        Some(typed) => Some(Isdn::any(&typed, page.actor.tenant.country).ok()),
        None => all.first().map(|first| Some(first.isdn.clone())),
    };
    let Some(number) = number else {
        return page.fragment(|| {
            view! { <Empty title=t!("handset-empty") next_step=t!("handset-empty-next") /> }.into_any()
        });
    };
    let messages = match &number {
        Some(number) => sandbox::messages(&page.db, &actor, number).await?,
        None => Vec::new(),
    };
    page.fragment(|| {
        let links = all.iter().map(|conversation| link(conversation, number.as_ref())).collect_view();
        view! {
            <div class="handset-page">
                <nav class="card conversations" aria-label=t!("handset-numbers")>
                    {links}
                </nav>
                {screen(number.as_ref(), &messages)}
            </div>
        }
        .into_any()
    })
}

fn link(conversation: &Conversation, shown: Option<&Isdn>) -> AnyView {
    view! {
        <a
            href=format!("/handset?number={}", conversation.isdn.digits())
            aria-current=(shown == Some(&conversation.isdn)).then_some("true")
        >
            <strong>{conversation.isdn.readable()}</strong>
            <span class="muted">
                {t!("handset-messages", count = conversation.messages)} " · " <Ago at=conversation.last_at />
            </span>
        </a>
    }
    .into_any()
}

fn screen(number: Option<&Isdn>, messages: &[SandboxMessage]) -> AnyView {
    let bubbles = messages.iter().map(|message| {
        view! {
            <p class="sent-at">
                <Time at=message.sent_at text=reader().date_time(message.sent_at) />
            </p>
            <p class="bubble" class:own=message.sender.is_none()>{message.text.clone()}</p>
        }
    });
    view! {
        <section id="handset" class="handset tall" aria-label=t!("nav-handset")>
            <header>
                <strong>{messages.iter().rev().find_map(|message| message.sender.clone())}</strong>
                <span>{number.map(|number| t!("handset-to", number = number.readable()))}</span>
            </header>
            {bubbles.collect_view()}
            {messages.is_empty().then(|| view! { <p class="sent-at">{t!("handset-nothing")}</p> })}
            {number
                .map(|number| {
                    view! {
                        <form class="note-form" method="post" action="/handset">
                            <HiddenField name="number" value=Some(number.digits()) />
                            <input name="text" placeholder="STOP" required autocomplete="off" aria-label=t!("handset-reply") />
                            <button>{t!("handset-reply")}</button>
                            <Once />
                        </form>
                    }
                })}
        </section>
    }
    .into_any()
}

#[derive(Deserialize)]
pub struct Return {
    back: Option<String>,
}

pub async fn next_day(page: Page, Query(Return { back }): Query<Return>) -> Reply {
    clock::advance(&page.db, &in_charge(&page).await?, &Advance::by(DAY_SECONDS)).await?;
    done(back.as_deref().filter(|path| is_own_path(path)).unwrap_or("/"), "next-day")
}

/// The demo's passwords are public, so anyone in its company may borrow its operator.
async fn in_charge(page: &Page) -> Reply<Actor> {
    let own = Actor::clone(&page.actor);
    let operator = page
        .visitor
        .web
        .demo
        .and_then(|demo| demo.accounts.iter().find(|account| account.role == Role::Operator));
    let Some(operator) = operator else { return Ok(own) };
    let operator = store::access::act_as_sandbox_user(&page.db, operator.email).await?;
    Ok(if operator.tenant.id == own.tenant.id { operator.with_preconditions_of(&own) } else { own })
}
