//! Counts of leads, which triggers keep as the leads change. The migration that makes `tallies` lists the figures.

use chrono::NaiveDate;
use sqlx::PgConnection;
use uuid::Uuid;

use crate::{Actor, Db, Result, db::try_lock_name};

pub(crate) async fn count_contact(tx: &mut PgConnection, actor: &Actor, day: NaiveDate) -> Result<()> {
    sqlx::query!(
        "INSERT INTO tally_changes VALUES ($1, 'contacts', $2, $3, '', 1, 0, 0)",
        actor.tenant.id.0,
        day,
        actor.id.to_string()
    )
    .execute(tx)
    .await?;
    Ok(())
}

/// A figure that has no day, by stage. Without `owners`, it is of all the tenant's leads.
pub(crate) async fn by_stage(
    db: &Db,
    actor: &Actor,
    figure: &str,
    owners: Option<&[Uuid]>,
) -> Result<Vec<(String, i64)>> {
    let rows = sqlx::query!(
        r#"SELECT stage AS "stage!", sum(count)::bigint AS "count!" FROM current_tallies
           WHERE tenant_id = $1 AND figure = $2 AND ($3::uuid[] IS NULL OR key = ANY($3::text[])) GROUP BY stage"#,
        actor.tenant.id.0,
        figure,
        owners
    );
    Ok(rows.fetch_all(&db.pool).await?.into_iter().map(|row| (row.stage, row.count)).collect())
}

pub(crate) async fn total(db: &Db, actor: &Actor, figure: &str, owners: Option<&[Uuid]>) -> Result<i64> {
    Ok(by_stage(db, actor, figure, owners).await?.iter().map(|(_, count)| count).sum())
}

/// Changes no figure. It only keeps the rows few.
pub(crate) async fn fold(db: &Db) -> Result<()> {
    let mut tx = db.begin_system_work().await?;
    if try_lock_name(&mut tx, "tallies").await? {
        let folded = sqlx::query!(
            "WITH changes AS (DELETE FROM tally_changes RETURNING *)
             INSERT INTO tallies AS known
             SELECT tenant_id, figure, day, key, stage, sum(count), sum(contacted), sum(seconds) FROM changes GROUP BY 1, 2, 3, 4, 5
             ON CONFLICT (tenant_id, figure, day, key, stage) DO UPDATE SET count = known.count + excluded.count,
                 contacted = known.contacted + excluded.contacted, seconds = known.seconds + excluded.seconds"
        );
        if folded.execute(&mut *tx).await?.rows_affected() > 0 {
            sqlx::query!("DELETE FROM tallies WHERE count = 0").execute(&mut *tx).await?;
        }
    }
    Ok(tx.commit().await?)
}
