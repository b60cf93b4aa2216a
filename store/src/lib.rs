//! All of Leadline's SQL, one function for each atomic operation.
//!
//! An operation that a person can ask for takes an [`Actor`], checks its rights, and stays
//! inside its tenant. Pages and the API call the same ones. The others are for workers.

pub mod access;
pub mod activity;
mod actor;
pub mod addresses;
pub mod alerts;
pub mod audit;
mod binary_copy;
pub mod board;
pub mod campaign_lifecycle;
pub mod campaigns;
pub mod clock;
pub mod cohorts;
pub mod connections;
pub mod contacts;
mod db;
pub mod dead_letters;
pub mod erased_numbers;
mod error;
pub mod examine;
mod failed_work;
pub mod follow_up;
pub mod headings;
pub mod imports;
pub mod intake;
pub mod jobs;
mod keyring;
pub mod lead_settings;
pub mod leads;
mod lease;
pub mod listings;
pub mod matches;
pub mod notifications;
pub mod once;
pub mod outbox;
pub mod overview;
pub mod own_fields;
mod paging;
mod person;
mod pool_health;
pub mod privacy;
pub mod queue;
mod rates;
pub mod restore;
pub mod retention;
pub mod runs;
pub mod sales;
pub mod saved_filters;
pub mod schema;
pub mod sending;
mod signals;
pub mod sms;
pub mod subscribers;
pub mod sweep;
mod tallies;
pub mod tasks;
pub mod team_report;
mod tenant;
#[cfg(test)]
mod tests;
pub mod today;
pub mod trace;
pub mod uploads;
pub mod website;

pub use actor::{Actor, Profile};
pub use db::{Db, Timing, with_deadline};
pub use error::{Error, Result, WithCauses};
pub use keyring::Keyring;
pub use lease::Lease;
pub use paging::{Listing, Paging};
pub use pool_health::connection_went_silent;
pub use tenant::Tenant;
