//! A tenant's destinations as its admins see them.

use chrono::{DateTime, Utc};
use domain::{
    access::Permission,
    fault::Fault,
    outbox::{BREAKER_FAILURES, DestinationKind, DestinationState},
};

use serde_json::json;

use crate::{
    Actor, Db, Result,
    audit::{self, Action},
};

pub struct Destination {
    pub kind: DestinationKind,
    /// `off`, `paused`, or the state of its circuit breaker.
    pub state: DestinationState,
    pub backlog: i64,
    pub oldest_at: Option<DateTime<Utc>>,
    pub dead: i64,

    /// Why its latest attempt failed, while anything is undelivered.
    pub fault: Option<Fault>,
}

pub async fn list(db: &Db, actor: &Actor) -> Result<Vec<Destination>> {
    actor.require(Permission::Administer)?;
    let rows = sqlx::query!(
        r#"SELECT kind AS "kind!", enabled AS "enabled!", paused AS "paused!", failures AS "failures!", fault,
               rests_until > now() AS "resting!",
               backlog AS "backlog!", oldest_at, (SELECT count(*) FROM outbox_deliveries
                   WHERE destination_id = destination.id AND state = 'dead') AS "dead!"
           FROM destinations destination, LATERAL (
               SELECT count(*) AS backlog, min(created_at) AS oldest_at FROM outbox_deliveries
               WHERE destination_id = destination.id AND state = 'pending'
           ) pending
           WHERE tenant_id = $1 ORDER BY enabled DESC, kind"#,
        actor.tenant.id.0
    )
    .fetch_all(&db.pool)
    .await?;
    let destinations = rows.into_iter().map(|row| {
        let state = match row.failures {
            _ if !row.enabled => DestinationState::Off,
            _ if row.paused => DestinationState::Paused,
            _ if row.resting => DestinationState::Open,
            BREAKER_FAILURES.. => DestinationState::HalfOpen,
            _ => DestinationState::Closed,
        };
        Ok(Destination {
            kind: row.kind.parse()?,
            state,
            backlog: row.backlog,
            oldest_at: row.oldest_at,
            dead: row.dead,
            fault: row
                .fault
                .filter(|_| row.backlog + row.dead > 0)
                .map(serde_json::from_value)
                .transpose()?,
        })
    });
    destinations.collect()
}

/// While it is paused, events wait and use no attempts. Resuming tries all of them at once,
/// also if it was only resting.
pub async fn set_paused(db: &Db, actor: &Actor, kind: DestinationKind, paused: bool) -> Result<()> {
    actor.require(Permission::Administer)?;
    let mut tx = actor.begin_change(db).await?;
    let changed = sqlx::query_scalar!(
        "UPDATE outbox_destinations SET paused = $3
         WHERE id IN (SELECT id FROM connections WHERE tenant_id = $1 AND kind = $2) AND paused <> $3 RETURNING id",
        actor.tenant.id.0,
        kind.to_string(),
        paused
    );
    let changed = changed.fetch_all(&mut *tx).await?;
    if !paused {
        let resumed = sqlx::query_scalar!(
            "UPDATE connections SET rests_until = '-infinity' WHERE tenant_id = $1 AND kind = $2 RETURNING id",
            actor.tenant.id.0,
            kind.to_string()
        );
        let resumed = resumed.fetch_all(&mut *tx).await?;
        super::end_backoffs(&mut tx, &resumed).await?;
    }
    if !changed.is_empty() {
        let action = if paused { Action::DestinationPaused } else { Action::DestinationResumed };
        audit::record(&mut tx, actor, action, None, json!({ "destination": kind })).await?;
    }
    Ok(tx.commit().await?)
}
