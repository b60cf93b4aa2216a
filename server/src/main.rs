//! The `leadline` binary: the command line, the router, sign-in and the JSON API.
// `cargo install --git` reads no .cargo/config.toml, so there the views keep their deep types.
#![recursion_limit = "512"]

mod api;
mod commands;
mod demo;
mod http;
mod logging;
mod metrics;
mod ocs_service;
mod private_postgres;
mod settings;

use std::{process::ExitCode, time::Duration};

use app::i18n::Language;
use clap::Parser;

fn main() -> ExitCode {
    let cli = commands::Cli::parse();
    let result = tokio::runtime::Runtime::new().map_err(anyhow::Error::from).and_then(|runtime| {
        let result = runtime.block_on(commands::run(cli));
        // A file reader that is still at work has nothing to lose.
        runtime.shutdown_timeout(Duration::from_millis(200));
        result
    });
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {}", explain(&error));
            ExitCode::FAILURE
        }
    }
}

fn explain(error: &anyhow::Error) -> String {
    let Some(refusal @ (store::Error::Invalid(_) | store::Error::Conflict(_))) = error.downcast_ref() else {
        return format!("{error:#}");
    };
    let lines: Vec<String> = refusal.faults().iter().map(|fault| Language::default().fault(fault)).collect();
    lines.join(" ")
}
