//! Reads the newest events of some leads, and keeps what follows from them.

use std::collections::{BTreeMap, HashMap};

use domain::{
    activity::FilterApplied,
    ids::TenantId,
    lead_settings::LeadSettings,
    signals::{Cleared, Seen, SeenEvent, Signal, raised_by},
    time::Timestamp,
    wants::Wants,
};
use serde_json::{Value, json};
use sqlx::PgConnection;
use uuid::Uuid;

use crate::{Paging, Result, signals, tenant};

/// Of viewed objects, and of favourites. Older ones say little of what the client wants now.
const OBJECTS_KEPT: usize = 30;

/// Newest first.
#[derive(Default)]
struct Feed {
    events: Vec<SeenEvent>,
    searches: Vec<FilterApplied>,
}

pub async fn examine(tx: &mut PgConnection, leads: &[Uuid]) -> Result<()> {
    let work = sqlx::query!(
        r#"SELECT lead_id, tenant_id, examined_seq, (SELECT business_now()) AS "now!" FROM lead_work
           WHERE lead_id = ANY($1) ORDER BY lead_id FOR NO KEY UPDATE"#,
        leads
    );
    let work = work.fetch_all(&mut *tx).await?;
    let mut feeds = read_feeds(tx, leads).await?;
    let mut cleared = read_cleared(tx, leads).await?;
    let mut by_tenant: BTreeMap<String, (LeadSettings, Vec<(Uuid, Signal)>)> = BTreeMap::new();
    let mut findings = Vec::new();
    for lead in work {
        if !by_tenant.contains_key(&lead.tenant_id) {
            let settings = tenant::get(tx, &TenantId(lead.tenant_id.clone())).await?.lead_settings;
            by_tenant.insert(lead.tenant_id.clone(), (settings, Vec::new()));
        }
        let (settings, raised) = by_tenant.entry(lead.tenant_id).or_default();
        let feed = feeds.remove(&lead.lead_id).unwrap_or_default();
        let cleared = cleared.remove(&lead.lead_id).unwrap_or_default();
        let signals =
            raised_by(&settings.signal_rules(), &feed.events, lead.examined_seq, &cleared, lead.now);
        raised.extend(signals.into_iter().map(|signal| (lead.lead_id, signal)));
        findings.push(feed.findings(lead.lead_id, lead.now));
    }
    sqlx::query_file!("src/examine/keep.sql", Value::Array(findings), leads).execute(&mut *tx).await?;
    for (settings, raised) in by_tenant.values() {
        signals::raise(tx, settings, raised).await?;
    }
    signals::refresh(tx, leads).await
}

/// As many of each as "What this client wants" reads.
async fn read_feeds(tx: &mut PgConnection, leads: &[Uuid]) -> Result<HashMap<Uuid, Feed>> {
    let rows = sqlx::query!(
        r#"SELECT lead AS "lead!", seq, occurred_at, (payload ->> 'propertyObjectId')::uuid AS object,
               (payload ->> 'sessionId')::uuid AS session, CASE WHEN type = 'FilterApplied' THEN payload END AS search
           FROM unnest($1::uuid[]) lead,
               LATERAL (SELECT * FROM lead_events WHERE lead_id = lead ORDER BY occurred_at DESC, seq DESC LIMIT $2) newest"#,
        leads,
        Paging::MAX_LIMIT
    );
    let mut feeds: HashMap<Uuid, Feed> = HashMap::new();
    for row in rows.fetch_all(tx).await? {
        let feed = feeds.entry(row.lead).or_default();
        let what = match (row.object, row.session) {
            (Some(object), Some(session)) => Seen::View { object, session },
            (Some(object), None) => Seen::Favourite(object),
            (None, _) => Seen::Search,
        };
        feed.events.push(SeenEvent { seq: row.seq, at: row.occurred_at, what });
        feed.searches.extend(row.search.map(serde_json::from_value).transpose()?);
    }
    Ok(feeds)
}

async fn read_cleared(tx: &mut PgConnection, leads: &[Uuid]) -> Result<HashMap<Uuid, Cleared>> {
    let rows = sqlx::query!(
        "SELECT lead_id, code, subject_id, cleared_seq FROM signals WHERE lead_id = ANY($1) AND cleared_seq > 0",
        leads
    );
    let mut cleared: HashMap<Uuid, Cleared> = HashMap::new();
    for row in rows.fetch_all(tx).await? {
        cleared.entry(row.lead_id).or_default().insert((row.code.parse()?, row.subject_id), row.cleared_seq);
    }
    Ok(cleared)
}

impl Feed {
    /// A row for `keep.sql`.
    fn findings(&self, lead: Uuid, now: Timestamp) -> Value {
        let mut viewed = Vec::new();
        let mut favourites = Vec::new();
        for event in &self.events {
            let (kept, object) = match event.what {
                Seen::View { object, .. } => (&mut viewed, object),
                Seen::Favourite(object) => (&mut favourites, object),
                Seen::Search => continue,
            };
            if kept.len() < OBJECTS_KEPT && !kept.contains(&object) {
                kept.push(object);
            }
        }
        let wants = Wants::of(&self.searches.iter().collect::<Vec<_>>());
        let searches =
            || self.events.iter().filter(|event| matches!(event.what, Seen::Search) && !wants.is_empty());
        json!({
            "lead": lead,
            "newest_seq": self.events.iter().map(|event| event.seq).max(),
            "last_event_at": self.events.first().map(|event| event.at.min(now)),
            "viewed": viewed,
            "favourites": favourites,
            "searched_at": searches().next().map(|search| search.at.clamp(Timestamp::default(), now)),
            "first_search_seq": searches().map(|search| search.seq).min(),
            "city_key": wants.city_key(),
            "wants": (!wants.is_empty()).then_some(&wants),
        })
    }
}
