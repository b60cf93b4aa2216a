//! The integration tests: one binary, so one link step. A test's name is the rule that it checks.
#![allow(clippy::unwrap_used)]

mod access;
mod activity;
mod alerts;
mod bulk_retries;
mod campaigns;
mod cohorts;
mod commands;
mod crm;
mod dead_letters;
mod failed_jobs;
mod faults;
mod forms;
mod hostile_input;
mod intake;
mod kafka;
mod kannel;
mod lead_files;
mod leads;
mod locales;
mod login_status;
mod oidc;
mod one_time;
mod outbox;
mod parsers;
mod real_broker;
mod receipts;
mod replay;
mod restore;
mod retention;
mod routes;

mod connections;
mod modules;
mod run_states;
mod runs;
mod scans;
mod sending;
mod smpp;
mod snapshots;
mod states;
mod studio;
mod support;
mod telemetry;
mod upgrade;
mod users;
