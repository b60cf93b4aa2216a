//! What trying a connection has shown.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::fault::Fault;

/// The table that ClickHouse needs, under its default name.
pub const CLICKHOUSE_TABLE: &str = "CREATE TABLE message_outcomes (
    tenant String,
    message_id String,
    kind String,
    campaign_id String,
    run_id String,
    step String,
    variant Int16,
    state String,
    reason String,
    parts UInt16,
    gateway_id String,
    attempted_at DateTime,
    version UInt64
) ENGINE = ReplacingMergeTree(version) ORDER BY (tenant, message_id)";

crate::named_enum! {
    pub enum Passed as "test-passed" {
        Bound = "bound",
        /// A worker holds the bind, and the SMSC may allow no other.
        AlreadyBound = "already_bound",
        SignedIn = "signed_in",
        /// Only a message would show more.
        Reachable = "reachable",
        Sandbox = "sandbox",
        EventTaken = "event_taken",
        SalesRead = "sales_read",
        TopicFound = "topic_found",
        ExchangeReady = "exchange_ready",
        TableReady = "table_ready",
    }
}

#[derive(Serialize, Deserialize)]
pub struct TestOutcome {
    pub result: Result<Passed, Fault>,
    pub sales: Option<SalesPreview>,
}

/// Yesterday's sales under the online rule.
#[derive(Serialize, Deserialize, utoipa::ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct SalesPreview {
    pub day: NaiveDate,
    /// Counting stops early if there are many.
    pub count: usize,
    pub has_more: bool,
    pub columns: Vec<String>,
    /// The first few.
    pub rows: Vec<Vec<String>>,
}

impl From<Result<Passed, Fault>> for TestOutcome {
    fn from(result: Result<Passed, Fault>) -> Self {
        Self { result, sales: None }
    }
}
