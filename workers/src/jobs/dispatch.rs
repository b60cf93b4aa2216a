//! Delivers one destination's events, a window at a time. A slow one holds up only its own place in the window.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use domain::{
    ids::DestinationId,
    outbox::{Settled, Undelivered},
};
use store::{
    Error, Result,
    outbox::{self, Delivery},
};
use tokio::task::JoinSet;
use uuid::Uuid;

use crate::{
    Context,
    outbox::{deliver, window},
};

/// How long it takes new events before it lets the next destination in the queue have the slot.
const TURN: Duration = Duration::from_secs(10);
/// While deliveries are slow: how often it looks for new events, and renews its lease.
const LOOK_AGAIN: Duration = Duration::from_millis(250);

type Attempt = (Delivery, std::result::Result<Settled, Undelivered>);

pub async fn run(context: &Arc<Context>, id: DestinationId) -> Result<()> {
    let Some(mut dispatcher) = outbox::claim(&context.db, id, context.outbox_attempts).await? else {
        return Ok(());
    };
    let started = Instant::now();
    let (mut running, mut aggregates): (JoinSet<Attempt>, Vec<Uuid>) = Default::default();
    loop {
        let has_turn = started.elapsed() < TURN && !context.shutdown.is_cancelled();
        for delivery in
            dispatcher.take(if has_turn { window(dispatcher.kind) } else { 0 }, &aggregates).await?
        {
            aggregates.push(delivery.event.aggregate_id);
            let (context, tenant, kind, lease) =
                (context.clone(), dispatcher.tenant.clone(), dispatcher.kind, dispatcher.lease);
            running.spawn(async move {
                let result = deliver(&context, &tenant, kind, &delivery, lease).await;
                (delivery, result)
            });
        }
        if running.is_empty() {
            return dispatcher.release(!has_turn).await;
        }
        let first = tokio::time::timeout(LOOK_AGAIN, running.join_next()).await.ok().flatten();
        let finished = first.into_iter().chain(std::iter::from_fn(|| running.try_join_next()));
        let finished: Vec<Attempt> =
            finished.collect::<std::result::Result<_, _>>().map_err(Error::internal)?;
        if !finished.is_empty() {
            dispatcher.record(&finished).await?;
            aggregates.retain(|&id| finished.iter().all(|(delivery, _)| delivery.event.aggregate_id != id));
        }
    }
}
