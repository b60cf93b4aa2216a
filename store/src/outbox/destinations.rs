//! A tenant's destinations as its admins see them.

use chrono::{DateTime, Utc};
use domain::{
    access::Permission,
    fault::Fault,
    outbox::{BREAKER_FAILURES, DestinationKind, DestinationState},
};
use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

use crate::{
    Actor, Db, Result,
    audit::{self, Action},
};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Destination {
    pub kind: DestinationKind,
    /// `off`, `paused`, or the state of its circuit breaker.
    pub state: DestinationState,
    pub backlog: i64,
    pub oldest_at: Option<DateTime<Utc>>,
    pub dead: i64,
    #[serde(skip)]
    pub fault: Option<Fault>,
}

pub async fn list(db: &Db, actor: &Actor) -> Result<Vec<Destination>> {
    actor.require(Permission::Administer)?;
    let rows = sqlx::query!(
        r#"SELECT kind, enabled, paused, failures, fault, rests_until > now() AS "resting!",
               backlog AS "backlog!", oldest_at, (SELECT count(*) FROM outbox_deliveries
                   WHERE destination_id = destination.id AND state = 'dead') AS "dead!"
           FROM outbox_destinations destination, LATERAL (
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
            fault: row.fault.map(serde_json::from_value).transpose()?,
        })
    });
    destinations.collect()
}

/// While it is paused, events wait and use no attempts. Resuming tries it at once.
pub async fn set_paused(db: &Db, actor: &Actor, kind: DestinationKind, paused: bool) -> Result<()> {
    actor.require(Permission::Administer)?;
    let mut tx = db.begin().await?;
    let changed = sqlx::query!(
        "UPDATE outbox_destinations SET paused = $3, rests_until = '-infinity'
         WHERE tenant_id = $1 AND kind = $2 AND paused <> $3",
        actor.tenant.id.0,
        kind.to_string(),
        paused
    );
    if changed.execute(&mut *tx).await?.rows_affected() > 0 {
        let action = if paused { Action::DestinationPaused } else { Action::DestinationResumed };
        audit::record(&mut tx, actor, action, None, json!({ "destination": kind })).await?;
    }
    Ok(tx.commit().await?)
}
