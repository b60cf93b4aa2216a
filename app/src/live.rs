//! Parts of a page that the browser keeps fresh.
//!
//! The browser asks again every few seconds instead of holding a stream. So rights are checked
//! each time, it does not matter which process made a change, and a lost connection catches up.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum RegionKind {
    Timeline,
    Interests,
    Cohorts,
    CohortReport,
    DeadLetters,
    DeadLetter,
    Handset,
    Import,
    Activity,
    Outbox,
    Deliveries,
    Readiness,
    Run,
    Overview,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Region {
    pub kind: RegionKind,
    /// All that the region's view needs, as a query string.
    pub query: String,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Fragment {
    pub version: String,
    pub html: String,
}

/// The region as it is now, unless that is still the `shown` version.
#[server(prefix = "/fn", endpoint = "refresh")]
pub async fn refresh(
    kind: RegionKind,
    query: String,
    shown: String,
) -> Result<Option<Fragment>, ServerFnError> {
    let call: crate::web::ServerCall = expect_context();
    let fragment = call.reply(crate::pages::render_region(&call.page, &Region { kind, query }).await)?;
    Ok((fragment.version != shown).then_some(fragment))
}
