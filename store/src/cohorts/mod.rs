//! A cohort is one day's buyers, imported for one campaign.

mod build;
mod finish;
mod read;
mod start;

pub use build::{Build, claim};
pub(crate) use read::members_of_day;
pub use read::{Cohort, Rejection, Source, get, list, rejections};
pub(crate) use start::insert_scan;
pub use start::{CohortOptions, confirm, rehearse_day, upload};
