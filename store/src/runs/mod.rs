//! A run takes one cohort through one day's message: it fixes its target, then sends.

mod cancel;
mod claim;
mod complete;
mod decide;
mod deliveries;
mod read;
mod resend;
mod schedule;
mod send;
mod target;

pub(crate) use cancel::{cancel_with_follow_up, stop_all};
pub use claim::{ClaimedRun, Stage, claim};
pub use decide::{drop_run, release};
pub use deliveries::{Delivery, deliveries};
pub use read::{Counts, Run, get, list};
pub use resend::{Order, order};
pub(crate) use schedule::schedule_first;
pub use send::Outgoing;
