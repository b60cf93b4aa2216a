//! A lead's messages, and the inbox.

use app::web::{CheckedBody, Id, Query, Reply, Web};
use axum::http::StatusCode;
use chrono::{DateTime, Utc};
use domain::{
    conversations::{MessageInput, MessageKind, Thread},
    ids::{CampaignId, LeadId, MessageId},
    input::Checked,
    named::Named,
    sms::{MessageReason, ReplyIntent},
};
use serde::Serialize;
use store::{
    Listing, Paging,
    conversations::{
        self, Queued,
        inbox::{self, NewLeadInput},
    },
    once::or_first,
};
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};
use uuid::Uuid;

use super::{Caller, Json, Subject};

pub fn routes() -> OpenApiRouter<Web> {
    OpenApiRouter::new()
        .routes(routes!(list_lead_messages, send_lead_message))
        .routes(routes!(cancel_message))
        .routes(routes!(list_inbox))
        .routes(routes!(list_conversation, answer_reply))
        .routes(routes!(mark_reply_handled))
        .routes(routes!(opt_out_sender))
        .routes(routes!(make_lead_of_reply))
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum Direction {
    In,
    Out,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct SingleMessage {
    id: Uuid,
    direction: Direction,
    kind: MessageKind,
    /// The other side's number.
    isdn: String,
    text: String,
    /// `received` for a reply, and otherwise as a delivery's.
    state: &'static str,
    reason: Option<MessageReason>,
    /// When it came, left, or is to leave.
    at: DateTime<Utc>,
    author_name: Option<String>,
    lead_id: Option<LeadId>,
    /// Of the campaign that a reply answers.
    campaign_id: Option<CampaignId>,
    /// That campaign's text, for a caller who runs campaigns.
    answered_text: Option<String>,
    intent: Option<ReplyIntent>,
    incomplete: bool,
    read: bool,
}

impl From<conversations::Message> for SingleMessage {
    fn from(message: conversations::Message) -> Self {
        Self {
            id: message.id.0,
            direction: if message.kind == MessageKind::Reply { Direction::In } else { Direction::Out },
            kind: message.kind,
            isdn: message.isdn,
            text: message.text,
            state: message.state.map_or("received", Named::as_str),
            reason: message.reason,
            at: message.at,
            author_name: message.author_name,
            lead_id: message.lead_id,
            campaign_id: message.campaign_id,
            answered_text: message.answered_text,
            intent: message.intent,
            incomplete: message.is_incomplete,
            read: message.is_read,
        }
    }
}

#[derive(Serialize, ToSchema)]
struct Conversation {
    /// Its latest reply.
    #[serde(flatten)]
    reply: SingleMessage,
    unread: bool,
    /// An unread reply of it may be asking to stop.
    flagged: bool,
}

type Messages = Reply<Json<Listing<SingleMessage>>>;

async fn list(Caller { db, actor }: Caller, thread: Thread, paging: Paging) -> Messages {
    Ok(Json(conversations::messages(&db, &actor, thread, &paging).await?.map(SingleMessage::from)))
}

async fn send(
    Caller { db, actor }: Caller,
    thread: Thread,
    input: Checked<MessageInput>,
) -> Reply<(StatusCode, Json<Queued>)> {
    Ok((StatusCode::ACCEPTED, Json(or_first(conversations::send(&db, &actor, thread, &input).await)?)))
}

/// List a lead's messages, newest first
#[utoipa::path(
    get, path = "/leads/{id}/messages", tag = "conversations", params(("id" = LeadId, Path), Paging),
    responses((status = OK, body = Listing<SingleMessage>))
)]
async fn list_lead_messages(caller: Caller, Id(id): Id<LeadId>, Query(paging): Query<Paging>) -> Messages {
    list(caller, Thread::OfLead(id), paging).await
}

