//! Takes the composer's form. A refused one comes back on its own page, with what was typed.

use axum::http::StatusCode;
use domain::{
    access::Permission,
    conversations::{MessageInput, Thread},
    fault::Code,
    ids::{LeadId, MessageId},
    input::{self, Checked},
};
use serde::Deserialize;
use store::{
    Actor, Error, conversations,
    once::{OnceKey, Preconditions, or_first},
};

use super::{address, reply};
use crate::{
    pages::leads::lead,
    web::{Failure, Form, Id, Page, Reply, done, done_and_back},
};

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct MessageForm {
    #[serde(deserialize_with = "input::paragraphs")]
    pub message: Option<String>,
    #[serde(deserialize_with = "input::line")]
    pub send_at: Option<String>,
    pub unless_replied: bool,
    /// The time of whose quiet hours the author has been told.
    pub warned_of: Option<String>,
    to: Option<String>,
    insert: Option<String>,
    seen: Vec<i64>,
    once: Option<String>,
}

impl MessageForm {
    pub fn blank() -> Self {
        Self { unless_replied: true, ..Self::default() }
    }

    fn time(&self) -> String {
        self.send_at.clone().unwrap_or_else(|| "now".to_owned())
    }

    /// Its key leaves out the hidden fields, which a push may change between two tries of one message.
    fn actor(&self, page: &Page) -> Actor {
        let content = format!("{} {:?}", self.time(), self.message);
        let key = self
            .once
            .as_ref()
            .map(|nonce| OnceKey::of_form(nonce, page.visitor.uri.path(), content.as_bytes()));
        Actor::clone(&page.actor).with_preconditions(Preconditions { key, version: None })
    }
}

pub async fn to_lead(page: Page, Id(id): Id<LeadId>, Form(form): Form<MessageForm>) -> Reply {
    send(&page, Thread::OfLead(id), form).await
}

pub async fn to_sender(page: Page, Id(id): Id<MessageId>, Form(form): Form<MessageForm>) -> Reply {
    send(&page, Thread::OfReply(id), form).await
}

async fn send(page: &Page, thread: Thread, mut form: MessageForm) -> Reply {
    if let Some(inserted) = form.insert.take() {
        form.message = Some(form.message.into_iter().chain([inserted]).collect::<Vec<_>>().join(" "));
        return show_again(page, thread, form, None).await;
    }
    let input = Checked::new(MessageInput {
        text: form.message.clone(),
        send_at: form.send_at.clone(),
        unless_replied: form.unless_replied,
        seen: form.seen.iter().max().copied().or(Some(0)),
        shown_number: form.to.clone(),
        is_refused_in_quiet_hours: form.warned_of != Some(form.time()),
    });
    let mut failure = match or_first(conversations::send(&page.db, &form.actor(page), thread, &input).await) {
        Ok(_) => {
            return done(
                format!("{}#messages", address(thread)),
                if form.send_at.is_some() { "message-scheduled" } else { "message-sent" },
            );
        }
        Err(Error::NotFound) => return Err(Failure::new(StatusCode::NOT_FOUND, Code::LeadGone.fault())),
        Err(Error::Forbidden(_))
            if matches!(thread, Thread::OfReply(_)) && page.actor.role.may(Permission::RunCampaigns) =>
        {
            return Err(Error::Conflict(Code::ReplyHasLead.fault()).into());
        }
        Err(error) => Failure::correctable(error)?,
    };
    for fault in &mut failure.faults {
        if fault.code == Code::QuietHours {
            form.warned_of = Some(form.time());
        }
        // They stand beside the text, and `text` is the note's field on a lead's page.
        if fault.pointer != "/sendAt" {
            fault.pointer = "/message".to_owned();
        }
    }
    show_again(page, thread, form, Some(failure)).await
}

async fn show_again(page: &Page, thread: Thread, form: MessageForm, failure: Option<Failure>) -> Reply {
    match thread {
        Thread::OfLead(id) => {
            lead::render(
                page,
                id,
                Default::default(),
                None,
                lead::Typed { message: Some(form), ..Default::default() },
                failure,
            )
            .await
        }
        Thread::OfReply(id) => reply::render(page, id, Some(form), failure).await,
    }
}

#[derive(Deserialize)]
pub struct ReturnTo {
    pub back: Option<String>,
}

pub async fn cancel(page: Page, Id(id): Id<MessageId>, Form(form): Form<ReturnTo>) -> Reply {
    conversations::cancel(&page.db, &page.actor, id).await?;
    done_and_back(form.back.as_deref(), "/inbox".to_owned(), "message-cancelled")
}
