//! A run takes one cohort through one day's message: it fixes its target, then sends.

mod claim;
mod complete;
mod decide;
mod deliveries;
mod read;
mod resend;
mod schedule;
mod send;
mod target;

pub use claim::{ClaimedRun, Stage, claim};
pub use decide::{drop_run, release};
pub use deliveries::{Delivery, deliveries};
pub use read::{Counts, Run, get, list};
pub use resend::{Order, order};
pub(crate) use schedule::{cancel_with_follow_up, schedule_first, stop_all};
pub use send::{Outgoing, due_sends};
