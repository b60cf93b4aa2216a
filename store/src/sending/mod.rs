//! The sender's side of a run: its lease, its recipients and its text.
//!
//! Nothing here knows why a run exists or what follows it. `runs` makes the runs of campaigns, and acts
//! on each [`CompletedRun`].

mod cancel;
mod claim;
mod record;
mod recover;
pub(crate) mod resend;
mod send;
mod state;

pub(crate) use cancel::{cancel, stop_all};
pub use claim::{ClaimedRun, Stage, claim};
pub use send::{CompletedRun, GatewayInUse, Next};
pub(crate) use state::{CountChanges, add_to_counts, transition};
