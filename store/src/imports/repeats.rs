//! Finds the rows of a file that are about the same person or listing as an earlier one. It keeps nothing in memory between batches.

use domain::{
    ids::ImportId,
    leads::{LeadDetails, search_text},
    people::names_are_alike,
};
use sqlx::PgConnection;

use crate::Result;

/// More rows than this share only an office's number.
const MOST_WITH_ONE_NUMBER: i64 = 50;
const NUMBER: &str = "number ";

struct Earlier {
    key: String,
    line: i64,
    name: String,
}

/// A row that has only a name is known by that.
fn keys(details: &LeadDetails) -> Vec<String> {
    let keys = [
        details.email.clone(),
        details.investor.map(|id| id.to_string()),
        details.phone.as_ref().map(|phone| format!("{NUMBER}{}", phone.digits())),
    ];
    let keys: Vec<String> = keys.into_iter().flatten().collect();
    if keys.is_empty() { vec![format!("name {}", search_text(details))] } else { keys }
}

/// For each row, the line of an earlier one about the same person. The others are noted for the rows to come.
pub async fn earlier_lines(
    tx: &mut PgConnection,
    import: ImportId,
    rows: &[(i64, &LeadDetails)],
) -> Result<Vec<Option<i64>>> {
    let rows = rows.iter().map(|&(line, details)| (line, keys(details), details.name.clone()));
    earlier_lines_by_key(tx, import, rows.collect()).await
}

/// Each row is a line, its keys and a name.
pub async fn earlier_lines_by_key(
    tx: &mut PgConnection,
    import: ImportId,
    rows: Vec<(i64, Vec<String>, String)>,
) -> Result<Vec<Option<i64>>> {
    let wanted: Vec<String> = rows.iter().flat_map(|(_, keys, _)| keys.clone()).collect();
    let stored = sqlx::query_as!(
        Earlier,
        "SELECT key, line, name FROM (SELECT DISTINCT unnest($2::text[]) AS wanted) keys,
            LATERAL (SELECT * FROM lead_import_keys WHERE import_id = $1 AND key = wanted LIMIT $3) found",
        import.0,
        &wanted,
        MOST_WITH_ONE_NUMBER
    );
    let mut earlier = stored.fetch_all(&mut *tx).await?;
    let stored = earlier.len();
    let mut lines = Vec::new();
    for (line, keys, name) in rows {
        let is_same = |other: &&Earlier| {
            keys.contains(&other.key)
                && (!other.key.starts_with(NUMBER)
                    || other.name == name
                    || names_are_alike(&other.name, &name))
        };
        let first = earlier.iter().find(is_same).map(|other| other.line);
        if first.is_none() {
            earlier.extend(keys.into_iter().map(|key| Earlier { key, line, name: name.clone() }));
        }
        lines.push(first);
    }
    let (keys, (new_lines, names)): (Vec<String>, (Vec<i64>, Vec<String>)) =
        earlier.drain(stored..).map(|new| (new.key, (new.line, new.name))).unzip();
    sqlx::query!(
        "INSERT INTO lead_import_keys (import_id, key, line, name) SELECT $1, * FROM unnest($2::text[], $3::bigint[], $4::text[])",
        import.0,
        &keys,
        &new_lines,
        &names
    )
    .execute(tx)
    .await?;
    Ok(lines)
}
