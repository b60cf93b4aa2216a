//! Delivers one destination's events, a window at a time. A slow one holds up only its own place in the window.

use std::{
    collections::HashSet,
    sync::Arc,
    time::{Duration, Instant},
};

use domain::{
    fault::Code,
    ids::ConnectionId,
    outbox::{Settled, Undelivered},
};
use store::{
    Error, Result,
    outbox::{self, Delivery},
};
use tokio::{sync::Semaphore, task::JoinSet, time::timeout_at};
use tokio_util::sync::CancellationToken;
use tracing::Instrument;
use uuid::Uuid;

use crate::{
    Context,
    connections::Client,
    outbox::{deliver, window},
};

/// How long it takes new events before it lets the next destination in the queue have the slot.
const TURN: Duration = Duration::from_secs(10);
/// The longest round. An event that has not started by then is read again, with its consent.
const ROUND: Duration = Duration::from_millis(250);
/// A destination that answers quickly gets rounds of more than a window, up to this many events.
const LARGEST_ROUND: usize = 1000;

/// Without a result if it never started.
type Attempt = (Delivery, Option<std::result::Result<Settled, Undelivered>>);

pub async fn run(context: &Context, id: ConnectionId) -> Result<()> {
    let Some(mut dispatcher) = outbox::claim(&context.db, id, context.outbox_attempts).await? else {
        return Ok(());
    };
    let started = Instant::now();
    let window = window(dispatcher.kind);
    let places = Arc::new(Semaphore::new(window));
    let mut round = window;
    let mut running: JoinSet<Attempt> = JoinSet::new();
    let mut aggregates: Vec<Uuid> = Vec::new();
    loop {
        let has_turn = started.elapsed() < TURN && !context.shutdown.is_cancelled();
        let deliveries = dispatcher.take(if has_turn { round } else { 0 }, &aggregates).await?;
        let deadline = tokio::time::Instant::now() + ROUND;
        let failed = CancellationToken::new();
        let destination = match context.connections.client(id).await? {
            Some(Client::Destination(destination)) => Ok(destination),
            Some(Client::Unusable(fault)) => Err(fault),
            _ => Err(Code::DestinationNotSetUp.fault()),
        };
        for mut delivery in deliveries {
            aggregates.push(delivery.event.aggregate_id);
            let destination = destination.clone();
            let tenant = dispatcher.tenant.clone();
            let kind = dispatcher.kind;
            let lease = dispatcher.lease;
            let place = places.clone().try_acquire_owned();
            let places = places.clone();
            let failed = failed.clone();
            running.spawn(
                async move {
                    let place = match place {
                        Ok(place) => Some(Ok(place)),
                        Err(_) => timeout_at(deadline, places.acquire_owned())
                            .await
                            .ok()
                            .filter(|_| !failed.is_cancelled()),
                    };
                    let Some(_place) = place else { return (delivery, None) };
                    let result = deliver(destination.as_deref(), &tenant, kind, &mut delivery, lease)
                        .await
                        .inspect_err(|_| failed.cancel());
                    (delivery, Some(result))
                }
                .in_current_span(),
            );
        }
        if running.is_empty() {
            return dispatcher.release(!has_turn).await;
        }
        let mut finished = Vec::new();
        // A quick destination goes on with half of a large round, while the other half is recorded and replaced.
        let overlap = if running.len() > 2 * window { running.len() / 2 } else { 0 };
        while running.len() > overlap
            && let Ok(Some(attempt)) = timeout_at(deadline, running.join_next()).await
        {
            finished.push(attempt.map_err(Error::internal)?);
        }
        let ended: HashSet<Uuid> = finished.iter().map(|(delivery, _)| delivery.event.aggregate_id).collect();
        aggregates.retain(|id| !ended.contains(id));
        let attempts: Vec<_> =
            finished.into_iter().filter_map(|(delivery, result)| Some((delivery, result?))).collect();
        let delivered = attempts.iter().filter(|(_, result)| result.is_ok()).count();
        round = (3 * delivered).clamp(window, LARGEST_ROUND);
        if !attempts.is_empty() {
            dispatcher.record(&attempts).await?;
        }
    }
}
