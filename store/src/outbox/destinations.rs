//! A tenant's destinations as its admins see them.

use chrono::{DateTime, Utc};
use domain::{
    access::Permission,
    fault::Fault,
    ids::ConnectionId,
    outbox::{BREAKER_FAILURES, DestinationKind, DestinationState},
};

use serde_json::json;

use crate::{
    Actor, Db, Error, Result,
    audit::{self, Action},
};

pub struct Destination {
    pub id: ConnectionId,
    pub kind: DestinationKind,
    /// Absent for one from the settings file.
    pub title: Option<String>,
    /// `off`, `paused`, or the state of its circuit breaker.
    pub state: DestinationState,
    pub backlog: i64,
    pub oldest_at: Option<DateTime<Utc>>,
    pub dead: i64,

    pub has_been_tried: bool,
    /// Why its latest attempt or test failed.
    pub fault: Option<Fault>,
}

/// One that is not set up is left out once another of its kind is.
pub async fn list(db: &Db, actor: &Actor) -> Result<Vec<Destination>> {
    actor.require(Permission::Administer)?;
    let rows = sqlx::query!(
        r#"SELECT id, kind, title, enabled, paused, failures, fault, checked_at IS NOT NULL AS "has_been_tried!", rests_until > now() AS "resting!", backlog AS "backlog!", oldest_at,
               (SELECT count(*) FROM outbox_deliveries WHERE destination_id = own.id AND state = 'dead') AS "dead!"
           FROM connections own JOIN outbox_destinations USING (id), LATERAL (
               SELECT count(*) AS backlog, min(created_at) AS oldest_at FROM (
                   SELECT created_at FROM outbox_deliveries WHERE destination_id = own.id AND state = 'pending'
                   UNION ALL
                   SELECT created_at FROM outcome_exports WHERE destination_id = own.id
               ) waiting
           ) pending
           WHERE tenant_id = $1 AND (enabled OR sealed IS NOT NULL OR name = kind AND kind IN ('suitecrm', 'kafka', 'webhook') AND NOT EXISTS (
               SELECT FROM connections WHERE tenant_id = $1 AND kind = own.kind AND sealed IS NOT NULL
           ))
           ORDER BY enabled DESC, kind, id"#,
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
            id: row.id.into(),
            kind: row.kind.parse()?,
            title: row.title,
            state,
            backlog: row.backlog,
            oldest_at: row.oldest_at,
            dead: row.dead,
            has_been_tried: row.has_been_tried,
            fault: row.fault.filter(|_| row.enabled).map(serde_json::from_value).transpose()?,
        })
    });
    destinations.collect()
}

/// While it is paused, events wait and use no attempts. Resuming tries all of them at once,
/// also if it was only resting. `name` is a destination's id, or a kind, which stands for all of that kind.
pub async fn set_paused(db: &Db, actor: &Actor, name: &str, paused: bool) -> Result<()> {
    actor.require(Permission::Administer)?;
    let mut tx = actor.begin_change(db).await?;
    let named = sqlx::query!(
        "SELECT id, kind, paused FROM outbox_destinations destination JOIN connections USING (id)
         WHERE tenant_id = $1 AND $2 IN (kind, id::text) ORDER BY id FOR NO KEY UPDATE OF destination",
        actor.tenant.id.0,
        domain::text::clean(name)
    );
    let named = named.fetch_all(&mut *tx).await?;
    if named.is_empty() {
        return Err(Error::NotFound);
    }
    let ids: Vec<_> = named.iter().map(|destination| destination.id).collect();
    sqlx::query!("UPDATE outbox_destinations SET paused = $2 WHERE id = ANY($1)", &ids, paused)
        .execute(&mut *tx)
        .await?;
    if !paused {
        sqlx::query!("UPDATE connections SET rests_until = '-infinity' WHERE id = ANY($1)", &ids)
            .execute(&mut *tx)
            .await?;
        super::end_backoffs(&mut tx, &ids).await?;
    }
    let action = if paused { Action::DestinationPaused } else { Action::DestinationResumed };
    for changed in named.iter().filter(|destination| destination.paused != paused) {
        audit::record(&mut tx, actor, action, Some(changed.id), json!({ "destination": changed.kind }))
            .await?;
    }
    Ok(tx.commit().await?)
}
