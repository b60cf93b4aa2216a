//! The conversations in which someone has replied.

use leptos::prelude::*;
use store::{
    Paging,
    conversations::{Message, inbox},
};

use super::{
    readable,
    reply::{button, decision},
    thread::{answered, marks},
};
use crate::{
    live::{Fragment, LivePart},
    pages::Live,
    ui::{Ago, Empty, Pager, Screen},
    web::{Page, Query, Reply, query_string},
};

const ROWS: i64 = 30;
const LIVE_ID: Option<&str> = Some("live-inbox");

pub async fn show(page: Page, Query(paging): Query<Paging>) -> Reply {
    let list = Live::load(&page, LivePart::Inbox { cursor: paging.cursor }).await?;
    page.show(None, || {
        Screen::new(t!("nav-inbox"), list.view()).actions(view! {
            <a class="button" href="/saved-replies">{t!("saved-replies")}</a>
            <a class="button" href="/inbox/export">{t!("action-export")}</a>
        })
    })
}

pub async fn live_part(page: &Page, cursor: Option<String>) -> Reply<Fragment> {
    let replies = inbox::list(&page.db, &page.actor, &Paging::at(Some(ROWS), cursor.clone())).await?;
    let back = format!("/inbox?{}", query_string([("cursor", &cursor)]));
    page.fragment(|| {
        let list = match replies.items.is_empty() {
            true => view! { <Empty title=t!("inbox-empty") next_step=t!("inbox-empty-next") /> }.into_any(),
            false => view! { <ol class="card inbox">{replies.items.iter().map(|reply| row(reply, &back)).collect_view()}</ol> }.into_any(),
        };
        view! { {list} <Pager address="/inbox" cursor=cursor.as_deref() next_cursor=replies.next_cursor.as_deref() /> }.into_any()
    })
}

fn row(reply: &Message, back: &str) -> AnyView {
    let href = reply
        .lead_id
        .map_or_else(|| format!("/inbox/{}", reply.id), |lead| format!("/leads/{lead}#messages"));
    // An earlier reply may be the flagged one, and nobody should decide on it unseen.
    let buttons = match reply.has_flagged() {
        true if reply.awaits_decision() => Some(decision(reply, back, LIVE_ID)),
        true => Some(
            view! { <a class="badge" data-tone="warn" href=href.clone()>{t!("reply-earlier-flagged")}</a> }
                .into_any(),
        ),
        false => reply.has_unread().then(|| {
            let answer = view! { <a class="button primary" href=href.clone()>{t!("action-answer")}</a> };
            (answer, button(reply, "handled", t!("reply-handled"), back, LIVE_ID)).into_any()
        }),
    };
    view! {
        <li id=format!("reply-{}", reply.id) class:unread=reply.has_unread() data-row="">
            <div class="title">
                <a class="strong" href=href>{reply.lead_name.clone().unwrap_or_else(|| readable(&reply.isdn))}</a>
                {reply.lead_name.is_some().then(|| view! { <small>{readable(&reply.isdn)}</small> })}
                {reply.has_unread().then(|| view! { <span class="new">{t!("inbox-unread")}</span> })}
                {marks(reply)}
                <span class="muted"><Ago at=reply.at /></span>
            </div>
            <p class="note latest" dir="auto">{reply.text.clone()}</p>
            {answered(reply)}
            {buttons.map(|buttons| view! { <div class="actions">{buttons}</div> })}
        </li>
    }
    .into_any()
}
