//! Storefront activity: from a record's bytes to a decision about a lead's feed.

mod event;
mod fields;
mod plan;
mod read;

pub use event::{Event, EventType, FavoriteAdded, FilterApplied, Payload, PriceRange, PropertyObjectViewed};
pub use plan::{Candidate, Decision, Outcome, Planner};
pub use read::{ACTION_TOPICS, Content, Contract, Reading, Record, VIEW_TOPIC};

/// The version of the storefront's contract that the reader was written for.
pub const CONTRACT_VERSION: i64 = 1;

crate::named_enum! {
    pub enum DeadLetterState as "dead-letter-state" {
        Open = "open",
        Retrying = "retrying",
        Resolved = "resolved",
        Discarded = "discarded",
    }
}
