//! What needs a person now, and who has been told of it.

use domain::{alerts::Alert, ids::TenantId};
use serde::Serialize;
use serde_json::json;
use uuid::Uuid;

use crate::{Db, Result};

#[derive(Serialize)]
pub struct Active {
    pub alert: Alert,
    /// Absent for the installation's own.
    pub tenant: Option<TenantId>,
    pub count: i64,
}

pub struct PendingAlert {
    pub id: Uuid,
    pub active: Active,
    /// Addresses with their languages; empty once they have been mailed.
    pub people: Vec<(String, Option<String>)>,
    pub posted: bool,
}

pub(crate) async fn active(db: &Db) -> Result<Vec<Active>> {
    let rows = sqlx::query_file!("src/alerts/active.sql").fetch_all(&db.pool).await?;
    rows.into_iter()
        .map(|row| {
            Ok(Active { alert: row.alert.parse()?, tenant: row.tenant_id.map(TenantId), count: row.count })
        })
        .collect()
}

/// Each goes to one node. What that node does not report as told comes again in a minute.
pub async fn claim_pending(db: &Db) -> Result<Vec<PendingAlert>> {
    let found = json!(active(db).await?);
    sqlx::query!(
        "DELETE FROM alerts WHERE NOT EXISTS (
             SELECT FROM jsonb_to_recordset($1) AS found (tenant text, alert text)
             WHERE found.alert = alerts.alert AND tenant IS NOT DISTINCT FROM tenant_id
         )",
        found
    )
    .execute(&db.pool)
    .await?;
    sqlx::query!(
        "INSERT INTO alerts (tenant_id, alert, count)
         SELECT * FROM jsonb_to_recordset($1) AS (tenant text, alert text, count bigint) ON CONFLICT DO NOTHING",
        found
    )
    .execute(&db.pool)
    .await?;
    let rows = sqlx::query!(
        r#"UPDATE alerts SET lease_until = now() + interval '1 min'
           WHERE NOT (mailed AND posted) AND lease_until < now()
           RETURNING id, tenant_id, alert, count, posted, to_jsonb(ARRAY(
               SELECT jsonb_build_array(email, language) FROM users
               WHERE NOT mailed AND disabled_at IS NULL AND CASE
                   WHEN alerts.tenant_id IS NULL THEN role = 'operator' ELSE users.tenant_id = alerts.tenant_id
                   AND role IN ('admin', 'operator')
               END
           )) AS "people!""#
    )
    .fetch_all(&db.pool)
    .await?;
    let pending = rows.into_iter().map(|row| {
        let active =
            Active { alert: row.alert.parse()?, tenant: row.tenant_id.map(TenantId), count: row.count };
        Ok(PendingAlert {
            id: row.id,
            active,
            people: serde_json::from_value(row.people)?,
            posted: row.posted,
        })
    });
    pending.collect()
}

pub async fn record_told(db: &Db, id: Uuid, mailed: bool, posted: bool) -> Result<()> {
    sqlx::query!("UPDATE alerts SET mailed = $2, posted = $3 WHERE id = $1", id, mailed, posted)
        .execute(&db.pool)
        .await?;
    Ok(())
}
