//! Numbers that get no more SMS from a tenant. Saying it twice changes nothing.

use domain::{access::Permission, ids::TenantId, phone::Isdn, time::Timestamp};
use serde_json::json;
use sqlx::PgConnection;

use crate::{
    Actor, Db, Listing, Paging, Result,
    audit::{self, Action},
    erased_numbers, person,
};

pub struct OptOutChange {
    pub id: i64,
    pub isdn: Isdn,
    pub opted_out: bool,
    /// Absent for a reply from the handset.
    pub actor_name: Option<String>,
    pub at: Timestamp,
}

pub async fn set(db: &Db, actor: &Actor, typed: &str, opted_out: bool) -> Result<Isdn> {
    let isdn = number(actor, typed)?;
    let mut tx = actor.begin_change(db).await?;
    if change(db, &mut tx, &actor.tenant.id, Some(actor), &isdn, opted_out).await? {
        let action = if opted_out { Action::OptOutAdded } else { Action::OptOutRemoved };
        audit::record(&mut tx, actor, action, None, json!({ "isdn": isdn.masked() })).await?;
    }
    tx.commit().await?;
    Ok(isdn)
}

/// A gateway says that the number has opted out with it.
pub async fn add_for_gateway(db: &Db, tenant: &TenantId, isdn: &Isdn) -> Result<()> {
    let mut tx = db.begin_system_work().await?;
    add(&mut tx, tenant, None, isdn).await?;
    Ok(tx.commit().await?)
}

pub fn number(actor: &Actor, typed: &str) -> Result<Isdn> {
    actor.require(Permission::RunCampaigns)?;
    Ok(Isdn::mobile(typed, actor.tenant.country).map_err(|bad| bad.at("/isdn"))?)
}

/// Returns false if the number was already as wanted.
pub(crate) async fn change(
    db: &Db,
    tx: &mut PgConnection,
    tenant: &TenantId,
    actor: Option<&Actor>,
    isdn: &Isdn,
    opted_out: bool,
) -> Result<bool> {
    if opted_out {
        return add(tx, tenant, actor, isdn).await;
    }
    person::lock_number(tx, tenant, isdn).await?;
    let removed =
        sqlx::query!("DELETE FROM opt_outs WHERE tenant_id = $1 AND isdn = $2", tenant.0, isdn.digits());
    let was_listed = removed.execute(&mut *tx).await?.rows_affected() > 0;
    let has_changed = erased_numbers::opt_in(db, tx, tenant, isdn.digits()).await? || was_listed;
    if has_changed {
        log(tx, tenant, actor, isdn, false).await?;
    }
    Ok(has_changed)
}

/// Returns false if the number had opted out already.
pub(crate) async fn add(
    tx: &mut PgConnection,
    tenant: &TenantId,
    actor: Option<&Actor>,
    isdn: &Isdn,
) -> Result<bool> {
    // An erasure that is under way would delete it without having seen it.
    person::lock_number(tx, tenant, isdn).await?;
    let added = sqlx::query!(
        "INSERT INTO opt_outs (tenant_id, isdn) VALUES ($1, $2) ON CONFLICT DO NOTHING",
        tenant.0,
        isdn.digits()
    );
    let is_new = added.execute(&mut *tx).await?.rows_affected() > 0;
    if is_new {
        log(tx, tenant, actor, isdn, true).await?;
    }
    Ok(is_new)
}

async fn log(
    tx: &mut PgConnection,
    tenant: &TenantId,
    actor: Option<&Actor>,
    isdn: &Isdn,
    opted_out: bool,
) -> Result<()> {
    sqlx::query!(
        "INSERT INTO opt_out_log (tenant_id, isdn, opted_out, actor_id) VALUES ($1, $2, $3, $4)",
        tenant.0,
        isdn.digits(),
        opted_out,
        actor.map(|actor| actor.id.0)
    )
    .execute(tx)
    .await?;
    Ok(())
}

/// Newest first; of one number, if it is given.
pub async fn changes(
    db: &Db,
    actor: &Actor,
    of: Option<&Isdn>,
    paging: &Paging,
) -> Result<Listing<OptOutChange>> {
    actor.require(Permission::RunCampaigns)?;
    let rows = sqlx::query!(
        r#"SELECT entry.id, isdn, opted_out, at, person.name AS "actor_name?" FROM opt_out_log entry
           LEFT JOIN users person ON person.id = actor_id
           WHERE entry.tenant_id = $1 AND ($2::text IS NULL OR isdn = $2) AND entry.id < $3 AND coalesce(at >= $5, true)
           ORDER BY entry.id DESC LIMIT $4"#,
        actor.tenant.id.0,
        of.map(Isdn::digits),
        paging.after()?.unwrap_or(i64::MAX),
        paging.rows()?,
        paging.since
    )
    .fetch_all(&db.pool)
    .await?;
    paging.page(
        rows,
        |row| row.id,
        |row| {
            Ok(OptOutChange {
                id: row.id,
                isdn: Isdn::stored(row.isdn),
                opted_out: row.opted_out,
                actor_name: row.actor_name,
                at: row.at,
            })
        },
    )
}
