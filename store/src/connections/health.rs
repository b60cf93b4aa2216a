//! Whether a connection answers. Workers try it, so the web side connects to no outside system.

use std::{collections::BTreeMap, time::Duration};

use domain::{
    access::Permission,
    connections::{ConnectionKind, ConnectionRole},
    fault::Fault,
    ids::{CampaignId, ConnectionId},
    sms::{FAILING_FROM, MAX_UNCLEAR},
    time::Timestamp,
};
use serde_json::Value;
use sqlx::PgConnection;

use crate::{
    Actor, Db, Result, campaigns, outbox,
    queue::{self, Job},
};

const SHOWN_CHANGES: i64 = 20;
/// Together they are longer than the time between a bind's reports.
const BIND_POLL: Duration = Duration::from_millis(250);
const BIND_POLLS: usize = 22;

pub struct Health {
    pub fault: Option<Fault>,
    pub age_seconds: i64,
}

impl Health {
    fn from_row(fault: Option<Value>, age_seconds: i64) -> Result<Self> {
        Ok(Self { fault: fault.map(serde_json::from_value).transpose()?, age_seconds })
    }
}

/// A gateway that fails its messages stays at fault, even if it can be reached.
pub async fn report(db: &Db, connection: ConnectionId, fault: Option<&Fault>) -> Result<()> {
    sqlx::query!(
        "UPDATE connections SET fault = CASE WHEN failures >= $3 THEN fault ELSE $2 END, checked_at = now(),
             passed_over_for = CASE WHEN passed_over_until > now() - interval '10 min' THEN passed_over_for END
         WHERE id = $1",
        connection.0,
        fault.map(serde_json::to_value).transpose()?,
        FAILING_FROM
    )
    .execute(&db.pool)
    .await?;
    Ok(())
}

/// For new settings, or a test that has signed in. Unclear messages cost recipients, so their streak ends only with a probe.
pub(super) async fn start_afresh(tx: &mut PgConnection, connection: ConnectionId) -> Result<()> {
    outbox::lock_destination(tx, connection).await?;
    sqlx::query!(
        "UPDATE connections SET rests_until = '-infinity', passed_over_until = '-infinity', passed_over_for = NULL, checked_at = NULL,
             failures = CASE WHEN unclear_in_a_row > 0 THEN failures ELSE 0 END,
             fault = CASE WHEN unclear_in_a_row > 0 THEN fault END,
             streak_since = CASE WHEN unclear_in_a_row > 0 THEN streak_since END,
             unclear_in_a_row = least(unclear_in_a_row, $2 - 1)
         WHERE id = $1",
        connection.0,
        MAX_UNCLEAR
    )
    .execute(&mut *tx)
    .await?;
    outbox::end_backoffs(tx, &[connection.0]).await
}

/// Whether a worker reports, within a few seconds from now, that it is bound to this SMSC.
pub async fn is_kept_bound(db: &Db, gateway: ConnectionId) -> Result<bool> {
    // A bind under settings that have just been replaced may report once more.
    let from = sqlx::query_scalar!(
        r#"SELECT now() + interval '1 s' AS "from!" FROM connections WHERE id = $1 AND enabled AND fault IS NULL"#,
        gateway.0
    );
    let Some(from) = from.fetch_optional(&db.pool).await? else { return Ok(false) };
    for _ in 0..BIND_POLLS {
        tokio::time::sleep(BIND_POLL).await;
        let report = sqlx::query_scalar!(
            r#"SELECT fault IS NULL AS "is_bound!" FROM connections WHERE id = $1 AND checked_at > $2"#,
            gateway.0,
            from
        );
        if let Some(is_bound) = report.fetch_optional(&db.pool).await? {
            return Ok(is_bound);
        }
    }
    Ok(false)
}

pub struct HealthChange {
    pub at: Timestamp,
    /// Absent if it was well from then on.
    pub fault: Option<Fault>,
}

/// Newest first.
pub async fn history(db: &Db, actor: &Actor, connection: ConnectionId) -> Result<Vec<HealthChange>> {
    super::get(db, actor, connection).await?;
    let rows = sqlx::query!(
        "SELECT at, fault FROM (
             SELECT id, at, fault, lag(coalesce(fault ->> 'code', '')) OVER (ORDER BY id) AS before FROM health_changes WHERE connection_id = $1
         ) changes WHERE coalesce(fault ->> 'code', '') IS DISTINCT FROM before ORDER BY id DESC LIMIT $2",
        connection.0,
        SHOWN_CHANGES
    );
    let changes = rows.fetch_all(&db.pool).await?.into_iter();
    changes
        .map(|row| Ok(HealthChange { at: row.at, fault: row.fault.map(serde_json::from_value).transpose()? }))
        .collect()
}

/// `None` until a worker has tried it.
pub async fn get(db: &Db, connection: ConnectionId) -> Result<Option<Health>> {
    let query = sqlx::query!(
        r#"SELECT fault, extract(epoch FROM now() - checked_at)::bigint AS "age!" FROM connections
           WHERE id = $1 AND checked_at IS NOT NULL"#,
        connection.0
    );
    query.fetch_optional(&db.pool).await?.map(|row| Health::from_row(row.fault, row.age)).transpose()
}

/// Of the connections that the actor's campaigns need. Of several gateways, one that is well speaks for all.
pub async fn by_role(db: &Db, actor: &Actor) -> Result<BTreeMap<ConnectionRole, Health>> {
    actor.require(Permission::RunCampaigns)?;
    let query = sqlx::query!(
        r#"SELECT kind, fault, extract(epoch FROM now() - checked_at)::bigint AS "age!" FROM connections
           WHERE tenant_id = $1 AND enabled AND checked_at IS NOT NULL AND (NOT is_gateway OR id IN (SELECT id FROM gateways))
           ORDER BY fault IS NULL"#,
        actor.tenant.id.0
    );
    let mut found = BTreeMap::new();
    for row in query.fetch_all(&db.pool).await? {
        if let Some(role) = row.kind.parse::<ConnectionKind>()?.role() {
            found.insert(role, Health::from_row(row.fault, row.age)?);
        }
    }
    Ok(found)
}

/// A gateway that rests, or has been halted, is also given one message now.
pub async fn check_again(db: &Db, actor: &Actor, campaign: CampaignId) -> Result<()> {
    campaigns::get(db, actor, campaign).await?;
    let mut tx = actor.begin_change(db).await?;
    sqlx::query!(
        "UPDATE connections SET rests_until = '-infinity', unclear_in_a_row = greatest(unclear_in_a_row - 1, 0)
         WHERE tenant_id = $1 AND is_gateway AND failures >= $2",
        actor.tenant.id.0,
        FAILING_FROM
    )
    .execute(&mut *tx)
    .await?;
    queue::enqueue_unless_live(&mut tx, vec![Job::CheckConnections(campaign)]).await?;
    Ok(tx.commit().await?)
}
