use std::time::Duration;

use anyhow::Result;
use app::web::{Reply, Web};
use axum::{Router, extract::State, routing::get};
use domain::access::Permission;
use metrics_exporter_prometheus::PrometheusBuilder;

use crate::api::Caller;

const DURATION_BUCKETS_MS: [f64; 10] = [1.0, 5.0, 10.0, 25.0, 50.0, 100.0, 250.0, 1000.0, 5000.0, 30_000.0];
/// Samples pile up until they are folded into their buckets.
const UPKEEP_INTERVAL: Duration = Duration::from_secs(10);

pub fn routes() -> Result<Router<Web>> {
    let recorder = PrometheusBuilder::new().set_buckets(&DURATION_BUCKETS_MS)?.install_recorder()?;
    workers::register_metrics();
    let kept = recorder.clone();
    tokio::spawn(async move {
        loop {
            tokio::time::sleep(UPKEEP_INTERVAL).await;
            kept.run_upkeep();
        }
    });
    let metrics = async move |Caller { actor, .. }: Caller| -> Reply<String> {
        actor.require(Permission::Operate)?;
        Ok(recorder.render())
    };
    Ok(Router::new()
        .route("/healthz", get("ok"))
        .route("/readyz", get(ready))
        .route("/metrics", get(metrics)))
}

async fn ready(State(web): State<Web>) -> Reply<&'static str> {
    web.db.ping().await?;
    Ok("ok")
}
