//! The benchmarks. Each drives the release binary from outside, verifies its result, and runs its baseline beside it.
//! `--quick` runs each once, on a part of its data. `BENCH_RUNS` (3) and `BENCH_PERCENT` (100) set the two by hand.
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

use crate::measure::{EFFORT, Effort, milliseconds};

#[tokio::main]
async fn main() {
    // Each with the percentage of its data that `--quick` takes. Those that have no ratio take none.
    let all: [(&str, u64, LocalBoxFuture<'_, ()>); 20] = [
        ("activity", 20, activity::run().boxed_local()),
        ("activity-http", 20, activity::by_http().boxed_local()),
        ("cohorts", 30, cohorts::run().boxed_local()),
        ("sms", 15, sms::run().boxed_local()),
        ("outbox", 30, outbox::run().boxed_local()),
        ("intake", 10, intake::run().boxed_local()),
        ("lead-import", 10, lead_import::run().boxed_local()),
        ("pages", 4, pages::run().boxed_local()),
        ("agents-day", 10, agents_day::run().boxed_local()),
        ("signals", 20, activity::signals().boxed_local()),
        ("push", 25, push::run().boxed_local()),
        ("single-message", 0, sms::single_message().boxed_local()),
        ("journey", 2, journeys::run().boxed_local()),
        ("customer-events", 20, customer_events::run().boxed_local()),
        ("triggers", 0, journeys::triggers().boxed_local()),
        ("small-runs", 10, journeys::small_runs().boxed_local()),
        ("dead-letters", 100, pages::dead_letters().boxed_local()),
        ("scale", 2, async { cohorts::scale().then(|()| sms::scale()).await }.boxed_local()),
        ("resume", 25, sms::resume().boxed_local()),
        ("footprint", 0, footprint::run().boxed_local()),
    ];
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let is_quick = arguments.iter().any(|argument| argument == "--quick");
    let wanted: Vec<&str> =
        arguments.iter().map(String::as_str).filter(|argument| !argument.starts_with("--")).collect();
    let names = all.each_ref().map(|(name, ..)| *name);
    assert!(wanted.iter().all(|name| names.contains(name)), "the benchmarks are {names:?}");
    for (name, quick_percent, benchmark) in all {
        let effort = if is_quick { Effort { runs: 1, percent: quick_percent } } else { Effort::as_set() };
        if effort.percent > 0 && (wanted.is_empty() || wanted.contains(&name)) {
            println!("\n== {name}");
            let seconds = milliseconds(EFFORT.scope(effort, benchmark)).await / 1000.0;
            println!("({seconds:.0} s)");
        }
    }
}
