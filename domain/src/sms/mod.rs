//! SMS rules. The editor runs the same code in the browser.

mod alphabet;
#[cfg(feature = "backend")]
mod help;
mod links;
#[cfg(feature = "backend")]
mod message;
mod parts;
#[cfg(feature = "backend")]
mod receipt;
#[cfg(feature = "backend")]
mod reply;
#[cfg(feature = "backend")]
mod streak;
mod template;

pub use alphabet::{Encoding, non_gsm_characters, with_plain_punctuation};
#[cfg(feature = "backend")]
pub use help::help_answer;
pub use links::{
    LINK_CODE_CHARS, LINK_CODE_VARIABLE, SAMPLE_LINK_CODE, bare_address_in, links_in, replace_links,
    tracked_link,
};
#[cfg(feature = "backend")]
pub use message::{MessageReason, MessageState, MessageTransition, Outgoing, Submission, Submitted};
pub use parts::{Analysis, analyse, split, split_as};
#[cfg(feature = "backend")]
pub use receipt::{IdBase, Receipt, gateway_id, receipt_field};
#[cfg(feature = "backend")]
pub use reply::{
    OPT_IN_WORDS, OPT_OUT_WORDS, ReplyIntent, is_only_a_keyword, keyword, reply_intent, takes_replies,
};
#[cfg(feature = "backend")]
pub use streak::{FAILING_FROM, MAX_IN_FLIGHT, MAX_UNCLEAR, Streak};
pub use template::{
    BUILT_IN, Columns, MAX_PARTS, TemplateProblem, Variables, Wording, check_template, check_text, fill,
    variables_in,
};
