//! Single messages to and from one number, and the replies that people save for them.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use validator::Validate;

use crate::{
    fault::Fault,
    ids::{LeadId, MessageId},
    input,
    sms::{check_template, check_text, fill},
};

/// Further ahead is a slip of the finger.
pub const MAX_DAYS_AHEAD: i64 = 365;
/// A message that could not leave for this long is no longer what its author meant.
pub const LATE_HOURS: i32 = 4;
pub const SAVED_REPLY_VARIABLES: [&str; 4] = ["name", "firstName", "agent", "company"];

crate::named_enum! {
    pub enum MessageKind as "message-kind" {
        /// A person wrote it.
        Text = "text",
        /// Of a campaign, to one of the company's own numbers.
        Test = "test",
        /// The answer to HELP.
        Help = "help",
        /// From a handset.
        Reply = "reply",
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Thread {
    OfLead(LeadId),
    /// The one that this reply belongs to.
    OfReply(MessageId),
}

#[derive(Clone, Default, Deserialize, ToSchema, Validate)]
#[serde(default, rename_all = "camelCase")]
pub struct MessageInput {
    /// It is sent as it is, in up to 10 parts.
    #[serde(deserialize_with = "input::paragraphs")]
    #[validate(required, length(max = 5000))]
    #[schema(value_type = String, required)]
    pub text: Option<String>,
    /// Now when absent. Without an offset it is read in the caller's zone.
    #[serde(deserialize_with = "input::line")]
    #[schema(format = DateTime)]
    pub send_at: Option<String>,
    /// With `sendAt`: it is skipped if the number replies first.
    pub unless_replied: bool,
    /// Where the timeline stood on the page. What came later is not answered by this message.
    #[serde(skip)]
    pub seen: Option<i64>,
    /// The number that the page showed.
    #[serde(skip)]
    pub shown_number: Option<String>,
    /// The page asks first, and then sends without this.
    #[serde(skip)]
    pub is_refused_in_quiet_hours: bool,
}

#[derive(Clone, Default, Deserialize, ToSchema, Validate)]
#[serde(default)]
pub struct SavedReplyInput {
    #[serde(deserialize_with = "input::line")]
    #[validate(required, length(max = 40))]
    #[schema(value_type = String, required, max_length = 40)]
    pub name: Option<String>,
    /// It may have `{{name}}`, `{{firstName}}`, `{{agent}}` and `{{company}}`, each with a default as in `{{name|friend}}`.
    #[serde(deserialize_with = "input::paragraphs")]
    #[validate(required, length(max = 1530))]
    #[schema(value_type = String, required, max_length = 1530)]
    pub text: Option<String>,
    /// The whole company has it. That is for managers and admins to say.
    pub shared: bool,
}

pub fn check_message(text: &str, pointer: &str) -> Result<(), Fault> {
    check_text(text).map_err(|problem| problem.at(pointer))
}

pub fn check_saved_reply(text: &str) -> Result<(), Fault> {
    check_template(text, &SAVED_REPLY_VARIABLES).map_err(|problem| problem.at("/text"))?;
    check_message(text, "/text")
}

/// `name` is absent for a number that has no lead.
pub fn fill_saved_reply(text: &str, name: Option<&str>, agent: &str, company: &str) -> String {
    fill(text, |variable| match variable {
        "name" => name,
        "firstName" => name?.split([' ', ',']).next(),
        "agent" => Some(agent),
        "company" => Some(company),
        _ => None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_saved_reply_gets_the_names_or_their_defaults() {
        let text = "Hi {{firstName|there}}, {{agent}} of {{company}} here";
        assert_eq!(check_saved_reply(text), Ok(()));
        assert_eq!(fill_saved_reply(text, Some("Noy Vong"), "Keo", "A.Co"), "Hi Noy, Keo of A.Co here");
        assert_eq!(fill_saved_reply(text, None, "Keo", "A.Co"), "Hi there, Keo of A.Co here");
        assert!(["{{isdn}}", "{name}", "{{name"].iter().all(|text| check_saved_reply(text).is_err()));
    }
}
