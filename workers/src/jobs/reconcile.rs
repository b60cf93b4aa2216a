//! Looks requests up in the CRM, by id: it alters the text that it stores.

use domain::{
    ids::{ConnectionId, RequestId},
    outbox::CrmFinding,
};
use futures::{StreamExt, TryStreamExt, stream};
use store::{Result, outbox::reconcile};

use crate::{
    Context,
    outbox::{CrmRecord, Destination, not_set_up},
};

const CONCURRENT_LOOKUPS: usize = 4;

pub async fn run(context: &Context, id: ConnectionId) -> Result<()> {
    let Some(page) = reconcile::next_page(&context.db, id).await? else { return Ok(()) };
    let destination = context.connections.destination(id);
    let Some(Destination::SuiteCrm(crm)) = destination.as_deref() else {
        return page.postpone(&context.db, not_set_up().fault()).await;
    };
    let check = async |(request, consents): (RequestId, bool)| {
        crm.look_up(request.0).await.map(|record| match (record, consents) {
            (None, true) => Some(CrmFinding::Missing),
            (Some(CrmRecord { do_not_call: false }), false) => Some(CrmFinding::NotMarked),
            _ => None,
        })
    };
    let lookups: Vec<_> = page.requests.iter().copied().map(check).collect();
    let findings = stream::iter(lookups).buffered(CONCURRENT_LOOKUPS).try_collect::<Vec<_>>();
    match context.shutdown.run_until_cancelled(findings).await {
        Some(Ok(findings)) => page.record(&context.db, &findings).await,
        Some(Err(undelivered)) => page.postpone(&context.db, undelivered.fault()).await,
        None => Ok(()),
    }
}
