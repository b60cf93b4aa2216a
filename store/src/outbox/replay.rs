//! Sends a destination again, or for the first time, what has happened since a chosen time.

use domain::{
    access::Permission, connections::ConnectionKind, fault::Code, ids::ConnectionId, text, time::Timestamp,
};
use serde::Deserialize;
use serde_json::json;
use sqlx::PgConnection;
use utoipa::ToSchema;

use super::lock_destination;
use crate::{
    Actor, Db, Error, Result,
    audit::{self, Action},
};

const MAX_EVENTS: i64 = 200_000;
const MAX_OUTCOMES: i64 = 2_000_000;

#[derive(Clone, Default, Deserialize, ToSchema)]
#[serde(default)]
#[schema(as = DestinationReplay)]
pub struct ReplayedPeriod {
    /// Without an offset it is in the caller's zone.
    #[schema(value_type = String, required)]
    pub from: Option<String>,
    /// Now when absent.
    pub to: Option<String>,
}

/// Returns how many events or outcomes now wait for it that did not before.
pub async fn start(db: &Db, actor: &Actor, id: ConnectionId, period: &ReplayedPeriod) -> Result<u64> {
    actor.require(Permission::Administer)?;
    let mut tx = actor.begin_change(db).await?;
    let kind = sqlx::query_scalar!(
        "SELECT kind FROM connections WHERE id = $1 AND tenant_id = $2 AND (enabled OR sealed IS NOT NULL)",
        id.0,
        actor.tenant.id.0
    );
    let kind: ConnectionKind = kind.fetch_optional(&mut *tx).await?.ok_or(Error::NotFound)?.parse()?;
    if !kind.can_be_replayed() {
        return Err(Error::Conflict(Code::ConnectionWrongKind.fault()));
    }
    let time = |typed: &Option<String>, pointer: &str| {
        text::optional(typed.as_deref(), |typed| text::time(typed, actor.zone(), pointer))
    };
    let from = time(&period.from, "/from")?.ok_or_else(|| Code::Required.at("/from"))?;
    let to = time(&period.to, "/to")?.unwrap_or(actor.now);
    if from > to.min(actor.now) {
        return Err(Code::StartAfterEnd.at("/from").into());
    }
    let (count, most) = match kind {
        ConnectionKind::ClickHouse => (outcomes(&mut tx, actor, id, from, to).await?, MAX_OUTCOMES),
        _ => (events(&mut tx, id, from, to).await?, MAX_EVENTS),
    };
    if count > most.unsigned_abs() {
        return Err(Code::ReplayTooLarge.at("/from").number("max", most).into());
    }
    audit::record(
        &mut tx,
        actor,
        Action::ConnectionReplayed,
        Some(id.0),
        json!({ "start": { "time": from }, "count": count }),
    )
    .await?;
    actor.commit_with(tx, count).await
}

/// One that is a dead letter, or was discarded as one, stays so.
async fn events(tx: &mut PgConnection, id: ConnectionId, from: Timestamp, to: Timestamp) -> Result<u64> {
    lock_destination(tx, id).await?;
    let replayed = sqlx::query!(
        "INSERT INTO outbox_deliveries AS known (event_id, destination_id, aggregate_id, sequence, urgent, retry_at)
         SELECT event.id, $1, aggregate_id, sequence, type = 'InterestConsentWithdrawn', now()
         FROM destinations destination JOIN outbox_events event USING (tenant_id)
         WHERE destination.id = $1 AND type = ANY(event_types) AND occurred_at BETWEEN $2 AND $3 AND NOT EXISTS (
             SELECT FROM outbox_deliveries
             WHERE (aggregate_id, destination_id, sequence) = (event.aggregate_id, $1, event.sequence) AND state <> 'delivered'
         )
         ORDER BY occurred_at LIMIT $4
         ON CONFLICT (aggregate_id, destination_id, sequence) DO UPDATE
         SET state = 'pending', failures = '[]', last_chance = false, retry_at = now(), finished_at = NULL, created_at = excluded.created_at
         WHERE known.state = 'delivered'",
        id.0,
        from,
        to,
        MAX_EVENTS + 1
    );
    Ok(replayed.execute(tx).await?.rows_affected())
}

/// They are dated a minute back, so that none outranks a change that had not committed when it was read.
async fn outcomes(
    tx: &mut PgConnection,
    actor: &Actor,
    id: ConnectionId,
    from: Timestamp,
    to: Timestamp,
) -> Result<u64> {
    let replayed = sqlx::query!(
        "INSERT INTO outcome_exports (destination_id, outcome)
         SELECT $1, outcome_row($2, id, kind, campaign, run, step, variant, state, reason, parts, gateway, at, now() - interval '1 min') FROM (
             SELECT message.id, 'campaign' AS kind, campaign_id AS campaign, run_id AS run, coalesce(day, (step + 1)::text) AS step, variant,
                 state, reason, message.parts, connection_id AS gateway, coalesce(attempted_at, due_at) AS at
             FROM campaigns campaign JOIN campaign_runs run ON campaign_id = campaign.id JOIN deliveries message ON run_id = run.id
             WHERE tenant_id = $2 AND coalesce(finished_at >= $3, true)
             UNION ALL
             SELECT id, kind, campaign_id, NULL, NULL, 0, state, reason, parts, connection_id, coalesce(attempted_at, send_at)
             FROM messages WHERE tenant_id = $2
         ) message
         WHERE state NOT IN ('queued', 'sending') AND at BETWEEN $3 AND $4 LIMIT $5",
        id.0,
        actor.tenant.id.0,
        from,
        to,
        MAX_OUTCOMES + 1
    );
    Ok(replayed.execute(tx).await?.rows_affected())
}
