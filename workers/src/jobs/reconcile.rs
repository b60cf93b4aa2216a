//! Looks requests up in the CRM, by id: it alters the text that it stores.

use domain::{fault::Code, ids::ConnectionId, outbox::CrmFinding};
use futures::{StreamExt, TryStreamExt, stream};
use store::{
    Result,
    outbox::reconcile::{self, RequestToCheck},
};

use crate::{
    Context,
    connections::Client,
    outbox::{CrmRecord, Destination},
};

const CONCURRENT_LOOKUPS: usize = 4;

pub async fn run(context: &Context, id: ConnectionId) -> Result<()> {
    let Some(page) = reconcile::next_page(&context.db, id).await? else { return Ok(()) };
    let destination = match context.connections.client(id).await? {
        Some(Client::Destination(destination)) => Some(destination),
        _ => None,
    };
    let Some(Destination::SuiteCrm(crm)) = destination.as_deref() else {
        return page.postpone(&context.db, &Code::DestinationNotSetUp.fault()).await;
    };
    let check = async |request: RequestToCheck| {
        crm.look_up(request.id.0).await.map(|record| finding(request, record))
    };
    let lookups: Vec<_> = page.requests.iter().copied().map(check).collect();
    let findings = stream::iter(lookups).buffered(CONCURRENT_LOOKUPS).try_collect::<Vec<_>>();
    match context.shutdown.run_until_cancelled(findings).await {
        Some(Ok(findings)) => page.record(&context.db, &findings).await,
        Some(Err(undelivered)) => page.postpone(&context.db, undelivered.fault()).await,
        None => Ok(()),
    }
}

fn finding(request: RequestToCheck, record: Option<CrmRecord>) -> Option<CrmFinding> {
    match record {
        None if request.consents => Some(CrmFinding::Missing),
        // A merge deletes the Lead, after copying its details to another.
        None => request.was_created.then_some(CrmFinding::Copied),
        Some(_) if request.consents => None,
        Some(record) if !record.shows_withdrawal() => Some(CrmFinding::NotMarked),
        Some(record) => record.is_converted.then_some(CrmFinding::Copied),
    }
}
