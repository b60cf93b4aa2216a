//! Events commit with the change that they report, and a worker then delivers each to each destination.

pub mod attempts;
pub mod destinations;
mod dispatch;
pub mod exports;
pub mod reconcile;
mod record;
pub mod replay;

pub use dispatch::{Delivery, Dispatcher, Person, claim};
use domain::{
    fault::Code,
    ids::{ConnectionId, TenantId},
    outbox::{EventKind, SCHEMA_VERSION},
};
use serde_json::Value;
use sqlx::PgConnection;
use uuid::Uuid;

use crate::{
    Actor, Error, Result,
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
        "INSERT INTO outbox_events (id, type, aggregate_id, sequence, data, traceparent, tenant_id)
         SELECT $1, $2, $3, coalesce(max(sequence), 0) + 1, $4, $5, $6 FROM outbox_events WHERE aggregate_id = $3
         RETURNING sequence",
        event,
        kind.to_string(),
        aggregate,
        data,
        crate::trace::current(),
        tenant.0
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
pub(crate) async fn end_backoffs(tx: &mut PgConnection, destinations: &[Uuid]) -> Result<()> {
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

/// Undoes [`discard`], unless its destination has been deleted.
pub(crate) async fn bring_back(tx: &mut PgConnection, delivery: Uuid) -> Result<()> {
    let brought_back = sqlx::query!(
        "UPDATE outbox_deliveries SET state = 'dead' WHERE id = $1 AND state = 'discarded'
             AND destination_id IN (SELECT id FROM destinations WHERE event_types <> '{}')",
        delivery
    );
    match brought_back.execute(tx).await?.rows_affected() {
        0 => Err(Error::Conflict(Code::DeadLetterFinal.fault())),
        _ => Ok(()),
    }
}

/// Its worker locks a destination before that one's deliveries and its connection, and so must everyone else.
pub(crate) async fn lock_destination(tx: &mut PgConnection, id: ConnectionId) -> Result<()> {
    sqlx::query!("SELECT FROM outbox_destinations WHERE id = $1 FOR NO KEY UPDATE", id.0).execute(tx).await?;
    Ok(())
}

/// Gives up all that waits for a destination that is deleted.
pub(crate) async fn abandon(tx: &mut PgConnection, actor: &Actor, destination: ConnectionId) -> Result<()> {
    crate::Lease::end(tx, crate::lease::LeasedTable::OutboxDestinations, destination.0).await?;
    let changes = [
        sqlx::query!(
            "UPDATE dead_letters SET state = 'open', waiting = false
             WHERE state = 'retrying' AND subject_id IN (SELECT id FROM outbox_deliveries WHERE destination_id = $1 AND state IN ('pending', 'dead'))",
            destination.0
        ),
        sqlx::query!(
            "WITH discarded AS (
                 UPDATE outbox_deliveries SET state = 'discarded', finished_at = business_now()
                 WHERE destination_id = $1 AND state IN ('pending', 'dead') RETURNING id
             )
             UPDATE dead_letters SET state = 'discarded', closed_at = business_now(), handled_by = $2
             WHERE state = 'open' AND subject_id IN (TABLE discarded)",
            destination.0,
            actor.id.0
        ),
        sqlx::query!("DELETE FROM outcome_exports WHERE destination_id = $1", destination.0),
    ];
    for change in changes {
        change.execute(&mut *tx).await?;
    }
    Ok(())
}
