//! What outlasts an erasure: that a number has opted out, or has been texted. It is kept as a keyed hash, because
//! anyone with a copy of the database could try every phone number against a plain one.

use domain::ids::TenantId;
use sqlx::PgConnection;

use crate::{
    Db, Result,
    db::{lock_name, share_name},
};

/// For the SQL function `number_hash`.
pub(crate) struct NumberKey(pub Vec<u8>);

/// `None` until the tenant has erased somebody.
pub(crate) async fn key(db: &Db, tx: &mut PgConnection, tenant: &TenantId) -> Result<Option<NumberKey>> {
    let stored = sqlx::query!("SELECT app_key_id, sealed FROM number_keys WHERE tenant_id = $1", tenant.0);
    let Some(stored) = stored.fetch_optional(tx).await? else { return Ok(None) };
    Ok(Some(NumberKey(db.keyring()?.find(&stored.app_key_id)?.open(&stored.sealed)?)))
}

/// The caller holds [`exclude_copying`].
pub(crate) async fn key_or_new(db: &Db, tx: &mut PgConnection, tenant: &TenantId) -> Result<NumberKey> {
    if let Some(key) = key(db, tx, tenant).await? {
        return Ok(key);
    }
    let key: [u8; 32] = rand::random();
    let sealer = db.keyring()?.signing();
    sqlx::query!("INSERT INTO number_keys VALUES ($1, $2, $3)", tenant.0, sealer.id, sealer.seal(&key)?)
        .execute(tx)
        .await?;
    Ok(NumberKey(key.into()))
}

/// Those of the numbers whose owners had opted out when they were erased.
pub(crate) async fn opted_out(
    db: &Db,
    tx: &mut PgConnection,
    tenant: &TenantId,
    numbers: &[String],
) -> Result<Vec<String>> {
    if numbers.is_empty() {
        return Ok(Vec::new());
    }
    let Some(NumberKey(key)) = key(db, tx, tenant).await? else { return Ok(Vec::new()) };
    let query = sqlx::query_scalar!(
        r#"SELECT number AS "number!" FROM unnest($3::text[]) number
        JOIN erased_numbers ON tenant_id = $1 AND hash = number_hash($2, number) WHERE is_opted_out"#,
        tenant.0,
        key,
        numbers
    );
    Ok(query.fetch_all(tx).await?)
}

/// Returns whether it had opted out.
pub(crate) async fn opt_in(db: &Db, tx: &mut PgConnection, tenant: &TenantId, number: &str) -> Result<bool> {
    let Some(NumberKey(key)) = key(db, tx, tenant).await? else { return Ok(false) };
    let lifted = sqlx::query!(
        "UPDATE erased_numbers SET is_opted_out = false WHERE tenant_id = $1 AND hash = number_hash($2, $3) AND is_opted_out",
        tenant.0,
        key,
        number
    );
    Ok(lifted.execute(tx).await?.rows_affected() > 0)
}

/// For a transaction that copies buyers' numbers from one table to another. An erasure would miss the copies.
pub(crate) async fn exclude_erasure(tx: &mut PgConnection, tenant: &TenantId) -> Result<()> {
    share_name(tx, &format!("erasure {tenant}")).await
}

pub(crate) async fn exclude_copying(tx: &mut PgConnection, tenant: &TenantId) -> Result<()> {
    lock_name(tx, &format!("erasure {tenant}")).await
}
