//! Keeps this node's share of each tenant's binds, and fetches that tenant's sending to them.

use std::{
    collections::HashMap,
    sync::Arc,
    time::{Duration, Instant},
};

use domain::{ids::TenantId, time::backoff};
use store::{
    health::{self, Connection},
    jobs::Job,
    sms::binds::{self, BindPermit},
};
use tokio::{sync::mpsc, task::JoinSet};
use tokio_util::sync::CancellationToken;

use super::{
    Smpp, incoming,
    session::{Channels, Session},
};
use crate::{
    Context, queue,
    sms::{Gateway, MAX_WINDOW, Sender},
};

const LOOK_FOR_WORK: Duration = Duration::from_millis(500);
const RUNS_AT_ONCE: usize = 4;
const LONGEST_RECONNECT: Duration = Duration::from_secs(15);
/// Pings of the permit, a second apart, between two reports that the bind is up.
const PINGS_PER_REPORT: usize = 3;

pub struct Links {
    senders: JoinSet<()>,
    binds: JoinSet<()>,
    stop: CancellationToken,
}

impl Links {
    pub fn start(context: &Arc<Context>) -> Self {
        let mut links =
            Self { senders: JoinSet::new(), binds: JoinSet::new(), stop: CancellationToken::new() };
        for sender in context
            .tenants
            .values()
            .filter_map(|tenant| tenant.sms.as_ref())
            .filter(|sender| sender.needs_bind())
        {
            links.senders.spawn(fetch_work(context.clone(), sender.tenant.clone()));
            for slot in 0..sender.settings.binds.unwrap_or(1) {
                links.binds.spawn(keep_bound(
                    context.clone(),
                    sender.tenant.clone(),
                    slot,
                    links.stop.clone(),
                ));
            }
        }
        links
    }

    /// The binds outlive the last message, so a clean stop leaves none in doubt.
    pub async fn stop(self) {
        self.senders.join_all().await;
        self.stop.cancel();
        self.binds.join_all().await;
    }
}

/// A queued job may land on a node without a bind, so the node with one also looks for itself.
async fn fetch_work(context: Arc<Context>, tenant: TenantId) {
    let (mut running, mut jobs): (JoinSet<()>, HashMap<tokio::task::Id, Job>) = Default::default();
    while !context.shutdown.is_cancelled() {
        if context.sender(&tenant).is_some_and(Sender::is_ready) {
            for job in store::sweep::due_sends(&context.db, &tenant).await.unwrap_or_default() {
                if running.len() < RUNS_AT_ONCE && !jobs.values().any(|&taken| taken == job) {
                    let context = context.clone();
                    let work = async move {
                        if queue::execute(context.clone(), job).await.is_err() {
                            context.sleep(LONGEST_RECONNECT).await;
                        }
                    };
                    jobs.insert(running.spawn(work).id(), job);
                }
            }
        }
        tokio::select! {
            Some(ended) = running.join_next_with_id() => drop(jobs.remove(&ended.map_or_else(|panic| panic.id(), |(id, ())| id))),
            _ = context.sleep(LOOK_FOR_WORK) => {}
        }
    }
    running.join_all().await;
}

async fn keep_bound(context: Arc<Context>, tenant: TenantId, slot: usize, stop: CancellationToken) {
    let Some(sender @ Sender { gateway: Gateway::Smpp(smpp), .. }) = context.sender(&tenant) else { return };
    let mut failures = 0;
    while let Some(permit) =
        context.shutdown.run_until_cancelled(binds::wait_for(&context.db, &tenant, slot)).await
    {
        let started = Instant::now();
        if let Ok(permit) = permit {
            match context.shutdown.run_until_cancelled(Session::open(&sender.settings)).await {
                Some(Ok(session)) => serve(sender, smpp, session, permit, stop.child_token()).await,
                Some(Err(fault)) => {
                    tracing::warn!(%tenant, errorCode = %fault.code, "the SMPP bind failed");
                    let _reported_again_soon =
                        health::report(&context.db, &tenant, Connection::Sms, Some(&fault)).await;
                }
                None => return,
            }
        }
        failures = if started.elapsed() > LONGEST_RECONNECT { 1 } else { failures + 1 };
        context.sleep(backoff(failures).min(LONGEST_RECONNECT)).await;
    }
}

async fn serve(
    sender: &Sender,
    smpp: &Smpp,
    session: Session,
    mut permit: BindPermit,
    stop: CancellationToken,
) {
    let Sender { db, tenant, settings, .. } = sender;
    let ((link, requests), (delivered, to_store), (acknowledge, answers)) =
        (mpsc::channel(MAX_WINDOW), mpsc::unbounded_channel(), mpsc::unbounded_channel());
    smpp.links().push(link);
    tracing::info!(%tenant, "bound to the SMSC");
    let watch_permit = async {
        for ping in 0.. {
            if ping % PINGS_PER_REPORT == 0 {
                let _reported_again_soon = health::report(db, tenant, Connection::Sms, None).await;
            }
            if permit.keep().await.is_err() {
                stop.cancel();
                std::future::pending::<()>().await;
            }
        }
    };
    let talk = async {
        tokio::join!(
            session.run(settings, Channels { requests, delivered, answers }, &stop),
            incoming::store(db, tenant, settings, to_store, acknowledge)
        )
        .0
    };
    tokio::select! {
        ended = talk => match ended {
            Ok(()) => tracing::info!(%tenant, "unbound from the SMSC"),
            Err(error) => tracing::warn!(%tenant, %error, "the SMPP connection was lost"),
        },
        () = watch_permit => {}
    }
}
