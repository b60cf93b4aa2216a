//! A lead with what a list says of it: why to call, what is planned, and what the client wants and last did.

use domain::{
    activity::{EventType, Payload},
    ids::TaskId,
    signals::Reason,
    time::Timestamp,
    wants::Wants,
};
use serde::Deserialize;
use uuid::Uuid;

use super::Lead;
use crate::{Db, Result};

pub struct Card {
    pub lead: Lead,
    /// The most pressing first.
    pub reasons: Vec<Reason>,
    /// The open ones, the earliest first.
    pub tasks: Vec<Task>,
    pub wants: Wants,
    pub last_event: Option<LastEvent>,
    /// The latest place in the timeline that it knows of.
    pub seq: i64,
}

#[derive(Debug, Clone, Deserialize)]
pub struct Task {
    pub id: TaskId,
    /// Absent for a plain follow-up.
    pub title: Option<String>,
    pub due_at: Timestamp,
    pub remind_at: Option<Timestamp>,
}

pub struct LastEvent {
    pub payload: Payload,
    /// Of its listing.
    pub title: Option<String>,
}

pub async fn cards(db: &Db, leads: Vec<Lead>) -> Result<Vec<Card>> {
    let ids: Vec<Uuid> = leads.iter().map(|lead| lead.id.0).collect();
    let rows = sqlx::query_file!("src/leads/cards.sql", &ids).fetch_all(&db.pool).await?;
    let cards = leads.into_iter().zip(rows).map(|(lead, row)| {
        let mut reasons: Vec<Reason> =
            row.reasons.into_iter().map(serde_json::from_value).collect::<serde_json::Result<_>>()?;
        reasons.sort_by_key(|reason| reason.signal.code);
        let event_type: Option<EventType> = row.event_type.map(|name| name.parse()).transpose()?;
        let payload = event_type
            .zip(row.payload)
            .map(|(event_type, payload)| Payload::from_stored(event_type, payload));
        Ok(Card {
            lead,
            reasons,
            seq: row.seq,
            tasks: row.tasks.into_iter().map(serde_json::from_value).collect::<serde_json::Result<_>>()?,
            wants: row.wants.map(serde_json::from_value).transpose()?.unwrap_or_default(),
            last_event: payload.transpose()?.map(|payload| LastEvent { payload, title: row.title }),
        })
    });
    cards.collect()
}
