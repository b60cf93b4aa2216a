//! Which of a tenant's gateways sends: the one with the lowest priority that is well.

use domain::{
    fault::Fault,
    ids::{ConnectionId, RunId, TenantId},
    sms::{FAILING_FROM, MAX_UNCLEAR},
};

use crate::{Db, Result};

/// How long another gateway goes first after one has taken nothing.
const PASS_OVER_SECONDS: f64 = 20.0;

pub struct Candidate {
    pub id: ConnectionId,
    pub is_well: bool,
}

/// The best first. Those that are unwell follow in the order in which they are due for another try.
/// Once all that is left of a `run` has been begun by some gateways, only those can send it.
pub async fn in_order(db: &Db, tenant: &TenantId, run: Option<RunId>) -> Result<Vec<Candidate>> {
    let query = sqlx::query_as!(
        Candidate,
        r#"SELECT id AS "id!", is_well AS "is_well!" FROM gateways gateway,
               LATERAL (SELECT failures >= $3 AND (rests_until > now() OR unclear_in_a_row >= $4) AS is_resting) rest,
               LATERAL (SELECT passed_over_until <= now() AND NOT is_resting AND (fault IS NULL OR failures >= $3) AS is_well) health
           WHERE tenant_id = $1
           ORDER BY
               CASE WHEN EXISTS (SELECT FROM deliveries WHERE run_id = $2 AND state = 'queued' AND connection_id IS NOT NULL) THEN NOT EXISTS (
                   SELECT FROM deliveries WHERE run_id = $2 AND state = 'queued' AND coalesce(connection_id = gateway.id, true)
               ) END,
               NOT is_well, is_resting, greatest(passed_over_until, now()), priority, is_made_on_page, id"#,
        tenant.0,
        run.map(|run| run.0),
        FAILING_FROM,
        MAX_UNCLEAR
    );
    // Expecting to find a message at once, the planner would read them all.
    let mut tx = db.begin_frequent_work().await?;
    let candidates = query.fetch_all(&mut *tx).await?;
    tx.commit().await?;
    Ok(candidates)
}

/// For a gateway that has taken nothing. Returns whether another one is well, and now goes first.
pub async fn pass_over(
    db: &Db,
    tenant: &TenantId,
    gateway: ConnectionId,
    run: Option<RunId>,
    cause: &Fault,
) -> Result<bool> {
    // With no other gateway its runs wait, and they show the cause.
    let passed_over = sqlx::query!(
        "UPDATE connections SET passed_over_until = now() + make_interval(secs => $2), passed_over_for = $3, checked_at = coalesce(checked_at, now())
         WHERE id = $1 AND EXISTS (SELECT FROM gateways WHERE tenant_id = connections.tenant_id AND id <> $1)",
        gateway.0,
        PASS_OVER_SECONDS,
        serde_json::to_value(cause)?
    );
    if passed_over.execute(&db.pool).await?.rows_affected() == 0 {
        return Ok(false);
    }
    Ok(in_order(db, tenant, run).await?.first().is_some_and(|best| best.is_well && best.id != gateway))
}
