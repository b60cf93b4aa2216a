crate::named_enum! {
    pub enum DeliveryState as "delivery" {
        Queued = "queued",
        Sending = "sending",
        Sent = "sent",
        Delivered = "delivered",
        Failed = "failed",
        /// The gateway may or may not have it, so it is not sent again.
        Unknown = "unknown",
        Skipped = "skipped",
    }
}

crate::named_enum! {
    pub enum DeliveryReason as "delivery-reason" {
        OptedOut = "opted_out",
        CampaignStopped = "campaign_stopped",
        Dropped = "dropped",
        Refused = "refused",
        ReplyUnclear = "reply_unclear",
        WorkerLost = "worker_lost",
        Restored = "restored",
        FrequencyCap = "frequency_cap",
        Undeliverable = "undeliverable",
        CountedAsSent = "counted_as_sent",
    }
}

/// What came of handing one message to a gateway.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Submission {
    Accepted,
    /// Certainly not taken, and worth trying again.
    Retryable,
    Refused,
    Unclear,
}

#[derive(Debug, Clone)]
pub struct Submitted {
    pub submission: Submission,
    /// Parts that the gateway now has, with those of earlier attempts.
    pub parts: usize,
    /// The ids that the gateway gave in this attempt, and how many the whole message gets.
    pub gateway_ids: Vec<String>,
    pub receipts: usize,
}

impl Submission {
    pub fn outcome(self) -> (DeliveryState, Option<DeliveryReason>) {
        match self {
            Self::Accepted => (DeliveryState::Sent, None),
            Self::Retryable => (DeliveryState::Queued, None),
            Self::Refused => (DeliveryState::Failed, Some(DeliveryReason::Refused)),
            Self::Unclear => (DeliveryState::Unknown, Some(DeliveryReason::ReplyUnclear)),
        }
    }
}
