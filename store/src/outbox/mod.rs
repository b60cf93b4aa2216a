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
    jobs::{self, Job},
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
    let idle = sqlx::query_scalar!(
        "WITH event AS (
             INSERT INTO outbox_events (id, type, aggregate_id, sequence, data, traceparent)
             SELECT $1, $2, $3, coalesce(max(sequence), 0) + 1, $4, $8 FROM outbox_events WHERE aggregate_id = $3
             RETURNING sequence
         ),
         deliveries AS (
             INSERT INTO outbox_deliveries (event_id, destination_id, aggregate_id, sequence, urgent, retry_at)
             SELECT $1, id, $3, sequence, $6, CASE WHEN $6 THEN 'epoch' ELSE now() END
             FROM event, outbox_destinations WHERE tenant_id = $5 AND ($7 OR kind <> 'suitecrm')
             RETURNING destination_id
         )
         SELECT id FROM outbox_destinations
         WHERE id IN (TABLE deliveries) AND enabled AND NOT paused AND rests_until <= now() AND lease_until < now()",
        Uuid::now_v7(),
        kind.to_string(),
        aggregate,
        data,
        tenant.0,
        kind == EventKind::ConsentWithdrawn,
        kind != EventKind::RunCompleted,
        crate::trace::current()
    )
    .fetch_all(&mut *tx)
    .await?;
    // A destination's worker that is already at it finds the event by itself, or else the sweep does.
    for destination in idle {
        jobs::enqueue(tx, Job::Dispatch(destination.into())).await?;
    }
    Ok(())
}

/// Gives dead deliveries one more attempt.
pub(crate) async fn revive(tx: &mut PgConnection, deliveries: &[Uuid]) -> Result<()> {
    let revived = sqlx::query_scalar!(
        "WITH revived AS (
             UPDATE outbox_deliveries SET state = 'pending', last_chance = true, failures = '[]', retry_at = now(),
                 finished_at = NULL
             WHERE id = ANY($1) AND state = 'dead' RETURNING destination_id
         )
         SELECT DISTINCT destination_id FROM revived",
        deliveries
    )
    .fetch_all(&mut *tx)
    .await?;
    jobs::enqueue_unless_live(tx, revived.into_iter().map(|id| Job::Dispatch(id.into())).collect()).await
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
