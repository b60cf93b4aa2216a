//! A conversation of the marketers', and the decisions about any reply.

use axum::response::{IntoResponse, Redirect};
use domain::{access::Permission, conversations::Thread, ids::MessageId, phone::Isdn};
use leptos::prelude::*;
use store::conversations::{
    Message,
    inbox::{self, NewLeadInput},
};

use super::{Conversation, MessageForm, readable, send::ReturnTo};
use crate::{
    ui::{Back, Confirm, Input, Once, PostButton, Screen},
    web::{CheckedBody, Failure, Form, Id, Page, Reply, done, done_and_back},
};

pub async fn show(page: Page, Id(id): Id<MessageId>) -> Reply {
    render(&page, id, None, None).await
}

pub async fn render(
    page: &Page,
    id: MessageId,
    typed: Option<MessageForm>,
    failure: Option<Failure>,
) -> Reply {
    let reply = inbox::reply(&page.db, &page.actor, id).await?;
    if let Some(lead) = reply.lead_id.filter(|_| failure.is_none()) {
        return Ok(Redirect::to(&format!("/leads/{lead}#messages")).into_response());
    }
    let conversation = Conversation::load(page, Thread::OfReply(id), Some(&reply.isdn), None).await?;
    let has_lead = inbox::has_lead(&page.db, &page.actor, &reply).await?;
    page.show(failure, || {
        let is_number = Isdn::any(&reply.isdn, None).is_ok();
        let body = view! {
            <div class="columns">
                {conversation.view(&page.actor, typed)}
                {is_number.then(|| hand_on(id, has_lead))}
            </div>
        };
        let opt_out = view! {
            <Confirm action=format!("/inbox/{id}/opt-out") text=t!("opt-out-record") question=t!("reply-opt-out-question") answer=t!("action-confirm") />
        };
        // The thread asks about a doubtful reply itself.
        let actions = (!reply.awaits_decision()).then(|| view! {
            <PostButton action=format!("/inbox/{id}/handled") text=t!("reply-handled") />
            {is_number.then_some(opt_out)}
        });
        Screen::new(readable(&reply.isdn), body).under("/inbox", t!("nav-inbox")).actions(actions)
    })
}

fn hand_on(id: MessageId, has_lead: bool) -> AnyView {
    let which = if has_lead { "reply-hand-on" } else { "reply-make-lead" };
    view! {
        <form class="card stack" method="post" action=format!("/inbox/{id}/lead")>
            <p class="muted">{t!(&format!("{which}-hint"))}</p>
            {(!has_lead).then(|| view! { <Input name="name" label=t!("field-name") /> })}
            <div class="actions"><button>{t!(which)}</button></div>
            <Once />
        </form>
    }
    .into_any()
}

/// The two answers to "is it asking to stop?".
pub fn decision(reply: &Message, back: &str, in_place: Option<&'static str>) -> AnyView {
    view! { {button(reply, "opt-out", t!("opt-out-record"), back, in_place)} {button(reply, "handled", t!("reply-not-a-stop"), back, in_place)} }.into_any()
}

pub fn button(
    reply: &Message,
    action: &str,
    text: String,
    back: &str,
    in_place: Option<&'static str>,
) -> AnyView {
    view! {
        <form method="post" action=format!("/inbox/{}/{action}", reply.id) data-in-place=in_place>
            <button class="small">{text}</button>
            <Back to=back />
        </form>
    }
    .into_any()
}

pub async fn mark_handled(page: Page, Id(id): Id<MessageId>, Form(form): Form<ReturnTo>) -> Reply {
    inbox::mark_handled(&page.db, &page.actor, id).await?;
    done_and_back(form.back.as_deref(), "/inbox".to_owned(), "reply-handled")
}

pub async fn opt_out(page: Page, Id(id): Id<MessageId>, Form(form): Form<ReturnTo>) -> Reply {
    inbox::opt_out(&page.db, &page.actor, id).await?;
    done_and_back(form.back.as_deref(), "/inbox".to_owned(), "reply-opted-out")
}

pub async fn make_lead(
    page: Page,
    Id(id): Id<MessageId>,
    CheckedBody(input): CheckedBody<NewLeadInput>,
) -> Reply {
    match inbox::make_lead(&page.db, &page.actor, id, &input).await {
        Ok(lead) if page.actor.role.may(Permission::ManageLeads) => {
            done(format!("/leads/{lead}"), "reply-handed-on")
        }
        Ok(_) => done("/inbox", "reply-handed-on"),
        Err(error @ store::Error::Invalid(_)) => render(&page, id, None, Some(error.into())).await,
        Err(error) => Err(error.into()),
    }
}
