//! Works out, after the fact, what activity and listings mean for leads: what each client wants, and who is worth a call.

mod leads;
mod listings;

use crate::{Db, Result, website};

/// Their locks are held for about a tenth of a second.
const LEADS_AT_A_TIME: i64 = 200;

/// Makes the leads of many batches into even parts, in which each comes once.
pub async fn gather(db: &Db) -> Result<()> {
    sqlx::query!(
        "WITH gathered AS (DELETE FROM touched_leads WHERE events > 0 OR cardinality(lead_ids) > $1::bigint RETURNING *)
         INSERT INTO touched_leads (lead_ids, created_at)
         SELECT array_agg(id), (SELECT min(created_at) FROM gathered) FROM (
             SELECT id, (row_number() OVER (ORDER BY id) - 1) / $1 AS part FROM (SELECT DISTINCT unnest(lead_ids) AS id FROM gathered) once
         ) numbered
         GROUP BY part",
        LEADS_AT_A_TIME
    )
    .execute(&db.pool)
    .await?;
    Ok(())
}

/// Examines one part, the newest first, or else some listings. Returns whether there was anything to do.
pub async fn step(db: &Db) -> Result<bool> {
    let mut tx = db.begin_system_work().await?;
    // For hundreds of keys the planner would read whole tables.
    sqlx::query("SET LOCAL enable_seqscan = off").execute(&mut *tx).await?;
    let part = sqlx::query_scalar!(
        "DELETE FROM touched_leads WHERE id = (
             SELECT id FROM touched_leads WHERE events = 0 AND cardinality(lead_ids) <= $1::bigint
             ORDER BY id DESC LIMIT 1 FOR UPDATE SKIP LOCKED
         )
         RETURNING lead_ids",
        LEADS_AT_A_TIME
    );
    let has_worked = match part.fetch_optional(&mut *tx).await? {
        Some(part) => {
            website::adopt_waiting(&mut tx, &part).await?;
            leads::examine(&mut tx, &part).await?;
            true
        }
        None => listings::announce(&mut tx).await?,
    };
    tx.commit().await?;
    Ok(has_worked)
}
