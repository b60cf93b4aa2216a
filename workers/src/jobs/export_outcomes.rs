//! Sends ClickHouse a batch of the outcomes that wait for it.

use domain::ids::ConnectionId;
use store::{Result, outbox::exports};

use crate::{Context, connections::Client};

/// Returns whether more may wait.
pub async fn step(context: &Context, id: ConnectionId) -> Result<bool> {
    let Some(Client::ClickHouse(server)) = context.connections.client(id).await? else { return Ok(false) };
    let Some(mut batch) = exports::next_batch(&context.db, id).await? else { return Ok(false) };
    let fault = server.insert(std::mem::take(&mut batch.lines)).await.err();
    let result = if fault.is_none() { "delivered" } else { "failed" };
    metrics::counter!("leadline_outbox_attempts_total", "destination" => "clickhouse", "result" => result)
        .increment(1);
    if let Some(fault) = &fault {
        tracing::warn!(connection = %id, errorCode = %fault.code, "outcomes were not exported");
    }
    batch.record(&context.db, fault.as_ref()).await
}
