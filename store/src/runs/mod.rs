//! A run takes one cohort through one day's message: it fixes its target, then sends.

mod claim;
mod decide;
mod read;
mod schedule;
mod send;
mod target;

pub use claim::{ClaimedRun, Stage, claim};
pub use decide::{drop_run, release};
pub use read::{Counts, Run, list};
pub(crate) use schedule::{cancel_with_follow_up, schedule_first, stop_all};
pub use send::Outgoing;