/// Text a lead, now or later
///
/// It is 409 if the number has opted out or is marked do-not-contact, or the caller's daily limit is reached.
#[utoipa::path(
    post, path = "/leads/{id}/messages", tag = "conversations", params(("id" = LeadId, Path)), request_body = MessageInput,
    responses((status = ACCEPTED, body = Queued))
)]
async fn send_lead_message(
    caller: Caller,
    Id(id): Id<LeadId>,
    CheckedBody(input): CheckedBody<MessageInput>,
) -> Reply<(StatusCode, Json<Queued>)> {
    send(caller, Thread::OfLead(id), input).await
}

/// Take back a message that has not left
#[utoipa::path(post, path = "/messages/{id}/cancel", tag = "conversations", params(("id" = Uuid, Path)), responses((status = NO_CONTENT)))]
async fn cancel_message(Caller { db, actor }: Caller, Id(id): Id<MessageId>) -> Reply<StatusCode> {
    or_first(conversations::cancel(&db, &actor, id).await)?;
    Ok(StatusCode::NO_CONTENT)
}

/// List the conversations that have a reply: the flagged first, then the unread
#[utoipa::path(get, path = "/inbox", tag = "conversations", params(Paging), responses((status = OK, body = Listing<Conversation>)))]
async fn list_inbox(
    Caller { db, actor }: Caller,
    Query(paging): Query<Paging>,
) -> Reply<Json<Listing<Conversation>>> {
    let replies = inbox::list(&db, &actor, &paging).await?;
    Ok(Json(replies.map(|reply| Conversation {
        unread: reply.has_unread(),
        flagged: reply.has_flagged(),
        reply: reply.into(),
    })))
}

/// List the messages of a reply's conversation, newest first
#[utoipa::path(
    get, path = "/inbox/{id}/messages", tag = "conversations", params(("id" = Uuid, Path), Paging),
    responses((status = OK, body = Listing<SingleMessage>))
)]
async fn list_conversation(caller: Caller, Id(id): Id<MessageId>, Query(paging): Query<Paging>) -> Messages {
    list(caller, Thread::OfReply(id), paging).await
}

/// Answer a reply
#[utoipa::path(
    post, path = "/inbox/{id}/messages", tag = "conversations", params(("id" = Uuid, Path)), request_body = MessageInput,
    responses((status = ACCEPTED, body = Queued))
)]
async fn answer_reply(
    caller: Caller,
    Id(id): Id<MessageId>,
    CheckedBody(input): CheckedBody<MessageInput>,
) -> Reply<(StatusCode, Json<Queued>)> {
    send(caller, Thread::OfReply(id), input).await
}

/// Say that a reply, and those before it, need no answer and do not ask to stop
#[utoipa::path(post, path = "/inbox/{id}/handled", tag = "conversations", params(("id" = Uuid, Path)), responses((status = NO_CONTENT)))]
async fn mark_reply_handled(Caller { db, actor }: Caller, Id(id): Id<MessageId>) -> Reply<StatusCode> {
    or_first(inbox::mark_handled(&db, &actor, id).await)?;
    Ok(StatusCode::NO_CONTENT)
}

/// Opt out the number that a reply came from
#[utoipa::path(post, path = "/inbox/{id}/opt-out", tag = "conversations", params(("id" = Uuid, Path)), responses((status = NO_CONTENT)))]
async fn opt_out_sender(Caller { db, actor }: Caller, Id(id): Id<MessageId>) -> Reply<StatusCode> {
    or_first(inbox::opt_out(&db, &actor, id).await)?;
    Ok(StatusCode::NO_CONTENT)
}

/// Hand a conversation of the marketers' to the number's lead, or to a new one
#[utoipa::path(
    post, path = "/inbox/{id}/lead", tag = "conversations", params(("id" = Uuid, Path)), request_body = NewLeadInput,
    responses((status = OK, body = Subject))
)]
async fn make_lead_of_reply(
    Caller { db, actor }: Caller,
    Id(id): Id<MessageId>,
    CheckedBody(input): CheckedBody<NewLeadInput>,
) -> Reply<Json<Subject>> {
    Ok(Json(Subject { id: or_first(inbox::make_lead(&db, &actor, id, &input).await)?.0 }))
}
