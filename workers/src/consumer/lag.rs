//! Keeps the operator's page up to date. It asks the brokers, so it shows the lag of a reader that is stuck too.

use std::{sync::Arc, time::Duration};

use store::activity::status;

use crate::{
    Context,
    kafka::{Inspector, unavailable},
};

const INTERVAL: Duration = Duration::from_secs(5);

const REPORT_DEADLINE: Duration = Duration::from_secs(30);

pub async fn watch_lag(context: &Arc<Context>) {
    let Some(Ok(inspector)) = context.kafka.as_ref().map(Inspector::new) else {
        return status::forget(&context.db).await.unwrap_or_default();
    };
    let inspector = Arc::new(inspector);
    // A database that is away is left to the sweep to report.
    while context.shutdown.run_until_cancelled(report_lag(context, inspector.clone())).await.is_some()
        && context.sleep(INTERVAL).await
    {}
    // Closing a client waits for its brokers.
    tokio::task::spawn_blocking(move || drop(inspector));
}

async fn report_lag(context: &Context, inspector: Arc<Inspector>) -> store::Result<()> {
    let contract = context.contract.clone();
    let measured = tokio::task::spawn_blocking(move || inspector.lag(&contract)).await;
    store::with_deadline(
        REPORT_DEADLINE,
        status::report(&context.db, measured.map_err(unavailable).flatten()),
    )
    .await
}
