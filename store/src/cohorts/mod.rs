//! A cohort is one day's buyers, imported for one campaign.

mod build;
mod read;
mod start;

pub use build::{Build, claim};
pub use read::{Cohort, Rejection, Source, get, list, rejections};
pub use start::{CohortOptions, confirm, upload};
