//! A call, message or meeting that an agent logs.

use serde::Deserialize;
use utoipa::ToSchema;
use validator::Validate;

use crate::{input, tasks::Later};

crate::named_enum! {
    pub enum Channel as "channel" {
        Call = "call",
        WhatsApp = "whatsapp",
        Sms = "sms",
        Email = "email",
        Meeting = "meeting",
    }
}

crate::named_enum! {
    pub enum ContactOutcome as "contact-outcome" {
        Reached = "reached",
        NoAnswer = "no_answer",
    }
}

impl ContactOutcome {
    pub fn proposed_follow_up(self) -> Later {
        match self {
            Self::Reached => Later::InThreeDays,
            Self::NoAnswer => Later::Tomorrow,
        }
    }
}

#[derive(Clone, Default, Deserialize, ToSchema, Validate)]
#[serde(default, rename_all = "camelCase")]
pub struct ContactInput {
    #[schema(value_type = Channel, required)]
    pub channel: Option<String>,
    #[schema(value_type = Option<ContactOutcome>)]
    pub outcome: Option<String>,
    #[serde(deserialize_with = "input::paragraphs")]
    #[validate(length(max = 5000))]
    #[schema(max_length = 5000)]
    pub note: Option<String>,
    /// Also plans a follow-up.
    #[schema(value_type = Option<Later>)]
    pub follow_up: Option<String>,
    /// The lead's tasks that this contact has completed.
    #[validate(length(max = 100, code = "TOO_MANY"))]
    pub completes: Vec<crate::ids::TaskId>,
    /// Where the lead's timeline stood on the page. What came later is not answered by this contact.
    #[serde(skip)]
    pub seen: Option<i64>,
    /// The page has sent this before, and had no reply. It takes the place of that contact, if that arrived.
    #[serde(skip)]
    pub is_retry: bool,
}
