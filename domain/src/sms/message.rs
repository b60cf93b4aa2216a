//! One SMS to one number, from its queue to its receipt.

use std::time::Duration;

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
        /// The gateway has turned out to refuse every message.
        PutBackRefused: [Failed] => Queued,
        /// The worker that was thought lost has the gateway's answer after all.
        AcceptLate: [Unknown] => Sent,
        PutBackLate: [Unknown] => Queued,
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
    /// It was put back after a refusal, because the gateway refused every message then.
    pub was_refused: bool,
    /// The time until its send window closes.
    pub valid_for: Option<Duration>,
}

impl Outgoing {
    /// A first attempt, outside any send window.
    pub fn new(id: MessageId, isdn: Isdn, text: String) -> Self {
        Self { id, isdn, text, parts_taken: 0, in_doubt: false, was_refused: false, valid_for: None }
    }

    /// How long a gateway may keep it. Without a window that is still less than the time from D0 to D3.
    pub fn validity(&self) -> Duration {
        self.valid_for.unwrap_or(Duration::from_secs(48 * 3600))
    }
}

crate::named_enum! {
    #[schema(as = DeliveryReason)]
    pub enum MessageReason as "delivery-reason" {
        OptedOut = "opted_out",
        DoNotContact = "do_not_contact",
        CampaignStopped = "campaign_stopped",
        Dropped = "dropped",
        Refused = "refused",
        ReplyUnclear = "reply_unclear",
        WorkerLost = "worker_lost",
        Restored = "restored",
        FrequencyCap = "frequency_cap",
        Undeliverable = "undeliverable",
        CountedAsSent = "counted_as_sent",
        AlreadyTexted = "already_texted",
        LoggedInSince = "logged_in_since",
        Overtaken = "overtaken",
        /// This and the next five are only for journeys.
        GoalReached = "goal_reached",
        ConditionNotMet = "condition_not_met",
        LoggedIn = "logged_in",
        LoginUnknown = "login_unknown",
        /// It is over the frequency cap, and its step is tried again later.
        Deferred = "deferred",
        LeadMovedOn = "lead_moved_on",
        /// This and the following are for single messages, and some of them for journeys too.
        Cancelled = "cancelled",
        RepliedFirst = "replied_first",
        MayHaveOptedOut = "may_have_opted_out",
        NumberChanged = "number_changed",
        AuthorDisabled = "author_disabled",
        TooLate = "too_late",
        DroppedAfterRestore = "dropped_after_restore",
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
    /// Certainly not taken, and no other message would be: the password, the balance or the sender is at fault.
    AccountRefused,
    /// The gateway says that it is because of the number.
    NumberRefused,
    /// The gateway has an opt-out of this number that Leadline lacked.
    OptedOut,
    /// The gateway does not say whose fault it is.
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
    /// The gateway's own status for a failure.
    pub status: Option<String>,
}

impl Submitted {
    /// The gateway has no more of the message than it had before this attempt.
    pub fn nothing_more(message: &Outgoing, submission: Submission) -> Self {
        Self { submission, parts: message.parts_taken, gateway_ids: Vec::new(), receipts: 1, status: None }
    }
}

impl Submission {
    pub fn outcome(self) -> (MessageTransition, Option<MessageReason>) {
        match self {
            Self::Accepted => (MessageTransition::Accept, None),
            Self::Retryable | Self::Repeatable | Self::AccountRefused => (MessageTransition::PutBack, None),
            Self::Refused | Self::NumberRefused => (MessageTransition::Refuse, Some(MessageReason::Refused)),
            Self::OptedOut => (MessageTransition::Refuse, Some(MessageReason::OptedOut)),
            Self::Unclear => (MessageTransition::Doubt, Some(MessageReason::ReplyUnclear)),
        }
    }

    /// The gateway is down or busy.
    pub fn is_put_off(self) -> bool {
        matches!(self, Self::Retryable | Self::Repeatable)
    }
}
