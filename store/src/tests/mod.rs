//! Tests of the store's operations on a real PostgreSQL, with no process around them.

pub(crate) mod fixture;
mod leases;
mod orders;
mod outages;
mod recovery;
#[path = "../../../tests/it/support/states.rs"]
#[allow(dead_code, reason = "only the guards are used here")]
mod states;
mod subscriptions;
