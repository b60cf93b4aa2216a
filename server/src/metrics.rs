//! Prometheus metrics: this process's own, and the installation's as the database has them now.

use std::time::{Duration, Instant};

use anyhow::Result;
use axum::{
    extract::{MatchedPath, Request},
    middleware::Next,
    response::Response,
};
use metrics_exporter_prometheus::{PrometheusBuilder, PrometheusHandle};
use store::{Actor, Db, overview, trace};
use tracing::Instrument;

const DURATION_BUCKETS_MS: [f64; 10] = [1.0, 5.0, 10.0, 25.0, 50.0, 100.0, 250.0, 1000.0, 5000.0, 30_000.0];
/// Samples pile up until they are folded into their buckets.
const UPKEEP_INTERVAL: Duration = Duration::from_secs(10);

pub fn install() -> Result<PrometheusHandle> {
    let recorder = PrometheusBuilder::new().set_buckets(&DURATION_BUCKETS_MS)?.install_recorder()?;
    metrics::describe_histogram!(
        "leadline_http_duration_ms",
        "Milliseconds that a request took, by route and status"
    );
    let kept = recorder.clone();
    tokio::spawn(async move {
        loop {
            tokio::time::sleep(UPKEEP_INTERVAL).await;
            kept.run_upkeep();
        }
    });
    Ok(recorder)
}

/// Times and traces a request under its route. Its address may hold a secret, so that is never recorded.
pub async fn observe(request: Request, next: Next) -> Response {
    let route = request.extensions().get::<MatchedPath>().map_or("unknown", MatchedPath::as_str).to_owned();
    let span = tracing::info_span!(
        "request",
        otel.name = route,
        otel.kind = "server",
        status = tracing::field::Empty
    );
    let span =
        trace::continuing(span, request.headers().get("traceparent").and_then(|parent| parent.to_str().ok()));
    let started = Instant::now();
    let response = next.run(request).instrument(span.clone()).await;
    span.record("status", response.status().as_u16());
    metrics::histogram!(
        "leadline_http_duration_ms",
        "route" => route,
        "status" => response.status().as_u16().to_string()
    )
    .record(started.elapsed().as_secs_f64() * 1000.0);
    response
}

/// Written afresh, because a recorded gauge would outlive its alert.
pub async fn installation(db: &Db, operator: &Actor) -> store::Result<String> {
    let worker_status = overview::worker_status(db, operator).await?;
    let alerts = overview::alerts(db, operator).await?;
    let recorder = PrometheusBuilder::new().build_recorder();
    metrics::with_local_recorder(&recorder, || {
        metrics::describe_gauge!("leadline_workers", "Processes that run workers");
        metrics::describe_gauge!("leadline_queue_waiting", "Jobs that wait, by queue");
        metrics::describe_gauge!("leadline_alert", "The count of each alert that is active");
        metrics::gauge!("leadline_workers").set(worker_status.nodes.len() as f64);
        for (queue, waiting, _) in worker_status.queues {
            metrics::gauge!("leadline_queue_waiting", "queue" => queue).set(waiting as f64);
        }
        for active in alerts {
            let tenant = active.tenant.map(|tenant| tenant.0).unwrap_or_default();
            metrics::gauge!("leadline_alert", "alert" => active.alert.to_string(), "tenant" => tenant)
                .set(active.count as f64);
        }
    });
    Ok(recorder.handle().render())
}
