//! Single messages: a thread with its composer, the inbox, and saved replies.

mod composer;
mod export;
mod inbox;
mod reply;
mod saved_replies;
mod send;
mod thread;

use axum::{
    Router,
    routing::{get, post},
};
pub(super) use composer::Conversation;
use domain::{conversations::Thread, phone::Isdn};
pub(super) use inbox::live_part as inbox;
pub(super) use send::MessageForm;
pub(super) use thread::live_part as thread;

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    Router::new()
        .route("/leads/{id}/messages", get(thread::earlier_of_lead).post(send::to_lead))
        .route("/messages/{id}/cancel", post(send::cancel))
        .route("/inbox", get(inbox::show))
        .route("/inbox/export", get(export::replies))
        .route("/inbox/{id}", get(reply::show))
        .route("/inbox/{id}/messages", get(thread::earlier_of_reply).post(send::to_sender))
        .route("/inbox/{id}/handled", post(reply::mark_handled))
        .route("/inbox/{id}/opt-out", post(reply::opt_out))
        .route("/inbox/{id}/lead", post(reply::make_lead))
        .route("/saved-replies", get(saved_replies::show).post(saved_replies::add))
        .route("/saved-replies/{id}", post(saved_replies::replace))
        .route("/saved-replies/{id}/delete", post(saved_replies::delete))
}

/// The page that shows it.
fn address(thread: Thread) -> String {
    match thread {
        Thread::OfLead(lead) => format!("/leads/{lead}"),
        Thread::OfReply(reply) => format!("/inbox/{reply}"),
    }
}

/// A sender may also be a short code or a name.
fn readable(sender: &str) -> String {
    Isdn::any(sender, None).map_or_else(|_| sender.to_owned(), |number| number.readable())
}
