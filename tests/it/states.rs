//! The database and the manual agree with the tables of transitions in `domain`.

use std::collections::BTreeSet;

use crate::support::{campaigns::*, states::*, *};

#[tokio::test]
async fn each_check_constraint_allows_exactly_the_states_of_its_table() {
    let installation = Installation::new("").await;
    for Machine { table, column, states, .. } in machines() {
        let query = format!(
            "SELECT pg_get_constraintdef(oid) FROM pg_constraint WHERE conname = '{table}_{column}_check'"
        );
        let constraint = installation.texts(&query).await.concat();
        let allowed: BTreeSet<&str> = constraint.split('\'').skip(1).step_by(2).collect();
        assert_eq!(allowed, states.iter().map(String::as_str).collect(), "{table}");
    }
}

#[test]
fn each_diagram_draws_exactly_the_steps_of_its_table() {
    let manual = include_str!("../../docs/states.md");
    for Machine { heading, initial, steps, .. } in machines() {
        let section = manual.split("\n## ").find(|section| section.starts_with(heading)).unwrap();
        let drawn: Vec<&str> = section.lines().filter(|line| line.contains("-->")).collect();
        let starts = initial.iter().map(|state| format!("    [*] --> {state}"));
        let arrows = steps.iter().map(|(from, to, name)| format!("    {from} --> {to}: {name}"));
        let expected: Vec<String> = starts.chain(arrows).collect();
        assert!(drawn == expected, "the arrows of {heading} must be:\n{}", expected.join("\n"));
    }
}

#[test]
fn every_table_is_listed_and_reaches_all_its_states() {
    let sources = source_files("domain/src");
    let declared: usize = sources.iter().map(|(_, source)| source.matches("transitions! {").count()).sum();
    assert_eq!(machines().len(), declared, "a table is missing from `machines`");
    for Machine { heading, states, initial, steps, .. } in machines() {
        let is_reached =
            |state: &String| initial.contains(state) || steps.iter().any(|(_, to, _)| to == state);
        assert!(states.iter().all(is_reached), "{heading}");
    }
}

#[tokio::test]
async fn the_test_database_refuses_a_step_that_no_table_has() {
    let (installation, process) = Installation::up("").await;
    Campaign::draft(&process, json!({})).await;
    let unapproved = sqlx::query("UPDATE campaigns SET status = 'RUNNING'").execute(&installation.sql).await;
    assert!(
        unapproved
            .unwrap_err()
            .to_string()
            .contains("no transition of campaigns leads from DRAFT to RUNNING")
    );
}
