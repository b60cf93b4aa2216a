//! What a lead's page says beside the timeline.

use chrono::TimeDelta;
use domain::{
    activity::Event,
    ids::LeadId,
    leads::{CHART_DAYS, Interests, LeadStatus},
    time::{date_in, start_of_day},
};

use super::{Lead, events, get};
use crate::{Actor, Db, Error, Paging, Result, error::unless_unavailable};

/// Whether new activity would reach a lead, and if not, why.
#[derive(Clone)]
pub enum FeedSource {
    Receiving,
    NoInvestor,
    Expired,
    TenantBarred,
    /// With its id and name only if the actor may open it.
    OtherLead(Option<(LeadId, String)>),
}

pub async fn feed_source(db: &Db, actor: &Actor, lead: &Lead) -> Result<FeedSource> {
    let Some(investor) = lead.investor_user_id else { return Ok(FeedSource::NoInvestor) };
    if lead.status == LeadStatus::Expired {
        return Ok(FeedSource::Expired);
    }
    if !actor.tenant.receives_activity {
        return Ok(FeedSource::TenantBarred);
    }
    // The order of `domain::activity::Candidate::rank`.
    let receiver = sqlx::query_scalar!(
        "SELECT id FROM leads WHERE investor_user_id = $1 AND status = 'Active'
             AND tenant_id IN (SELECT id FROM tenants WHERE receives_activity AND NOT is_suspended)
         ORDER BY last_event_at DESC NULLS LAST, created_at DESC, id DESC LIMIT 1",
        investor.0
    );
    let Some(other) = receiver.fetch_optional(&db.pool).await?.filter(|&id| id != lead.id.0) else {
        return Ok(FeedSource::Receiving);
    };
    match get(db, actor, other.into()).await {
        Ok(other) => Ok(FeedSource::OtherLead(Some((other.id, other.name)))),
        Err(Error::NotFound) => Ok(FeedSource::OtherLead(None)),
        Err(error) => Err(error),
    }
}

/// From the newest 500 events: wishes change, and the page must stay quick on a long feed.
pub async fn interests(db: &Db, actor: &Actor, id: LeadId) -> Result<Interests> {
    let recent: Vec<Event> = events(db, actor, id, &Paging::first(Paging::MAX_LIMIT))
        .await?
        .items
        .into_iter()
        .map(Event::from)
        .collect();
    let today = date_in(actor.now, actor.zone());
    // Counted by quarter hour, which every zone's midnight falls on.
    let quarters = sqlx::query!(
        r#"SELECT date_bin('15 min', occurred_at, 'epoch') AS "at!", count(*) AS "count!"
           FROM lead_events
           WHERE lead_id = $1 AND occurred_at >= $2 GROUP BY 1"#,
        id.0,
        start_of_day(today - TimeDelta::days(CHART_DAYS), actor.zone())
    )
    .fetch_all(&db.pool)
    .await?;
    let mut days = std::collections::HashMap::new();
    for quarter in quarters {
        *days.entry(date_in(quarter.at, actor.zone())).or_default() += quarter.count;
    }
    Ok(Interests::of(&recent, &days, today))
}

/// Notes that the actor has seen the feed as it was when `lead` was read.
pub async fn mark_seen(db: &Db, actor: &Actor, lead: &Lead) -> Result<()> {
    if lead.has_new_activity {
        let marked = sqlx::query!(
            "INSERT INTO lead_views (user_id, lead_id, seen_seq) VALUES ($1, $2, $3)
             ON CONFLICT (user_id, lead_id) DO UPDATE SET seen_seq = greatest(lead_views.seen_seq, $3)",
            actor.id.0,
            lead.id.0,
            lead.last_seq
        );
        unless_unavailable(marked.execute(&db.pool).await)?;
    }
    Ok(())
}
