//! Is all well? An admin sees the tenant's share, and an operator the installation's too.

use domain::{
    access::Permission,
    campaigns::{Day, Definition, RunStatus},
    ids::RunId,
    time::Timestamp,
};

use crate::{
    Actor, Db, Result,
    alerts::{self, Active},
};

const RUNS_SHOWN: i64 = 8;

pub struct OpenRun {
    pub id: RunId,
    pub campaign: String,
    /// Absent in a one-time campaign.
    pub day: Option<Day>,
    pub status: RunStatus,
    pub wake_at: Timestamp,
}

pub struct Node {
    pub name: String,
    pub up_seconds: i64,
}

pub struct WorkerStatus {
    pub nodes: Vec<Node>,
    /// Each queue that has jobs, with those that wait and those that run.
    pub queues: Vec<(String, i64, i64)>,
}

pub async fn alerts(db: &Db, actor: &Actor) -> Result<Vec<Active>> {
    actor.require(Permission::Administer)?;
    let mut found = alerts::active(db).await?;
    found.retain(|active| {
        actor.role.may(Permission::Operate)
            || active.alert.concerns_everyone()
            || active.tenant.as_ref() == Some(&actor.tenant.id)
    });
    Ok(found)
}

/// Those that are late or wait for a person come first.
pub async fn open_runs(db: &Db, actor: &Actor) -> Result<Vec<OpenRun>> {
    actor.require(Permission::Administer)?;
    let rows = sqlx::query!(
        r#"SELECT run.id, name, day AS "day!", definition, run.status, wake_at
         FROM campaign_runs run JOIN campaign_revisions USING (campaign_id, revision)
             JOIN campaigns campaign ON campaign.id = campaign_id
         WHERE tenant_id = $1 AND run.status NOT IN ('COMPLETED', 'CANCELLED') AND NOT is_journey ORDER BY wake_at, run.id LIMIT $2"#,
        actor.tenant.id.0, RUNS_SHOWN
    )
    .fetch_all(&db.pool)
    .await?;
    rows.into_iter()
        .map(|row| {
            let definition: Definition = serde_json::from_value(row.definition)?;
            Ok(OpenRun {
                id: row.id.into(),
                campaign: row.name,
                day: definition.shown_day(row.day.parse()?),
                status: row.status.parse()?,
                wake_at: row.wake_at,
            })
        })
        .collect()
}

pub async fn worker_status(db: &Db, actor: &Actor) -> Result<WorkerStatus> {
    actor.require(Permission::Operate)?;
    let nodes = sqlx::query_as!(
        Node,
        r#"SELECT name, extract(epoch FROM now() - started_at)::bigint AS "up_seconds!" FROM nodes
           WHERE seen_at > now() - interval '30 s' ORDER BY id"#
    );
    let queues = sqlx::query_as(
        "SELECT job_type, count(*) FILTER (WHERE status IN ('Pending', 'Failed')),
             count(*) FILTER (WHERE status IN ('Queued', 'Running'))
         FROM apalis.jobs WHERE status IN ('Pending', 'Failed', 'Queued', 'Running') GROUP BY job_type
         ORDER BY job_type",
    );
    Ok(WorkerStatus { nodes: nodes.fetch_all(&db.pool).await?, queues: queues.fetch_all(&db.pool).await? })
}

pub async fn report_alive(db: &Db, name: &str) -> Result<()> {
    sqlx::query!("DELETE FROM nodes WHERE seen_at < now() - interval '1 hour' AND id <> $1", db.node)
        .execute(&db.pool)
        .await?;
    sqlx::query!(
        "INSERT INTO nodes (id, name) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET seen_at = now()",
        db.node,
        name
    )
    .execute(&db.pool)
    .await?;
    Ok(())
}

/// Whether campaigns that a restore paused within the last week may still wait to be resumed.
pub async fn is_paused_since_restore(db: &Db, actor: &Actor) -> Result<bool> {
    actor.require(Permission::Administer)?;
    let query = sqlx::query!(
        "SELECT FROM campaigns JOIN tenants tenant ON tenant.id = tenant_id
         WHERE tenant_id = $1 AND status = 'PAUSED' AND restored_at > business_now() - interval '7 days'",
        actor.tenant.id.0
    );
    Ok(query.fetch_optional(&db.pool).await?.is_some())
}

/// The runs whose unknown or failed messages a person should look at while they can still be sent again.
pub async fn runs_with_losses(db: &Db, actor: &Actor) -> Result<i64> {
    actor.require(Permission::Administer)?;
    let query = sqlx::query_scalar!(
        r#"SELECT count(DISTINCT CASE WHEN is_journey THEN campaign.id ELSE run.id END) AS "count!"
           FROM campaign_runs run JOIN campaigns campaign ON campaign.id = campaign_id
           WHERE tenant_id = $1 AND last_failure_at IS NOT NULL AND has_fresh_losses(run) AND (unknown > 0 OR NOT is_journey)"#,
        actor.tenant.id.0
    );
    Ok(query.fetch_one(&db.pool).await?)
}
