use chrono::{DateTime, TimeDelta, Utc};
use domain::{
    fault::Faults,
    ids::{InvestorId, LeadId},
    leads::{LeadDetails, LeadStatus, searches},
    phone::Isdn,
    text,
    time::Timestamp,
    version::Version,
};
use serde::{Deserialize, Serialize};
use sqlx::{FromRow, Postgres, QueryBuilder};
use utoipa::IntoParams;
use uuid::Uuid;

use super::{authorise, version};
use crate::{Actor, Db, Error, Listing, Paging, Result};

const EXPIRING_SOON: TimeDelta = TimeDelta::days(7);
const SHORTEST_INDEXED_WORD: usize = 3;
const ALL_COLUMNS: &str =
    "lead.*, agent.email AS agent_email, agent.name AS agent_name, coalesce(seen.seen_seq, 0) AS seen_seq";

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
}

#[derive(Clone)]
pub struct Lead {
    pub id: LeadId,
    pub name: String,
    pub status: LeadStatus,
    pub phone: Option<String>,
    pub email: Option<String>,
    pub investor_user_id: Option<InvestorId>,
    pub agent_email: Option<String>,
    pub agent_name: Option<String>,
    pub created_at: DateTime<Utc>,
    pub expires_at: DateTime<Utc>,
    pub expiring_soon: bool,
    pub last_event_at: Option<DateTime<Utc>>,
    pub last_request_at: Option<DateTime<Utc>>,
    /// Whether activity arrived since the caller last opened the lead's page.
    pub has_new_activity: bool,

    pub seen_seq: i64,

    pub last_seq: i64,
}

impl Lead {
    pub fn version(&self) -> Version {
        let details = LeadDetails {
            name: self.name.clone(),
            investor: self.investor_user_id,
            phone: self.phone.clone().map(Isdn::stored),
            email: self.email.clone(),
        };
        version(&details, self.agent_email.as_deref())
    }
}

#[derive(FromRow)]
struct Row {
    id: Uuid,
    name: String,
    status: String,
    phone: Option<String>,
    email: Option<String>,
    investor_user_id: Option<Uuid>,
    agent_email: Option<String>,
    agent_name: Option<String>,
    created_at: Timestamp,
    expires_at: Timestamp,
    last_event_at: Option<Timestamp>,
    last_request_at: Option<Timestamp>,
    engagement: f64,
    last_seq: i64,
    seen_seq: i64,
}

/// Both sort keys, the float as its bits so that it comes back exactly.
type Key = (Timestamp, u64, Uuid);

pub async fn get(db: &Db, actor: &Actor, id: LeadId) -> Result<Lead> {
    let mut query = visible_leads(ALL_COLUMNS, actor)?;
    query.push(" AND lead.id = ").push_bind(id.0);
    lead(actor, query.build_query_as().fetch_optional(&db.pool).await?.ok_or(Error::NotFound)?)
}

/// Those of them that the actor may still open, in no order.
pub(super) async fn get_all(db: &Db, actor: &Actor, ids: &[Uuid]) -> Result<Vec<Lead>> {
    let mut query = visible_leads(ALL_COLUMNS, actor)?;
    query.push(" AND lead.id = ANY(").push_bind(ids).push(")");
    query.build_query_as().fetch_all(&db.pool).await?.into_iter().map(|row| lead(actor, row)).collect()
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

/// The query is built from the filters in use, so that PostgreSQL can plan for just those.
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
    found_by(&mut query, searches(filter.q.as_deref().unwrap_or_default(), actor.tenant.country));
    Ok((query, sort.unwrap_or(LeadSort::Activity)))
}

/// For a page, which shows the order of the moment. A lead that becomes active meanwhile moves to the first page.
pub async fn list(db: &Db, actor: &Actor, filter: &LeadFilter, paging: &Paging) -> Result<Listing<Lead>> {
    let (mut query, sort) = matching(ALL_COLUMNS, actor, filter)?;
    let columns = sort.columns();
    if let Some((at, engagement, id)) = paging.after::<Key>()? {
        query.push(format_args!(" AND ({}) < (", columns.join(", ")));
        match sort {
            LeadSort::Activity => query.push_bind(at).push(", "),
            LeadSort::Engagement => query.push_bind(f64::from_bits(engagement)).push(", "),
            LeadSort::Newest => &mut query,
        };
        query.push_bind(id).push(")");
    }
    query.push(format_args!(" ORDER BY {} DESC LIMIT ", columns.join(" DESC, "))).push_bind(paging.rows()?);

    let rows: Vec<Row> = query.build_query_as().persistent(false).fetch_all(&db.pool).await?;
    paging.page(
        rows,
        |row| -> Key {
            (
                row.last_event_at.max(row.last_request_at).unwrap_or_default().max(Timestamp::default()),
                row.engagement.to_bits(),
                row.id,
            )
        },
        |row| lead(actor, row),
    )
}

fn found_by(query: &mut QueryBuilder<Postgres>, searches: Vec<Vec<String>>) {
    if searches.is_empty() {
        return;
    }
    let escape = |word: &str| word.replace('\\', "\\\\").replace('%', "\\%").replace('_', "\\_");
    query.push(" AND lead.id IN (SELECT lead_id FROM lead_search WHERE false");
    for words in searches {
        let patterns: Vec<String> = words.iter().map(|word| format!("%{}%", escape(word))).collect();
        query.push(" OR text LIKE ALL(").push_bind(patterns).push(")");
        if words.iter().any(|word| word.chars().count() >= SHORTEST_INDEXED_WORD) {
            query.push(" AND pieces(text) @@ telling_pieces(").push_bind(words).push(")");
        }
    }
    query.push(")");
}

fn visible_leads(select: &str, actor: &Actor) -> Result<QueryBuilder<Postgres>> {
    let confined_to = authorise(actor)?;
    let mut query = QueryBuilder::new(format!(
        "SELECT {select} FROM leads lead LEFT JOIN users agent ON agent.id = lead.agent_id
         LEFT JOIN lead_views seen ON seen.lead_id = lead.id AND seen.user_id = "
    ));
    query.push_bind(actor.id.0).push(" WHERE lead.tenant_id = ").push_bind(actor.tenant.id.0.clone());
    query.push(" AND lead_is_within_reach(agent_id, ").push_bind(confined_to).push(")");
    Ok(query)
}

fn lead(actor: &Actor, row: Row) -> Result<Lead> {
    let status = row.status.parse()?;
    Ok(Lead {
        id: row.id.into(),
        name: row.name,
        status,
        phone: row.phone,
        email: row.email,
        investor_user_id: row.investor_user_id.map(InvestorId),
        agent_email: row.agent_email,
        agent_name: row.agent_name,
        created_at: row.created_at,
        expires_at: row.expires_at,
        expiring_soon: status == LeadStatus::Active && row.expires_at <= actor.now + EXPIRING_SOON,
        last_event_at: row.last_event_at,
        last_request_at: row.last_request_at,
        has_new_activity: row.last_seq > row.seen_seq,
        seen_seq: row.seen_seq,
        last_seq: row.last_seq,
    })
}
