//! Stores what customers did in other systems, once, and tells the journeys that wait for it.

use std::collections::HashSet;

use domain::{
    access::Permission,
    activity::{RECORD_TIME_HEADER, Record},
    fault::{Code, Fault},
    ids::TenantId,
    input,
    journeys::{CustomerEvent, CustomerEventInput},
    phone::Isdn,
    time::Timestamp,
};

use sqlx::PgConnection;

use crate::{Actor, Db, Result, binary_copy::Rows, erased_numbers, tenant::Tenant};

/// So many of an event's latest occurrences say which variables it has.
const SAMPLED_EVENTS: i64 = 100;
const FLOOD_EVENTS: usize = 500;
const SHOWN_EVENTS: i64 = 20;
const SUGGESTED_NAMES: i64 = 100;

/// All are stored, or none. Returns how many were new.
pub async fn receive(db: &Db, actor: &Actor, rows: Vec<CustomerEventInput>) -> Result<u64> {
    actor.require(Permission::RunCampaigns)?;
    let tenant = &actor.tenant;
    let events = input::read_rows(rows, |_, row| row.event(tenant.country, tenant.zone))?;
    let mut tx = actor.begin_change(db).await?;
    let new = store(&mut tx, &tenant.id, events.iter()).await?.len() as u64;
    actor.commit_with(tx, new).await
}

/// Without a time of its own it has that of its record, so an old topic that is read from its start texts nobody.
pub(crate) fn read(tenant: &Tenant, record: &Record) -> std::result::Result<CustomerEvent, Vec<Fault>> {
    let json = record.json().strip_prefix("\u{feff}".as_bytes()).unwrap_or(record.json());
    let mut input: CustomerEventInput =
        serde_json::from_slice(json).map_err(|error| vec![Code::NotJson.fault().text("detail", error)])?;
    input.occurred_at = input.occurred_at.or_else(|| record.header(RECORD_TIME_HEADER).map(String::from));
    input.event(tenant.country, tenant.zone)
}

/// Returns those that were new. Of several with one id, the first counts.
pub(crate) async fn store<'a>(
    tx: &mut PgConnection,
    tenant: &TenantId,
    events: impl Iterator<Item = &'a CustomerEvent> + Send,
) -> Result<Vec<&'a CustomerEvent>> {
    erased_numbers::exclude_erasure(tx, tenant).await?;
    // In the order of their ids, so that two batches with the same events cannot each wait for the other.
    let mut events: Vec<&CustomerEvent> = events.collect();
    events.sort_by_key(|event| &event.id);
    events.dedup_by_key(|event| &event.id);
    let now = sqlx::query_scalar!(r#"SELECT business_now() AS "now!""#).fetch_one(&mut *tx).await?;
    // A flood is nearly always new, and looking for repeats first would slow it by a quarter.
    if events.len() < FLOOD_EVENTS {
        drop_known(tx, tenant, &mut events).await?;
    }
    while !copy_unless_repeated(tx, tenant, &events, now).await? {
        drop_known(tx, tenant, &mut events).await?;
    }
    hand_to_journeys(tx, tenant, &events, now).await?;
    Ok(events)
}

async fn drop_known(
    tx: &mut PgConnection,
    tenant: &TenantId,
    events: &mut Vec<&CustomerEvent>,
) -> Result<()> {
    let ids: Vec<&str> = events.iter().map(|event| event.id.as_str()).collect();
    let known = sqlx::query_scalar!(
        r#"SELECT sent.id AS "id!" FROM unnest($2::text[]) sent (id),
           LATERAL (SELECT FROM customer_events WHERE tenant_id = $1 AND id = sent.id LIMIT 1) known"#,
        tenant.0,
        &ids as &[&str]
    );
    let known: HashSet<String> = known.fetch_all(tx).await?.into_iter().collect();
    events.retain(|event| !known.contains(&event.id));
    Ok(())
}

/// A producer's clock that runs ahead cannot put an event in the future.
fn time_of(event: &CustomerEvent, now: Timestamp) -> Timestamp {
    event.occurred_at.map_or(now, |at| at.min(now))
}

/// False if one of the ids is taken; then none is stored.
async fn copy_unless_repeated(
    tx: &mut PgConnection,
    tenant: &TenantId,
    events: &[&CustomerEvent],
    now: Timestamp,
) -> Result<bool> {
    let mut rows = Rows::default();
    for event in events {
        rows.start(7).text(&tenant.0).text(&event.id).text(&event.name).text(event.isdn.digits());
        rows.timestamp(time_of(event, now)).optional(event.language.as_deref(), Rows::text);
        if event.variables.is_empty() {
            rows.null()
        } else {
            rows.jsonb(&event.variables)?
        };
    }
    rows.copy_unless_repeated(
        tx,
        "customer_events (tenant_id, id, name, isdn, occurred_at, language, variables)",
    )
    .await
}

