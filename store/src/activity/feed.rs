//! Appends a batch of records to their leads' feeds in a fixed number of statements.

use std::collections::{BTreeSet, HashMap};

use domain::{
    activity::{Candidate, Content, Contract, Decision, Event, Outcome, Planner, Reading, Record},
    fault::Fault,
    ids::{InvestorId, LeadId, TenantId},
    leads::engagement_after,
    named::Named,
    time::Timestamp,
};
use sqlx::PgConnection;
use uuid::Uuid;

use super::{Arrival, customer_records};
use crate::{
    Result,
    binary_copy::Rows,
    queue::{self, Job},
};

const TRICKLE_EVENTS: i32 = 100;
/// So that a large batch needs no large buffer.
const EVENTS_A_COPY: usize = 2000;

#[derive(Default)]
pub struct Written {
    pub processed: Vec<Processed>,
    /// False for a replay or a retry, whose age says nothing of the consumer's lag.
    pub is_fresh: bool,
}

pub struct Processed {
    /// Only of a dead letter or a customer event.
    pub(super) record: Option<Box<Record>>,
    pub traceparent: Option<Box<str>>,
    pub reading: Reading,
    pub decision: Decision,
    /// Business time of the write.
    pub at: Timestamp,
    /// It is this tenant's customer event, and no storefront activity.
    pub customer_event_of: Option<TenantId>,
}

impl Processed {
    pub fn faults(&self) -> &[Fault] {
        match (&self.reading.content, self.decision.outcome) {
            (Content::Invalid(faults), Outcome::DeadLettered) => faults,
            _ => &[],
        }
    }

    fn appended(&self) -> Option<(&Event, &(LeadId, TenantId))> {
        match (&self.reading.content, self.decision.outcome) {
            (Content::Event(event), Outcome::Appended) => Some((event, self.decision.lead.as_ref()?)),
            _ => None,
        }
    }
}

pub(crate) async fn append(
    tx: &mut PgConnection,
    contract: &Contract,
    mut arrivals: Vec<Arrival>,
) -> Result<Vec<Processed>> {
    let of_customers = customer_records::store(tx, contract, &arrivals).await?;
    for (&place, stored) in &of_customers {
        arrivals[place].reading = Reading::outside_the_feed(stored.faults.clone());
    }
    let mut processed = decide_and_append(tx, arrivals, None).await?;
    for (place, stored) in of_customers {
        processed[place].decision.outcome = stored.outcome;
        processed[place].customer_event_of = Some(stored.tenant);
    }
    Ok(processed)
}

/// For a company's own website. Its events reach only that company's leads, even if it is barred from the storefront's.
pub(crate) async fn append_own(
    tx: &mut PgConnection,
    tenant: &TenantId,
    events: Vec<(InvestorId, Event)>,
) -> Result<Vec<Processed>> {
    let arrivals =
        events.into_iter().map(|(investor, event)| Arrival::of_own_website(tenant, investor, event));
    decide_and_append(tx, arrivals.collect(), Some(tenant)).await
}

async fn decide_and_append(
    tx: &mut PgConnection,
    arrivals: Vec<Arrival>,
    own_website_of: Option<&TenantId>,
) -> Result<Vec<Processed>> {
    // For thousands of keys the planner would read whole tables, whose dead rows it does not count.
    sqlx::query("SET LOCAL enable_seqscan = off").execute(&mut *tx).await?;
    // Locked first: a lead cannot expire mid-write, and a racing copy of a message is seen below.
    let (candidates, engagement) = lock_leads(tx, &arrivals, own_website_of).await?;
    let ids = sorted_once(arrivals.iter().filter_map(|arrival| arrival.reading.message_id));
    let known = sqlx::query!(
        r#"SELECT ARRAY(SELECT source_message_id FROM lead_events WHERE source_message_id = ANY($1)) AS "seen!",
               business_now() AS "now!""#,
        &ids
    )
    .fetch_one(&mut *tx)
    .await?;

    let mut planner = Planner::new(known.seen.into_iter().collect(), candidates, known.now);
    let decided = arrivals.into_iter().map(|Arrival { reading, record, traceparent, within }| {
        let decision = planner.decide(&reading, within.as_ref());
        Processed { record, traceparent, reading, decision, at: known.now, customer_event_of: None }
    });
    let processed: Vec<Processed> = decided.collect();

    insert_events(tx, &processed).await?;
    update_leads(tx, &processed, engagement).await?;
    Ok(processed)
}

