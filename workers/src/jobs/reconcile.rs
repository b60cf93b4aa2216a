//! Looks requests up in the CRM, by id: it alters the text that it stores.

use domain::{
    ids::{DestinationId, RequestId},
    outbox::CrmFinding,
};
use futures::{StreamExt, TryStreamExt, stream};
use store::{Result, outbox::reconcile};

use crate::{
    Context,
    outbox::{CrmRecord, not_set_up},
};

const CONCURRENT_LOOKUPS: usize = 4;

pub async fn run(context: &Context, id: DestinationId) -> Result<()> {
    let Some(pass) = reconcile::next_pass(&context.db, id).await? else { return Ok(()) };
    let Some(crm) = context.tenants.get(&pass.tenant).and_then(|tenant| tenant.suitecrm.as_ref()) else {
        return pass.postpone(&context.db, not_set_up().fault()).await;
    };
    let check = async |(request, consents): (RequestId, bool)| {
        crm.look_up(request.0).await.map(|record| match (record, consents) {
            (None, true) => Some(CrmFinding::Missing),
            (Some(CrmRecord { do_not_call: false }), false) => Some(CrmFinding::NotMarked),
            _ => None,
        })
    };
    let lookups: Vec<_> = pass.requests.iter().copied().map(check).collect();
    let findings = stream::iter(lookups).buffered(CONCURRENT_LOOKUPS).try_collect::<Vec<_>>();
    match context.shutdown.run_until_cancelled(findings).await {
        Some(Ok(findings)) => pass.record(&context.db, &findings).await,
        Some(Err(undelivered)) => pass.postpone(&context.db, undelivered.fault()).await,
        None => Ok(()),
    }
}
