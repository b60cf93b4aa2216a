//! Which scope of a token each route needs.

use axum::http::Method;
use domain::access::TokenScope::{self, Activity, Admin, Campaigns, Leads, Metrics, Read};

/// Any one of them is enough. A route that is not named here needs `admin`.
pub fn enough_for(method: &Method, route: &str) -> Vec<TokenScope> {
    let Some(route) = route.strip_prefix("/api/v1/") else { return vec![Metrics] };
    let own: &[TokenScope] = match route.split('/').next().unwrap_or_default() {
        "inbox" | "saved-replies" | "sms" => &[Leads, Campaigns],
        // Every kind of import is followed there.
        "lead-imports" if method.is_safe() => &[Leads, Campaigns],
        "reports" if route == "reports/team" => &[Leads],
        "leads" | "today" | "tasks" | "stages" | "messages" | "saved-filters" | "lead-fields"
        | "lead-settings" | "listings" | "interest-requests" | "opportunities" | "lead-imports"
        | "investor-imports" | "listing-imports" => &[Leads],
        "campaigns" | "journeys" | "cohorts" | "runs" | "customer-events" | "saved-lists" | "reports"
        | "calendar" | "numbers" | "opt-outs" | "opt-ins" | "opt-out-imports" => &[Campaigns],
        // They are the caller's own, whatever their role.
        "tokens" | "sessions" => &[Leads, Campaigns, Activity, Admin],
        "activity" | "replays" => &[Activity],
        _ => &[Admin],
    };
    own.iter().copied().chain(method.is_safe().then_some(Read)).collect()
}