fn sorted_once(ids: impl Iterator<Item = Uuid>) -> Vec<Uuid> {
    ids.collect::<BTreeSet<_>>().into_iter().collect()
}

async fn lock_leads(
    tx: &mut PgConnection,
    arrivals: &[Arrival],
    own_website_of: Option<&TenantId>,
) -> Result<(Vec<Candidate>, HashMap<LeadId, f64>)> {
    let investors = sorted_once(arrivals.iter().filter_map(|arrival| Some(arrival.reading.investor?.0)));
    let rows = sqlx::query!(
        r#"SELECT id, tenant_id, investor_user_id AS "investor!", created_at, last_event_at, engagement
           FROM leads
           WHERE investor_user_id = ANY($1) AND status = 'Active' AND expires_at > (SELECT business_now())
               AND tenant_id IN (SELECT id FROM tenants WHERE coalesce(id = $2, receives_activity) AND NOT is_suspended)
           ORDER BY id FOR NO KEY UPDATE"#, &investors, own_website_of.map(|tenant| tenant.0.as_str())
    )
    .fetch_all(tx)
    .await?;
    let pairs = rows.into_iter().map(|row| {
        let id = LeadId(row.id);
        let candidate = Candidate {
            id,
            tenant: TenantId(row.tenant_id),
            investor: row.investor.into(),
            created_at: row.created_at,
            last_event_at: row.last_event_at,
        };
        (candidate, (id, row.engagement))
    });
    Ok(pairs.unzip())
}

/// Should the same message id be written at this moment for another investor, the unique key fails
/// the batch, and its next attempt finds the duplicate.
async fn insert_events(tx: &mut PgConnection, processed: &[Processed]) -> Result<()> {
    let mut events: Vec<_> = processed.iter().filter_map(Processed::appended).collect();
    // A lead's rows go to the same index pages, and keep their order.
    events.sort_by_key(|(_, (lead, _))| *lead);
    for part in events.chunks(EVENTS_A_COPY) {
        let mut rows = Rows::default();
        for (event, (lead, tenant)) in part {
            rows.start(6).uuid(lead.0).text(&tenant.0).timestamp(event.occurred_at);
            rows.text(event.payload.event_type().as_str()).uuid(event.message_id).jsonb(&event.payload)?;
        }
        rows.copy(tx, "lead_events (lead_id, tenant_id, occurred_at, type, source_message_id, payload)")
            .await?;
    }
    Ok(())
}

async fn update_leads(
    tx: &mut PgConnection,
    processed: &[Processed],
    engagement: HashMap<LeadId, f64>,
) -> Result<()> {
    let mut changed: HashMap<Uuid, (Timestamp, f64)> = HashMap::new();
    for item in processed {
        let Some((event, (lead, _))) = item.appended() else { continue };
        // A producer's clock that runs ahead must not pin a lead to the top.
        let at = event.occurred_at.min(item.at);
        let (latest, score) =
            changed.entry(lead.0).or_insert((at, engagement.get(lead).copied().unwrap_or_default()));
        *latest = at.max(*latest);
        *score = engagement_after(*score, event.payload.event_type(), at);
    }
    let appended = processed.iter().filter_map(Processed::appended).count() as i32;
    let (ids, (times, scores)): (Vec<Uuid>, (Vec<Timestamp>, Vec<f64>)) = changed.into_iter().unzip();
    sqlx::query!(
        "WITH touched AS (INSERT INTO touched_leads (lead_ids, events) SELECT $1, $4 WHERE $4 > 0)
         UPDATE leads SET last_event_at = greatest(last_event_at, new.at), engagement = new.score,
             last_seq = currval('timeline_seq'), updated_at = (SELECT business_now())
         FROM unnest($1::uuid[], $2::timestamptz[], $3::float8[]) AS new (id, at, score)
         WHERE leads.id = new.id AND leads.id = ANY($1)",
        &ids,
        &times,
        &scores,
        appended
    )
    .execute(&mut *tx)
    .await?;
    // A trickle need not wait for the sweep. After a large batch, the sweep decides whether a flood is on.
    if (1..=TRICKLE_EVENTS).contains(&appended) {
        queue::enqueue_unless_live(tx, vec![Job::RaiseSignals]).await?;
    }
    Ok(())
}
