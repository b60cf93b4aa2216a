//! Storefront activity: from a record's bytes to a decision about a lead's feed.

mod event;
mod fields;
mod plan;
mod read;
mod replay;

pub use event::{Event, EventType, FavoriteAdded, FilterApplied, Payload, PriceRange, PropertyObjectViewed};
pub use plan::{Candidate, Decision, Outcome, Planner};
pub use read::{ACTION_TOPICS, Content, Contract, RECORD_TIME_HEADER, Reading, Record, VIEW_TOPIC};
pub use replay::{OffsetRange, ReplayInput, ReplayScope, ReplayStart, ReplayStatus, ReplayTransition};

/// The version of the storefront's contract that the reader was written for.
pub const CONTRACT_VERSION: i64 = 1;
