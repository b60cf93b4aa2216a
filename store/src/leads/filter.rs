//! Which leads a list has. Its query is built from the filters in use, so that PostgreSQL can plan for just those.

use chrono::TimeDelta;
use domain::{
    fault::{Code, Fault, Faults},
    ids::ImportId,
    leads::{search_words, searches},
    own_fields::{FieldKind, OwnField},
    people::regex_literal,
    text,
};
use serde::{Deserialize, Serialize};
use sqlx::{Postgres, QueryBuilder};
use utoipa::{IntoParams, ToSchema};

use super::authorise;
use crate::{Actor, Result};

pub(super) const EXPIRING_SOON: TimeDelta = TimeDelta::days(7);
const SHORTEST_INDEXED_WORD: usize = 3;
const MAX_VALUE_CHARS: usize = 2000;
/// The earliest task has the highest, and no task the lowest.
const NEXT_STEP_KEY: &str = "coalesce(-extract(epoch FROM next_task_at)::float8, '-infinity')";

domain::named_enum! {
    pub enum LeadStatusFilter as "lead-filter" {
        Active = "active",
        Expiring = "expiring",
        Expired = "expired",
        All = "all",
    }
}

domain::named_enum! {
    pub enum LeadSort as "lead-sort" {
        Activity = "activity",
        Engagement = "engagement",
        Newest = "newest",
        NextStep = "next_step",
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, IntoParams, ToSchema)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct LeadFilter {
    /// Part of a name, phone number or e-mail address, or the starts of words in one note.
    pub q: Option<String>,
    /// `active`, `expiring` (within 7 days), `expired` or `all`, the default.
    pub status: Option<String>,
    /// An agent's e-mail address, or `none` for unassigned leads.
    pub agent: Option<String>,
    /// `activity`, the default, `engagement`, `newest` or `next_step`.
    pub sort: Option<String>,
    pub tag: Option<String>,
    /// The key of one of the company's own fields. Without `value`, any value in it will do.
    pub field: Option<String>,
    /// Part of a text, a choice, or a number or date: whole, or as `100..200`, `100..` or `..200`.
    pub value: Option<String>,
    /// Only those that this import made.
    pub import: Option<ImportId>,
    /// A key of `GET /stages`.
    pub stage: Option<String>,
    /// A signal's code, or `any`.
    pub signal: Option<String>,
    /// `never`, `contacted`, `not_for_a_week`, `not_for_a_month` or `cold`.
    pub contact: Option<String>,
    /// `overdue`, `today`, `planned` or `none`.
    pub next_step: Option<String>,
    /// The start of the name of the city that the client searches in, or its id.
    pub city: Option<String>,
    /// A room count that the client searches for.
    pub rooms: Option<String>,
    /// A price within the client's range.
    pub price: Option<String>,
    /// A whole source, or `none`.
    pub source: Option<String>,
    /// This and the following dates are days in the company's zone, as `2026-08-05`.
    pub created_from: Option<String>,
    pub created_to: Option<String>,
    /// The e-mail address of someone who has logged a contact.
    pub contacted_by: Option<String>,
    pub contacted_from: Option<String>,
    pub contacted_to: Option<String>,
    /// Only those that were made or changed since this time.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub updated_since: Option<String>,
}

impl LeadFilter {
    /// Without the blank values that a form sends.
    pub fn tidied(&self) -> Self {
        let mut fields = serde_json::json!(self);
        fields
            .as_object_mut()
            .into_iter()
            .flatten()
            .for_each(|(_, value)| *value = text::present(value.as_str()).into());
        serde_json::from_value(fields).unwrap_or_default()
    }

    pub(crate) fn check(&self, actor: &Actor) -> Result<()> {
        matching("", actor, self).map(drop)
    }

    fn check_lengths(&self, faults: &mut Faults) {
        for (name, value) in serde_json::json!(self).as_object().into_iter().flatten() {
            if value.as_str().is_some_and(|typed| typed.chars().count() > MAX_VALUE_CHARS) {
                faults.push(Code::TooLong.at(format!("/{name}")).number("max", MAX_VALUE_CHARS));
            }
        }
    }
}

impl LeadSort {
    /// Each is sorted downwards.
    pub(super) fn columns(self) -> &'static [&'static str] {
        match self {
            Self::Activity => &["greatest(last_event_at, last_request_at, 'epoch')", "lead.id"],
            Self::Engagement => &["engagement", "lead.id"],
            Self::Newest => &["lead.id"],
            Self::NextStep => &[NEXT_STEP_KEY, "lead.id"],
        }
    }
}

