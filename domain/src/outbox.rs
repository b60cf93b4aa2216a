//! Events on their way out, and the rules of trying again.

use std::time::Duration;

use chrono::SecondsFormat;
use serde::Serialize;
use serde_json::Value;
use uuid::Uuid;

use crate::{
    fault::Fault,
    ids::TenantId,
    time::{Timestamp, backoff},
};

pub const SCHEMA_VERSION: i32 = 1;
/// Failures in a row after which a destination is only probed.
pub const BREAKER_FAILURES: i32 = 5;
const LONGEST_WAIT: Duration = Duration::from_secs(600);
/// With the waits of [`retry_wait`], they last for more than a day.
pub const DEFAULT_ATTEMPTS: usize = 220;

crate::named_enum! {
    pub enum EventKind as "event" {
        InterestSubmitted = "ExpressionOfInterestSubmitted",
        ConsentWithdrawn = "InterestConsentWithdrawn",
        RunCompleted = "CampaignRunCompleted",
        JourneyDayCompleted = "JourneyDayCompleted",
        /// Triggers record this and the following ones, but for the last.
        LeadCreated = "LeadCreated",
        LeadMerged = "LeadMerged",
        LeadAssigned = "LeadAssigned",
        LeadStageChanged = "LeadStageChanged",
        SignalRaised = "SignalRaised",
        ReplyReceived = "ReplyReceived",
        OptOutChanged = "OptOutChanged",
        GoalReached = "JourneyGoalReached",
        /// It is never stored, and goes only to the webhook that is tested.
        Test = "ConnectionTested",
    }
}

crate::named_enum! {
    pub enum DestinationKind as "destination" {
        SuiteCrm = "suitecrm",
        Kafka = "kafka",
        Webhook = "webhook",
        RabbitMq = "rabbitmq",
        /// It gets the outcomes of messages, and no events.
        ClickHouse = "clickhouse",
    }
}

crate::named_enum! {
    pub enum DestinationState as "destination-state" {
        Off = "off",
        Paused = "paused",
        Closed = "closed",
        Open = "open",
        HalfOpen = "half_open",
    }
}

crate::named_enum! {
    #[schema(as = OutboxState)]
    pub enum DeliveryState as "outbox-state" {
        Pending = "pending",
        Delivered = "delivered",
        Suppressed = "suppressed",
        Dead = "dead",
        Discarded = "discarded",
    }
}

crate::states::transitions! {
    pub enum DeliveryTransition of DeliveryState, starting in [Pending] {
        Deliver: [Pending] => Delivered,
        /// The person has withdrawn their consent.
        Suppress: [Pending] => Suppressed,
        WaitToRetry: [Pending] => Pending,
        GiveUp: [Pending] => Dead,
        Reprocess: [Dead] => Pending,
        Discard: [Dead] => Discarded,
        /// Its destination is deleted.
        Abandon: [Pending] => Discarded,
        BringBack: [Discarded] => Dead,
        /// The CRM was found to lack what it was sent, or an admin replays a destination's events.
        Repair: [Delivered] => Pending,
    }
}

impl DestinationKind {
    /// Every tenant has one of each, so that events wait for one that is not set up yet.
    pub const STANDING: [Self; 3] = [Self::SuiteCrm, Self::Kafka, Self::Webhook];

    /// What a destination in the settings file subscribes to, unless it names its types.
    pub fn default_event_types(self) -> Vec<EventKind> {
        let of_requests = [EventKind::InterestSubmitted, EventKind::ConsentWithdrawn];
        match self {
            Self::SuiteCrm => of_requests.into(),
            Self::Kafka | Self::Webhook => {
                [of_requests, [EventKind::RunCompleted, EventKind::JourneyDayCompleted]].concat()
            }
            Self::RabbitMq => EventKind::subscribable().collect(),
            Self::ClickHouse => Vec::new(),
        }
    }
}

crate::named_enum! {
    /// How the CRM differs from what was delivered to it.
    pub enum CrmFinding as "crm-finding" {
        Missing = "missing",
        Deleted = "deleted",
        NotMarked = "not_marked",
        /// Its consent is withdrawn, and its Lead was converted or merged, so another record has the person.
        Copied = "copied",
    }
}

