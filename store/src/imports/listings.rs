//! The rows of a file of listings. A column that the file lacks keeps its value, so a price list changes only prices.

use domain::{fault::Fault, listings::ListingInput};
use serde_json::json;
use sqlx::PgConnection;

use super::{
    RowState,
    rows::{Batch, Outcome},
};
use crate::{Error, Result, listings};

pub async fn check_or_save(tx: &mut PgConnection, batch: &Batch<'_>) -> Result<Vec<Outcome>> {
    let actor = batch.actor();
    actor.require(batch.import.kind.permission())?;
    let id_of = |typed: Option<&String>| Some(listings::id_of(actor, typed?).ok()?.0);
    let ids: Vec<_> = batch.rows.iter().filter_map(|(_, row)| id_of(row.listing.get("id"))).collect();
    let stored = listings::by_id(tx, actor, &ids).await?;
    let mut outcomes = Vec::new();
    let mut valid = Vec::new();
    for (line, row) in &batch.rows {
        let before = id_of(row.listing.get("id")).and_then(|id| stored.get(&id).cloned());
        let mut fields = json!(before.map(ListingInput::from).unwrap_or_default());
        for (name, value) in &row.listing {
            fields[name] = json!(value);
        }
        match serde_json::from_value::<ListingInput>(fields)?.read(&actor.tenant.id) {
            Ok(listing) => {
                valid.push(listing);
                outcomes.push(Outcome::new(
                    *line,
                    if batch.applies() { RowState::Applied } else { RowState::Accepted },
                ));
            }
            Err(faults) => {
                let in_listing =
                    |fault: Fault| Fault { pointer: format!("/listing{}", fault.pointer), ..fault };
                outcomes.push(Outcome::rejected(
                    *line,
                    Error::Invalid(faults.into_iter().map(in_listing).collect()),
                )?);
            }
        }
    }
    if batch.applies() {
        listings::upsert(tx, &actor.tenant.id, &valid).await?;
    }
    Ok(outcomes)
}
