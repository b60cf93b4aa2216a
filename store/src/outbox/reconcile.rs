//! Once a day, compares the CRM with what was delivered to it. It only reports; an admin orders the repair.

use domain::{
    access::Permission,
    fault::Fault,
    ids::{ConnectionId, RequestId},
    outbox::CrmFinding,
    time::Timestamp,
};
use serde_json::json;
use uuid::Uuid;

use crate::{
    Actor, Db, Result,
    audit::{self, Action},
    queue::{self, Job},
};

const REQUESTS_AT_A_TIME: i64 = 100;

pub struct Report {
    pub checked_at: Option<Timestamp>,
    pub is_due: bool,
    pub fault: Option<Fault>,
    pub repairable: i64,
    pub deleted: i64,
    pub copied: i64,
}

pub async fn report(db: &Db, actor: &Actor) -> Result<Report> {
    actor.require(Permission::Administer)?;
    let row = sqlx::query!(
        r#"SELECT reconciled_at, reconcile_at <= business_now() AS "is_due!", reconcile_fault,
               (SELECT count(*) FROM interest_requests
                   WHERE tenant_id = $1 AND crm_finding IN ('missing', 'not_marked')) AS "repairable!",
               (SELECT count(*) FROM interest_requests WHERE tenant_id = $1 AND crm_finding = 'deleted') AS "deleted!",
               (SELECT count(*) FROM interest_requests WHERE tenant_id = $1 AND crm_finding = 'copied') AS "copied!"
           FROM destinations WHERE tenant_id = $1 AND kind = 'suitecrm'"#,
        actor.tenant.id.0
    )
    .fetch_one(&db.pool)
    .await?;
    Ok(Report {
        checked_at: row.reconciled_at,
        is_due: row.is_due,
        fault: row.reconcile_fault.map(serde_json::from_value).transpose()?,
        repairable: row.repairable,
        deleted: row.deleted,
        copied: row.copied,
    })
}

pub async fn check_now(db: &Db, actor: &Actor) -> Result<()> {
    actor.require(Permission::Administer)?;
    let mut tx = actor.begin_change(db).await?;
    sqlx::query!(
        "UPDATE outbox_destinations SET reconcile_at = business_now()
         WHERE id IN (SELECT id FROM connections WHERE tenant_id = $1 AND kind = 'suitecrm')",
        actor.tenant.id.0
    )
    .execute(&mut *tx)
    .await?;
    audit::record(&mut tx, actor, Action::CrmCheckOrdered, None, json!({})).await?;
    Ok(tx.commit().await?)
}

/// Delivers each request's last event again. The CRM refuses to recreate a deleted record,
/// which is then reported as such.
pub async fn repair(db: &Db, actor: &Actor) -> Result<u64> {
    actor.require(Permission::Administer)?;
    let mut tx = actor.begin_change(db).await?;
    let repaired = sqlx::query!(
        "WITH found AS (UPDATE interest_requests SET crm_finding = NULL
             WHERE tenant_id = $1 AND crm_finding IN ('missing', 'not_marked') RETURNING id)
         UPDATE outbox_deliveries SET state = 'pending', failures = '[]', last_chance = false, retry_at = now(),
             finished_at = NULL
         WHERE state = 'delivered' AND id IN (
             SELECT DISTINCT ON (aggregate_id) id FROM outbox_deliveries
             WHERE aggregate_id IN (TABLE found) AND destination_id = (SELECT id FROM destinations WHERE tenant_id = $1 AND kind = 'suitecrm')
             ORDER BY aggregate_id, sequence DESC
         )",
        actor.tenant.id.0
    )
    .execute(&mut *tx)
    .await?.rows_affected();
    audit::record(&mut tx, actor, Action::CrmRepairOrdered, None, json!({ "count": repaired })).await?;
    tx.commit().await?;
    Ok(repaired)
}

