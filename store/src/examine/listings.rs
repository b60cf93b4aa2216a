//! Puts on Today the clients for whom a listing has become cheaper, or a new one fits.

use domain::{
    ids::TenantId,
    signals::{Signal, SignalCode, SignalDetail},
};
use sqlx::PgConnection;
use uuid::Uuid;

use crate::{Error, Result, signals, tenant};

/// Each new one is held against every client who searches.
const CHANGES_AT_A_TIME: i64 = 100;

/// So that no step holds many locks, or takes long.
const LEADS_AT_A_TIME: i64 = 5000;

/// The leads after one id, up to and with another.
#[derive(Clone, Copy)]
struct Between(Uuid, Uuid);

/// Takes some changes of one tenant to some of its leads. Returns whether there were any.
pub async fn announce(tx: &mut PgConnection) -> Result<bool> {
    let changes = sqlx::query!(
        "SELECT seq, tenant_id, done_up_to FROM listing_changes
         WHERE (tenant_id, done_up_to) = (SELECT tenant_id, done_up_to FROM listing_changes ORDER BY seq DESC LIMIT 1)
         ORDER BY seq DESC LIMIT $1 FOR UPDATE SKIP LOCKED",
        CHANGES_AT_A_TIME
    );
    let changes = changes.fetch_all(&mut *tx).await?;
    let Some(first) = changes.first() else { return Ok(false) };
    let tenant = TenantId(first.tenant_id.clone());
    let last = sqlx::query_scalar!(
        "SELECT lead_id FROM lead_work WHERE tenant_id = $1 AND lead_id > $2 ORDER BY lead_id OFFSET $3 LIMIT 1",
        tenant.0,
        first.done_up_to,
        LEADS_AT_A_TIME
    );
    let last = last.fetch_optional(&mut *tx).await?;
    let leads = Between(first.done_up_to, last.unwrap_or(Uuid::max()));
    let changes: Vec<i64> = changes.iter().map(|change| change.seq).collect();
    let settings = tenant::get(tx, &tenant).await?.lead_settings;
    let mut raised = Vec::new();
    if settings.is_on(SignalCode::PriceDrop) {
        raised.extend(price_drops(tx, &changes, leads, settings.price_drop_percent).await?);
    }
    if settings.is_on(SignalCode::NewMatch) {
        raised.extend(new_matches(tx, &tenant, &changes, leads).await?);
    }
    signals::raise(tx, &settings, &raised).await?;
    let progress = match last {
        Some(last) => {
            sqlx::query!("UPDATE listing_changes SET done_up_to = $2 WHERE seq = ANY($1)", &changes, last)
        }
        None => sqlx::query!("DELETE FROM listing_changes WHERE seq = ANY($1)", &changes),
    };
    progress.execute(tx).await?;
    Ok(true)
}

async fn price_drops(
    tx: &mut PgConnection,
    changes: &[i64],
    Between(after, last): Between,
    least_percent: i32,
) -> Result<Vec<(Uuid, Signal)>> {
    let rows = sqlx::query!(
        r#"SELECT work.lead_id, listing.id, max(old_price)::text AS "old_price!"
           FROM listing_changes change
           JOIN listings listing ON listing.tenant_id = change.tenant_id AND listing.id = listing_id
           JOIN lead_objects objects ON viewed || favourites @> ARRAY[listing.id]
           JOIN lead_work work ON work.lead_id = objects.lead_id AND work.tenant_id = change.tenant_id
           WHERE seq = ANY($1) AND available AND price < old_price AND price * 100 <= old_price * (100 - $2)
               AND is_active AND stage <> 'won'
             AND objects.lead_id > $3 AND objects.lead_id <= $4
           GROUP BY 1, 2"#,
        changes,
        least_percent,
        after,
        last
    );
    let drops = rows.fetch_all(tx).await?.into_iter().map(|row| {
        let old_price = Some(row.old_price.parse().map_err(Error::internal)?);
        let detail = SignalDetail { listing: Some(row.id), old_price, ..SignalDetail::default() };
        Ok((row.lead_id, Signal { code: SignalCode::PriceDrop, subject_id: row.id, detail }))
    });
    drops.collect()
}

/// A lead has one such signal at a time, so that a whole catalogue cannot bury its other reasons.
/// A listing is no news to someone who searched only after it had come.
async fn new_matches(
    tx: &mut PgConnection,
    tenant: &TenantId,
    changes: &[i64],
    Between(after, last): Between,
) -> Result<Vec<(Uuid, Signal)>> {
    let rows = sqlx::query!(
        r#"WITH new AS MATERIALIZED (
               SELECT seq, listing FROM listing_changes change
               JOIN listings listing ON listing.tenant_id = change.tenant_id AND listing.id = listing_id
               WHERE seq = ANY($2) AND old_price IS NULL AND available
           )
           SELECT lead_id, fitting.id AS "listing!" FROM lead_work work, LATERAL (
               SELECT (listing).id FROM new WHERE seq > first_search_seq
                   AND fits(listing, wanted_city_id, wanted_city_key, wanted_project_id, wanted_min, wanted_max, wanted_rooms)
               LIMIT 1
           ) fitting
           WHERE EXISTS (TABLE new) AND tenant_id = $1 AND is_active AND searched_at IS NOT NULL AND may_be_contacted
               AND stage NOT IN ('won', 'lost')
               AND NOT EXISTS (SELECT FROM signals WHERE lead_id = work.lead_id AND code = 'NEW_MATCH' AND is_open)
             AND lead_id > $3 AND lead_id <= $4"#,
        tenant.0,
        changes,
        after,
        last
    );
    let matches = rows.fetch_all(tx).await?.into_iter().map(|row| {
        let detail = SignalDetail { listing: Some(row.listing), ..SignalDetail::default() };
        (row.lead_id, Signal { code: SignalCode::NewMatch, subject_id: Uuid::nil(), detail })
    });
    Ok(matches.collect())
}
