//! An admin makes, changes, turns off and deletes a connection. Workers take that up with their next sweep.

use domain::{
    access::Permission,
    campaigns::ScanSchedule,
    connections::{ConnectionInput, ConnectionKind, DEFAULT_PRIORITY, Settings},
    fault::Code,
    ids::ConnectionId,
    input::Checked,
    named::Named,
    outbox::DestinationKind,
    sms::Columns,
};
use serde_json::{Value, json};
use sqlx::PgConnection;
use uuid::Uuid;

use super::{
    Connection,
    declared::subscribe,
    draft::{Draft, get_own},
    health,
};
use crate::{
    Actor, Db, Error, Result,
    audit::{self, Action},
    db::{Tx, lock_name},
    outbox, sealed,
};

const MAX_CONNECTIONS: i64 = 50;

/// Without an `id` it is a new one.
pub async fn save(
    db: &Db,
    actor: &Actor,
    id: Option<ConnectionId>,
    input: &Checked<ConnectionInput>,
) -> Result<ConnectionId> {
    actor.require(Permission::Administer)?;
    actor.refuse_repeat(db).await?;
    // A colleague's new address would otherwise be reported as a missing secret.
    if let Some(id) = id {
        actor.check_version(&get_own(db, actor, id).await?.version())?;
    }
    let (input, faults) = input.with_faults();
    // Reading it may look a host up, so the transaction begins afterwards.
    let draft = Draft::read(db, actor, id, input, faults).await?;
    let mut tx = actor.begin_change(db).await?;
    let id = match &draft.stored {
        Some(stored) => {
            lock(&mut tx, stored).await?;
            actor.check_version(&stored.version())?;
            stored.id
        }
        None => insert(&mut tx, actor, draft.kind).await?,
    };
    write(db, &mut tx, id, input.name.as_deref(), &draft).await?;
    if !draft.is_as_stored() {
        health::start_afresh(&mut tx, id).await?;
    }
    if let Ok(destination) = draft.kind.as_str().parse::<DestinationKind>() {
        let event_types =
            draft.settings.get("event_types").unwrap_or_else(|| destination.default_event_types());
        subscribe(&mut tx, id.0, &event_types).await?;
    }
    if draft.kind == ConnectionKind::Sales {
        schedule_scan(&mut tx, actor, id, Some(&draft.settings)).await?;
    }
    let action = if draft.stored.is_some() { Action::ConnectionChanged } else { Action::ConnectionAdded };
    audit::record(&mut tx, actor, action, Some(id.0), what_changed(&draft)).await?;
    actor.commit_with(tx, id).await
}

/// Only the names of the settings, because their values may be secret.
fn what_changed(draft: &Draft) -> Value {
    let changed = draft.stored_settings().map(|before| {
        let fields = draft
            .kind
            .fields()
            .iter()
            .filter(|field| before.0.get(field.key) != draft.settings.0.get(field.key));
        fields.map(|field| field.key).collect::<Vec<_>>()
    });
    json!({ "connectionKind": draft.kind, "address": draft.settings.address(), "settings": changed.filter(|keys| !keys.is_empty()) })
}

/// A kind that a tenant has once keeps its row, so a new SuiteCRM gets the events that have waited for one.
async fn insert(tx: &mut PgConnection, actor: &Actor, kind: ConnectionKind) -> Result<ConnectionId> {
    let tenant = &actor.tenant.id;
    lock_name(tx, &format!("declare {tenant}")).await?;
    let count = sqlx::query_scalar!(
        r#"SELECT count(sealed) AS "count!" FROM connections WHERE tenant_id = $1"#,
        tenant.0
    );
    if count.fetch_one(&mut *tx).await? >= MAX_CONNECTIONS {
        return Err(Code::TooMany.fault().number("max", MAX_CONNECTIONS).into());
    }
    let id = Uuid::now_v7();
    let inserted = sqlx::query_scalar!(
        "INSERT INTO connections AS known (id, tenant_id, kind, name, enabled) VALUES ($1, $2, $3, $4, true)
         ON CONFLICT (tenant_id, kind, name) DO UPDATE SET enabled = true WHERE NOT known.enabled AND known.sealed IS NULL
         RETURNING id",
        id,
        tenant.0,
        kind.as_str(),
        if kind.is_single() { kind.to_string() } else { id.to_string() }
    );
    inserted
        .fetch_optional(tx)
        .await?
        .map(ConnectionId)
        .ok_or_else(|| Error::Conflict(Code::ConnectionExists.fault()))
}

/// Fails unless it is still as it was read.
async fn lock(tx: &mut PgConnection, read: &Connection) -> Result<()> {
    outbox::lock_destination(tx, read.id).await?;
    let locked = sqlx::query!(
        "SELECT FROM connections WHERE id = $1 AND revision = $2 AND sealed IS NOT NULL FOR NO KEY UPDATE",
        read.id.0,
        read.revision
    );
    locked.fetch_optional(tx).await?.map(drop).ok_or_else(|| Error::Stale(vec![Code::Stale.fault()]))
}

