//! The rows of a file of listings. A missing column or a blank cell keeps its value, so a price list changes only prices.

use domain::{
    fault::{Code, Fault},
    leads::ImportedRow,
    listings::{ListingInput, Property},
};
use rust_decimal::Decimal;
use serde_json::json;
use sqlx::PgConnection;
use uuid::Uuid;

use super::{
    RowState, repeats,
    rows::{Batch, Outcome},
};
use crate::{Actor, Error, Result, listings};

pub async fn check_or_save(tx: &mut PgConnection, batch: &Batch<'_>) -> Result<Vec<Outcome>> {
    let actor = batch.actor();
    actor.require(batch.import.kind.permission())?;
    let id_of = |row: &ImportedRow| Some(listings::id_of(actor, row.listing.get("id")?).ok()?.0);
    let ids: Vec<Uuid> = batch.rows.iter().filter_map(|(_, row)| id_of(row)).collect();
    let stored = listings::by_id(tx, actor, &ids).await?;
    let keys = batch
        .rows
        .iter()
        .map(|(line, row)| (*line, Vec::from_iter(id_of(row).map(String::from)), String::new()));
    let earlier = match batch.applies() {
        true => vec![None; batch.rows.len()],
        false => repeats::earlier_lines_by_key(tx, batch.import.id, keys.collect()).await?,
    };
    let passed = if batch.applies() { RowState::Applied } else { RowState::Accepted };
    let mut outcomes = Vec::new();
    let mut valid = Vec::new();
    for ((line, row), earlier) in batch.rows.iter().zip(earlier) {
        let before = id_of(row).and_then(|id| stored.get(&id));
        let read = match earlier {
            Some(earlier) => Err(Code::ImportIdRepeated.fault().text("line", earlier).into()),
            None => read(actor, row, before),
        };
        outcomes.push(match read {
            Ok(listing) => {
                let faults = Vec::from_iter(before.and_then(|before| price_change(before, &listing)));
                valid.push(listing);
                Outcome { faults, ..Outcome::new(*line, passed) }
            }
            Err(error) => Outcome::rejected(*line, error)?,
        });
    }
    if batch.applies() {
        listings::upsert(tx, &actor.tenant.id, &valid).await?;
    }
    Ok(outcomes)
}

fn read(actor: &Actor, row: &ImportedRow, before: Option<&Property>) -> Result<Property> {
    let mut fields = json!(before.cloned().map(ListingInput::from).unwrap_or_default());
    for (name, value) in &row.listing {
        fields[name] = json!(value);
    }
    let in_listing = |fault: Fault| Fault { pointer: format!("/listing{}", fault.pointer), ..fault };
    let listing = serde_json::from_value::<ListingInput>(fields)?.read(&actor.tenant.id);
    listing.map_err(|faults| Error::Invalid(faults.into_iter().map(in_listing).collect()))
}

/// No fault, but a remark for the preview, where a slip of the finger shows as the largest change.
fn price_change(before: &Property, after: &Property) -> Option<Fault> {
    let (old, new) = before.price.zip(after.price).filter(|(old, new)| old != new)?;
    let percent = i64::try_from((old - new).abs() / (old.max(new) / Decimal::ONE_HUNDRED)).ok()?;
    let remark = Code::ImportPriceChanges.fault().text("title", &after.title).number("percent", percent);
    Some(remark.number("before", old).number("after", new))
}
