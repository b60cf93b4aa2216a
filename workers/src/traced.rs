use reqwest::RequestBuilder;

/// Lets the outside system continue the current trace.
pub fn traced(request: RequestBuilder) -> RequestBuilder {
    store::trace::current().into_iter().fold(request, |request, parent| request.header("traceparent", parent))
}