async fn write(
    db: &Db,
    tx: &mut PgConnection,
    id: ConnectionId,
    title: Option<&str>,
    draft: &Draft,
) -> Result<()> {
    let settings = &draft.settings;
    // For a moment, workers still send to the address before, which is not the one that would drop a repeat.
    sqlx::query!(
        "UPDATE connections SET title = $2, sealed = $3, revision = revision + 1, address = $4, sender = $5, priority = $6,
             price = $7::text::numeric, deduplicates_since = CASE
                 WHEN NOT $8 THEN NULL
                 WHEN $9::boolean IS NULL THEN '-infinity'
                 WHEN $9 THEN coalesce(deduplicates_since, business_now())
                 ELSE business_now() + interval '1 min'
             END
         WHERE id = $1",
        id.0,
        title,
        sealed::seal(db, settings)?,
        settings.address(),
        settings.get::<String>("sender"),
        settings.get::<i32>("priority").unwrap_or(DEFAULT_PRIORITY),
        settings.get::<String>("price"),
        settings.get::<bool>("deduplicates") == Some(true),
        draft.stored_settings().map(|before| before.has_address_of(draft.kind, settings))
    )
    .execute(tx)
    .await?;
    Ok(())
}

/// The variables outlast their connection, because running campaigns may use them.
async fn schedule_scan(
    tx: &mut PgConnection,
    actor: &Actor,
    id: ConnectionId,
    settings: Option<&Settings>,
) -> Result<()> {
    let schedule = settings.map(|settings| ScanSchedule {
        hour: settings.get("scan_hour").unwrap_or(ScanSchedule::USUAL_HOUR),
        zone: settings.get("timezone").unwrap_or(actor.tenant.zone),
        recheck_days: settings.get("recheck_days").unwrap_or(ScanSchedule::USUAL_RECHECK_DAYS),
    });
    let variables: Option<Vec<String>> = settings
        .map(|settings| settings.get::<Columns>("variables").unwrap_or_default().into_keys().collect());
    sqlx::query!(
        "UPDATE tenants SET scan = (SELECT $2::jsonb FROM connections WHERE id = $4 AND enabled), variables = coalesce($3, variables)
         WHERE id = $1",
        actor.tenant.id.0,
        schedule.map(serde_json::to_value).transpose()?,
        variables.as_deref(),
        id.0
    )
    .execute(tx)
    .await?;
    Ok(())
}

async fn begin_with(db: &Db, actor: &Actor, id: ConnectionId) -> Result<(Tx, Connection)> {
    actor.require(Permission::Administer)?;
    actor.refuse_repeat(db).await?;
    let connection = get_own(db, actor, id).await?;
    let mut tx = actor.begin_change(db).await?;
    lock(&mut tx, &connection).await?;
    Ok((tx, connection))
}

/// While a destination is off, its events wait.
pub async fn set_enabled(db: &Db, actor: &Actor, id: ConnectionId, enabled: bool) -> Result<()> {
    let (mut tx, connection) = begin_with(db, actor, id).await?;
    let changed =
        sqlx::query!("UPDATE connections SET enabled = $2 WHERE id = $1 AND enabled <> $2", id.0, enabled);
    if changed.execute(&mut *tx).await?.rows_affected() > 0 {
        health::start_afresh(&mut tx, id).await?;
        if connection.kind == ConnectionKind::Sales {
            schedule_scan(&mut tx, actor, id, connection.settings.as_ref()).await?;
        }
        let action = if enabled { Action::ConnectionTurnedOn } else { Action::ConnectionTurnedOff };
        audit::record(&mut tx, actor, action, Some(id.0), json!({})).await?;
    }
    Ok(tx.commit().await?)
}

/// Its secrets go. Its row stays, because messages and events name it.
pub async fn delete(db: &Db, actor: &Actor, id: ConnectionId) -> Result<()> {
    let (mut tx, connection) = begin_with(db, actor, id).await?;
    sqlx::query!(
        "UPDATE connections SET enabled = false, sealed = NULL, revision = revision + 1, title = CASE WHEN name <> kind THEN title END
         WHERE id = $1",
        id.0
    )
    .execute(&mut *tx)
    .await?;
    if connection.kind == ConnectionKind::Sales {
        schedule_scan(&mut tx, actor, id, None).await?;
    }
    // A withdrawal that waits for SuiteCRM must still reach the next one.
    if connection.kind.can_be_replayed() {
        subscribe(&mut tx, id.0, &[]).await?;
        outbox::abandon(&mut tx, actor, id).await?;
    }
    audit::record(&mut tx, actor, Action::ConnectionDeleted, Some(id.0), json!({ "name": connection.title }))
        .await?;
    Ok(tx.commit().await?)
}
