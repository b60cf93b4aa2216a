use chrono::{DateTime, Utc};
use domain::{
    ids::{InvestorId, LeadId},
    leads::{LeadDetails, LeadExtras, LeadStatus},
    own_fields::OwnField,
    phone::Isdn,
    time::Timestamp,
    version::Version,
};
use sqlx::{FromRow, types::Json};
use uuid::Uuid;

use super::{
    LeadFilter, LeadSort, LeadStatusFilter, Reach,
    filter::{EXPIRING_SOON, matching, visible_leads},
    version,
};
use crate::{Actor, Db, Error, Listing, Paging, Result, tallies};

const MOST_COUNTED: i64 = 1000;

const ALL_COLUMNS: &str =
    "lead.*, stage, lost_reason, last_contact_at, next_task_at, agent.email AS agent_email, agent.name AS agent_name, coalesce(seen.seen_seq, 0) AS seen_seq,
    EXISTS (SELECT FROM opt_outs WHERE tenant_id = lead.tenant_id AND isdn = lead.phone OFFSET 0) AS opted_out";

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

    /// A key of the tenant's stages.
    pub stage: String,
    pub lost_reason: Option<String>,
    pub last_contact_at: Option<DateTime<Utc>>,
    pub next_task_at: Option<DateTime<Utc>>,
    pub extras: LeadExtras,
    pub do_not_contact: bool,
    /// Its number has opted out of SMS.
    pub opted_out: bool,
    pub is_erased: bool,
    pub seen_seq: i64,

    pub last_seq: i64,
}

impl Lead {
    pub fn version(&self, own_fields: &[OwnField]) -> Version {
        version(&self.details(), &self.extras, self.agent_email.as_deref(), own_fields)
    }

    pub fn details(&self) -> LeadDetails {
        LeadDetails {
            name: self.name.clone(),
            investor: self.investor_user_id,
            phone: self.phone.clone().map(Isdn::stored),
            email: self.email.clone(),
        }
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
    stage: String,
    lost_reason: Option<String>,
    last_contact_at: Option<Timestamp>,
    next_task_at: Option<Timestamp>,
    source: Option<String>,
    tags: Vec<String>,
    fields: Json<std::collections::BTreeMap<String, String>>,
    do_not_contact_at: Option<Timestamp>,
    erased_at: Option<Timestamp>,
    opted_out: bool,
    last_seq: i64,
    seen_seq: i64,
}

#[derive(Clone, Copy)]
pub enum Count {
    Exactly(i64),
    MoreThan(i64),
}

/// Both sort keys, the float as its bits so that it comes back exactly.
type Key = (Timestamp, u64, Uuid);

/// For a lead that was merged into another, it gives that one.
pub async fn get(db: &Db, actor: &Actor, id: LeadId) -> Result<Lead> {
    let mut query = visible_leads(ALL_COLUMNS, actor)?;
    query
        .push(" AND lead.id = (SELECT coalesce(merged_into, id) FROM leads WHERE id = ")
        .push_bind(id.0)
        .push(")");
    lead(actor, query.build_query_as().fetch_optional(&db.pool).await?.ok_or(Error::NotFound)?)
}

/// Those of them that the actor may still open, in the same order.
pub(crate) async fn get_all(db: &Db, actor: &Actor, ids: &[Uuid]) -> Result<Vec<Lead>> {
    let mut query = visible_leads(ALL_COLUMNS, actor)?;
    query.push(" AND merged_into IS NULL AND lead.id = ANY(").push_bind(ids).push(")");
    let mut rows: Vec<Row> = query.build_query_as().fetch_all(&db.pool).await?;
    rows.sort_by_cached_key(|row| ids.iter().position(|&id| id == row.id));
    rows.into_iter().map(|row| lead(actor, row)).collect()
}

/// The tallies know the active leads of an agent and a stage. Anything else is counted, up to a limit.
pub async fn count(db: &Db, actor: &Actor, filter: &LeadFilter) -> Result<Count> {
    let filter = filter.tidied();
    let active = LeadFilter { status: Some(LeadStatusFilter::Active.to_string()), ..LeadFilter::default() };
    if (LeadFilter { agent: None, stage: None, sort: None, ..filter.clone() }) == active {
        let reach = Reach::of(db, actor, filter.agent.as_deref()).await?;
        let stages = tallies::by_stage(db, actor, "active", reach.owners()).await?;
        let chosen = stages
            .iter()
            .filter(|(key, _)| filter.stage.as_ref().is_none_or(|stage| stage.to_lowercase() == *key));
        return Ok(Count::Exactly(chosen.map(|(_, count)| count).sum()));
    }
    let (mut query, _) = matching("count(*) FROM (SELECT", actor, &filter)?;
    query.push(format_args!(" LIMIT {}) counted", MOST_COUNTED + 1));
    let count = query.build_query_scalar().persistent(false).fetch_one(&db.pool).await?;
    Ok(if count > MOST_COUNTED { Count::MoreThan(MOST_COUNTED) } else { Count::Exactly(count) })
}

/// The lead after this one in a list, or before it. This one need no longer be in the list.
pub async fn neighbour(
    db: &Db,
    actor: &Actor,
    filter: &LeadFilter,
    id: LeadId,
    is_next: bool,
) -> Result<Option<LeadId>> {
    let id = get(db, actor, id).await?.id;
    let (mut query, sort) = matching("lead.id", actor, filter)?;
    let (operator, direction) = if is_next { ("<", " DESC") } else { (">", "") };
    let key = sort.columns().join(", ");
    query.push(format_args!(
        " AND ({key}) {operator} (SELECT {key} FROM leads lead JOIN lead_work ON lead_id = id WHERE id = "
    ));
    query.push_bind(id.0).push(format_args!(
        ") ORDER BY {}{direction} LIMIT 1",
        sort.columns().join(&format!("{direction}, "))
    ));
    let found: Option<Uuid> = query.build_query_scalar().persistent(false).fetch_optional(&db.pool).await?;
    Ok(found.map(LeadId))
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
            LeadSort::NextStep if at == Timestamp::default() => query.push("'-infinity', "),
            LeadSort::NextStep => query.push("-extract(epoch FROM ").push_bind(at).push(")::float8, "),
        };
        query.push_bind(id).push(")");
    }
    query.push(format_args!(" ORDER BY {} DESC LIMIT ", columns.join(" DESC, "))).push_bind(paging.rows()?);

    let rows: Vec<Row> = query.build_query_as().persistent(false).fetch_all(&db.pool).await?;
    paging.page(
        rows,
        |row| -> Key {
            let at = if sort == LeadSort::NextStep {
                row.next_task_at
            } else {
                row.last_event_at.max(row.last_request_at)
            };
            (at.unwrap_or_default().max(Timestamp::default()), row.engagement.to_bits(), row.id)
        },
        |row| lead(actor, row),
    )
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
        stage: row.stage,
        lost_reason: row.lost_reason,
        last_contact_at: row.last_contact_at,
        next_task_at: row.next_task_at,
        extras: LeadExtras { source: row.source, tags: row.tags, fields: row.fields.0 },
        do_not_contact: row.do_not_contact_at.is_some(),
        opted_out: row.opted_out,
        is_erased: row.erased_at.is_some(),
        seen_seq: row.seen_seq,
        last_seq: row.last_seq,
    })
}
