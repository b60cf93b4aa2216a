//! Whether a connection answers. Workers try it, so the web side connects to no outside system.

use std::collections::BTreeMap;

use domain::{
    access::Permission,
    connections::{ConnectionKind, ConnectionRole},
    fault::Fault,
    ids::{CampaignId, ConnectionId},
    sms::FAILING_FROM,
};
use serde_json::Value;

use crate::{
    Actor, Db, Result, campaigns,
    queue::{self, Job},
};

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
        "UPDATE connections SET fault = CASE WHEN failures >= $3 THEN fault ELSE $2 END, checked_at = now()
         WHERE id = $1",
        connection.0,
        fault.map(serde_json::to_value).transpose()?,
        FAILING_FROM
    )
    .execute(&db.pool)
    .await?;
    Ok(())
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

/// Of the connections that the actor's campaigns need.
pub async fn by_role(db: &Db, actor: &Actor) -> Result<BTreeMap<ConnectionRole, Health>> {
    actor.require(Permission::RunCampaigns)?;
    let query = sqlx::query!(
        r#"SELECT kind, fault, extract(epoch FROM now() - checked_at)::bigint AS "age!" FROM connections
           WHERE tenant_id = $1 AND enabled AND checked_at IS NOT NULL"#,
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
