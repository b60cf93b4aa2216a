//! Keeps this node's presence, and frees the work of the nodes that have lost theirs.

use std::{
    collections::HashMap,
    convert::Infallible,
    time::{Duration, Instant},
};

use store::{
    Result,
    presence::{self, Presence},
    with_deadline,
};
use uuid::Uuid;

use crate::{Context, sender::QUERY_DEADLINE};

const INTERVAL: Duration = Duration::from_millis(500);
/// A node that has only lost its connection announces itself again within this time.
const GRACE: Duration = Duration::from_millis(1400);

/// It goes on through a shutdown, because the jobs in hand are still this node's.
pub async fn keep(context: &Context) -> Infallible {
    let mut judges_from = Instant::now();
    loop {
        let _the_sweep_reports_an_outage = watch(context, judges_from).await;
        // After an outage all nodes are missing, and each needs time to come back.
        judges_from = Instant::now() + context.db.timing.lease;
        tokio::time::sleep(INTERVAL).await;
    }
}

async fn watch(context: &Context, judges_from: Instant) -> Result<Infallible> {
    let db = &context.db;
    let mut presence = with_deadline(QUERY_DEADLINE, Presence::announce(db, &context.node_name)).await?;
    let mut missing_since: HashMap<Uuid, Instant> = HashMap::new();
    loop {
        let missing = with_deadline(QUERY_DEADLINE, presence.missing_nodes(db)).await?;
        missing_since.retain(|node, _| missing.contains(node));
        for node in missing.into_iter().filter(|_| Instant::now() >= judges_from) {
            if missing_since.entry(node).or_insert_with(Instant::now).elapsed() >= GRACE {
                // A failure here must not cost this node its own lock. The next round tries again.
                let freed = with_deadline(QUERY_DEADLINE, presence::free_work_of(db, node)).await;
                if freed.is_ok_and(|is_freed| is_freed) {
                    tracing::info!(%node, "a worker is gone, and its work passes to the others");
                }
            }
        }
        tokio::time::sleep(INTERVAL).await;
    }
}
