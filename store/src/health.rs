//! Whether a campaign's outside systems answer. Workers try them, so the web side connects to none.

use std::collections::BTreeMap;

use domain::{
    access::Permission,
    fault::Fault,
    ids::{CampaignId, TenantId},
};

use crate::{
    Actor, Db, Result, campaigns,
    jobs::{self, Job},
};

domain::named_enum! {
    pub enum Connection as "connection" {
        Sales = "sales",
        Ocs = "ocs",
        Sms = "sms",
    }
}

pub struct Health {
    pub fault: Option<Fault>,
    pub age_seconds: i64,
}

pub async fn report(db: &Db, tenant: &TenantId, connection: Connection, fault: Option<&Fault>) -> Result<()> {
    sqlx::query!(
        "INSERT INTO connection_health (tenant_id, connection, fault) VALUES ($1, $2, $3)
         ON CONFLICT (tenant_id, connection) DO UPDATE SET fault = $3, checked_at = now()",
        tenant.0,
        connection.to_string(),
        fault.map(serde_json::to_value).transpose()?
    )
    .execute(&db.pool)
    .await?;
    Ok(())
}

pub async fn read(db: &Db, actor: &Actor) -> Result<BTreeMap<Connection, Health>> {
    actor.require(Permission::RunCampaigns)?;
    of_tenant(db, &actor.tenant.id).await
}

pub async fn of_tenant(db: &Db, tenant: &TenantId) -> Result<BTreeMap<Connection, Health>> {
    let rows = sqlx::query!(
        r#"SELECT connection, fault, extract(epoch FROM now() - checked_at)::bigint AS "age!"
           FROM connection_health WHERE tenant_id = $1"#,
        tenant.0
    )
    .fetch_all(&db.pool)
    .await?;
    rows.into_iter()
        .map(|row| {
            Ok((
                row.connection.parse()?,
                Health { fault: row.fault.map(serde_json::from_value).transpose()?, age_seconds: row.age },
            ))
        })
        .collect()
}

pub async fn check_again(db: &Db, actor: &Actor, campaign: CampaignId) -> Result<()> {
    campaigns::get(db, actor, campaign).await?;
    jobs::enqueue_unless_live(&mut *db.pool.acquire().await?, vec![Job::CheckConnections(campaign)]).await
}

pub async fn tenant_of(db: &Db, campaign: CampaignId) -> Result<TenantId> {
    Ok(TenantId(
        sqlx::query_scalar!("SELECT tenant_id FROM campaigns WHERE id = $1", campaign.0)
            .fetch_one(&db.pool)
            .await?,
    ))
}