/// A webhook's body and a Kafka record's value. It holds no personal data.
#[derive(Debug, Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Envelope {
    pub event_id: Uuid,
    #[serde(rename = "type")]
    pub kind: EventKind,
    pub occurred_at: Timestamp,
    pub aggregate_type: &'static str,
    pub aggregate_id: Uuid,
    pub sequence: i32,
    pub schema_version: i32,
    pub data: Value,
}

impl EventKind {
    pub fn subscribable() -> impl Iterator<Item = Self> {
        <Self as crate::named::Named>::ALL.iter().copied().filter(|&kind| kind != Self::Test)
    }
    pub fn aggregate_type(self) -> &'static str {
        match self {
            Self::InterestSubmitted | Self::ConsentWithdrawn => "interest_request",
            Self::RunCompleted | Self::JourneyDayCompleted => "campaign",
            Self::LeadCreated
            | Self::LeadMerged
            | Self::LeadAssigned
            | Self::LeadStageChanged
            | Self::SignalRaised => "lead",
            Self::ReplyReceived => "message",
            Self::OptOutChanged => "opt_out",
            Self::GoalReached => "conversion",
            Self::Test => "connection",
        }
    }
}

impl Envelope {
    /// CloudEvents' attributes, for headers whose names each protocol begins in its own way.
    pub fn attributes(&self, tenant: &TenantId) -> [(&'static str, String); 6] {
        [
            ("specversion", "1.0".to_owned()),
            ("id", self.event_id.to_string()),
            ("source", format!("/leadline/{tenant}")),
            ("type", self.kind.to_string()),
            ("subject", self.aggregate_id.to_string()),
            ("time", self.occurred_at.to_rfc3339_opts(SecondsFormat::AutoSi, true)),
        ]
    }
}

/// What a webhook answered.
#[derive(Debug, Clone)]
pub struct WebhookReply {
    pub status: u16,
    pub start: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Settled {
    Delivered,
    Suppressed,
    /// The CRM had the record, and someone there deleted it.
    DeletedThere,
}

#[derive(Debug, Clone)]
pub enum Undelivered {
    Retryable(Fault),
    /// The destination named a time to come back. This uses no attempt.
    Throttled(Duration, Fault),
    Final(Fault),
}

impl Undelivered {
    /// Keeps the start of the destination's own words.
    pub fn with_reply(self, reply: &str) -> Self {
        match self {
            Self::Retryable(fault) => Self::Retryable(fault.text("reply", reply)),
            Self::Throttled(wait, fault) => Self::Throttled(wait, fault.text("reply", reply)),
            Self::Final(fault) => Self::Final(fault.text("reply", reply)),
        }
    }

    pub fn fault(&self) -> &Fault {
        let (Self::Retryable(fault) | Self::Throttled(_, fault) | Self::Final(fault)) = self;
        fault
    }
}

/// From 1 second, doubling to 10 minutes. `jitter`, from 0 to 1, takes off up to half.
pub fn retry_wait(failures: u32, jitter: f64) -> Duration {
    crate::time::doubling(failures, LONGEST_WAIT).mul_f64(1.0 - jitter / 2.0)
}

/// How long a destination is left alone after so many failures in a row: 4 to 60 seconds.
pub fn breaker_rest(failures: i32) -> Duration {
    u32::try_from(failures - BREAKER_FAILURES).map_or(Duration::ZERO, |beyond| backoff(beyond + 3))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn waits_double_to_ten_minutes_and_jitter_takes_off_at_most_half() {
        assert_eq!(
            [1, 2, 10, 11, 500].map(|failures| retry_wait(failures, 0.0).as_secs()),
            [1, 2, 512, 600, 600]
        );
        assert_eq!(retry_wait(4, 1.0).as_secs(), 4);
    }

    #[test]
    fn the_default_attempts_cover_a_day() {
        let waits = (1..DEFAULT_ATTEMPTS as u32).map(|failures| retry_wait(failures, 0.5));
        assert_eq!(waits.sum::<Duration>().as_secs() / 3600, 26);
    }

    #[test]
    fn the_breaker_opens_at_the_fifth_failure() {
        assert_eq!([4, 5, 6, 99].map(|failures| breaker_rest(failures).as_secs()), [0, 4, 8, 60]);
    }
}