/// Each event goes to the journeys that it starts or whose goal it is. A goal may be reported a month late.
async fn hand_to_journeys(
    tx: &mut PgConnection,
    tenant: &TenantId,
    events: &[&CustomerEvent],
    now: Timestamp,
) -> Result<()> {
    let waiting = sqlx::query!(
        r#"SELECT campaign_id AS "campaign!", true AS "is_trigger!", trigger_name AS name FROM journeys_taking_people
           WHERE tenant_id = $1 AND trigger_kind = 'event'
           UNION ALL
           SELECT campaign_id, false, goal_event FROM journeys journey JOIN campaigns campaign ON campaign.id = campaign_id
           WHERE journey.tenant_id = $1 AND (status IN ('RUNNING', 'PAUSED') OR measured_until > $2::timestamptz - interval '30 days')"#,
        tenant.0,
        now
    );
    let waiting = waiting.fetch_all(&mut *tx).await?;
    let mut inputs = Vec::new();
    for journey in &waiting {
        let awaited = events.iter().filter(|event| journey.name.as_ref() == Some(&event.name));
        inputs.extend(awaited.map(|event| (journey, event)));
    }
    if inputs.is_empty() {
        return Ok(());
    }
    inputs.sort_by_key(|(_, event)| time_of(event, now));
    let mut rows = Rows::default();
    for (journey, event) in inputs {
        rows.start(7).uuid(journey.campaign).boolean(journey.is_trigger).text(event.isdn.digits());
        rows.timestamp(time_of(event, now)).timestamp(now).optional(event.language.as_deref(), Rows::text);
        if journey.is_trigger && !event.variables.is_empty() {
            rows.jsonb(&event.variables)?
        } else {
            rows.null()
        };
    }
    rows.copy(
        tx,
        "journey_inputs (campaign_id, is_trigger, isdn, occurred_at, received_at, language, variables)",
    )
    .await
}

/// `None` if there has been no event of this name.
pub(crate) async fn variables_of(
    tx: &mut PgConnection,
    tenant: &TenantId,
    name: &str,
) -> Result<Option<Vec<String>>> {
    let names = sqlx::query_scalar!(
        "SELECT DISTINCT variable FROM (
             SELECT variables FROM customer_events WHERE tenant_id = $1 AND name = $2 ORDER BY occurred_at DESC LIMIT $3
         ) latest LEFT JOIN jsonb_object_keys(variables) variable ON true",
        tenant.0, name, SAMPLED_EVENTS
    );
    let names = names.fetch_all(tx).await?;
    Ok((!names.is_empty()).then(|| names.into_iter().flatten().collect()))
}

/// The names of the events that the company has had.
pub async fn names(db: &Db, actor: &Actor) -> Result<Vec<String>> {
    actor.require(Permission::RunCampaigns)?;
    // It hops from name to name in the index.
    let names = sqlx::query_scalar!(
        r#"WITH RECURSIVE known (name) AS (
               SELECT min(name) FROM customer_events WHERE tenant_id = $1
               UNION ALL
               SELECT (SELECT min(name) FROM customer_events WHERE tenant_id = $1 AND name > known.name) FROM known WHERE name IS NOT NULL
           )
           SELECT name AS "name!" FROM known WHERE name IS NOT NULL LIMIT $2"#,
        actor.tenant.id.0,
        SUGGESTED_NAMES
    );
    Ok(names.fetch_all(&db.pool).await?)
}

/// A number's latest events with their times, newest first.
pub async fn of_number(db: &Db, actor: &Actor, isdn: &Isdn) -> Result<Vec<(String, Timestamp)>> {
    actor.require(Permission::RunCampaigns)?;
    let events = sqlx::query!(
        r#"SELECT name AS "name!", occurred_at AS "at!" FROM (SELECT * FROM customer_events WHERE isdn = $2 OFFSET 0) event
           WHERE tenant_id = $1 ORDER BY occurred_at DESC LIMIT $3"#,
        actor.tenant.id.0,
        isdn.digits(),
        SHOWN_EVENTS
    );
    Ok(events.fetch_all(&db.pool).await?.into_iter().map(|event| (event.name, event.at)).collect())
}
