//! Which environment variables are settings. Other programs set `LEADLINE_…` too, so not every one is.

use anyhow::{Result, bail};

const PLAIN_KEYS: [&str; 9] = [
    "metrics_listen",
    "otlp_url",
    "database_url",
    "database_connections",
    "postgres_bin",
    "listen",
    "public_url",
    "sandbox",
    "late_run_hours",
];
/// Lists, which a variable may separate with commas.
pub const LIST_KEYS: [&str; 6] =
    ["app_keys", "retired_keys", "allowed_networks", "allowed_origins", "image_origins", "trusted_proxies"];
const SECTIONS: [&str; 9] =
    ["timing", "limits", "retention", "alerts", "smtp", "activity", "kafka", "tenants", "ocs_service"];
/// From 0 to 1.
const NEAR_MISS: f64 = 0.75;

/// The key that a variable sets, with dots. It fails for one that is nearly a key.
pub fn key_of(name: &str) -> Result<Option<String>> {
    let Some(key) = name.strip_prefix("LEADLINE_").map(|key| key.to_lowercase().replace("__", ".")) else {
        return Ok(None);
    };
    let mut known = PLAIN_KEYS.into_iter().chain(LIST_KEYS);
    if key.contains('.') || known.clone().any(|known| known == key) {
        return Ok(Some(key));
    } else if is_from_kubernetes(&key) {
        return Ok(None);
    }
    if let Some(meant) = known.find(|known| strsim::normalized_damerau_levenshtein(known, &key) >= NEAR_MISS)
    {
        bail!("`{name}` is not a setting; did you mean `LEADLINE_{}`?", meant.to_uppercase());
    }
    if let Some(section) = SECTIONS.into_iter().find(|section| key.starts_with(&format!("{section}_"))) {
        let section = section.to_uppercase();
        bail!("`{name}` is not a setting; two underscores follow a section, as in `LEADLINE_{section}__…`");
    }
    Ok(None)
}

/// Kubernetes describes each service whose name starts with `leadline`, as in `LEADLINE_KAFKA_PORT_9092_TCP`.
fn is_from_kubernetes(key: &str) -> bool {
    key.ends_with("service_host") || key.split('_').any(|word| word == "port")
}
