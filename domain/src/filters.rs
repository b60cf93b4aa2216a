//! How a person narrows a list that a page keeps fresh. The values are as typed, and `store` checks them.

use serde::{Deserialize, Serialize};

/// Dates are days in the reader's zone, both ends included.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct TimelineFilter {
    pub kind: Option<String>,
    pub from: Option<String>,
    pub to: Option<String>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "backend", derive(utoipa::IntoParams), into_params(parameter_in = Query))]
pub struct DeadLetterFilter {
    /// `open`, `retrying`, `resolved` or `discarded`; all of them when absent.
    pub state: Option<String>,
    /// `activity`, `outbox` or `job`.
    pub source: Option<String>,
    pub cause: Option<String>,
    /// Text in the payload or the origin, such as an id.
    pub q: Option<String>,
    /// Only those that were made or changed since this time.
    #[serde(rename = "updatedSince")]
    pub updated_since: Option<String>,
}
