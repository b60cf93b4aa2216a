//! Which listings suit a client, and which clients want a listing. Both follow what `examine` has found.

use std::cmp::Reverse;

use domain::{
    ids::LeadId,
    listings::{Fit, Property, fit},
};
use serde_json::Value;
use sqlx::{QueryBuilder, Row};
use uuid::Uuid;

use crate::{
    Actor, Db, Paging, Result,
    leads::{self, Lead, Reach},
    listings,
};

/// Best first: the client's favourites, and the newest listings that fit their searches.
/// What they have only viewed counts if it fits, or if they have never searched.
pub async fn for_lead(db: &Db, actor: &Actor, id: LeadId, paging: &Paging) -> Result<Vec<(Property, Fit)>> {
    let limit = paging.rows()? - 1;
    let id = leads::get(db, actor, id).await?.id;
    let rows = sqlx::query!(
        r#"SELECT listing_json(listing) AS "listing!", wants, listing.id = ANY(favourites) AS is_favourite, listing.id = ANY(viewed) AS was_viewed
           FROM lead_work work LEFT JOIN lead_objects USING (lead_id), LATERAL (
               SELECT offer AS found FROM listings offer
               WHERE tenant_id = work.tenant_id AND id = ANY(viewed || favourites) AND available AND (
                   id = ANY(favourites) OR wants IS NULL
                   OR fits(offer, wanted_city_id, wanted_city_key, wanted_project_id, wanted_min, wanted_max, wanted_rooms)
               )
               UNION
               (
                   SELECT offer FROM listings offer
                   WHERE wants IS NOT NULL AND tenant_id = work.tenant_id AND available
                       AND fits(offer, wanted_city_id, wanted_city_key, wanted_project_id, wanted_min, wanted_max, wanted_rooms)
                   ORDER BY created_at DESC LIMIT $2
               )
           ) candidates, LATERAL (SELECT (found).*) listing
           WHERE lead_id = $1 ORDER BY listing.created_at DESC, listing.id"#,
        id.0,
        limit
    );
    let mut found = Vec::new();
    for row in rows.fetch_all(&db.pool).await? {
        let listing: Property = serde_json::from_value(row.listing)?;
        let fit = fit_of(&listing, row.wants, row.is_favourite, row.was_viewed)?;
        found.push((listing, fit));
    }
    Ok(best_first(found, limit))
}

/// Best first: those who have favoured or viewed it, and those who have last searched for the like.
/// Nobody is offered who is won, expired or not to be contacted.
pub async fn for_listing(db: &Db, actor: &Actor, id: &str, paging: &Paging) -> Result<Vec<(Lead, Fit)>> {
    const MAY_BE_OFFERED: &str = "is_active AND may_be_contacted AND stage <> 'won'";
    let limit = paging.rows()? - 1;
    let listing = listings::get(db, actor, id).await?;
    let reach = Reach::of(db, actor, None).await?;
    let mut query = QueryBuilder::new(
        "SELECT lead_id, wants, listing.id = ANY(favourites), listing.id = ANY(viewed) FROM listings listing, LATERAL (
             (SELECT lead_id, wants, searched_at FROM lead_objects JOIN lead_work USING (lead_id) WHERE viewed || favourites @> ARRAY[",
    );
    query.push_bind(listing.id.0).push(format_args!("] AND {MAY_BE_OFFERED} AND "));
    reach.push_condition(&mut query);
    query.push(" ORDER BY listing.id = ANY(favourites) DESC, last_event_at DESC LIMIT ").push_bind(limit);
    query.push(") UNION SELECT lead_id, wants, searched_at FROM ");
    reach.push_first(&mut query, "searched_at DESC", limit, |query| {
        query.push(format_args!(
            "{MAY_BE_OFFERED} AND searched_at IS NOT NULL
             AND fits(listing, wanted_city_id, wanted_city_key, wanted_project_id, wanted_min, wanted_max, wanted_rooms)"
        ));
    });
    query.push(") found LEFT JOIN lead_objects USING (lead_id) WHERE listing.id = ").push_bind(listing.id.0);
    query
        .push(" AND listing.tenant_id = ")
        .push_bind(&actor.tenant.id.0)
        .push(" ORDER BY searched_at DESC NULLS LAST, lead_id");
    let mut found = Vec::new();
    for row in query.build().persistent(false).fetch_all(&db.pool).await? {
        let lead: Uuid = row.try_get(0)?;
        found.push((lead, fit_of(&listing, row.try_get(1)?, row.try_get(2)?, row.try_get(3)?)?));
    }
    let (ids, fits): (Vec<Uuid>, Vec<Fit>) = best_first(found, limit).into_iter().unzip();
    let leads = leads::get_all(db, actor, &ids).await?;
    let with_fit = |lead: Lead| Some((fits[ids.iter().position(|&id| id == lead.id.0)?].clone(), lead));
    Ok(leads.into_iter().filter_map(with_fit).map(|(fit, lead)| (lead, fit)).collect())
}

fn fit_of(
    listing: &Property,
    wants: Option<Value>,
    is_favourite: Option<bool>,
    was_viewed: Option<bool>,
) -> Result<Fit> {
    let wants = wants.map(serde_json::from_value).transpose()?.unwrap_or_default();
    Ok(fit(listing, &wants, is_favourite == Some(true), was_viewed == Some(true)))
}

fn best_first<T>(mut found: Vec<(T, Fit)>, limit: i64) -> Vec<(T, Fit)> {
    found.sort_by_key(|(_, fit)| Reverse(fit.rank()));
    found.truncate(limit as usize);
    found
}
