//! Pages through leads so that each comes once, although activity keeps changing their order.
//!
//! The first page keeps only its own ids, which is cheap. The second fixes the order of all the rest.

use domain::{fault::Code, text};
use serde_json::json;
use uuid::Uuid;

use super::{
    Lead, LeadFilter, LeadSort,
    filter::matching,
    list::{get_all, list},
};
use crate::{
    Actor, Db, Error, Listing, Paging, Result,
    audit::{self, Action},
    paging::cursor,
};

const ID_BYTES: i64 = 16;

/// A walk, and how many of its leads have been given.
type Position = (Uuid, u32);

/// For programs and exports.
pub async fn walk(db: &Db, actor: &Actor, filter: &LeadFilter, paging: &Paging) -> Result<Listing<Lead>> {
    if let Ok(Some((id, given))) = paging.after::<Position>() {
        complete(db, actor, filter, id).await?;
        return page(db, actor, (id, given), paging.rows()? - 1).await;
    }
    let first = list(db, actor, filter, paging).await?;
    let order_is_fixed = matching("", actor, filter)?.1 == LeadSort::Newest;
    if first.next_cursor.is_none() || order_is_fixed || text::present(paging.cursor.as_deref()).is_some() {
        return Ok(first);
    }
    let id = Uuid::new_v4();
    let ids: Vec<u8> = first.items.iter().flat_map(|lead| lead.id.0.into_bytes()).collect();
    let begun = sqlx::query!(
        "INSERT INTO lead_walks (id, user_id, lead_ids) VALUES ($1, $2, $3)",
        id,
        actor.id.0,
        ids
    );
    match begun.execute(&db.pool).await.map_err(Error::from) {
        Ok(_) => Ok(Listing { next_cursor: Some(cursor(&(id, first.items.len()))?), ..first }),
        // No activity arrives in a read-only database, so the list's own cursor serves.
        Err(Error::Unavailable(_)) => Ok(first),
        Err(error) => Err(error),
    }
}

async fn complete(db: &Db, actor: &Actor, filter: &LeadFilter, id: Uuid) -> Result<()> {
    let begun = sqlx::query_scalar!(
        "SELECT CASE WHEN NOT is_complete THEN lead_ids END FROM lead_walks WHERE id = $1 AND user_id = $2",
        id,
        actor.id.0
    );
    let begun = begun.fetch_optional(&db.pool).await?.ok_or_else(|| Code::CursorInvalid.at("/cursor"))?;
    let Some(first_page) = begun else { return Ok(()) };
    let order = matching("", actor, filter)?.1.columns().join(" DESC, ");
    let (mut rest, _) =
        matching(&format!("string_agg(uuid_send(lead.id), '' ORDER BY {order} DESC)"), actor, filter)?;
    rest.push(" AND lead.id <> ALL(").push_bind(to_ids(&first_page)).push(")");
    let rest: Option<Vec<u8>> = rest.build_query_scalar().persistent(false).fetch_one(&db.pool).await?;
    sqlx::query!(
        "UPDATE lead_walks SET lead_ids = lead_ids || $2, is_complete = true WHERE id = $1 AND NOT is_complete",
        id,
        rest.unwrap_or_default()
    )
    .execute(&db.pool)
    .await?;
    Ok(())
}

async fn page(db: &Db, actor: &Actor, (id, given): Position, limit: i64) -> Result<Listing<Lead>> {
    let start =
        i32::try_from(i64::from(given) * ID_BYTES + 1).map_err(|_| Code::CursorInvalid.at("/cursor"))?;
    let ids = sqlx::query_scalar!(
        r#"SELECT substr(lead_ids, $2, $3) AS "ids!" FROM lead_walks WHERE id = $1"#,
        id,
        start,
        ((limit + 1) * ID_BYTES) as i32
    );
    let mut ids = to_ids(&ids.fetch_one(&db.pool).await?);
    let has_more = ids.len() as i64 > limit && ids.pop().is_some();
    let items = get_all(db, actor, &ids).await?;
    Ok(Listing { items, next_cursor: has_more.then(|| cursor(&(id, i64::from(given) + limit))).transpose()? })
}

fn to_ids(bytes: &[u8]) -> Vec<Uuid> {
    bytes.as_chunks().0.iter().copied().map(Uuid::from_bytes).collect()
}

/// Audits an export, and returns its first page. [`walk`] gives the rest.
pub async fn begin_export(db: &Db, actor: &Actor, filter: &LeadFilter) -> Result<Listing<Lead>> {
    let first = walk(db, actor, filter, &Paging::first(Paging::MAX_LIMIT)).await?;
    let detail = json!({
        "status": text::present(filter.status.as_deref()),
        "searched": text::present(filter.q.as_deref()).is_some(),
    });
    audit::record(&mut *db.pool.acquire().await?, actor, Action::LeadsExported, None, detail).await?;
    Ok(first)
}
