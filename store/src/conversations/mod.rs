//! Single messages in both directions. A conversation belongs to a lead, or else to the marketers.

pub mod campaign_tests;
mod compose;
pub mod dispatch;
pub mod gateway_tests;
pub mod inbox;
pub mod parts;
mod receive;
mod recipient;
mod route;
mod thread;

pub use compose::{Queued, cancel, send};
use domain::{
    access::Permission,
    conversations::MessageKind,
    ids::{CampaignId, LeadId, MessageId},
    sms::{MessageReason, MessageState, ReplyIntent},
    time::Timestamp,
};
pub use receive::{Inbound, Repeats, confirm_session, receive, receive_from_handset};
use serde::Deserialize;
use serde_json::Value;
use sqlx::PgConnection;
pub use thread::{ThreadView, messages, view};

use crate::{Actor, Error, Result, leads};

/// A row of the view `described_messages`.
#[derive(Debug, Clone, Deserialize)]
pub struct Message {
    pub id: MessageId,
    pub seq: i64,
    pub kind: MessageKind,
    /// Digits, unless the sender of a reply is no valid number.
    pub isdn: String,
    pub text: String,
    /// When it came, left, or is to leave.
    pub at: Timestamp,
    pub lead_id: Option<LeadId>,
    pub lead_name: Option<String>,
    pub author_name: Option<String>,
    /// Absent for a reply.
    pub state: Option<MessageState>,
    pub reason: Option<MessageReason>,
    pub gateway_status: Option<String>,
    /// How often the gateway could not take it.
    pub failures: i32,
    pub is_scheduled: bool,
    pub unless_replied: bool,
    pub intent: Option<ReplyIntent>,
    pub is_incomplete: bool,
    pub is_read: bool,
    pub campaign_id: Option<CampaignId>,
    pub campaign_name: Option<String>,
    /// Only for someone who runs campaigns.
    pub answered_text: Option<String>,
    inbox_rank: Option<i16>,
}

impl Message {
    fn from_row(row: Value, actor: &Actor) -> Result<Self> {
        let message: Self = serde_json::from_value(row)?;
        Ok(Self {
            answered_text: message.answered_text.filter(|_| actor.role.may(Permission::RunCampaigns)),
            ..message
        })
    }

    /// For a conversation's latest reply: whether this or an earlier one is unread.
    pub fn has_unread(&self) -> bool {
        self.inbox_rank >= Some(1)
    }

    /// As [`Self::has_unread`], for one that may be asking to stop.
    pub fn has_flagged(&self) -> bool {
        self.inbox_rank == Some(2)
    }

    pub fn awaits_decision(&self) -> bool {
        self.intent == Some(ReplyIntent::Flagged) && !self.is_read
    }
}

/// A message of a conversation that the actor may work on.
async fn get(tx: &mut PgConnection, actor: &Actor, id: MessageId) -> Result<Message> {
    let row = sqlx::query!(
        r#"SELECT to_jsonb(message) AS "message!", (SELECT agent_id FROM leads WHERE id = lead_id)
           FROM described_messages message WHERE id = $1 AND tenant_id = $2"#,
        id.0,
        actor.tenant.id.0
    );
    let row = row.fetch_optional(tx).await?.ok_or(Error::NotFound)?;
    let message = Message::from_row(row.message, actor)?;
    if message.lead_id.is_none() {
        actor.require(Permission::RunCampaigns)?;
    } else if leads::authorise(actor)?.zip(row.agent_id).is_some_and(|(own, agent)| own != agent) {
        return Err(Error::NotFound);
    }
    Ok(message)
}
