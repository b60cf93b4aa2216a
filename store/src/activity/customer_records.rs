//! Customer events that come by Kafka. They travel in the activity's batches, and fail into its dead letters.

use std::collections::{BTreeMap, HashSet};

use domain::{
    activity::{Contract, Outcome, Record},
    fault::Fault,
    ids::TenantId,
};
use sqlx::PgConnection;

use super::Arrival;
use crate::{Result, customer_events, tenant};

/// What became of one record.
pub(crate) struct Stored {
    pub tenant: TenantId,
    pub outcome: Outcome,
    pub faults: Vec<Fault>,
}

/// Stores those of the records that are on a topic of customer events. Returns them by their place in `arrivals`.
pub(crate) async fn store(
    tx: &mut PgConnection,
    contract: &Contract,
    arrivals: &[Arrival],
) -> Result<BTreeMap<usize, Stored>> {
    let mut by_tenant: BTreeMap<&TenantId, Vec<(usize, &Record)>> = BTreeMap::new();
    for (place, arrival) in arrivals.iter().enumerate() {
        if let Some(record) = &arrival.record
            && let Some(tenant) = contract.customer_topics.get(&record.topic)
        {
            by_tenant.entry(tenant).or_default().push((place, record));
        }
    }
    let mut outcomes = BTreeMap::new();
    for (id, records) in by_tenant {
        let tenant = tenant::get(tx, id).await?;
        let read: Vec<_> = records.iter().map(|(_, record)| customer_events::read(&tenant, record)).collect();
        let new = customer_events::store(tx, id, read.iter().flatten()).await?;
        let mut new: HashSet<&str> = new.into_iter().map(|event| event.id.as_str()).collect();
        for ((place, _), event) in records.into_iter().zip(&read) {
            let (outcome, faults) = match event {
                Ok(event) if new.remove(event.id.as_str()) => (Outcome::Appended, Vec::new()),
                Ok(_) => (Outcome::Duplicate, Vec::new()),
                Err(faults) => (Outcome::DeadLettered, faults.clone()),
            };
            outcomes.insert(place, Stored { tenant: id.clone(), outcome, faults });
        }
    }
    Ok(outcomes)
}