pub(super) fn matching(
    select: &str,
    actor: &Actor,
    filter: &LeadFilter,
) -> Result<(QueryBuilder<Postgres>, LeadSort)> {
    let mut query = visible_leads(select, actor)?;
    let mut faults = Faults::default();
    let status =
        faults.check(text::optional(filter.status.as_deref(), |status| text::choice(status, "/status")));
    let sort = faults.check(text::optional(filter.sort.as_deref(), |sort| text::choice(sort, "/sort")));
    filter.check_lengths(&mut faults);
    filter.narrow_by_work(&mut query, actor, &mut faults);
    let (status, sort) = faults.finish(status.zip(sort))?;

    match status.unwrap_or(LeadStatusFilter::All) {
        LeadStatusFilter::Active => query.push(" AND status = 'Active'"),
        LeadStatusFilter::Expiring => {
            query.push(" AND status = 'Active' AND expires_at <= ").push_bind(actor.now + EXPIRING_SOON)
        }
        LeadStatusFilter::Expired => query.push(" AND status = 'Expired'"),
        LeadStatusFilter::All => &mut query,
    };
    match text::present(filter.agent.as_deref()).as_deref() {
        Some("none") => query.push(" AND agent_id IS NULL"),
        Some(email) => query.push(" AND agent.email = ").push_bind(email.to_lowercase()),
        None => &mut query,
    };
    query.push(" AND merged_into IS NULL");
    if let Some(since) = crate::paging::time_of_update(filter.updated_since.as_deref(), actor.zone())? {
        query.push(" AND greatest(lead.updated_at, work.updated_at) >= ").push_bind(since);
    }
    if let Some(tag) = text::present(filter.tag.as_deref()) {
        query.push(" AND ").push_bind(tag.to_lowercase()).push(" = ANY(tag_keys)");
    }
    if let Some(key) = text::present(filter.field.as_deref()) {
        let field = actor.tenant.lead_fields.iter().find(|field| field.key == key);
        let field = field.ok_or_else(|| Code::FieldUnknown.at("/field").text("name", key))?;
        having_value(&mut query, field, text::present(filter.value.as_deref()).as_deref())?;
    }
    if let Some(import) = filter.import {
        query.push(
            " AND lead.id IN (SELECT lead_id FROM lead_import_rows WHERE state = 'applied' AND import_id = ",
        );
        query.push_bind(import.0).push(")");
    }
    found_by(&mut query, actor, filter.q.as_deref().unwrap_or_default());
    Ok((query, sort.unwrap_or(LeadSort::Activity)))
}

/// Text is found by any part. A number or a date is found whole, or within `low..high`, of which one end may be open.
fn having_value(
    query: &mut QueryBuilder<Postgres>,
    field: &OwnField,
    wanted: Option<&str>,
) -> std::result::Result<(), Fault> {
    let Some(wanted) = wanted else {
        query.push(" AND fields ? ").push_bind(field.key.clone());
        return Ok(());
    };
    let (low, high) = wanted.split_once("..").unwrap_or((wanted, wanted));
    let comparisons = match field.kind {
        FieldKind::Text => vec![("ILIKE", Some(format!("%{}%", escaped(wanted))))],
        FieldKind::Choice => vec![("ILIKE", Some(escaped(wanted)))],
        FieldKind::Number | FieldKind::Date => {
            let read = |end| {
                text::optional(Some(end), |end| field.read(end))
                    .map_err(|fault| Fault { pointer: "/value".into(), ..fault })
            };
            vec![(">=", read(low)?), ("<=", read(high)?)]
        }
    };
    let cast = if field.kind == FieldKind::Number { "::numeric" } else { "" };
    for (operator, value) in comparisons.into_iter().filter_map(|(operator, value)| Some((operator, value?)))
    {
        // Another tenant may have text under the same key, and the cast could run before the tenant is compared.
        let is_readable = if cast.is_empty() { "" } else { "^-?[0-9.]+$" };
        query
            .push(" AND CASE WHEN fields ->> ")
            .push_bind(field.key.clone())
            .push(" ~ ")
            .push_bind(is_readable);
        query.push(" THEN (fields ->> ").push_bind(field.key.clone());
        query.push(format_args!("){cast} {operator} ")).push_bind(value).push(format_args!("{cast} END"));
    }
    Ok(())
}

fn escaped(word: &str) -> String {
    word.replace('\\', "\\\\").replace('%', "\\%").replace('_', "\\_")
}

fn is_indexed(words: &[String]) -> bool {
    words.iter().any(|word| word.chars().count() >= SHORTEST_INDEXED_WORD)
}

fn found_by(query: &mut QueryBuilder<Postgres>, actor: &Actor, typed: &str) {
    let searches = searches(typed, actor.tenant.country);
    if searches.is_empty() {
        return;
    }
    query.push(" AND lead.id IN (SELECT lead_id FROM lead_search WHERE false");
    for words in searches {
        let patterns: Vec<String> = words.iter().map(|word| format!("%{}%", escaped(word))).collect();
        query.push(" OR text LIKE ALL(").push_bind(patterns).push(")");
        if is_indexed(&words) {
            query.push(" AND pieces(text) @@ telling_pieces(").push_bind(words).push(")");
        }
    }
    let words = search_words(typed);
    if is_indexed(&words) {
        // In a note a word must start there, or "Lan" would find every floor plan. Lao has no spaces, so any part will do.
        let starts = words.iter().map(|word| format!("(^|[^a-z0-9а-я]){}", regex_literal(word)));
        query.push(" UNION ALL SELECT lead_id FROM lead_history WHERE search_text IS NOT NULL AND search_text ~ ALL(");
        query
            .push_bind(starts.collect::<Vec<_>>())
            .push(") AND pieces(search_text) @@ telling_pieces(")
            .push_bind(words)
            .push(")");
    }
    query.push(")");
}

pub(super) fn visible_leads(select: &str, actor: &Actor) -> Result<QueryBuilder<Postgres>> {
    let confined_to = authorise(actor)?;
    let mut query = QueryBuilder::new(format!(
        "SELECT {select} FROM leads lead LEFT JOIN lead_work work ON work.lead_id = lead.id
         LEFT JOIN users agent ON agent.id = lead.agent_id
         LEFT JOIN lead_views seen ON seen.lead_id = lead.id AND seen.user_id = "
    ));
    query.push_bind(actor.id.0).push(" WHERE lead.tenant_id = ").push_bind(actor.tenant.id.0.clone());
    query.push(" AND lead_is_within_reach(agent_id, ").push_bind(confined_to).push(")");
    Ok(query)
}
