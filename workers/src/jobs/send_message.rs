//! Sends one single message, under the same rate as a run's.

use std::sync::Arc;

use domain::{fault::Code, ids::MessageId, sms::Submission, states::Transition};
use store::{
    Error, Result,
    conversations::dispatch::{self, Due},
    with_deadline,
};

use crate::{
    Context,
    sender::{QUERY_DEADLINE, WAIT_FOR_DATABASE, put_off},
    sms::Gateway,
};

pub async fn run(context: &Context, id: MessageId) -> Result<()> {
    let db = &context.db;
    let Some(due) = with_deadline(QUERY_DEADLINE, dispatch::due(db, id)).await? else { return Ok(()) };
    let Some(gateway) = with_deadline(QUERY_DEADLINE, ready_gateway(context, id, &due)).await? else {
        return Ok(());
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
    while let Err(error) = with_deadline(QUERY_DEADLINE, taken.record(db, &submitted)).await {
        match error {
            Error::Unavailable(_) => tokio::time::sleep(WAIT_FOR_DATABASE).await,
            other => return Err(other),
        }
    }
    let status = submitted.status.as_deref();
    let cause = match submitted.submission {
        _ if taken.is_test() => return Ok(()),
        Submission::AccountRefused => {
            Code::SmsGatewayRefusing.fault().text("status", status.unwrap_or("none"))
        }
        submission if submission.is_put_off() => put_off(status),
        _ => return Ok(()),
    };
    with_deadline(QUERY_DEADLINE, gateway.pass_over(None, &cause)).await.map(drop)
}

/// `None` if this node cannot send it now. It then waits, unless the node that has the bind will look for it.
async fn ready_gateway(context: &Context, id: MessageId, due: &Due) -> Result<Option<Arc<Gateway>>> {
    let gateway = match due.gateway {
        Some(own) => context.connections.gateway(own).await?,
        None => context.connections.best_gateway(&due.tenant, None).await?,
    };
    if let Some(gateway) = gateway {
        if gateway.is_ready() {
            return Ok(Some(gateway));
        }
        let Some(fault) = gateway.why_no_node_is_bound().await? else { return Ok(None) };
        gateway.pass_over(None, &fault).await?;
    }
    dispatch::take(&context.db, id, None).await.map(|_| None)
}
