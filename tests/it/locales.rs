//! Every text comes from the Fluent files, so they must be whole.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use app::i18n::Language;
use domain::{fault::Code, named::Named};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

fn files(folder: &Path) -> Vec<String> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| if path.is_dir() { files(&path) } else { vec![fs::read_to_string(path).unwrap()] })
        .collect()
}

/// Each message of a language, with the variables that it uses.
fn messages(tag: &str) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::<String, BTreeSet<String>>::new();
    let mut current = String::new();
    for source in files(&root().join("locales").join(tag)) {
        for line in source.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            if !line.starts_with(' ') {
                current = line.split(" =").next().unwrap().to_owned();
                assert!(!messages.contains_key(&current), "{tag} has {current} twice");
            }
            let variables = line
                .split('$')
                .skip(1)
                .map(|rest| rest.chars().take_while(char::is_ascii_alphanumeric).collect());
            messages.entry(current.clone()).or_default().extend(variables);
        }
    }
    messages
}

#[test]
fn every_language_has_every_message_with_the_same_variables() {
    let english = messages("en");
    for language in Language::all() {
        let own = messages(language.tag());
        assert_eq!(own.len(), english.len(), "{}", language.tag());
        for (id, variables) in &english {
            assert_eq!(own.get(id), Some(variables), "{}: {id}", language.tag());
            let arguments: Vec<_> = variables.iter().map(|name| (name.as_str(), 2.into())).collect();
            assert!(language.own_text(id, &arguments).is_some(), "{}: {id} does not format", language.tag());
        }
    }
}

#[test]
fn every_error_code_and_audited_action_has_a_message() {
    let english = messages("en");
    let ids = Code::ALL
        .iter()
        .map(|code| code.label_id())
        .chain(store::audit::Action::ALL.iter().map(|action| action.label_id()));
    assert_eq!(ids.filter(|id| !english.contains_key(id)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_message_that_a_page_names_exists() {
    let english = messages("en");
    let source = files(&root().join("app/src/pages")).concat() + &files(&root().join("app/src/ui")).concat();
    let calls = source.match_indices("t!(\"").filter(|&(at, _)| !source[..at].ends_with(char::is_alphabetic));
    let ids = calls.map(|(at, call)| source[at + call.len()..].split('"').next().unwrap());
    assert_eq!(ids.filter(|&id| !english.contains_key(id)).collect::<Vec<_>>(), [""; 0]);
}
