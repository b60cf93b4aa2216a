//! The integration tests: one binary, so one link step. A test's name is the rule that it checks.
#![allow(clippy::unwrap_used)]

mod access;
mod activity;
mod campaigns;
mod cohorts;
mod commands;
mod dead_letters;
mod kafka;
mod leads;
mod locales;
mod login_status;
mod rules;
mod runs;
mod sending;
mod support;
