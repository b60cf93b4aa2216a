//! Prometheus metrics: this process's own, and the installation's as the database has them now.

use std::{
    fmt::Write,
    time::{Duration, Instant},
};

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
    let machinery = overview::machinery(db, operator).await?;
    let mut text = format!(
        "# TYPE leadline_workers gauge\nleadline_workers {}\n# TYPE leadline_queue_waiting gauge\n",
        machinery.nodes.len()
    );
    for (queue, waiting, _) in machinery.queues {
        let _infallible = writeln!(text, "leadline_queue_waiting{{queue=\"{queue}\"}} {waiting}");
    }
    text.push_str("# TYPE leadline_alert gauge\n");
    for active in overview::alerts(db, operator).await? {
        let tenant = active.tenant.map(|tenant| tenant.0).unwrap_or_default();
        let _infallible = writeln!(
            text,
            "leadline_alert{{alert=\"{}\",tenant=\"{tenant}\"}} {}",
            active.alert, active.count
        );
    }
    Ok(text)
}
