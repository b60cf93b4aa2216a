//! Secrets that Leadline must be able to read again. Each starts with the id of the key that sealed it.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::{Db, Error, Result};

const KEY_ID_BYTES: usize = 12;

pub(crate) fn seal(db: &Db, secret: &impl Serialize) -> Result<Vec<u8>> {
    let key = db.keyring()?.signing();
    Ok([key.id.as_bytes(), &key.seal(&serde_json::to_vec(secret)?)?].concat())
}

pub(crate) fn open<T: DeserializeOwned>(db: &Db, sealed: &[u8]) -> Result<T> {
    let (id, sealed) = sealed
        .split_at_checked(KEY_ID_BYTES)
        .ok_or_else(|| Error::internal("a sealed secret is cut short"))?;
    let opened = db.keyring()?.find(&String::from_utf8_lossy(id))?.open(sealed)?;
    // The parser's own message could quote the secret.
    serde_json::from_slice(&opened)
        .map_err(|_| Error::internal("a sealed secret has another form than expected"))
}

/// Refuses a keyring that could not open all that is sealed.
pub async fn check_keys(db: &Db) -> Result<()> {
    let used = sqlx::query_scalar!(
        r#"SELECT convert_from(substr(sealed, 1, $1), 'UTF8') AS "id!"
           FROM (SELECT sealed FROM connections WHERE sealed IS NOT NULL UNION ALL SELECT sealed FROM second_steps) secrets
           UNION SELECT app_key_id FROM number_keys"#,
        KEY_ID_BYTES as i32
    );
    used.fetch_all(&db.pool).await?.iter().try_for_each(|id| db.keyring()?.find(id).map(drop))
}

/// Each service does this at its start, so a replaced key is no longer needed for these secrets.
pub async fn seal_under_newest_key(db: &Db) -> Result<()> {
    let newest = db.keyring()?.signing().id.as_bytes();
    let older = sqlx::query_scalar!(
        r#"SELECT sealed AS "sealed!" FROM (SELECT sealed FROM connections UNION ALL SELECT sealed FROM second_steps) secrets
           WHERE position($1 IN sealed) <> 1"#,
        newest
    );
    for sealed in older.fetch_all(&db.pool).await? {
        sqlx::query!(
            "WITH connection AS (UPDATE connections SET sealed = $2 WHERE sealed = $1) UPDATE second_steps SET sealed = $2 WHERE sealed = $1",
            sealed,
            seal(db, &open::<Value>(db, &sealed)?)?
        )
        .execute(&db.pool)
        .await?;
    }
    Ok(())
}
