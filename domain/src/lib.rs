//! Leadline's rules and types. Nothing here does I/O or reads a clock.

#[cfg(feature = "backend")]
pub mod access;
#[cfg(feature = "backend")]
pub mod activity;
#[cfg(feature = "backend")]
pub mod alerts;
#[cfg(feature = "backend")]
pub mod business;
#[cfg(feature = "backend")]
pub mod campaigns;
#[cfg(feature = "backend")]
pub mod cohorts;
#[cfg(feature = "backend")]
pub mod columns;
#[cfg(feature = "backend")]
pub mod connections;
#[cfg(feature = "backend")]
pub mod dates;
#[cfg(feature = "backend")]
pub mod dead_letters;
#[cfg(feature = "backend")]
pub mod fault;
pub mod filters;
pub mod ids;
#[cfg(feature = "backend")]
pub mod input;
#[cfg(feature = "backend")]
pub mod intake;
#[cfg(feature = "backend")]
pub mod leads;
#[cfg(feature = "backend")]
pub mod named;
#[cfg(feature = "backend")]
pub mod notifications;
#[cfg(feature = "backend")]
pub mod outbox;
#[cfg(feature = "backend")]
pub mod own_fields;
#[cfg(all(test, feature = "backend"))]
mod parser_tests;
#[cfg(feature = "backend")]
pub mod people;
#[cfg(feature = "backend")]
pub mod phone;
pub mod sms;
#[cfg(feature = "backend")]
pub mod states;
#[cfg(feature = "backend")]
pub mod table;
#[cfg(test)]
mod test_support;
#[cfg(feature = "backend")]
pub mod text;
#[cfg(feature = "backend")]
pub mod time;
#[cfg(feature = "backend")]
pub mod version;
pub mod visible;
