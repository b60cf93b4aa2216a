//! Stores what customers did in other systems, once, and tells the journeys that wait for it.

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
use serde_json::{Value, json};
use sqlx::PgConnection;

use crate::{Actor, Db, Result, erased_numbers, tenant::Tenant};

/// So many of an event's latest occurrences say which variables it has.
const SAMPLED_EVENTS: i64 = 100;
const SHOWN_EVENTS: i64 = 20;
const SUGGESTED_NAMES: i64 = 100;

/// All are stored, or none. Returns how many were new.
pub async fn receive(db: &Db, actor: &Actor, rows: Vec<CustomerEventInput>) -> Result<u64> {
    actor.require(Permission::RunCampaigns)?;
    let tenant = &actor.tenant;
    let events = input::read_rows(rows, |_, row| row.event(tenant.country, tenant.zone))?;
    let mut tx = actor.begin_change(db).await?;
    let new = store(&mut tx, &tenant.id, &events).await?.len() as u64;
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

/// Returns the ids of those that were new.
pub(crate) async fn store(
    tx: &mut PgConnection,
    tenant: &TenantId,
    events: &[CustomerEvent],
) -> Result<Vec<String>> {
    erased_numbers::exclude_erasure(tx, tenant).await?;
    // In the order of their ids, so that two batches with the same events cannot each wait for the other.
    let mut events: Vec<&CustomerEvent> = events.iter().collect();
    events.sort_by_key(|event| &event.id);
    let texts =
        |field: fn(&CustomerEvent) -> &str| events.iter().map(|event| field(event)).collect::<Vec<&str>>();
    let times: Vec<Option<Timestamp>> = events.iter().map(|event| event.occurred_at).collect();
    let languages: Vec<Option<&str>> = events.iter().map(|event| event.language.as_deref()).collect();
    let variables: Vec<Option<Value>> =
        events.iter().map(|event| (!event.variables.is_empty()).then(|| json!(event.variables))).collect();
    let stored = sqlx::query_file_scalar!(
        "src/customer_events.sql",
        tenant.0,
        &texts(|event| &event.id) as &[&str],
        &texts(|event| &event.name) as &[&str],
        &texts(|event| event.isdn.digits()) as &[&str],
        &times as &[Option<Timestamp>],
        &languages as &[Option<&str>],
        &variables as &[Option<Value>]
    );
    Ok(stored.fetch_all(tx).await?)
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
