//! Within a crate, no top-level module depends on itself through others.

use std::collections::{BTreeMap, BTreeSet};

use crate::support::source_files;

fn first_word(text: &str) -> &str {
    text.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap()
}

/// The first name of each path that starts here: `a` of `a::b`, or `a` and `c` of `{a::b, c}`.
fn first_names(paths: &str) -> Vec<&str> {
    if !paths.starts_with('{') {
        return vec![first_word(paths)];
    }
    let mut names = Vec::new();
    let mut depth = 0;
    for (at, c) in paths.char_indices() {
        depth += i32::from(c == '{') - i32::from(c == '}');
        match (depth, c) {
            (0, _) => break,
            (1, '{' | ',') => names.push(first_word(&paths[at + 1..])),
            _ => {}
        }
    }
    names
}

fn dependencies(folder: &str) -> BTreeMap<String, BTreeSet<String>> {
    let files = source_files(folder);
    let root = &files
        .iter()
        .find(|(path, _)| path.ends_with("src/lib.rs") || path.ends_with("src/main.rs"))
        .unwrap()
        .1;
    let mut exported_from = BTreeMap::new();
    for export in root.split("pub use ").skip(1) {
        let (module, names) = export.split_once("::").unwrap();
        exported_from.extend(first_names(names).into_iter().map(|name| (name, module)));
    }
    let mut graph: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for (path, source) in &files {
        let module = first_word(&path[folder.len() + 1..]);
        let product_code = source.split("#[cfg(test)]").next().unwrap();
        let used = product_code.split("crate::").skip(1).flat_map(first_names);
        let used = used.map(|name| exported_from.get(name).copied().unwrap_or(name));
        graph
            .entry(module.to_owned())
            .or_default()
            .extend(used.filter(|&name| name != module).map(String::from));
    }
    graph
}

#[test]
fn imports_go_in_no_circle() {
    for folder in ["domain/src", "store/src", "workers/src", "app/src", "server/src"] {
        let mut graph = dependencies(folder);
        assert!(graph.values().any(|used| !used.is_empty()));
        // A module that uses none of those that are left cannot be in a circle.
        loop {
            let left: BTreeSet<String> = graph.keys().cloned().collect();
            graph.values_mut().for_each(|used| used.retain(|name| left.contains(name)));
            graph.retain(|_, used| !used.is_empty());
            if graph.len() == left.len() {
                break;
            }
        }
        assert!(graph.is_empty(), "{folder} has a circle among these: {graph:#?}");
    }
}
