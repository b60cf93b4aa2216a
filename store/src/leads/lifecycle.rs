//! A lead expires on its date or by hand. A request extends it, and activity does not.

use chrono::TimeDelta;
use domain::{
    fault::Code,
    ids::LeadId,
    leads::{HistoryKind, LeadStatus},
    text,
    time::{Timestamp, end_of_day},
};
use sqlx::PgConnection;

use super::{HistoryDetail, Locked, history, lock};
use crate::{Actor, Db, Error, Result, signals};

/// To the end of `until`, or by the tenant's lead lifetime when it is absent.
pub async fn extend(db: &Db, actor: &Actor, id: LeadId, until: Option<&str>) -> Result<()> {
    let mut tx = actor.begin_change(db).await?;
    let lead = lock_active(&mut tx, actor, id).await?;
    let until = text::optional(until, |date| text::date(date, "/until"))?;
    let until = until.map_or(lead.expires_at + lifetime(actor), |date| end_of_day(date, actor.zone()));
    if until <= lead.expires_at {
        return Err(Code::LeadExpiryNotLater.at("/until").into());
    }
    set_expiry(&mut tx, actor, &[id], HistoryKind::Extended, Some(until)).await?;
    Ok(tx.commit().await?)
}

pub async fn expire(db: &Db, actor: &Actor, id: LeadId) -> Result<()> {
    let mut tx = actor.begin_change(db).await?;
    lock_active(&mut tx, actor, id).await?;
    set_expiry(&mut tx, actor, &[id], HistoryKind::Expired, None).await?;
    Ok(tx.commit().await?)
}

pub async fn reopen(db: &Db, actor: &Actor, id: LeadId) -> Result<()> {
    let mut tx = actor.begin_change(db).await?;
    if lock(&mut tx, actor, id).await?.status == LeadStatus::Active {
        return Err(Error::Conflict(Code::LeadAlreadyActive.fault()));
    }
    // An extension that had not run out when the lead was expired by hand still holds.
    let granted = sqlx::query_scalar!(
        "SELECT max((detail ->> 'until')::timestamptz) FROM lead_history WHERE lead_id = $1",
        id.0
    );
    let until = granted.fetch_one(&mut *tx).await?.max(Some(actor.now + lifetime(actor)));
    set_expiry(&mut tx, actor, &[id], HistoryKind::Reopened, until).await?;
    Ok(tx.commit().await?)
}

pub(crate) async fn expire_due(db: &Db) -> Result<()> {
    let mut tx = db.begin_system_work().await?;
    let due = sqlx::query_scalar!(
        "SELECT id FROM leads WHERE status = 'Active' AND expires_at <= business_now() LIMIT 5000 FOR NO KEY UPDATE SKIP LOCKED"
    );
    let due = due.fetch_all(&mut *tx).await?;
    if !due.is_empty() {
        signals::lock(&mut tx, &due).await?;
        sqlx::query!(
            "WITH expired AS (UPDATE leads SET status = 'Expired' WHERE id = ANY($1) RETURNING id, expires_at)
             INSERT INTO lead_history (lead_id, occurred_at, kind, detail) SELECT id, expires_at, 'expired', '{}' FROM expired",
            &due
        )
        .execute(&mut *tx)
        .await?;
    }
    Ok(tx.commit().await?)
}

pub(super) fn lifetime(actor: &Actor) -> TimeDelta {
    TimeDelta::days(actor.tenant.business.lead_lifetime_days.into())
}

async fn lock_active(tx: &mut PgConnection, actor: &Actor, id: LeadId) -> Result<Locked> {
    let lead = lock(tx, actor, id).await?;
    if lead.status == LeadStatus::Active {
        Ok(lead)
    } else {
        Err(Error::Conflict(Code::LeadNotActive.fault()))
    }
}

/// Makes the leads active until `until`, or expired as of now.
pub(super) async fn set_expiry(
    tx: &mut PgConnection,
    actor: &Actor,
    leads: &[LeadId],
    kind: HistoryKind,
    until: Option<Timestamp>,
) -> Result<()> {
    let status = if until.is_some() { LeadStatus::Active } else { LeadStatus::Expired };
    sqlx::query!(
        "UPDATE leads SET status = $2, expires_at = coalesce($3, business_now()) WHERE id = ANY($1)",
        &leads.iter().map(|lead| lead.0).collect::<Vec<_>>(),
        status.to_string(),
        until
    )
    .execute(&mut *tx)
    .await?;
    history::record(tx, actor, leads, kind, HistoryDetail { until, ..Default::default() }).await
}
