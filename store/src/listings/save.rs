use std::collections::BTreeMap;

use domain::{
    access::Permission,
    ids::TenantId,
    input::read_rows,
    listings::{ListingInput, Property},
};
use serde::{Deserialize, Serialize};
use serde_json::json;
use sqlx::PgConnection;
use utoipa::ToSchema;
use uuid::Uuid;

use super::id_of;
use crate::{
    Actor, Db, Error, Result,
    audit::{self, Action},
    db::lock_name,
    queue::{self, Job},
    signals,
};

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Saved {
    pub added: i64,
    pub replaced: i64,
}

/// Adds or replaces by id. Nothing is saved if any row has a fault.
pub async fn save(db: &Db, actor: &Actor, rows: Vec<ListingInput>) -> Result<Saved> {
    actor.require(Permission::Administer)?;
    let mut tx = actor.begin_change(db).await?;
    let listings = read_rows(rows, |_, row| row.read(&actor.tenant.id))?;
    let saved = upsert(&mut tx, &actor.tenant.id, &listings).await?;
    audit::record(
        &mut tx,
        actor,
        Action::ListingsSaved,
        None,
        json!({ "count": saved.added + saved.replaced }),
    )
    .await?;
    actor.commit_with(tx, saved).await
}

/// Of two with one id, the later counts.
pub(crate) async fn upsert(tx: &mut PgConnection, tenant: &TenantId, listings: &[Property]) -> Result<Saved> {
    let by_id: BTreeMap<Uuid, &Property> = listings.iter().map(|listing| (listing.id.0, listing)).collect();
    let rows = by_id.values().map(|listing| {
        let mut row = json!(listing);
        row["city_key"] = json!(listing.city_key());
        row["search_text"] = json!(listing.search_text());
        row
    });
    // Two loads must not both take the same old price for a drop.
    lock_name(tx, &format!("listings {tenant}")).await?;
    let saved =
        sqlx::query_file_as!(Saved, "src/listings/upsert.sql", tenant.0, serde_json::Value::from_iter(rows));
    let saved = saved.fetch_one(&mut *tx).await?;
    withdraw_outdated_signals(tx, tenant, &Vec::from_iter(by_id.into_keys())).await?;
    queue::enqueue_unless_live(tx, vec![Job::RaiseSignals]).await?;
    Ok(saved)
}

/// Its events then show as those of any unknown object.
pub async fn delete(db: &Db, actor: &Actor, id: &str) -> Result<()> {
    actor.require(Permission::Administer)?;
    let id = id_of(actor, id)?.0;
    let mut tx = actor.begin_change(db).await?;
    let deleted = sqlx::query_scalar!(
        "DELETE FROM listings WHERE tenant_id = $1 AND id = $2 RETURNING title",
        actor.tenant.id.0,
        id
    );
    let title = deleted.fetch_optional(&mut *tx).await?.ok_or(Error::NotFound)?;
    withdraw_outdated_signals(&mut tx, &actor.tenant.id, &[id]).await?;
    audit::record(&mut tx, actor, Action::ListingDeleted, None, json!({ "name": title })).await?;
    Ok(tx.commit().await?)
}

/// Nobody is to be called about a listing that is gone, or about a price that has gone up again.
async fn withdraw_outdated_signals(
    tx: &mut PgConnection,
    tenant: &TenantId,
    listings: &[Uuid],
) -> Result<()> {
    let outdated = sqlx::query!(
        "SELECT lead_id, subject_id FROM signals JOIN lead_work work USING (lead_id)
         WHERE is_open AND code IN ('PRICE_DROP', 'NEW_MATCH') AND detail ->> 'listing' = ANY($2::uuid[]::text[]) AND tenant_id = $1
             AND NOT EXISTS (
                 SELECT FROM listings listing WHERE tenant_id = $1 AND id = (detail ->> 'listing')::uuid AND available AND CASE code
                     WHEN 'PRICE_DROP' THEN price < (detail ->> 'oldPrice')::numeric
                     ELSE fits(listing, wanted_city_id, wanted_city_key, wanted_project_id, wanted_min, wanted_max, wanted_rooms)
                 END
             )", tenant.0, listings );
    let outdated = outdated.fetch_all(&mut *tx).await?;
    let (leads, subjects): (Vec<Uuid>, Vec<Uuid>) =
        outdated.iter().map(|signal| (signal.lead_id, signal.subject_id)).unzip();
    signals::lock(tx, &leads).await?;
    sqlx::query!(
        "DELETE FROM signals
         WHERE code IN ('PRICE_DROP', 'NEW_MATCH') AND (lead_id, subject_id) IN (SELECT * FROM unnest($1::uuid[], $2::uuid[]))",
        &leads,
        &subjects
    )
    .execute(&mut *tx)
    .await?;
    signals::refresh(tx, &leads).await
}
