//! One of a gateway's binds: it waits for the right to bind, serves the session, and binds again.

use std::time::{Duration, Instant};

use domain::time::backoff;
use store::{
    connections::health,
    sms::binds::{self, BindPermit},
};
use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;

use super::{
    Smpp, incoming,
    session::{Channels, Session},
};
use crate::sms::{Gateway, MAX_WINDOW};

const LONGEST_RECONNECT: Duration = Duration::from_secs(15);
/// Pings of the permit, a second apart, between two reports that the bind is up.
const PINGS_PER_REPORT: usize = 3;

pub async fn keep_bound(
    gateway: &Gateway,
    smpp: &Smpp,
    slot: usize,
    shutdown: &CancellationToken,
    stop: &CancellationToken,
) {
    let mut failures = 0;
    let mut wait = Duration::ZERO;
    loop {
        let opening = async {
            tokio::time::sleep(wait).await;
            open(gateway, slot).await
        };
        let opened = tokio::select! {
            biased;
            () = shutdown.cancelled() => return,
            () = stop.cancelled() => return,
            opened = opening => opened,
        };
        let started = Instant::now();
        if let Some((session, permit)) = opened {
            serve(gateway, smpp, session, permit, stop.child_token()).await;
        }
        failures = if started.elapsed() > LONGEST_RECONNECT { 1 } else { failures + 1 };
        wait = backoff(failures).min(LONGEST_RECONNECT);
    }
}

async fn open(gateway: &Gateway, slot: usize) -> Option<(Session, BindPermit)> {
    let permit = binds::wait_for(&gateway.db, gateway.id, slot).await.ok()?;
    match Session::open(&gateway.settings).await {
        Ok(session) => Some((session, permit)),
        Err(fault) => {
            tracing::warn!(tenant = %gateway.tenant, errorCode = %fault.code, "the SMPP bind failed");
            let _reported_again_soon = health::report(&gateway.db, gateway.id, Some(&fault)).await;
            None
        }
    }
}

async fn serve(
    gateway: &Gateway,
    smpp: &Smpp,
    session: Session,
    mut permit: BindPermit,
    stop: CancellationToken,
) {
    let (to_session, requests) = mpsc::channel(MAX_WINDOW);
    let (delivered, to_store) = mpsc::unbounded_channel();
    let (acknowledge, answers) = mpsc::unbounded_channel();
    smpp.sessions().push(to_session);
    tracing::info!(tenant = %gateway.tenant, "bound to the SMSC");
    let watch_permit = async {
        for ping in 0.. {
            if ping % PINGS_PER_REPORT == 0 {
                let _reported_again_soon = health::report(&gateway.db, gateway.id, None).await;
            }
            if permit.keep().await.is_err() {
                stop.cancel();
                std::future::pending::<()>().await;
            }
        }
    };
    let exchange = session.run(&gateway.settings, Channels { requests, delivered, answers }, &stop);
    let exchange_and_store =
        async { tokio::join!(exchange, incoming::store(gateway, to_store, acknowledge)) };
    tokio::select! {
        (ended, ()) = exchange_and_store => match ended {
            Ok(()) => tracing::info!(tenant = %gateway.tenant, "unbound from the SMSC"),
            Err(error) => {
                tracing::warn!(tenant = %gateway.tenant, error = format!("{error:#}"), "the SMPP connection was lost");
            }
        },
        () = watch_permit => {}
    }
}
