//! Merges the file with the environment, and names the key of whatever is wrong.

use std::path::Path;

use anyhow::{Context, Result, anyhow};
use figment::{
    Figment,
    error::Kind,
    providers::{Format, Serialized, Toml},
};
use serde_json::{Map, Value};

use super::{
    Settings,
    variables::{LIST_KEYS, key_of},
};

pub fn load(file: Option<&Path>) -> Result<Settings> {
    let text = match file {
        Some(file) => {
            read_text(file).with_context(|| format!("cannot read the settings file {}", file.display()))?
        }
        None => String::new(),
    };
    let variables = std::env::vars_os()
        .filter_map(|(name, value)| Some((name.into_string().ok()?, value.into_string().ok()?)));
    parse(&text, variables)
}

/// Windows editors add a byte-order mark, and PowerShell writes UTF-16.
fn read_text(file: &Path) -> Result<String> {
    let bytes = std::fs::read(file)?;
    let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
    if malformed { Err(anyhow!("it is not UTF-8")) } else { Ok(text.into_owned()) }
}

pub(super) fn parse(toml: &str, variables: impl Iterator<Item = (String, String)>) -> Result<Settings> {
    let mut merged = Figment::from(Toml::string(toml));
    for (name, value) in variables.filter(|(_, value)| !value.is_empty()) {
        match key_of(&name)? {
            Some(key) => merged = merged.merge(Serialized::default(&key, variable_value(&key, value))),
            None if name == "DATABASE_URL" => {
                merged = merged.join(Serialized::default("database_url", value))
            }
            None => {}
        }
    }
    let mut tree: Value = merged
        .extract()
        .map_err(|error| anyhow!("the settings file is not valid TOML: {}", without_source(&error)))?;

    trim_values("", &mut tree);
    // A section that is turned off needs none of its other keys.
    for tenant in tree
        .get_mut("tenants")
        .and_then(Value::as_object_mut)
        .into_iter()
        .flat_map(Map::values_mut)
        .filter_map(Value::as_object_mut)
    {
        tenant.retain(|name, section| {
            name != "suitecrm" || !(section["enabled"] == false || section["enabled"] == "false")
        });
    }
    if let Some(client) = tree.pointer_mut("/kafka/client") {
        *client = Value::Object(flatten("", client.take()));
    }
    let settings: Settings =
        Figment::from(Serialized::defaults(tree)).extract_lossy().map_err(|error| describe(&error))?;

    settings.check()?;
    Ok(settings)
}

/// Text stays text, so that a password of digits is not turned into a number.
fn variable_value(key: &str, value: String) -> Value {
    let structured = value
        .starts_with(['[', '{'])
        .then(|| Figment::from(Toml::string(&format!("value = {value}"))).extract_inner("value").ok());
    structured
        .flatten()
        .unwrap_or_else(|| if LIST_KEYS.contains(&key) { split_list(&value) } else { value.into() })
}

/// A key keeps the line break after it, because receipts may have been signed with that. `Database::keyring` trims it.
fn split_list(list: &str) -> Value {
    list.split(',').map(|item| item.trim_matches(' ')).collect()
}

/// A secret that was read from a file ends in a line break, and a pasted one may end in a space.
fn trim_values(key: &str, value: &mut Value) {
    match value {
        Value::String(_) if key.ends_with("_keys") => {}
        Value::String(text) if key.ends_with("password") => {
            *text = text.trim_matches(['\r', '\n']).to_owned()
        }
        Value::String(text) => *text = text.trim().to_owned(),
        Value::Array(items) => items.iter_mut().for_each(|item| trim_values(key, item)),
        Value::Object(table) => table.iter_mut().for_each(|(key, item)| trim_values(key, item)),
        _ => {}
    }
}

/// librdkafka's names have dots, which TOML reads as nesting and a variable must spell as `_`.
fn flatten(name: &str, value: Value) -> Map<String, Value> {
    match value {
        Value::Object(table) => {
            table.into_iter().flat_map(|(key, value)| flatten(&format!("{name}.{key}"), value)).collect()
        }
        value => {
            let name = name.trim_start_matches('.');
            let name = if name.contains('.') { name.to_owned() } else { name.replace('_', ".") };
            Map::from_iter([(name, value.as_str().map_or_else(|| value.to_string(), str::to_owned).into())])
        }
    }
}

/// The parser quotes the line at fault, which may hold a secret.
fn without_source(error: &figment::Error) -> String {
    let message = error.kind.to_string();
    message
        .lines()
        .filter(|line| !line.trim_start_matches(|c: char| c == ' ' || c.is_ascii_digit()).starts_with('|'))
        .collect::<Vec<_>>()
        .join(": ")
}

fn describe(error: &figment::Error) -> anyhow::Error {
    let key = error.path.join(".");
    match &error.kind {
        Kind::MissingField(field) => anyhow!("`{key}.{field}` is missing"),
        Kind::UnknownField(_, known) => {
            anyhow!("`{key}` is not a setting; the keys there are {}", known.join(", "))
        }
        Kind::InvalidType(_, expected) | Kind::InvalidValue(_, expected) => {
            anyhow!("`{key}` must be {expected}")
        }
        other => anyhow!("`{key}`: {other}"),
    }
}
