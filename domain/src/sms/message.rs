//! One SMS to one number, from its queue to its receipt.

use crate::{ids::MessageId, phone::Isdn, states::transitions};

crate::named_enum! {
    #[schema(as = DeliveryState)]
    pub enum MessageState as "delivery" {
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

transitions! {
    pub enum MessageTransition of MessageState, starting in [Queued] {
        /// It commits before the gateway sees the message.
        Take: [Queued] => Sending,
        Skip: [Queued] => Skipped,
        Accept: [Sending] => Sent,
        Refuse: [Sending] => Failed,
        /// The gateway certainly did not take it, or drops a repeat.
        PutBack: [Sending] => Queued,
        /// A queued message is in doubt after a restore, or if an earlier attempt used another gateway.
        Doubt: [Queued, Sending] => Unknown,
        ConfirmDelivered: [Sent, Unknown] => Delivered,
        ConfirmFailed: [Sent, Unknown] => Failed,
        /// This and the next two are a person's orders.
        RetryFailed: [Failed] => Queued,
        ResendUnknown: [Unknown] => Queued,
        CountAsSent: [Unknown] => Sent,
    }
}

/// A message on its way to a gateway.
#[derive(Debug, Clone)]
pub struct Outgoing {
    pub id: MessageId,
    pub isdn: Isdn,
    pub text: String,
    /// Parts that the gateway took in earlier attempts.
    pub parts_taken: usize,
    /// An earlier attempt may have reached the gateway, which drops repeats.
    pub in_doubt: bool,
}

crate::named_enum! {
    #[schema(as = DeliveryReason)]
    pub enum MessageReason as "delivery-reason" {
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
    /// Perhaps taken, by a gateway that drops a repeat.
    Repeatable,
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
    pub fn outcome(self) -> (MessageTransition, Option<MessageReason>) {
        match self {
            Self::Accepted => (MessageTransition::Accept, None),
            Self::Retryable | Self::Repeatable => (MessageTransition::PutBack, None),
            Self::Refused => (MessageTransition::Refuse, Some(MessageReason::Refused)),
            Self::Unclear => (MessageTransition::Doubt, Some(MessageReason::ReplyUnclear)),
        }
    }

    pub fn will_be_tried_again(self) -> bool {
        self.outcome().0 == MessageTransition::PutBack
    }
}
