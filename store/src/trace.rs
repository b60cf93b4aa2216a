//! A trace crosses processes, and days, as a W3C `traceparent` in a row or a header.

use std::collections::HashMap;

use opentelemetry::{
    Context,
    propagation::TextMapPropagator,
    trace::{SpanContext, TraceContextExt},
};
use opentelemetry_sdk::propagation::TraceContextPropagator;
use tracing::Span;
use tracing_opentelemetry::OpenTelemetrySpanExt;

const HEADER: &str = "traceparent";

/// `None` unless traces are exported.
pub fn current() -> Option<String> {
    let mut headers: HashMap<String, String> = HashMap::new();
    TraceContextPropagator::new().inject_context(&Span::current().context(), &mut headers);
    headers.remove(HEADER)
}

/// A header may be written as a JSON string, quotes included.
pub fn parse(traceparent: &str) -> Option<SpanContext> {
    let headers = HashMap::from([(HEADER.to_owned(), traceparent.trim_matches('"').to_owned())]);
    let context = TraceContextPropagator::new().extract_with_context(&Context::new(), &headers);
    Some(context.span().span_context().clone()).filter(SpanContext::is_valid)
}

/// Makes a span that has not been entered yet a child of `traceparent`.
pub fn continuing(span: Span, traceparent: Option<&str>) -> Span {
    if let Some(parent) = traceparent.and_then(parse) {
        let _fails_unless_exported = span.set_parent(Context::new().with_remote_span_context(parent));
    }
    span
}
