//! Activity of visitors who have no lead yet. A trigger on `leads` has it adopted once they do.

use domain::{
    access::Permission,
    activity::{Event, Outcome, Payload},
    ids::{InvestorId, TenantId},
    website::WAITING_DAYS,
};
use serde_json::json;
use sqlx::PgConnection;
use uuid::Uuid;

use crate::{Actor, Db, Result, activity::feed};

/// The rest stays for the next round.
const ADOPTED_AT_A_TIME: i64 = 10_000;

/// Returns how many were new.
pub(super) async fn keep(
    tx: &mut PgConnection,
    tenant: &TenantId,
    events: &[(InvestorId, Event)],
) -> Result<usize> {
    let rows = events.iter().map(|(investor, Event { message_id, occurred_at, payload })| {
        json!({ "id": message_id, "investor": investor, "type": payload.event_type(), "at": occurred_at, "payload": payload })
    });
    let kept = sqlx::query!(
        "INSERT INTO waiting_activity (source_message_id, tenant_id, investor_user_id, type, occurred_at, payload)
         SELECT id, $1, investor, type, at, payload
         FROM jsonb_to_recordset($2) AS (id uuid, investor uuid, type text, at timestamptz, payload jsonb) ORDER BY id
         ON CONFLICT DO NOTHING",
        tenant.0,
        serde_json::Value::from_iter(rows)
    );
    Ok(kept.execute(tx).await?.rows_affected() as usize)
}

pub(crate) async fn adopt_waiting(tx: &mut PgConnection, leads: &[Uuid]) -> Result<()> {
    let rows = sqlx::query!(
        "SELECT source_message_id, waiting.tenant_id, waiting.investor_user_id, type AS event_type, occurred_at, payload
         FROM leads JOIN waiting_activity waiting USING (tenant_id, investor_user_id)
         WHERE id = ANY($1) AND status = 'Active' AND received_at > (SELECT business_now() - make_interval(days => $2))
         ORDER BY waiting.tenant_id, occurred_at LIMIT $3",
        leads,
        WAITING_DAYS,
        ADOPTED_AT_A_TIME
    );
    let rows = rows.fetch_all(&mut *tx).await?;
    let mut has_adopted = false;
    for of_tenant in rows.chunk_by(|a, b| a.tenant_id == b.tenant_id) {
        let events = of_tenant.iter().map(|row| {
            let payload = Payload::from_stored(row.event_type.parse()?, row.payload.clone())?;
            Ok((
                row.investor_user_id.into(),
                Event { message_id: row.source_message_id, occurred_at: row.occurred_at, payload },
            ))
        });
        let processed =
            feed::append_own(tx, &TenantId(of_tenant[0].tenant_id.clone()), events.collect::<Result<_>>()?)
                .await?;
        let adopted = processed.iter().filter(|item| item.decision.outcome != Outcome::NoActiveLead);
        let adopted: Vec<Uuid> = adopted.filter_map(|item| item.reading.message_id).collect();
        sqlx::query!("DELETE FROM waiting_activity WHERE source_message_id = ANY($1)", &adopted)
            .execute(&mut *tx)
            .await?;
        has_adopted |= !adopted.is_empty();
    }
    if has_adopted && rows.len() as i64 == ADOPTED_AT_A_TIME {
        sqlx::query!("INSERT INTO touched_leads (lead_ids) VALUES ($1)", leads).execute(tx).await?;
    }
    Ok(())
}

/// Drops what has waited too long. It also finds a lead that was linked just as its visitor's first event arrived,
/// when neither transaction could see the other.
pub(crate) async fn tidy_waiting(db: &Db) -> Result<()> {
    sqlx::query!(
        "WITH dropped AS (DELETE FROM waiting_activity WHERE received_at <= (SELECT business_now() - make_interval(days => $1)))
         INSERT INTO touched_leads (lead_ids)
         SELECT array_agg(DISTINCT id) FROM waiting_activity JOIN leads USING (tenant_id, investor_user_id)
         WHERE received_at > (SELECT business_now() - interval '10 minutes') AND status = 'Active'
         HAVING count(*) > 0",
        WAITING_DAYS
    )
    .execute(&db.pool)
    .await?;
    Ok(())
}

pub async fn count_waiting(db: &Db, actor: &Actor) -> Result<i64> {
    actor.require(Permission::Administer)?;
    let count = sqlx::query_scalar!(
        r#"SELECT count(*) AS "count!" FROM waiting_activity WHERE tenant_id = $1"#,
        actor.tenant.id.0
    );
    Ok(count.fetch_one(&db.pool).await?)
}
