//! What the tests of the rules share.

use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use serde_json::Value;

/// The lines of a file in `tests/cases`.
pub fn cases(name: &str) -> Vec<Value> {
    let text =
        std::fs::read_to_string(format!("{}/../tests/cases/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let cases: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!cases.is_empty());
    cases
}

/// A property test's runner, with the same cases on every run.
pub fn seeded(cases: u32) -> TestRunner {
    let config = Config { cases, failure_persistence: None, ..Config::default() };
    TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha))
}
