//! Leadline's rules and types. Nothing here does I/O or reads a clock.

#[cfg(feature = "backend")]
pub mod access;
#[cfg(feature = "backend")]
pub mod activity;
#[cfg(feature = "backend")]
pub mod campaigns;
#[cfg(feature = "backend")]
pub mod cohorts;
#[cfg(feature = "backend")]
pub mod fault;
#[cfg(feature = "backend")]
pub mod ids;
#[cfg(feature = "backend")]
pub mod leads;
#[cfg(feature = "backend")]
pub mod named;
#[cfg(feature = "backend")]
pub mod phone;
pub mod sms;
#[cfg(feature = "backend")]
pub mod table;
#[cfg(feature = "backend")]
pub mod text;
#[cfg(feature = "backend")]
pub mod time;
