//! All of Leadline's SQL, one function for each atomic operation.
//!
//! An operation that a person can ask for takes an [`Actor`], checks its rights, and stays
//! inside its tenant. Pages and the API call the same ones. The others are for workers.

pub mod access;
pub mod activity;
pub mod alerts;
pub mod audit;
mod binary_copy;
pub mod campaigns;
pub mod clock;
pub mod cohorts;
mod db;
pub mod dead_letters;
mod error;
pub mod health;
pub mod intake;
pub mod jobs;
pub mod leads;
mod lease;
pub mod notifications;
pub mod outbox;
pub mod overview;
mod paging;
mod rates;
pub mod restore;
pub mod retention;
pub mod runs;
pub mod sales;
pub mod schema;
pub mod sms;
pub mod subscribers;
pub mod sweep;
pub mod trace;
pub mod uploads;

pub use access::Actor;
pub use db::Db;
pub use error::{Error, Result};
pub use lease::Lease;
pub use paging::{Listing, Paging};
