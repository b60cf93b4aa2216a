//! Which leads a list has. Its query is built from the filters in use, so that PostgreSQL can plan for just those.

use chrono::TimeDelta;
use domain::{
    fault::{Code, Fault, Faults},
    ids::ImportId,
    leads::searches,
    own_fields::{FieldKind, OwnField},
    text,
};
use serde::{Deserialize, Serialize};
use sqlx::{Postgres, QueryBuilder};
use utoipa::IntoParams;

use super::authorise;
use crate::{Actor, Result};

pub(super) const EXPIRING_SOON: TimeDelta = TimeDelta::days(7);
const SHORTEST_INDEXED_WORD: usize = 3;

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
    }
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct LeadFilter {
    /// Part of a name, phone number or e-mail address.
    pub q: Option<String>,
    /// `active`, `expiring` (within 7 days), `expired` or `all`, the default.
    pub status: Option<String>,
    /// An agent's e-mail address, or `none` for unassigned leads.
    pub agent: Option<String>,
    /// `activity`, the default, `engagement` or `newest`.
    pub sort: Option<String>,
    pub tag: Option<String>,
    /// The key of one of the company's own fields. Without `value`, any value in it will do.
    pub field: Option<String>,
    /// Part of a text, a choice, or a number or date: whole, or as `100..200`, `100..` or `..200`.
    pub value: Option<String>,
    /// Only those that this import made.
    pub import: Option<ImportId>,
}

impl LeadSort {
    /// Each is sorted downwards.
    pub(super) fn columns(self) -> &'static [&'static str] {
        match self {
            Self::Activity => &["greatest(last_event_at, last_request_at, 'epoch')", "lead.id"],
            Self::Engagement => &["engagement", "lead.id"],
            Self::Newest => &["lead.id"],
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
    found_by(&mut query, searches(filter.q.as_deref().unwrap_or_default(), actor.tenant.country));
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

fn found_by(query: &mut QueryBuilder<Postgres>, searches: Vec<Vec<String>>) {
    if searches.is_empty() {
        return;
    }
    query.push(" AND lead.id IN (SELECT lead_id FROM lead_search WHERE false");
    for words in searches {
        let patterns: Vec<String> = words.iter().map(|word| format!("%{}%", escaped(word))).collect();
        query.push(" OR text LIKE ALL(").push_bind(patterns).push(")");
        if words.iter().any(|word| word.chars().count() >= SHORTEST_INDEXED_WORD) {
            query.push(" AND pieces(text) @@ telling_pieces(").push_bind(words).push(")");
        }
    }
    query.push(")");
}

pub(super) fn visible_leads(select: &str, actor: &Actor) -> Result<QueryBuilder<Postgres>> {
    let confined_to = authorise(actor)?;
    let mut query = QueryBuilder::new(format!(
        "SELECT {select} FROM leads lead LEFT JOIN users agent ON agent.id = lead.agent_id
         LEFT JOIN lead_views seen ON seen.lead_id = lead.id AND seen.user_id = "
    ));
    query.push_bind(actor.id.0).push(" WHERE lead.tenant_id = ").push_bind(actor.tenant.id.0.clone());
    query.push(" AND lead_is_within_reach(agent_id, ").push_bind(confined_to).push(")");
    Ok(query)
}
