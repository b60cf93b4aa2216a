//! Which rows of a day's sales become a cohort's members.

mod dates;
mod rehearsal;
mod sales;

pub use dates::{DateOrder, SaleDate, read_date};
pub use rehearsal::Rehearsal;
pub use sales::{ISDN_HEADINGS, LeftOut, LeftOutCounts, OnlineRule, SaleRow, SalesRules, SalesSieve, Sifted};

crate::named_enum! {
    pub enum CohortStatus as "cohort-status" {
        Building = "BUILDING",
        Ready = "READY",
        Failed = "FAILED",
    }
}
