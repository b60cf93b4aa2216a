//! Sends one single message, under the same rate as a run's.

use domain::{ids::MessageId, states::Transition};
use store::{Error, Result, conversations::dispatch, with_deadline};

use crate::{
    Context,
    sender::{QUERY_DEADLINE, WAIT_FOR_DATABASE},
};

pub async fn run(context: &Context, id: MessageId) -> Result<()> {
    let db = &context.db;
    let Some(due) = with_deadline(QUERY_DEADLINE, dispatch::due(db, id)).await? else { return Ok(()) };
    let gateway = match context.connections.gateway(&due.tenant) {
        Some(gateway) if gateway.is_ready() => gateway,
        // The node that has the bind looks for it by itself.
        Some(gateway) if with_deadline(QUERY_DEADLINE, gateway.why_no_node_is_bound()).await?.is_none() => {
            return Ok(());
        }
        _ => return with_deadline(QUERY_DEADLINE, dispatch::take(db, id, None)).await.map(drop),
    };
    if !context.sleep(with_deadline(QUERY_DEADLINE, gateway.book(due.parts)).await?).await {
        return Ok(());
    }
    let Some(mut taken) =
        with_deadline(QUERY_DEADLINE, dispatch::take(db, id, Some(gateway.in_use()))).await?
    else {
        return Ok(());
    };
    let submitted = gateway.submit(&taken.message, Some(taken.lease)).await;
    metrics::counter!("leadline_sms_total", "state" => submitted.submission.outcome().0.target_name())
        .increment(1);
    // The answer exists only in memory, so the database is waited for.
    loop {
        match with_deadline(QUERY_DEADLINE, taken.record(db, &submitted)).await {
            Err(Error::Unavailable(_)) => tokio::time::sleep(WAIT_FOR_DATABASE).await,
            recorded => return recorded,
        }
    }
}
