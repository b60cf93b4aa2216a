//! What needs a person now, and who has been told of it.

use domain::{alerts::Alert, fault::Fault, ids::TenantId, named::Named, sms::FAILING_FROM};
use serde::Serialize;
use serde_json::{Value, json};
use uuid::Uuid;

use crate::{Db, Result};

#[derive(Serialize)]
pub struct Active {
    pub alert: Alert,
    /// Absent for the installation's own.
    pub tenant: Option<TenantId>,
    pub count: i64,
    pub cause: Option<Fault>,
}

impl Active {
    fn from_row(alert: &str, tenant: Option<String>, count: i64, cause: Option<Value>) -> Result<Self> {
        let cause = cause.map(serde_json::from_value).transpose()?;
        Ok(Self { alert: alert.parse()?, tenant: tenant.map(TenantId), count, cause })
    }
}

#[derive(Clone)]
pub struct Recipient {
    pub email: String,
    pub language: Option<String>,
}

/// The news that an alert has begun, or that it has ended.
pub struct PendingAlert {
    pub id: Uuid,
    pub active: Active,
    pub has_ended: bool,
    /// Empty once they have been mailed.
    pub people: Vec<Recipient>,
    pub posted: bool,
}

pub(crate) async fn active(db: &Db) -> Result<Vec<Active>> {
    let rows = sqlx::query_file!("src/alerts/active.sql", FAILING_FROM).fetch_all(&db.pool).await?;
    rows.into_iter().map(|row| Active::from_row(&row.alert, row.tenant_id, row.count, row.cause)).collect()
}

/// A tenant's admins, or the operators. Where there is no operator, all admins stand in.
pub async fn recipients(db: &Db, tenant: Option<&TenantId>) -> Result<Vec<Recipient>> {
    let query = sqlx::query_as!(
        Recipient,
        "SELECT email, language FROM users
         WHERE role IN ('admin', 'operator') AND disabled_at IS NULL AND coalesce(tenant_id = $1, true)
             AND tenant_id IN (SELECT id FROM tenants WHERE NOT is_suspended)
         ORDER BY $1 IS NULL AND role = 'operator' DESC FETCH FIRST 1 ROW WITH TIES",
        tenant.map(|tenant| &tenant.0)
    );
    Ok(query.fetch_all(&db.pool).await?)
}

pub async fn has_workers(db: &Db) -> Result<bool> {
    let query = sqlx::query_scalar!(
        r#"SELECT EXISTS (SELECT FROM nodes WHERE seen_at > now() - interval '30 s') AS "found!""#
    );
    Ok(query.fetch_one(&db.pool).await?)
}

/// Each goes to one node. What that node does not report as told comes again in a minute.
pub async fn claim_pending(db: &Db) -> Result<Vec<PendingAlert>> {
    let found = active(db).await?;
    end_all_but(db, &found).await?;
    let blips: Vec<&str> =
        Alert::ALL.iter().filter(|alert| alert.may_be_a_blip()).map(|alert| alert.as_str()).collect();
    sqlx::query!(
        "INSERT INTO alerts (tenant_id, alert, count, cause, lease_until)
         SELECT *, CASE WHEN alert = ANY($2) THEN now() + interval '25 s' ELSE '-infinity' END
         FROM jsonb_to_recordset($1) AS (tenant text, alert text, count bigint, cause jsonb)
         ON CONFLICT DO NOTHING",
        json!(found),
        &blips as &[&str]
    )
    .execute(&db.pool)
    .await?;
    let rows = sqlx::query!(
        "UPDATE alerts SET lease_until = now() + interval '1 min' WHERE NOT (mailed AND posted) AND lease_until < now()
         RETURNING id, tenant_id, alert, count, cause, has_ended, mailed, posted"
    );
    let mut pending = Vec::new();
    for row in rows.fetch_all(&db.pool).await? {
        let active = Active::from_row(&row.alert, row.tenant_id, row.count, row.cause)?;
        let people = if row.mailed { Vec::new() } else { recipients(db, active.tenant.as_ref()).await? };
        pending.push(PendingAlert {
            id: row.id,
            active,
            has_ended: row.has_ended,
            people,
            posted: row.posted,
        });
    }
    Ok(pending)
}

/// Whoever was told of an alert is told of its end, under a new id.
async fn end_all_but(db: &Db, found: &[Active]) -> Result<()> {
    sqlx::query!(
        "UPDATE alerts SET
             has_ended = true, id = gen_random_uuid(), count = 0, cause = NULL,
             mailed = NOT mailed, posted = NOT posted, lease_until = '-infinity'
         WHERE NOT has_ended AND NOT EXISTS (
             SELECT FROM jsonb_to_recordset($1) AS found (tenant text, alert text)
             WHERE found.alert = alerts.alert AND tenant IS NOT DISTINCT FROM tenant_id
         )",
        json!(found)
    )
    .execute(&db.pool)
    .await?;
    sqlx::query!("DELETE FROM alerts WHERE has_ended AND mailed AND posted").execute(&db.pool).await?;
    Ok(())
}

pub async fn record_told(db: &Db, id: Uuid, mailed: bool, posted: bool) -> Result<()> {
    sqlx::query!("UPDATE alerts SET mailed = $2, posted = $3 WHERE id = $1", id, mailed, posted)
        .execute(&db.pool)
        .await?;
    Ok(())
}

/// `None` says that the mail server works, or that none is set up.
pub async fn report_mail(db: &Db, fault: Option<&Fault>) -> Result<()> {
    sqlx::query!(
        "UPDATE installation SET mail_fault = $1 WHERE mail_fault IS DISTINCT FROM $1",
        fault.map(serde_json::to_value).transpose()?
    )
    .execute(&db.pool)
    .await?;
    Ok(())
}
