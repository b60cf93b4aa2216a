//! A cohort is one day's buyers, imported for one campaign.

mod build;
mod cancel;
mod finish;
mod read;
pub mod scan;
mod staged;
mod start;

pub(crate) use build::mark_failed;
pub use build::{Build, claim};
pub use cancel::cancel;
pub use read::{Cohort, Rejection, Source, get, list, rejections};

pub use start::{CohortOptions, confirm, preview_again, rehearse_day, upload, use_saved_list};
