//! Remembers what people chose for headings that Leadline does not know, so that each costs one choice.

use std::collections::BTreeMap;

use domain::{
    columns::{Layout, Purpose, Target, is_known_heading},
    ids::TenantId,
    named::Named,
};
use sqlx::PgConnection;

use crate::{Db, Result};

pub async fn remembered(db: &Db, tenant: &TenantId, purpose: Purpose) -> Result<BTreeMap<String, Target>> {
    let rows = sqlx::query!(
        "SELECT heading, target FROM remembered_headings WHERE tenant_id = $1 AND purpose = $2",
        tenant.0,
        purpose.as_str()
    );
    rows.fetch_all(&db.pool).await?.into_iter().map(|row| Ok((row.heading, row.target.try_into()?))).collect()
}

/// For a layout that a person has confirmed. To leave a column out is not remembered, since it could hide a loss.
pub(crate) async fn remember(
    tx: &mut PgConnection,
    tenant: &TenantId,
    purpose: Purpose,
    layout: &Layout,
) -> Result<()> {
    let unknown = layout
        .columns
        .iter()
        .filter(|column| !column.heading.is_empty() && !is_known_heading(&column.heading, purpose));
    let chosen: BTreeMap<String, String> =
        unknown.map(|column| (column.heading.to_lowercase(), column.target.to_string())).collect();
    let (headings, targets): (Vec<String>, Vec<String>) = chosen.into_iter().unzip();
    sqlx::query!(
        "DELETE FROM remembered_headings WHERE tenant_id = $1 AND purpose = $2 AND heading = ANY($3)",
        tenant.0,
        purpose.as_str(),
        &headings
    )
    .execute(&mut *tx)
    .await?;
    sqlx::query!(
        "INSERT INTO remembered_headings
        SELECT $1, $2, * FROM unnest($3::text[], $4::text[]) AS chosen (heading, target) WHERE target <> 'ignore'
        ON CONFLICT DO NOTHING",
        tenant.0,
        purpose.as_str(),
        &headings,
        &targets
    )
    .execute(tx)
    .await?;
    Ok(())
}
