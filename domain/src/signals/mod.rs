//! Reasons to call a client now.

mod from_activity;

pub use from_activity::{Cleared, Seen, SeenEvent, SignalRules, raised_by};
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::time::Timestamp;

crate::named_enum! {
    /// In the order in which a lead's reasons are shown.
    pub enum SignalCode as "signal" {
        NewRequest = "NEW_REQUEST",
        Reply = "REPLY",
        TaskDue = "TASK_DUE",
        PriceDrop = "PRICE_DROP",
        Favorite = "FAVORITE",
        RepeatView = "REPEAT_VIEW",
        Returned = "RETURNED",
        ManyViews = "MANY_VIEWS",
        ManyVisits = "MANY_VISITS",
        NewMatch = "NEW_MATCH",
    }
}

impl SignalCode {
    pub fn that_start_journeys() -> impl Iterator<Item = Self> {
        <Self as crate::named::Named>::ALL.iter().copied().filter(|code| !code.waits_for_agent())
    }
    /// It stays until the agent acts, and goes before all others.
    pub fn waits_for_agent(self) -> bool {
        matches!(self, Self::NewRequest | Self::Reply | Self::TaskDue)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Signal {
    pub code: SignalCode,
    /// The listing, request, reply or task. It is nil for a signal of which a lead has only one.
    pub subject_id: Uuid,
    pub detail: SignalDetail,
}

impl Signal {
    pub fn about(code: SignalCode, subject_id: Uuid) -> Self {
        Self { code, subject_id, detail: SignalDetail::default() }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct SignalDetail {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub listing: Option<Uuid>,
    /// Views, listings, visits or quiet days.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub since: Option<Timestamp>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub old_price: Option<Decimal>,
}

/// An open signal, with what its sentence needs.
#[derive(Debug, Clone, Deserialize)]
pub struct Reason {
    #[serde(flatten)]
    pub signal: Signal,
    pub raised_at: Timestamp,
    /// Of its listing, opportunity or task. An unknown listing and a plain follow-up have none.
    pub title: Option<String>,
    /// What the client asked.
    pub message: Option<String>,
    pub price: Option<Decimal>,
    pub currency: Option<String>,
}
