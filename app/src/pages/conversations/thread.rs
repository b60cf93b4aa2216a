//! A conversation's messages, each with what became of it.

use axum::response::Response;
use domain::{
    conversations::{MessageKind, Thread},
    ids::{LeadId, MessageId},
    sms::{MessageState, ReplyIntent},
};
use leptos::prelude::*;
use store::{
    Paging,
    conversations::{self, Message},
};

use super::{address, composer::FORM_ID, readable, reply::decision};
use crate::{
    i18n::reader,
    live::Fragment,
    ui::{Back, Badge, Pager, Screen, Time, label},
    web::{Id, Page, Query, Reply, query_string},
};

const SHOWN: i64 = 30;
const LIVE_ID: &str = "live-thread";

pub async fn live_part(page: &Page, thread: Thread) -> Reply<Fragment> {
    let view = conversations::view(&page.db, &page.actor, thread, &Paging::first(SHOWN)).await?;
    let messages = &view.messages.items;
    let back = format!("{}#messages", address(thread));
    page.fragment(|| {
        let earlier = view.messages.next_cursor.as_ref().map(|cursor| {
            view! { <a href=format!("{}/messages?{}", address(thread), query_string([("cursor", cursor)]))>{t!("messages-earlier")}</a> }
        });
        let undecided = messages.iter().find(|message| message.awaits_decision() && message.lead_id == view.lead);
        let seen = messages.iter().map(|message| message.seq).max();
        view! {
            {earlier}
            {(!messages.is_empty()).then(|| bubbles(messages, view.number.as_deref(), &back, Some(LIVE_ID)))}
            {undecided.map(|reply| view! {
                <div class="notice stack" data-tone="warn"><p>{t!("reply-flagged-question")}</p> <div class="actions">{decision(reply, &back, Some(LIVE_ID))}</div></div>
            })}
            {view.obstacle.as_ref().map(|fault| view! { <p class="obstacle muted">{reader().language.fault(fault)}</p> })}
            // An answer is to the replies that are on the screen by then.
            {seen.map(|seq| view! { <input type="hidden" name="seen" value=seq form=FORM_ID /> })}
        }
        .into_any()
    })
}

pub async fn earlier_of_lead(page: Page, Id(id): Id<LeadId>, Query(paging): Query<Paging>) -> Reply {
    earlier(&page, Thread::OfLead(id), paging).await
}

pub async fn earlier_of_reply(page: Page, Id(id): Id<MessageId>, Query(paging): Query<Paging>) -> Reply {
    earlier(&page, Thread::OfReply(id), paging).await
}

async fn earlier(page: &Page, thread: Thread, paging: Paging) -> Reply<Response> {
    let messages = conversations::messages(&page.db, &page.actor, thread, &paging).await?;
    let home = address(thread);
    page.show(None, || {
        let body = view! {
            <div class="card narrow">{bubbles(&messages.items, None, &home, None)}</div>
            <Pager address=format!("{home}/messages") cursor=paging.cursor.as_deref() next_cursor=messages.next_cursor.as_deref() />
        };
        Screen::new(t!("messages-earlier"), body).under(home, t!("messages"))
    })
}

/// The newest comes first, and the stylesheet puts it at the bottom. Any other number than the `usual` one is named.
fn bubbles(messages: &[Message], usual: Option<&str>, back: &str, in_place: Option<&'static str>) -> AnyView {
    let items = messages.iter().map(|message| {
        let is_own = message.kind != MessageKind::Reply;
        let facts = if is_own { outcome(message, back, in_place) } else { marks(message) };
        let number = (usual != Some(&message.isdn)).then(|| view! { <span>{readable(&message.isdn)}</span> });
        view! {
            <li class:own=is_own class:scheduled=message.is_scheduled>
                {answered(message)}
                <p class="bubble" dir="auto" class:own=is_own>{message.text.clone()}</p>
                <div class="about"><Time at=message.at text=reader().moment(message.at) /> {number} {facts}</div>
            </li>
        }
    });
    view! { <ol id="thread" class="thread" tabindex="0" aria-label=t!("messages")>{items.collect_view()}</ol> }.into_any()
}

/// The campaign's message that a reply answers.
pub fn answered(reply: &Message) -> Option<AnyView> {
    let campaign = reply.campaign_name.clone()?;
    let text = reply.answered_text.clone().map(|text| view! { <p class="note">{text}</p> });
    Some(view! { <blockquote><p class="strong">{t!("reply-answers", campaign = campaign)}</p> {text}</blockquote> }.into_any())
}

/// What Leadline has made of a reply.
pub fn marks(reply: &Message) -> AnyView {
    let intent = reply.intent.filter(|&intent| intent != ReplyIntent::Flagged || reply.awaits_decision());
    let tone = |intent: ReplyIntent| match intent {
        ReplyIntent::OptOut => "bad",
        ReplyIntent::Flagged => "warn",
        ReplyIntent::OptIn | ReplyIntent::Help => "info",
    };
    view! {
        {intent.map(|intent| view! { <span class="badge" data-tone=tone(intent)>{label(intent)}</span> })}
        {reply.is_incomplete.then(|| view! { <span class="badge" data-tone="warn">{t!("reply-incomplete")}</span> })}
    }
    .into_any()
}

fn outcome(message: &Message, back: &str, in_place: Option<&'static str>) -> AnyView {
    let is_waiting = message.state == Some(MessageState::Queued);
    let state = match message.state {
        _ if message.is_scheduled && message.failures == 0 => {
            view! { <span class="badge" data-state="scheduled">{t!("message-scheduled")}</span> }.into_any()
        }
        state => state.map(|state| view! { <Badge state=state /> }).into_any(),
    };
    let why = match message.reason {
        Some(reason) => Some(label(reason)),
        None if is_waiting && message.failures > 0 => Some(t!("message-waits-for-gateway")),
        None => (is_waiting && message.unless_replied).then(|| t!("message-unless-replied-mark")),
    };
    let status = message.gateway_status.as_ref().map(|status| format!(" ({status})")).unwrap_or_default();
    let cancel = (is_waiting && (message.is_scheduled || message.failures > 0)).then(|| {
        view! {
            <form method="post" action=format!("/messages/{}/cancel", message.id) data-in-place=in_place>
                <button class="small">{t!("message-cancel")}</button>
                <Back to=back />
            </form>
        }
    });
    view! {
        <span>{message.author_name.clone().unwrap_or_else(|| t!("message-automatic"))}</span>
        {state}
        {why.map(|why| view! { <span>{why} {status}</span> })}
        {cancel}
    }
    .into_any()
}
