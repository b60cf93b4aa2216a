//! The integration tests: one binary, so one link step. A test's name is the rule that it checks.
#![allow(clippy::unwrap_used)]

mod access;
mod activity;
mod bulk_retries;
mod campaigns;
mod cohorts;
mod commands;
mod crm;
mod dead_letters;
mod failed_jobs;
mod intake;
mod kafka;
mod kannel;
mod lead_files;
mod leads;
mod locales;
mod login_status;
mod outbox;
mod real_broker;
mod receipts;
mod replay;
mod rules;
mod run_states;
mod runs;
mod scans;
mod sending;
mod smpp;
mod studio;
mod support;
