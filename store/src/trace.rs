//! A trace crosses processes, and days, as a W3C `traceparent` in a row or a header.

use opentelemetry::{
    Context,
    trace::{SpanContext, SpanId, TraceContextExt, TraceFlags, TraceId, TraceState},
};
use tracing::Span;
use tracing_opentelemetry::OpenTelemetrySpanExt;

/// `None` unless traces are exported.
pub fn current() -> Option<String> {
    let context = Span::current().context();
    let span = context.span().span_context().clone();
    span.is_valid().then(|| format!("00-{}-{}-{:02x}", span.trace_id(), span.span_id(), span.trace_flags()))
}

pub fn parse(traceparent: &str) -> Option<SpanContext> {
    let mut parts = traceparent.trim_matches('"').split('-').skip(1);
    let mut hex = |length: usize| parts.next().filter(|part| part.len() == length);
    let (trace, span, flags) = (
        TraceId::from_hex(hex(32)?).ok()?,
        SpanId::from_hex(hex(16)?).ok()?,
        u8::from_str_radix(hex(2)?, 16).ok()?,
    );
    Some(SpanContext::new(trace, span, TraceFlags::new(flags), true, TraceState::NONE))
        .filter(SpanContext::is_valid)
}

/// Makes a span that has not been entered yet a child of `traceparent`.
pub fn continuing(span: Span, traceparent: Option<&str>) -> Span {
    if let Some(parent) = traceparent.and_then(parse) {
        let _fails_unless_exported = span.set_parent(Context::new().with_remote_span_context(parent));
    }
    span
}
