//! A company's own website: its tokens, and the activity that it sends.

pub mod tokens;
mod waiting;

use domain::{
    activity::{Content, Outcome},
    input::read_rows,
    website::WebsiteEvent,
};
use serde::Serialize;
pub use tokens::Website;
use utoipa::ToSchema;
use uuid::Uuid;
pub use waiting::count_waiting;
pub(crate) use waiting::{adopt_waiting, tidy_waiting};

use crate::{Db, Result, activity::feed};

/// What became of the events.
#[derive(Default, Serialize, ToSchema)]
pub struct Received {
    /// They are in their leads' feeds.
    pub appended: usize,
    /// They match no active lead, and wait for one.
    pub waiting: usize,
    /// They match no active lead, and the company keeps no such activity.
    pub unmatched: usize,
    /// They had come before.
    pub repeated: usize,
}

/// Nothing is stored if any event has a fault. A `batch_key` makes up for the events' missing ids.
pub async fn receive(
    db: &Db,
    website: &Website,
    events: Vec<WebsiteEvent>,
    batch_key: Option<&str>,
) -> Result<Received> {
    let tenant = &website.tenant;
    let batch_key = batch_key.map_or_else(|| Uuid::new_v4().to_string(), str::to_owned);
    let batch = Uuid::new_v5(&Uuid::nil(), batch_key.as_bytes());
    let events =
        read_rows(events, |index, event| event.read(&tenant.id, &format!("{batch} {index}"), website.now))?;
    let mut tx = db.begin_system_work().await?;
    let mut received = Received::default();
    let mut unmatched = Vec::new();
    for item in feed::append_own(&mut tx, &tenant.id, events).await? {
        match (item.decision.outcome, item.reading.investor, item.reading.content) {
            (Outcome::Appended, ..) => received.appended += 1,
            (Outcome::NoActiveLead, Some(investor), Content::Event(event)) => {
                unmatched.push((investor, *event))
            }
            _ => received.repeated += 1,
        }
    }
    if tenant.lead_settings.keeps_unmatched_activity {
        received.waiting = waiting::keep(&mut tx, &tenant.id, &unmatched).await?;
        received.repeated += unmatched.len() - received.waiting;
    } else {
        received.unmatched = unmatched.len();
    }
    tx.commit().await?;
    Ok(received)
}
