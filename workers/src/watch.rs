//! Says that this node is alive, and tries the connections now and then.

use std::time::Duration;

use store::{Result, alerts, connections::health, overview, with_deadline};

use crate::{Context, alerting::Duty, jobs::check_connections};

const REPORT_DEADLINE: Duration = Duration::from_secs(30);
/// Many tenants' connections may all be timing out.
const CHECK_DEADLINE: Duration = Duration::from_secs(1800);

const FIRST_REPORT_RETRY: Duration = Duration::from_secs(1);
const INTERVAL: Duration = Duration::from_secs(10);
/// How often a connection is tried while it answers, and while it does not.
const RECHECK_SECONDS: i64 = 300;
const RECHECK_FAILING_SECONDS: i64 = 30;

pub async fn run(context: &Context) {
    let alive = || with_deadline(REPORT_DEADLINE, overview::report_alive(&context.db, &context.node_name));
    // Until the first report, the web processes think that no worker runs.
    while alive().await.is_err() && context.sleep(FIRST_REPORT_RETRY).await {}
    // The settings may have changed, and the next e-mail will tell.
    let _cleared_by_the_next_mail_too = alerts::report_mail(&context.db, None).await;
    tokio::join!(
        repeat(context, alive),
        repeat(context, || with_deadline(CHECK_DEADLINE, check_stale_connections(context))),
        context.alerting.run(Duty::Always, &context.shutdown)
    );
}

/// The sweep reports a database that is away, and the next round tries again.
async fn repeat<F: Future<Output = Result<()>>>(context: &Context, round: impl Fn() -> F) {
    while context.sleep(INTERVAL).await && context.shutdown.run_until_cancelled(round()).await.is_some() {}
}

async fn check_stale_connections(context: &Context) -> Result<()> {
    for connection in context.connections.all() {
        let is_stale = health::get(&context.db, connection.row.id).await?.is_none_or(|health| {
            health.age_seconds
                >= if health.fault.is_some() { RECHECK_FAILING_SECONDS } else { RECHECK_SECONDS }
        });
        if is_stale {
            check_connections::check(context, &connection).await?;
        }
    }
    Ok(())
}
