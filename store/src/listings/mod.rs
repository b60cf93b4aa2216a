//! A company's listings. Admins load them, and whoever works on leads reads them.

mod save;

use std::collections::BTreeMap;

use domain::{
    access::Permission,
    ids::ListingId,
    listings::Property,
    text,
    time::Timestamp,
    website_ids::{IdOf, website_id},
};
pub(crate) use save::upsert;
pub use save::{Saved, delete, save};
use serde::{Deserialize, Serialize};
use sqlx::PgConnection;
use utoipa::IntoParams;
use uuid::Uuid;

use crate::{Actor, Db, Error, Listing, Paging, Result};

#[derive(Clone, Default, Serialize, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ListingFilter {
    /// Words of the title, the id or the city.
    pub q: Option<String>,
    pub available: Option<bool>,
}

/// The listings that some events name, and the currency of the prices in searches.
#[derive(Default)]
pub struct Catalogue {
    pub listings: BTreeMap<Uuid, Property>,
    pub currency: Option<String>,
}

/// Takes the id as the company writes it, or as Leadline keeps it.
pub fn id_of(actor: &Actor, typed: &str) -> Result<ListingId> {
    website_id(&actor.tenant.id, IdOf::Listing, &text::one_line(&text::clean(typed)), "")
        .map(ListingId)
        .map_err(|_| Error::NotFound)
}

pub async fn get(db: &Db, actor: &Actor, id: &str) -> Result<Property> {
    actor.require(Permission::WorkLeads)?;
    let id = id_of(actor, id)?.0;
    by_id(&mut *db.pool.acquire().await?, actor, &[id]).await?.remove(&id).ok_or(Error::NotFound)
}

pub(crate) async fn by_id(
    tx: &mut PgConnection,
    actor: &Actor,
    ids: &[Uuid],
) -> Result<BTreeMap<Uuid, Property>> {
    let rows = sqlx::query!(
        r#"SELECT id, listing_json(listings) AS "listing!" FROM listings WHERE tenant_id = $1 AND id = ANY($2)"#,
        actor.tenant.id.0,
        ids
    );
    rows.fetch_all(tx)
        .await?
        .into_iter()
        .map(|row| Ok((row.id, serde_json::from_value(row.listing)?)))
        .collect()
}

pub async fn catalogue(db: &Db, actor: &Actor, ids: &[Uuid]) -> Result<Catalogue> {
    actor.require(Permission::WorkLeads)?;
    let mut connection = db.pool.acquire().await?;
    let mut currency = actor.tenant.lead_settings.currency.clone();
    if currency.is_none() {
        let usual = sqlx::query_scalar!(
            "SELECT mode() WITHIN GROUP (ORDER BY currency)
             FROM (SELECT currency FROM listings WHERE tenant_id = $1 ORDER BY created_at DESC LIMIT 200) newest",
            actor.tenant.id.0
        );
        currency = usual.fetch_one(&mut *connection).await?;
    }
    let listings = if ids.is_empty() { BTreeMap::new() } else { by_id(&mut connection, actor, ids).await? };
    Ok(Catalogue { listings, currency })
}

/// Newest first.
pub async fn list(
    db: &Db,
    actor: &Actor,
    filter: &ListingFilter,
    paging: &Paging,
) -> Result<Listing<Property>> {
    actor.require(Permission::WorkLeads)?;
    let (before, before_id): (Option<Timestamp>, Option<Uuid>) = paging.after()?.unzip();
    let words = domain::leads::search_words(filter.q.as_deref().unwrap_or_default());
    let rows = sqlx::query!(
        r#"SELECT id, created_at, listing_json(listings) AS "listing!" FROM listings
           WHERE tenant_id = $1 AND coalesce(available = $2, true) AND coalesce(updated_at >= $7, true)
               AND NOT EXISTS (SELECT FROM unnest($3::text[]) word WHERE strpos(search_text, word) = 0)
               AND (created_at, id) < (coalesce($4::timestamptz, 'infinity'), $5)
           ORDER BY created_at DESC, id DESC LIMIT $6"#,
        actor.tenant.id.0,
        filter.available,
        &words,
        before,
        before_id.unwrap_or_default(),
        paging.rows()?,
        paging.since
    );
    paging.page(
        rows.fetch_all(&db.pool).await?,
        |row| (row.created_at, row.id),
        |row| Ok(serde_json::from_value(row.listing)?),
    )
}
