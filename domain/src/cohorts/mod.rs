//! Which rows of a day's sales become a cohort's members.

mod rehearsal;
mod sales;

pub use rehearsal::{Entrant, Rehearsal, RehearsedEntries, RehearsedMessage};
pub use sales::{LeftOut, LeftOutCounts, OnlineRule, SaleOutcome, SaleRow, SalesReader, SalesRules};

crate::named_enum! {
    pub enum CohortStatus as "cohort-status" {
        Building = "BUILDING",
        Ready = "READY",
        Failed = "FAILED",
    }
}

crate::states::transitions! {
    pub enum CohortTransition of CohortStatus, starting in [Building] {
        /// Its members and its first runs commit together with this.
        Finish: [Building] => Ready,
        Fail: [Building] => Failed,
    }
}
