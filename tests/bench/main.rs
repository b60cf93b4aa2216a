//! The benchmarks. Each drives the release binary from outside, verifies its result, and runs its baseline beside it.
//! `BENCH_RUNS` (3) and `BENCH_PERCENT` (100) shorten them while tuning.
#![allow(clippy::unwrap_used)]

mod activity;
mod agents_day;
mod cohorts;
mod customer_events;
mod footprint;
mod intake;
mod journeys;
mod lead_import;
mod measure;
mod outbox;
mod pages;
mod push;
mod sms;
#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../it/support/mod.rs"]
mod support;

use futures::{FutureExt, future::LocalBoxFuture};

#[tokio::main]
async fn main() {
    let all: [(&str, LocalBoxFuture<'_, ()>); 18] = [
        ("activity", activity::run().boxed_local()),
        ("cohorts", cohorts::run().boxed_local()),
        ("sms", sms::run().boxed_local()),
        ("outbox", outbox::run().boxed_local()),
        ("intake", intake::run().boxed_local()),
        ("lead-import", lead_import::run().boxed_local()),
        ("pages", pages::run().boxed_local()),
        ("agents-day", agents_day::run().boxed_local()),
        ("signals", activity::signals().boxed_local()),
        ("push", push::run().boxed_local()),
        ("single-message", sms::single_message().boxed_local()),
        ("journey", journeys::run().boxed_local()),
        ("customer-events", customer_events::run().boxed_local()),
        ("triggers", journeys::triggers().boxed_local()),
        ("small-runs", journeys::small_runs().boxed_local()),
        ("dead-letters", pages::dead_letters().boxed_local()),
        ("scale", async { cohorts::scale().then(|()| sms::scale()).await }.boxed_local()),
        ("footprint", footprint::run().boxed_local()),
    ];
    let wanted: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let names = all.each_ref().map(|(name, _)| *name);
    assert!(wanted.iter().all(|name| names.contains(&name.as_str())), "the benchmarks are {names:?}");
    for (name, benchmark) in all {
        if wanted.is_empty() || wanted.iter().any(|one| one == name) {
            println!("\n== {name}");
            benchmark.await;
        }
    }
}
