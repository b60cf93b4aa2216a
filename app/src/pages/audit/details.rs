//! An audit entry's details, in the reader's words.

use domain::{
    access::Role,
    activity::ReplayStart,
    company::SetupStep,
    connections::ConnectionKind,
    leads::{Channel, ContactOutcome, ImportKind},
    named::Named,
    outbox::DestinationKind,
    signals::SignalCode,
};
use rust_decimal::Decimal;
use serde::de::DeserializeOwned;
use serde_json::Value;
use store::{
    audit::{Action, AuditEntry},
    leads::LeadStatusFilter,
};

use crate::{
    i18n::{Language, reader},
    ui::label,
};

/// Ids, for which the entry's subject stands.
const UNSHOWN: [&str; 4] = ["run", "token", "request", "handedTo"];

/// The message that names each field.
const NAMES: &[(&str, &str)] = &[
    ("address", "setting-url"),
    ("agent", "lead-agent"),
    ("connectionKind", "connection-kind"),
    ("country", "company-country"),
    ("hasCampaigns", "company-has-campaigns"),
    ("hasLeads", "company-has-leads"),
    ("requiresTwoStep", "company-two-step"),
    ("settings", "nav-settings"),
    ("setupStep", "setup-checklist"),
    ("allowsSelfApproval", "settings-self-approval"),
    ("available", "profile-available"),
    ("businessDate", "upload-date"),
    ("by", "audit-who"),
    ("capDays", "settings-cap-days"),
    ("capMessages", "settings-cap"),
    ("cause", "dead-letter-cause"),
    ("channel", "contact-channel"),
    ("code", "dead-letter-code"),
    ("digest", "profile-digest"),
    ("due", "task-due"),
    ("outcome", "contact-outcome"),
    ("stage", "lead-stage"),
    ("stages", "stages"),
    ("connections", "connections"),
    ("count", "audit-count"),
    ("currency", "settings-currency"),
    ("destination", "request-destination"),
    ("dryRun", "upload-preview"),
    ("email", "field-email"),
    ("investor", "lead-investor"),
    ("isdn", "handset-number"),
    ("kind", "import-kind"),
    ("language", "profile-language"),
    ("leadLifetimeDays", "settings-lead-lifetime"),
    ("leads", "nav-leads"),
    ("name", "field-name"),
    ("optInWords", "settings-opt-in-words"),
    ("optOutFooter", "settings-footer"),
    ("optOutWords", "settings-opt-out-words"),
    ("partition", "activity-partition"),
    ("reason", "rejected-reason"),
    ("replaces", "audit-replaces"),
    ("role", "profile-role"),
    ("rows", "audit-count"),
    ("searched", "leads-search"),
    ("smsPrice", "settings-price"),
    ("status", "lead-status"),
    ("tenant", "profile-tenant"),
    ("testNumbers", "settings-test-numbers"),
    ("timezone", "profile-zone"),
    ("topic", "dead-letter-topic"),
    ("until", "lead-expires"),
];

pub fn describe(entry: &AuditEntry) -> Vec<String> {
    // Only of a setting is it news that it is empty.
    let is_news = |value: &Value| {
        !value.is_null() || matches!(entry.action, Action::SettingsChanged | Action::LeadSettingsChanged)
    };
    let fields = entry.detail.as_object().into_iter().flatten();
    let shown = fields.filter(|(field, value)| is_news(value) && !UNSHOWN.contains(&field.as_str()));
    shown.map(|(field, value)| phrase(field, value).unwrap_or_else(|| named(field, value))).collect()
}

/// For a field whose value speaks for itself.
fn phrase(field: &str, value: &Value) -> Option<String> {
    Some(match field {
        "revision" => t!("campaign-revision", revision = value.as_i64()?),
        "perSecond" => t!("retry-rate-per-second", count = value.as_i64()?),
        "seconds" => reader().duration(value.as_i64()?),
        "start" => match read(value)? {
            ReplayStart::Time(at) => t!("replay-from-time", time = reader().date_time(at)),
            ReplayStart::Offset(offset) => t!("replay-from-offset", offset = offset),
        },
        _ => return None,
    })
}

fn named(field: &str, value: &Value) -> String {
    let name = NAMES.iter().find(|(known, _)| *known == field);
    let typed = match field {
        "businessDate" => read(value).map(|date| reader().date(date)),
        "connectionKind" => choice::<ConnectionKind>(value),
        "setupStep" => choice::<SetupStep>(value),
        "settings" => read(value).map(|keys: Vec<String>| {
            keys.iter().map(|key| t!(&format!("setting-{key}"))).collect::<Vec<_>>().join(", ")
        }),
        "channel" => choice::<Channel>(value),
        "outcome" => choice::<ContactOutcome>(value),
        "stage" => read(value).map(|stage| reader().language.stage(&stage)),
        "signalsOff" => {
            read(value).map(|off: Vec<SignalCode>| off.into_iter().map(label).collect::<Vec<_>>().join(", "))
        }
        "until" | "due" => read(value).map(|at| reader().date_time(at)),
        "smsPrice" => read(value).map(|price: Decimal| reader().number(price)),
        "language" => value.as_str().and_then(Language::find).map(|own| own.text("language-name", &[])),
        "destination" => choice::<DestinationKind>(value),
        "kind" => choice::<ImportKind>(value),
        "role" => choice::<Role>(value),
        "status" => choice::<LeadStatusFilter>(value),
        _ => None,
    };
    format!(
        "{}: {}",
        name.map(|(_, id)| t!(id))
            .or_else(|| reader().language.own_text(&format!("lead-setting-{field}"), &[]))
            .unwrap_or(field.to_owned()),
        typed.unwrap_or_else(|| plain(value))
    )
}

fn plain(value: &Value) -> String {
    match value {
        Value::Null => "—".to_owned(),
        Value::Bool(true) => t!("audit-yes"),
        Value::Bool(false) => t!("audit-no"),
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(plain).collect::<Vec<_>>().join(", "),
        other => other.as_i64().map_or_else(|| other.to_string(), |number| reader().number(number)),
    }
}

fn choice<T: Named + DeserializeOwned>(value: &Value) -> Option<String> {
    read::<T>(value).map(label)
}

fn read<T: DeserializeOwned>(value: &Value) -> Option<T> {
    T::deserialize(value).ok()
}
