//! All that happened to a lead, newest first.

use chrono::{DateTime, Utc};
use domain::{
    activity::{Event, EventType, Payload},
    campaigns::Day,
    fault::Faults,
    filters::TimelineFilter,
    ids::LeadId,
    leads::HistoryKind,
    named::Named,
    sms::MessageState,
    text,
    time::{Timestamp, end_of_day, start_of_day},
};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{HistoryDetail, get};
use crate::{Actor, Db, Listing, Paging, Result};

domain::named_enum! {
    pub enum EntryKind as "entry-kind" {
        Views = "PropertyObjectViewed",
        Filters = "FilterApplied",
        Favourites = "FavoriteAdded",
        Requests = "interest_request",
        Notes = "note",
        Contacts = "contact",
        Tasks = "task",
        Changes = "change",
        Sms = "sms",
    }
}

#[derive(Debug, Clone)]
pub struct Entry {
    pub at: Timestamp,
    pub seq: i64,
    pub content: EntryContent,
}

#[derive(Debug, Clone)]
pub enum EntryContent {
    Activity(Payload),
    History {
        kind: HistoryKind,
        actor_name: Option<String>,
        detail: HistoryDetail,
    },
    /// Of the lead's number, by a reply or by a marketer.
    OptOut {
        opted_out: bool,
    },
    /// Never the text: agents do not run campaigns.
    Sms {
        campaign: String,
        /// A journey's message has none.
        day: Option<Day>,
        state: MessageState,
    },
}

#[derive(Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct FeedEvent {
    #[serde(rename = "type")]
    pub event_type: EventType,
    pub occurred_at: DateTime<Utc>,
    pub source_message_id: Uuid,
    pub payload: Payload,
}

/// The end of the year 9999. .NET's latest time falls after it in some zones, and RFC 3339 cannot write that.
const LAST_INSTANT: Timestamp = DateTime::from_timestamp(253_402_300_799, 0).unwrap();

impl From<FeedEvent> for Event {
    fn from(event: FeedEvent) -> Self {
        Self { message_id: event.source_message_id, occurred_at: event.occurred_at, payload: event.payload }
    }
}

/// Storefront activity alone.
pub async fn events(db: &Db, actor: &Actor, id: LeadId, paging: &Paging) -> Result<Listing<FeedEvent>> {
    let id = get(db, actor, id).await?.id;
    let (before, before_seq): (Option<Timestamp>, Option<i64>) = paging.after()?.unzip();
    let rows = sqlx::query!(
        "SELECT occurred_at, seq, type AS event_type, source_message_id, payload FROM lead_events
         WHERE lead_id = $1 AND (occurred_at, seq) < (coalesce($2::timestamptz, 'infinity'), coalesce($3::bigint, 0))
         ORDER BY occurred_at DESC, seq DESC LIMIT $4",
        id.0,
        before,
        before_seq,
        paging.rows()?
    )
    .fetch_all(&db.pool)
    .await?;
    paging.page(
        rows,
        |row| (row.occurred_at, row.seq),
        |row| {
            let event_type = row.event_type.parse()?;
            let payload = Payload::from_stored(event_type, row.payload)?;
            Ok(FeedEvent {
                event_type,
                occurred_at: row.occurred_at.min(LAST_INSTANT),
                source_message_id: row.source_message_id,
                payload,
            })
        },
    )
}

pub async fn timeline(
    db: &Db,
    actor: &Actor,
    id: LeadId,
    filter: &TimelineFilter,
    paging: &Paging,
) -> Result<Listing<Entry>> {
    let id = get(db, actor, id).await?.id;
    let mut faults = Faults::default();
    let kind =
        faults.check(text::optional(filter.kind.as_deref(), |kind| text::choice::<EntryKind>(kind, "/kind")));
    let from = faults.check(text::optional(filter.from.as_deref(), |date| text::date(date, "/from")));
    let to = faults.check(text::optional(filter.to.as_deref(), |date| text::date(date, "/to")));
    let (kind, (from, to)) = faults.finish(kind.zip(from.zip(to)))?;
    let last = to.map(|date| (end_of_day(date, actor.zone()), i64::MAX));
    let (before, before_seq): (Option<Timestamp>, Option<i64>) =
        paging.after()?.into_iter().chain(last).min().unzip();

    let rows = sqlx::query_file!(
        "src/leads/timeline.sql",
        id.0,
        kind.map(Named::as_str),
        from.map(|date| start_of_day(date, actor.zone())),
        before,
        before_seq,
        paging.rows()?,
        actor.tenant.id.0
    )
    .fetch_all(&db.pool)
    .await?;
    paging.page(
        rows,
        |row| (row.at, row.seq),
        |row| {
            let content = match row.source.as_str() {
                "activity" => EntryContent::Activity(Payload::from_stored(row.kind.parse()?, row.detail)?),
                "history" => EntryContent::History {
                    kind: row.kind.parse()?,
                    actor_name: row.name,
                    detail: serde_json::from_value(row.detail)?,
                },
                "opt_out" => EntryContent::OptOut { opted_out: row.kind == "true" },
                _ => EntryContent::Sms {
                    campaign: row.name.unwrap_or_default(),
                    day: serde_json::from_value(row.detail)?,
                    state: row.kind.parse()?,
                },
            };
            Ok(Entry { at: row.at, seq: row.seq, content })
        },
    )
}
