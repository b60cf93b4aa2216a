//! Logs and traces.

use std::io::{IsTerminal, stderr};

use anyhow::{Context, Result};
use opentelemetry::trace::TracerProvider;
use opentelemetry_otlp::{SpanExporter, WithExportConfig};
use opentelemetry_sdk::{Resource, trace::SdkTracerProvider};
use tracing_subscriber::{EnvFilter, Layer, layer::SubscriberExt, util::SubscriberInitExt};
use url::Url;

/// Leadline reports these libraries' errors itself, once.
const QUIET: &str = "sqlx=error,apalis_core=off,apalis_postgres=off,librdkafka=off,rdkafka=off,lapin=off,amq_protocol_tcp=off";

/// Sends the last spans when it is dropped.
pub struct Traces(Option<SdkTracerProvider>);

/// Logs go to standard error: as text on a terminal, as JSON lines anywhere else. `RUST_LOG` amends the filter.
pub fn start(level: &str, otlp_url: Option<&Url>) -> Result<Traces> {
    let wanted = std::env::var("RUST_LOG").unwrap_or_default();
    // Of two directives for one target, the later holds.
    let filter = EnvFilter::new(format!("{level},{QUIET},{wanted}"));
    let logs = tracing_subscriber::fmt::layer().with_writer(stderr);
    let logs = if stderr().is_terminal() {
        logs.boxed()
    } else {
        logs.json().flatten_event(true).with_span_list(false).boxed()
    };
    let provider = otlp_url.map(provider).transpose()?;
    let traces = provider
        .as_ref()
        .map(|provider| tracing_opentelemetry::layer().with_tracer(provider.tracer("leadline")));
    // One filter for both: filters on single layers lose a span or a line now and then.
    tracing_subscriber::registry().with(filter).with(logs).with(traces).init();
    Ok(Traces(provider))
}

fn provider(url: &Url) -> Result<SdkTracerProvider> {
    let endpoint = format!("{}/v1/traces", url.as_str().trim_end_matches('/').trim_end_matches("/v1/traces"));
    let exporter = SpanExporter::builder()
        .with_http()
        .with_endpoint(endpoint)
        .build()
        .context("`otlp_url` cannot be used")?;
    Ok(SdkTracerProvider::builder()
        .with_batch_exporter(exporter)
        .with_resource(Resource::builder().with_service_name("leadline").build())
        .build())
}

impl Drop for Traces {
    fn drop(&mut self) {
        let _collector_may_be_away = self.0.take().map(|provider| provider.shutdown());
    }
}
