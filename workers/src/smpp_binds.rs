//! Keeps each SMPP gateway bound, and fetches its tenant's sending to the node that has the bind.
//!
//! An SMSC allows few binds, so most nodes have none, and a queued job may land on any of them. The node
//! with a bind therefore also looks for due runs and single messages by itself, and runs them as it would their jobs.

use std::{collections::HashMap, sync::Arc, time::Duration};

use store::queue::Job;
use tokio::task::{Id, JoinSet};
use tokio_util::sync::CancellationToken;

use crate::{Context, connections::Client, queue, sender::QUERY_DEADLINE, sms::Gateway};

const LOOK_FOR_WORK: Duration = Duration::from_millis(500);
const WAIT_AFTER_FAILURE: Duration = Duration::from_secs(15);

/// The binds stay until `jobs_are_done` is cancelled, so a clean stop leaves no message in doubt.
pub async fn run(context: Arc<Context>, jobs_are_done: CancellationToken) {
    let mut served: Vec<Arc<Gateway>> = Vec::new();
    let mut tasks = JoinSet::new();
    loop {
        served.retain(|gateway| !gateway.closed.is_cancelled());
        for connection in context.connections.all() {
            if let Client::Gateway(gateway) = connection.client
                && gateway.needs_bind()
                && !served.iter().any(|known| Arc::ptr_eq(known, &gateway))
            {
                served.push(gateway.clone());
                tasks.spawn(serve(context.clone(), gateway, jobs_are_done.clone()));
            }
        }
        if !context.sleep(LOOK_FOR_WORK).await {
            break;
        }
    }
    tasks.join_all().await;
}

async fn serve(context: Arc<Context>, gateway: Arc<Gateway>, jobs_are_done: CancellationToken) {
    let unbind = CancellationToken::new();
    let binds = tokio::spawn({
        let gateway = gateway.clone();
        let shutdown = context.shutdown.clone();
        let unbind = unbind.clone();
        async move { gateway.keep_bound(&shutdown, &unbind).await }
    });
    fetch_work(&context, &gateway).await;
    gateway.closed.run_until_cancelled(jobs_are_done.cancelled()).await;
    unbind.cancel();
    let _a_panic_is_already_logged = binds.await;
}

async fn fetch_work(context: &Arc<Context>, gateway: &Gateway) {
    let mut running: JoinSet<()> = JoinSet::new();
    let mut jobs: HashMap<Id, Job> = HashMap::new();
    while !context.shutdown.is_cancelled() && !gateway.closed.is_cancelled() {
        if gateway.is_ready() {
            let due = async {
                let due = store::jobs::due_sends(&context.db, &gateway.tenant).await?;
                // While another gateway goes first, the queue brings this one what only it may send.
                let best = match due.is_empty() {
                    true => None,
                    false => context.connections.best_gateway(&gateway.tenant, None).await?,
                };
                Ok(if best.is_some_and(|best| best.id == gateway.id) { due } else { Vec::new() })
            };
            for job in store::with_deadline(QUERY_DEADLINE, due).await.unwrap_or_default() {
                let of_its_kind = jobs.values().filter(|taken| taken.queue() == job.queue()).count();
                if of_its_kind < store::jobs::kind(job.queue()).slots()
                    && !jobs.values().any(|&taken| taken == job)
                {
                    jobs.insert(running.spawn(execute(context.clone(), job)).id(), job);
                }
            }
        }
        tokio::select! {
            Some(ended) = running.join_next_with_id() => {
                jobs.remove(&ended.map_or_else(|panic| panic.id(), |(id, ())| id));
            }
            _ = context.sleep(LOOK_FOR_WORK) => {}
        }
    }
    running.join_all().await;
}

async fn execute(context: Arc<Context>, job: Job) {
    if queue::execute(context.clone(), job).await.is_err() {
        context.sleep(WAIT_AFTER_FAILURE).await;
    }
}
