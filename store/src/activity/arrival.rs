//! A record that has been read, and waits to be appended.

use domain::{
    activity::{Content, Contract, Event, Reading, Record},
    ids::{InvestorId, TenantId},
};

pub(crate) struct Arrival {
    pub(super) reading: Reading,
    /// Kept only for a dead letter or a customer event, because the records are most of a batch's memory.
    pub(super) record: Option<Box<Record>>,
    pub(super) traceparent: Option<Box<str>>,
    /// Only this tenant's leads may receive it.
    pub(super) within: Option<TenantId>,
}

impl Arrival {
    pub fn read(contract: &Contract, record: Record, within: Option<TenantId>) -> Self {
        let is_customer_event = contract.customer_topics.contains_key(&record.topic);
        let reading =
            if is_customer_event { Reading::outside_the_feed(Vec::new()) } else { contract.read(&record) };
        let is_needed = is_customer_event || matches!(reading.content, Content::Invalid(_));
        Self {
            reading,
            traceparent: record.header("traceparent").map(Box::from),
            record: is_needed.then(|| Box::new(record)),
            within,
        }
    }

    pub(super) fn of_own_website(tenant: &TenantId, investor: InvestorId, event: Event) -> Self {
        Self {
            reading: Reading::of_event(investor, event),
            record: None,
            traceparent: None,
            within: Some(tenant.clone()),
        }
    }
}
