//! Events commit with the change that they report, and a worker then delivers each to each destination.

pub mod destinations;
mod dispatch;
pub mod reconcile;
mod record;

pub use dispatch::{Delivery, Dispatcher, Person, claim};
use domain::{
    ids::TenantId,
    outbox::{EventKind, SCHEMA_VERSION},
};
use serde_json::Value;
use sqlx::PgConnection;
use uuid::Uuid;

use crate::{
    Result,
    db::lock_name,
    queue::{self, Job},
};

pub(crate) async fn emit(
    tx: &mut PgConnection,
    tenant: &TenantId,
    kind: EventKind,
    aggregate: Uuid,
    mut data: Value,
) -> Result<()> {
    data["schema_version"] = SCHEMA_VERSION.into();
    // An aggregate's events commit in the order of their numbers. A submission is always the first.
    if kind != EventKind::InterestSubmitted {
        lock_name(tx, &format!("events {aggregate}")).await?;
    }
    let event = Uuid::now_v7();
    let sequence = sqlx::query_scalar!(
        "INSERT INTO outbox_events (id, type, aggregate_id, sequence, data, traceparent)
         SELECT $1, $2, $3, coalesce(max(sequence), 0) + 1, $4, $5 FROM outbox_events WHERE aggregate_id = $3
         RETURNING sequence",
        event,
        kind.to_string(),
        aggregate,
        data,
        crate::trace::current()
    )
    .fetch_one(&mut *tx)
    .await?;
    // A withdrawal of consent is urgent, and goes before everything that waits.
    let idle = sqlx::query_scalar!(
        r#"WITH deliveries AS (
               INSERT INTO outbox_deliveries (event_id, destination_id, aggregate_id, sequence, urgent, retry_at)
               SELECT $1, id, $2, $3, $4, CASE WHEN $4 THEN 'epoch' ELSE now() END
               FROM destinations WHERE tenant_id = $5 AND $6 = ANY(event_types)
               RETURNING destination_id
           )
           SELECT id AS "id!" FROM destinations WHERE id IN (TABLE deliveries) AND may_send AND lease_until < now()"#,
        event,
        aggregate,
        sequence,
        kind == EventKind::ConsentWithdrawn,
        tenant.0,
        kind.to_string()
    )
    .fetch_all(&mut *tx)
    .await?;
    // A destination's worker that is already at it finds the event by itself, or else the sweep does.
    for destination in idle {
        queue::enqueue(tx, Job::Dispatch(destination.into())).await?;
    }
    Ok(())
}

/// Gives dead deliveries one more attempt.
pub(crate) async fn reprocess(tx: &mut PgConnection, deliveries: &[Uuid]) -> Result<()> {
    let reprocessed = sqlx::query_scalar!(
        "WITH reprocessed AS (
             UPDATE outbox_deliveries SET state = 'pending', last_chance = true, failures = '[]', retry_at = now(),
                 finished_at = NULL
             WHERE id = ANY($1) AND state = 'dead' RETURNING destination_id
         )
         SELECT DISTINCT destination_id FROM reprocessed",
        deliveries
    )
    .fetch_all(&mut *tx)
    .await?;
    queue::enqueue_unless_live(tx, reprocessed.into_iter().map(|id| Job::Dispatch(id.into())).collect()).await
}

/// For destinations that are well again, or said to be.
async fn end_backoffs(tx: &mut PgConnection, destinations: &[Uuid]) -> Result<()> {
    sqlx::query!(
        "UPDATE outbox_deliveries SET retry_at = now()
         WHERE destination_id = ANY($1) AND state = 'pending' AND retry_at > now()",
        destinations
    )
    .execute(tx)
    .await?;
    Ok(())
}

/// Lets the aggregate's later events go on.
pub(crate) async fn discard(tx: &mut PgConnection, delivery: Uuid) -> Result<()> {
    sqlx::query!(
        "UPDATE outbox_deliveries SET state = 'discarded' WHERE id = $1 AND state = 'dead'",
        delivery
    )
    .execute(tx)
    .await?;
    Ok(())
}