#[derive(Clone, Copy)]
pub struct RequestToCheck {
    pub id: RequestId,
    pub consents: bool,
    /// Its record was made. It was not if consent was withdrawn first.
    pub was_created: bool,
}

/// The next requests to look up. Looking twice does no harm, so there is no lease.
pub struct PageToCheck {
    pub requests: Vec<RequestToCheck>,
    destination: ConnectionId,
    after: Option<Uuid>,
}

pub async fn next_page(db: &Db, destination: ConnectionId) -> Result<Option<PageToCheck>> {
    let due = sqlx::query!(
        "SELECT tenant_id, reconcile_after FROM destinations
         WHERE id = $1 AND reconcile_at <= business_now()",
        destination.0
    );
    let Some(due) = due.fetch_optional(&db.pool).await? else { return Ok(None) };
    let requests = sqlx::query_as!(
        RequestToCheck,
        r#"SELECT id, consent_withdrawn_at IS NULL AS "consents!",
               EXISTS (
                   SELECT FROM outbox_deliveries
                   WHERE aggregate_id = request.id AND destination_id = $3 AND sequence = 1 AND state = 'delivered'
               ) AS "was_created!" FROM interest_requests request
           WHERE tenant_id = $1 AND id > $2 AND 'delivered' = (
               SELECT state FROM outbox_deliveries WHERE aggregate_id = request.id AND destination_id = $3
               ORDER BY sequence DESC LIMIT 1
           )
           ORDER BY id LIMIT $4"#,
        due.tenant_id,
        due.reconcile_after.unwrap_or_default(),
        destination.0,
        REQUESTS_AT_A_TIME
    )
    .fetch_all(&db.pool)
    .await?;
    Ok(Some(PageToCheck { requests, destination, after: due.reconcile_after }))
}

impl PageToCheck {
    /// One finding, or none, for each request.
    pub async fn record(self, db: &Db, findings: &[Option<CrmFinding>]) -> Result<()> {
        let ids: Vec<Uuid> = self.requests.iter().map(|request| request.id.0).collect();
        let findings: Vec<Option<String>> =
            findings.iter().map(|finding| finding.map(|finding| finding.to_string())).collect();
        let mut tx = db.begin_system_work().await?;
        let moved = sqlx::query!(
            "UPDATE outbox_destinations SET reconcile_after = $3, reconcile_fault = NULL,
                 reconciled_at = CASE WHEN $3::uuid IS NULL THEN business_now() ELSE reconciled_at END,
                 reconcile_at = CASE WHEN $3 IS NULL THEN business_now() + interval '1 day' ELSE reconcile_at END
             WHERE id = $1 AND reconcile_after IS NOT DISTINCT FROM $2",
            self.destination.0, self.after, ids.last()
        );
        if moved.execute(&mut *tx).await?.rows_affected() > 0 && !ids.is_empty() {
            // A lookup cannot tell a deleted record from a missing one, so what a repair has learnt stays.
            sqlx::query!(
                "UPDATE interest_requests SET crm_finding = finding
                 FROM unnest($1::uuid[], $2::text[]) AS checked (request, finding)
                 WHERE id = request AND crm_finding IS DISTINCT FROM finding
                     AND (crm_finding, finding) IS DISTINCT FROM ('deleted', 'missing')",
                &ids,
                &findings as &[Option<String>]
            )
            .execute(&mut *tx)
            .await?;
            queue::enqueue(&mut tx, Job::Reconcile(self.destination)).await?;
        }
        Ok(tx.commit().await?)
    }

    /// A CRM that does not answer has lost nothing; the check goes on later.
    pub async fn postpone(self, db: &Db, fault: &Fault) -> Result<()> {
        sqlx::query!(
            "UPDATE outbox_destinations SET reconcile_fault = $2,
                 reconcile_at = business_now() + interval '10 min' WHERE id = $1",
            self.destination.0,
            serde_json::to_value(fault)?
        )
        .execute(&db.pool)
        .await?;
        Ok(())
    }
}
