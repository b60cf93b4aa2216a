//! The long-running commands.

use std::{net::SocketAddr, time::Duration};

use anyhow::{Context, Result, bail};
use axum::Router;
use tokio::{
    net::TcpListener,
    signal::unix::{SignalKind, signal},
    task::JoinSet,
};
use tokio_util::sync::CancellationToken;
use workers::alerting::Duty;

use super::{connections, database::Database};
use crate::{demo, http, metrics, ocs_service, settings::Settings};

/// Longer than a gateway may take to answer, so a clean stop leaves no message in doubt.
const WORK_DEADLINE: Duration = Duration::from_secs(20);

pub struct Parts {
    pub web: bool,
    pub workers: bool,
    pub demo: bool,
}

/// Tasks that live and end together.
struct Services {
    tasks: JoinSet<Result<()>>,
    shutdown: CancellationToken,
}

pub async fn run(mut settings: Settings, database: &Database, parts: Parts) -> Result<()> {
    let listener = match parts.web {
        true => Some(bind(settings.listen, "listen").await?),
        false => None,
    };
    settings.listen = listener.as_ref().map_or(Ok(settings.listen), TcpListener::local_addr)?;
    let mut db = database.db.clone();
    db.link_site = settings.link_site().map(Into::into);
    let db = &db;
    let keys = database.keyring(&settings)?;
    store::check_keys(db).await?;
    store::seal_under_newest_key(db).await?;
    let mut services = Services::new()?;
    let recorder = metrics::install()?;
    workers::register_metrics();
    services.tasks.spawn({
        let (db, shutdown) = (db.clone(), services.shutdown.clone());
        async move {
            shutdown.run_until_cancelled(store::rings::send_for_ever(&db)).await;
            Ok(())
        }
    });
    let demo_password = demo::password(&settings);
    let mut web = None;
    if let Some(listener) = listener {
        db.open_all_connections().await;
        let demo = parts.demo.then(|| demo::sign_ins(&settings));
        web = Some((
            http::router(&settings, db, keys.clone(), recorder, demo, &services.shutdown).await?,
            listener,
        ));
    } else if let Some(address) = settings.metrics_listen {
        let listener = bind(address, "metrics_listen").await?;
        println!("The workers' /metrics is at http://{}", listener.local_addr()?);
        services.serve(http::health_router(db, recorder), listener);
    }
    if parts.demo {
        let (router, listener) = demo::outside_systems(&mut settings, &database.url).await?;
        services.serve(router, listener);
        database.adopt(&settings).await?;
    }
    if parts.workers {
        let context = connections::worker_context(&settings, db, services.shutdown.clone()).await?;
        services.tasks.spawn(workers::run(context));
    } else {
        let alerting = connections::alerting(&settings, db)?;
        let shutdown = services.shutdown.clone();
        services.tasks.spawn(async move {
            alerting.run(Duty::WhileNoWorkerRuns, &shutdown).await;
            Ok(())
        });
    }
    if parts.demo {
        services.shutdown.run_until_cancelled(demo::seed(db, keys, &demo_password)).await.transpose()?;
        services.tasks.spawn(demo::keep_storefront_busy(db.clone(), services.shutdown.clone()));
    }
    match web.filter(|_| !services.shutdown.is_cancelled()) {
        Some((router, listener)) => {
            if let Some(link) = store::first_run::new_link(db).await? {
                let own = format!("http://{}", listener.local_addr()?);
                let site = if settings.public_url.is_some() { settings.site() } else { own };
                println!(
                    "Nobody has an account yet. Open this link to set Leadline up; it works once:\n  {site}/setup/{link}"
                );
            }
            println!("Leadline is at http://{}", listener.local_addr()?);
            services.serve(router, listener);
        }
        None => tracing::info!("the workers are running"),
    }
    if parts.demo {
        demo::print_sign_ins(&demo_password);
    }
    services.wait().await
}

pub async fn ocs(settings: &Settings) -> Result<()> {
    let settings = settings.ocs_service.as_ref().context("`ocs_service` is missing")?;
    let mut services = Services::new()?;
    let router = ocs_service::router(settings, Some(metrics::install()?))?;
    let listener = bind(settings.listen, "ocs_service.listen").await?;
    println!("The login-status service is at http://{}", listener.local_addr()?);
    services.serve(router, listener);
    services.wait().await
}

async fn bind(address: SocketAddr, key: &str) -> Result<TcpListener> {
    TcpListener::bind(address)
        .await
        .with_context(|| format!("cannot listen on {address}; set `{key}` to a free address"))
}

/// Whoever starts a process with SIGHUP ignored wants it to outlive its terminal.
fn is_under_nohup() -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored =
        status.lines().find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    ignored.is_some_and(|signals| signals & 1 == 1)
}

impl Services {
    fn new() -> Result<Self> {
        let shutdown = CancellationToken::new();
        let hangup = (!is_under_nohup()).then(SignalKind::hangup);
        for kind in [SignalKind::interrupt(), SignalKind::terminate()].into_iter().chain(hangup) {
            let mut signals = signal(kind)?;
            let shutdown = shutdown.clone();
            tokio::spawn(async move {
                signals.recv().await;
                shutdown.cancel();
            });
        }
        Ok(Self { tasks: JoinSet::new(), shutdown })
    }

    fn serve(&mut self, router: Router, listener: TcpListener) {
        self.tasks.spawn(http::serve(router, listener, self.shutdown.clone()));
    }

    /// Until a signal comes or a task ends; then stops the others.
    async fn wait(mut self) -> Result<()> {
        let first = self.shutdown.run_until_cancelled(self.tasks.join_next()).await.flatten();
        self.shutdown.cancel();
        let Ok(others) = tokio::time::timeout(WORK_DEADLINE, self.tasks.join_all()).await else {
            bail!("some work did not end in time; another worker will take it over");
        };
        first.transpose()?.into_iter().chain(others).collect()
    }
}
