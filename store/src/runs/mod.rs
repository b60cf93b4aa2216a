//! The runs of campaigns: when each day's run is due, who gets it, and what follows it.
//! `sending` sends them.

mod cancel;
mod decide;
mod follow_up;
mod messages;
mod origin;
mod read;
mod resend;
mod schedule;
mod target;

pub(crate) use cancel::cancel_cohort_of;
pub use decide::{drop_run, release};
pub use follow_up::follow_up;
pub use messages::{Message, messages};
pub use origin::{Origin, Source, source};
pub use read::{Counts, Run, get, list};
pub use resend::{Resendable, may_order, order, resendable};
pub(crate) use schedule::schedule_first;
pub use target::Preparation;
